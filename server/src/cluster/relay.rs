//! The socket that carries one player's messages to the node that owns their room.

use futures_util::{SinkExt, StreamExt};
use tablee_protocol::CloseCode;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::auth::SIGNATURE_HEADER;
use super::lease::Cluster;
use crate::limits::WRITE_WAIT;
use crate::room::RoomCode;
use crate::store::Node;

pub type RelayError = Box<dyn std::error::Error + Send + Sync>;

pub struct Relay(WebSocketStream<MaybeTlsStream<TcpStream>>);

/// What comes back from the owner.
pub enum Relayed {
    Text(Utf8Bytes),
    Ping,
    Closed(CloseCode),
}

impl Cluster {
    pub async fn open_relay(&self, owner: &Node, room: RoomCode) -> Result<Relay, RelayError> {
        let url = format!("ws://{}/nodes/rooms/{room}", owner.address).parse()?;
        let signature = self.signer.sign(owner.id, &room.to_string());
        let request = ClientRequestBuilder::new(url).with_header(SIGNATURE_HEADER, signature);
        let config = WebSocketConfig::default().read_buffer_size(4096).write_buffer_size(0);
        let connecting = connect_async_with_config(request, Some(config), true);
        Ok(Relay(timeout(WRITE_WAIT, connecting).await??.0))
    }
}

impl Relay {
    pub async fn send(&mut self, text: &str) -> Result<(), RelayError> {
        Ok(timeout(WRITE_WAIT, self.0.send(Message::text(text))).await??)
    }

    /// Safe to cancel.
    pub async fn receive(&mut self) -> Result<Relayed, RelayError> {
        loop {
            match self.0.next().await.ok_or("it hung up")?? {
                Message::Text(text) => return Ok(Relayed::Text(text)),
                Message::Ping(_) => return Ok(Relayed::Ping),
                Message::Close(close) => {
                    let code = close.map(|close| u16::from(close.code));
                    let is_final = code == Some(CloseCode::Refused as u16);
                    let code = if is_final { CloseCode::Refused } else { CloseCode::TryAgain };
                    return Ok(Relayed::Closed(code));
                }
                Message::Binary(_) | Message::Pong(_) | Message::Frame(_) => {}
            }
        }
    }
}
