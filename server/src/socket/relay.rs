//! Passes a socket's messages to the node that owns its room, and that node's frames back.

use std::convert::Infallible;

use tablee_protocol::{CloseCode, ErrorCode};

use super::client::{ClientSocket, End};
use crate::cluster::{Cluster, RelayError, Relayed};
use crate::room::RoomCode;
use crate::store::Node;

/// Runs until either side closes, the owner is out of reach, or its lease runs out.
pub async fn relay(
    cluster: &Cluster,
    owner: &Node,
    room: RoomCode,
    hello: &str,
    client: &mut ClientSocket,
) -> End {
    tokio::select! {
        Err(end) = pass_messages(cluster, owner, room, hello, client) => end,
        () = cluster.loss_of(owner) => End::Close(CloseCode::TryAgain),
        () = cluster.lapse_of(owner) => End::Close(CloseCode::TryAgain),
    }
}

async fn pass_messages(
    cluster: &Cluster,
    owner: &Node,
    room: RoomCode,
    hello: &str,
    client: &mut ClientSocket,
) -> Result<Infallible, End> {
    let log = |error: RelayError| {
        tracing::warn!("cannot relay to the node at {}: {error}", owner.address);
    };
    let unreachable = |()| End::Refuse(ErrorCode::Unavailable.into());
    let broken = |()| End::Close(CloseCode::TryAgain);
    let mut relay = cluster.open_relay(owner, room).await.map_err(log).map_err(unreachable)?;
    relay.send(hello).await.map_err(log).map_err(unreachable)?;
    loop {
        tokio::select! {
                    relayed = relay.receive() => match relayed.map_err(log).map_err(broken)? {
                        Relayed::Text(text) => {
        client.queue_text(text.as_bytes());
        client.flush().await?;
        }
                        // The owner sets the pace of pings, and this node checks that the player answers.
                        Relayed::Ping => client.ping().await?,
                        Relayed::Closed(code) => return Err(End::Close(code)),
                    },
                    received = client.receive() => relay.send(&received?).await.map_err(log).map_err(broken)?,
                }
    }
}
