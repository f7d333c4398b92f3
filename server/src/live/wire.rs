//! A player's WebSocket: reading within the limits, writing without hanging, and closing well.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use governor::DefaultDirectRateLimiter;
use serde_json::Value;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;

use super::audience::encode;
use crate::limits::WRITE_WAIT;

/// How long a closing socket is still read, so that a reset does not destroy its last frames.
const LINGER: Duration = Duration::from_secs(1);

pub enum End {
    /// There is nobody left to tell.
    Gone,
    Close(CloseCode),
    Refuse(Refusal),
}

pub struct Wire {
    socket: WebSocket,
    allowance: Option<DefaultDirectRateLimiter>,
    /// Since the last ping.
    heard: bool,
}

impl Wire {
    pub fn new(socket: WebSocket, allowance: Option<DefaultDirectRateLimiter>) -> Self {
        Self { socket, allowance, heard: true }
    }

    /// The next message's text, or `None` for the protocol's own frames. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| {
            match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => End::Refuse(ErrorCode::TooLarge.into()),
                _ => End::Gone,
            }
        })?;
        self.heard = true;
        if self.allowance.as_ref().is_some_and(|rate| rate.check().is_err()) {
            return Err(End::Refuse(ErrorCode::TooFast.into()));
        }
        Ok(match message {
            Message::Text(text) => Some(text),
            // Read as text that is no message.
            Message::Binary(_) => Some(Utf8Bytes::default()),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
        })
    }

    /// Pings. A peer that has sent nothing since the last ping is gone.
    pub async fn check_pulse(&mut self) -> Result<(), End> {
        match std::mem::take(&mut self.heard) {
            true => send(self, Message::Ping(Default::default())).await,
            false => Err(End::Gone),
        }
    }

    pub async fn tell(&mut self, message: &ServerMessage<'_>) -> Result<(), End> {
        send(self, Message::Text(encode(message))).await
    }

    pub async fn part(&mut self, end: End) {
        let code = match end {
            End::Gone => return,
            End::Close(code) => code,
            End::Refuse(refusal) => {
                let _ = self.tell(&ServerMessage::Error(&refusal)).await;
                if refusal.code.is_passing() { CloseCode::TryAgain } else { CloseCode::Refused }
            }
        };
        let close = CloseFrame { code: code as u16, reason: Default::default() };
        if send(self, Message::Close(Some(close))).await.is_ok() {
            let _ = timeout(LINGER, async { while let Some(Ok(_)) = self.socket.recv().await {} })
                .await;
        }
    }
}

pub async fn send(wire: &mut Wire, message: Message) -> Result<(), End> {
    timeout(WRITE_WAIT, wire.socket.send(message))
        .await
        .map_err(|_| End::Gone)?
        .map_err(|_| End::Gone)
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
