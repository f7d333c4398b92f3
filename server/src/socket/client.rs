//! A client's WebSocket: reading within the limits, writing without hanging, and closing cleanly.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tablee_protocol::{CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::io::{Join, join};
use tokio::net::{TcpStream, tcp::OwnedReadHalf};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use super::writer::{ControlWriter, SocketWriter};
use crate::cluster::HttpError;
use crate::limits::{MESSAGE_BYTES, MessageRate};

/// Enough for an action. The default of 128 KiB would be nearly all that an idle socket costs.
const READ_BUFFER: usize = 256;
/// How long a closing socket is still read, so that a reset does not destroy its last frames.
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket's life is over.
pub enum End {
    /// The client has gone, so there is nobody to tell.
    Gone,
    Close(CloseCode),
    Refuse(Refusal),
}

pub struct ClientSocket {
    socket: WebSocketStream<Join<OwnedReadHalf, ControlWriter>>,
    rate: Option<MessageRate>,
    heard_since_ping: bool,
}

impl ClientSocket {
    pub async fn accept(
        upgrade: OnUpgrade,
        rate: Option<MessageRate>,
    ) -> Result<Box<Self>, HttpError> {
        let parts = upgrade.await?.downcast::<TokioIo<TcpStream>>().map_err(|_| "not TCP")?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_frame_size(Some(MESSAGE_BYTES))
            .max_message_size(Some(MESSAGE_BYTES));
        let (reading, writing) = parts.io.into_inner().into_split();
        let stream = join(reading, ControlWriter(SocketWriter::new(writing)));
        let already_read = parts.read_buf.to_vec();
        let socket =
            WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config));
        Ok(Box::new(Self { socket: socket.await, rate, heard_since_ping: true }))
    }

    pub fn writer(&self) -> &Arc<SocketWriter> {
        &self.socket.get_ref().writer().0
    }

    /// The next message's text, or `None` for a ping or a pong. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let message = self.socket.next().await.ok_or(End::Gone)?.map_err(|error| match error {
            tungstenite::Error::Capacity(_) => End::Refuse(ErrorCode::TooLarge.into()),
            _ => End::Gone,
        })?;
        self.heard_since_ping = true;
        if self.rate.as_ref().is_some_and(|rate| rate.check().is_err()) {
            return Err(End::Refuse(ErrorCode::TooFast.into()));
        }
        Ok(match message {
            Message::Text(text) => Some(text),
            // As empty text, it is refused as malformed.
            Message::Binary(_) => Some(Utf8Bytes::default()),
            Message::Close(_) => return Err(End::Gone),
            Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => None,
        })
    }

    /// A client that has sent nothing since the last ping is gone.
    pub async fn ping(&mut self) -> Result<(), End> {
        if !self.heard_since_ping {
            return Err(End::Gone);
        }
        self.heard_since_ping = false;
        self.send_control(Message::Ping(Default::default())).await
    }

    pub async fn send(&mut self, message: &ServerMessage<'_>) -> Result<(), End> {
        self.writer().write_message(message);
        self.flush().await
    }

    pub async fn send_text(&mut self, text: &str) -> Result<(), End> {
        self.writer().write_text(text);
        self.flush().await
    }

    async fn send_control(&mut self, message: Message) -> Result<(), End> {
        self.socket.send(message).await.map_err(|_| End::Gone)?;
        self.flush().await
    }

    pub async fn flush(&mut self) -> Result<(), End> {
        self.writer().flush().await.map_err(|_| End::Gone)
    }

    /// A failure here means that the client has gone, which is the same end.
    pub async fn close(&mut self, end: End) {
        let code = match end {
            // This answers their close frame, if they sent one.
            End::Gone => return self.socket.flush().await.unwrap_or_default(),
            End::Close(code) => code,
            End::Refuse(refusal) => {
                self.writer().write_message(&ServerMessage::Error(&refusal));
                if refusal.code.is_passing() { CloseCode::TryAgain } else { CloseCode::Refused }
            }
        };
        let close = CloseFrame { code: (code as u16).into(), reason: Default::default() };
        if self.send_control(Message::Close(Some(close))).await.is_ok() {
            let read_to_end = async { while let Some(Ok(_)) = self.socket.next().await {} };
            timeout(LINGER, read_to_end).await.ok();
        }
    }
}
