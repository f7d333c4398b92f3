//! Waits for a socket's first message.

use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Seat, ServerMessage};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::client::{ClientSocket, End};
use super::parse::parse;
use crate::limits::HELLO_WAIT;
use crate::store::TokenHash;

pub struct Hello {
    pub token: TokenHash,
    pub is_hidden: bool,
    pub only_watches: bool,
    pub seat: Option<Seat>,
    pub wants_changes: bool,
    pub wants_aids: bool,
    /// As it was sent, for the room's owner if that is another node.
    pub text: String,
}

pub async fn await_hello(
    client: &mut ClientSocket,
    stopping: &CancellationToken,
) -> Result<Hello, End> {
    match stopping.run_until_cancelled(timeout(HELLO_WAIT, read_hello(client))).await {
        Some(Ok(hello)) => hello,
        Some(Err(_timed_out)) => Err(End::Close(CloseCode::TryAgain)),
        None => Err(End::Close(CloseCode::Stopping)),
    }
}

async fn read_hello(client: &mut ClientSocket) -> Result<Hello, End> {
    loop {
        let text = client.receive().await?;
        let refusal = match parse(&text) {
            Ok(ClientMessage::Hello { token, hidden, spectator, seat, changes, aids }) => {
                return Ok(Hello {
                    token: TokenHash::of(&token),
                    is_hidden: hidden == Some(true),
                    only_watches: spectator == Some(true),
                    seat,
                    wants_changes: changes == Some(true),
                    wants_aids: aids == Some(true),
                    text: text.to_string(),
                });
            }
            Ok(_) => ErrorCode::HelloFirst.into(),
            Err(refusal) => refusal,
        };
        client.send(&ServerMessage::Error(&refusal)).await?;
    }
}
