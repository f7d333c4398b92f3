//! Commands for rooms that another node holds.

use tablee_protocol::{ErrorCode, Refusal};

use super::auth::SIGNATURE_HEADER;
use super::lease::Cluster;
use crate::store::Node;

pub const COMMAND_HEADER: &str = "x-tablee-command";

impl Cluster {
    /// Returns once the node has carried the command out.
    pub async fn send_command(&self, node: &Node, command: &str) -> Result<(), Refusal> {
        let post = self
            .client
            .post(format!("http://{}/nodes/commands", node.address))
            .header(SIGNATURE_HEADER, self.signer.sign(node.id, command))
            .header(COMMAND_HEADER, command);
        let problem = match post.send().await {
            Ok(response) if response.status().is_success() => return Ok(()),
            Ok(response) => format!("it answers {}", response.status()),
            Err(error) => crate::outgoing::explain(error),
        };
        tracing::warn!("cannot send a command to the node at {}: {problem}", node.address);
        Err(ErrorCode::Unavailable.into())
    }

    /// Whether another node signed this content for this one.
    pub fn is_signed(&self, content: &str, signature: &str) -> bool {
        self.signer.verify(self.own.id, content, signature)
    }
}
