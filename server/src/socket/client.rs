//! A client's WebSocket: reading within the limits, writing without hanging, and closing cleanly.
//!
//! Text frames bypass the socket library, whose writer keeps a buffer as large as the largest frame
//! for each socket. With it, an idle socket is larger than Colyseus's: see `docs/performance.md`.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tablee_protocol::{CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use crate::limits::{MESSAGE_BYTES, MessageRate, Permit, WRITE_WAIT};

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
    socket: WebSocketStream<TcpStream>,
    /// Whole frames, until the next flush.
    queued: Vec<u8>,
    rate: Option<MessageRate>,
    heard_since_ping: bool,
    /// Its place within the limit on sockets.
    _permit: Permit,
}

impl ClientSocket {
    /// Waits for the HTTP answer that accepts the socket to be sent. `None` if the client has gone.
    pub async fn accept(
        upgrade: OnUpgrade,
        permit: Permit,
        rate: Option<MessageRate>,
    ) -> Option<Box<Self>> {
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MESSAGE_BYTES))
            .max_message_size(Some(MESSAGE_BYTES));
        let (stream, read) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let socket =
            WebSocketStream::from_partially_read(stream, read, Role::Server, Some(config)).await;
        Some(Box::new(Self {
            socket,
            queued: Vec::new(),
            rate,
            heard_since_ping: true,
            _permit: permit,
        }))
    }

    /// The next message's text. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message =
                self.socket.next().await.ok_or(End::Gone)?.map_err(|error| match error {
                    tungstenite::Error::Capacity(_) => End::Refuse(ErrorCode::TooLarge.into()),
                    _ => End::Gone,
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
                Message::Pong(_) | Message::Frame(_) => {}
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

    pub fn queue(&mut self, message: &ServerMessage) {
        self.queue_text(message.to_json().as_bytes());
    }

    pub fn queue_text(&mut self, text: &[u8]) {
        let (header, length) =
            (FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() }, text.len());
        self.queued.reserve(header.len(length as u64) + length);
        header.format(length as u64, &mut self.queued).expect("a list takes any bytes");
        self.queued.extend_from_slice(text);
    }

    pub async fn flush(&mut self) -> Result<(), End> {
        if self.queued.is_empty() {
            return Ok(());
        }
        let queued = std::mem::take(&mut self.queued);
        // First, since the library may be half way through a pong.
        in_time(self.socket.flush()).await?;
        in_time(self.socket.get_mut().write_all(&queued)).await
    }

    pub async fn send(&mut self, message: &ServerMessage<'_>) -> Result<(), End> {
        self.queue(message);
        self.flush().await
    }

    /// A failure here means that the client has gone, which is the same end.
    pub async fn close(&mut self, end: End) {
        let code = match end {
            // This answers their close frame, if they sent one.
            End::Gone => return timeout(LINGER, self.socket.flush()).await.map_or((), drop),
            End::Close(code) => code,
            End::Refuse(refusal) => {
                self.queue(&ServerMessage::Error(&refusal));
                if refusal.code.is_passing() { CloseCode::TryAgain } else { CloseCode::Refused }
            }
        };
        let close =
            Message::Close(Some(CloseFrame { code: (code as u16).into(), reason: "".into() }));
        if self.flush().await.is_ok() && in_time(self.socket.send(close)).await.is_ok() {
            let read_to_end = async { while let Some(Ok(_)) = self.socket.next().await {} };
            timeout(LINGER, read_to_end).await.ok();
        }
    }
}

/// A reader that takes too long over a write counts as gone.
async fn in_time<E>(write: impl Future<Output = Result<(), E>>) -> Result<(), End> {
    timeout(WRITE_WAIT, write).await.ok().and_then(Result::ok).ok_or(End::Gone)
}
