//! A client's WebSocket: reading within the limits, writing without hanging, and closing cleanly.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use tablee_protocol::{CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;

use crate::limits::{MESSAGE_BYTES, MessageRate, Permit, WRITE_WAIT};
use crate::runtime::Tasks;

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
    socket: WebSocket,
    rate: Option<MessageRate>,
    heard_since_ping: bool,
    /// Its place within the limit on sockets.
    _permit: Permit,
}

impl ClientSocket {
    /// Gives the answer that accepts a socket, and has `serve` run once that has been sent.
    pub fn accept<Serving: Future<Output = ()> + Send + 'static>(
        upgrade: WebSocketUpgrade,
        permit: Permit,
        rate: Option<MessageRate>,
        tasks: Tasks,
        serve: impl FnOnce(Self) -> Serving + Send + 'static,
    ) -> Response {
        let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
        let upgrade = upgrade.max_frame_size(MESSAGE_BYTES).max_message_size(MESSAGE_BYTES);
        upgrade.on_upgrade(async move |socket| {
            tasks.spawn(serve(Self { socket, rate, heard_since_ping: true, _permit: permit }));
        })
    }

    /// The next message's text. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message =
                self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| {
                    match error.into_inner().downcast_ref() {
                        Some(tungstenite::Error::Capacity(_)) => {
                            End::Refuse(ErrorCode::TooLarge.into())
                        }
                        _ => End::Gone,
                    }
                })?;
            self.heard_since_ping = true;
            if self.rate.as_ref().is_some_and(|rate| rate.check().is_err()) {
                return Err(End::Refuse(ErrorCode::TooFast.into()));
            }
            match message {
                Message::Text(text) => return Ok(text),
                // As empty text, it is refused as malformed.
                Message::Binary(_) => return Ok(Utf8Bytes::default()),
                Message::Close(_) => return Err(End::Gone),
                // Or the pongs of a client that does not read would pile up.
                Message::Ping(_) => in_time(self.socket.flush()).await?,
                Message::Pong(_) => {}
            }
        }
    }

    /// A client that has sent nothing since the last ping is gone.
    pub async fn ping(&mut self) -> Result<(), End> {
        if !std::mem::take(&mut self.heard_since_ping) {
            return Err(End::Gone);
        }
        in_time(self.socket.send(Message::Ping(Default::default()))).await
    }

    pub async fn send(&mut self, message: &ServerMessage<'_>) -> Result<(), End> {
        self.send_text(message.to_json().as_bytes()).await
    }

    pub async fn send_text(&mut self, text: &[u8]) -> Result<(), End> {
        let text = text.to_vec().try_into().map_err(|_| End::Gone)?;
        in_time(self.socket.send(Message::Text(text))).await
    }

    /// A failure here means that the client has gone, which is the same end.
    pub async fn close(&mut self, end: End) {
        let code = match end {
            // This answers their close frame, if they sent one.
            End::Gone => return timeout(LINGER, self.socket.flush()).await.map_or((), drop),
            End::Close(code) => code,
            End::Refuse(refusal) => {
                self.send(&ServerMessage::Error(&refusal)).await.ok();
                if refusal.code.is_passing() { CloseCode::TryAgain } else { CloseCode::Refused }
            }
        };
        let close = CloseFrame { code: code as u16, reason: Default::default() };
        if in_time(self.socket.send(Message::Close(Some(close)))).await.is_ok() {
            let read_to_end = async { while let Some(Ok(_)) = self.socket.recv().await {} };
            timeout(LINGER, read_to_end).await.ok();
        }
    }
}

/// A reader that takes too long over a frame counts as gone.
async fn in_time<E>(write: impl Future<Output = Result<(), E>>) -> Result<(), End> {
    timeout(WRITE_WAIT, write).await.ok().and_then(Result::ok).ok_or(End::Gone)
}
