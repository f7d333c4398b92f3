//! A player's WebSocket: reading within the limits, writing without hanging, and closing well.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use governor::DefaultDirectRateLimiter;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::io::{Join, join};
use tokio::net::{TcpStream, tcp::OwnedReadHalf};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use super::frame::{with_frame, with_text_frame};
use super::outlet::Outlet;
use crate::limits::MESSAGE_BYTES;

/// Enough for an action. The default of 128 KiB would be nearly all that an idle socket costs.
const READ_BUFFER: usize = 256;
/// How long a closing socket is still read, so that a reset does not destroy its last frames.
const LINGER: Duration = Duration::from_secs(1);

pub enum End {
    /// There is nobody left to tell.
    Gone,
    Close(CloseCode),
    Refuse(Refusal),
}

pub struct Wire {
    socket: WebSocketStream<Join<OwnedReadHalf, Outlet>>,
    allowance: Option<DefaultDirectRateLimiter>,
    /// Since the last ping.
    heard: bool,
}

impl Wire {
    pub async fn new(
        upgraded: Upgraded,
        allowance: Option<DefaultDirectRateLimiter>,
    ) -> Option<Box<Self>> {
        let parts = upgraded.downcast::<TokioIo<TcpStream>>().ok()?;
        let config =
            (WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0))
                .max_frame_size(Some(MESSAGE_BYTES))
                .max_message_size(Some(MESSAGE_BYTES));
        let (reading, writing) = parts.io.into_inner().into_split();
        let (stream, early) = (join(reading, Outlet::new(writing)), parts.read_buf.to_vec());
        let socket =
            WebSocketStream::from_partially_read(stream, early, Role::Server, Some(config)).await;
        Some(Box::new(Self { socket, allowance, heard: true }))
    }

    pub fn outlet(&self) -> &Outlet {
        self.socket.get_ref().writer()
    }

    /// The next message's text, or `None` for the protocol's own frames. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let message = self.socket.next().await.ok_or(End::Gone)?.map_err(|error| match error {
            tungstenite::Error::Capacity(_) => End::Refuse(ErrorCode::TooLarge.into()),
            _ => End::Gone,
        })?;
        self.heard = true;
        if self.allowance.as_ref().is_some_and(|rate| rate.check().is_err()) {
            return Err(End::Refuse(ErrorCode::TooFast.into()));
        }
        Ok(match message {
            Message::Text(text) => Some(text),
            // Read as text that is no message.
            Message::Binary(_) => Some(Utf8Bytes::default()),
            Message::Close(_) => return Err(End::Gone),
            Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => None,
        })
    }

    /// Pings. A peer that has sent nothing since the last ping is gone.
    pub async fn check_pulse(&mut self) -> Result<(), End> {
        match std::mem::take(&mut self.heard) {
            true => self.control(Message::Ping(Default::default())).await,
            false => Err(End::Gone),
        }
    }

    pub async fn tell(&mut self, message: &ServerMessage<'_>) -> Result<(), End> {
        with_frame(message, |frame| self.outlet().write(frame));
        self.drain().await
    }

    pub async fn pass_on(&mut self, text: &str) -> Result<(), End> {
        with_text_frame(text, |frame| self.outlet().write(frame));
        self.drain().await
    }

    async fn control(&mut self, message: Message) -> Result<(), End> {
        self.socket.send(message).await.map_err(|_| End::Gone)?;
        self.drain().await
    }

    pub async fn drain(&mut self) -> Result<(), End> {
        self.outlet().drain().await.map_err(|_| End::Gone)
    }

    pub async fn part(&mut self, end: End) {
        let code = match end {
            // This answers their close frame, if they sent one.
            End::Gone => return self.socket.flush().await.unwrap_or_default(),
            End::Close(code) => code,
            End::Refuse(refusal) => {
                let _ = self.tell(&ServerMessage::Error(&refusal)).await;
                if refusal.code.is_passing() { CloseCode::TryAgain } else { CloseCode::Refused }
            }
        };
        let close = CloseFrame { code: (code as u16).into(), reason: Default::default() };
        if self.control(Message::Close(Some(close))).await.is_ok() {
            let _ = timeout(LINGER, async { while let Some(Ok(_)) = self.socket.next().await {} })
                .await;
        }
    }
}

pub fn parse(text: &str) -> Result<ClientMessage, Refusal> {
    // serde also reads a list as a message, which the protocol does not offer.
    if !text.trim_start().starts_with('{') {
        return Err(ErrorCode::Malformed.into());
    }
    serde_json::from_str(text).map_err(|error| {
        let message: Value = serde_json::from_str(text).unwrap_or_default();
        let unknown = |field: &str| {
            let value = message[field].as_str()?;
            error.to_string().starts_with(&format!("unknown variant `{value}`")).then_some(value)
        };
        match (unknown("type"), unknown("seat")) {
            (Some(kind), _) => Refusal::about(ErrorCode::UnknownType, kind),
            (_, Some(seat)) => Refusal::about(ErrorCode::UnknownSeat, seat),
            _ => ErrorCode::Malformed.into(),
        }
    })
}
