//! One WebSocket, from its hello to its close.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use serde_json::Value;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::audience::{Outgoing, SocketId, encode};
use super::{Inbox, Input};
use crate::app::App;
use crate::code::RoomCode;
use crate::limits::{FRAMES_BEHIND, HELLO_WAIT, WRITE_WAIT};

/// Well under the 60 s after which nginx drops a silent socket. A peer that has not answered
/// one ping by the next is gone.
const PING_EVERY: Duration = Duration::from_secs(20);
/// How long a closing socket is still read, so that a reset does not destroy its last frames.
const LINGER: Duration = Duration::from_secs(1);

enum End {
    /// There is nobody left to tell.
    Gone,
    Close(CloseCode),
    Refuse(Refusal),
}

pub async fn serve_socket(app: Arc<App>, code: RoomCode, mut socket: WebSocket) {
    let (outbox, mut frames) = mpsc::channel(FRAMES_BEHIND);
    // Boxed, so that an idle socket does not keep the room that greeting and parting need.
    let greeting = Box::pin(async {
        let hello = app.stopping.run_until_cancelled(timeout(HELLO_WAIT, hello(&mut socket)));
        let token = hello.await.ok_or(End::Close(CloseCode::Stopping))?;
        let token = token.map_err(|_| End::Close(CloseCode::TryAgain))??;
        let player = app.player(&token).await.map_err(End::Refuse)?;
        super::join(&app, code, player, outbox).await.map_err(End::Refuse)
    });
    let end = match greeting.await {
        Ok((inbox, id)) => {
            let end = converse(&app, &mut socket, &inbox, id, &mut frames).await;
            let _ = inbox.send(Input::Left(id)).await;
            end
        }
        Err(end) => end,
    };
    Box::pin(part(&mut socket, end)).await;
}

async fn hello(socket: &mut WebSocket) -> Result<String, End> {
    loop {
        match read(socket.recv().await)? {
            None => {}
            Some(Ok(ClientMessage::Hello { token })) => return Ok(token),
            Some(Ok(_)) => refuse(socket, &ErrorCode::HelloFirst.into()).await?,
            Some(Err(refusal)) => refuse(socket, &refusal).await?,
        }
    }
}

async fn converse(
    app: &App,
    socket: &mut WebSocket,
    inbox: &Inbox,
    id: SocketId,
    frames: &mut mpsc::Receiver<Outgoing>,
) -> End {
    let allowance = app.limits.message_rate();
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut heard = true;
    loop {
        let step = tokio::select! {
            biased;
            frame = frames.recv() => match frame {
                Some(Outgoing::Frame(text)) => send(socket, Message::Text(text)).await,
                Some(Outgoing::Close(code)) => Err(End::Close(code)),
                None => Err(End::Close(CloseCode::TryAgain)),
            },
            received = socket.recv() => {
                heard = true;
                let allowed = allowance.as_ref().is_none_or(|rate| rate.check().is_ok());
                match read(received) {
                    Err(end) => Err(end),
                    Ok(_) if !allowed => Err(End::Refuse(ErrorCode::TooFast.into())),
                    Ok(None) => Ok(()),
                    Ok(Some(Err(refusal))) => refuse(socket, &refusal).await,
                    Ok(Some(Ok(ClientMessage::Ping))) => {
                        send(socket, Message::Text(encode(&ServerMessage::Pong))).await
                    }
                    Ok(Some(Ok(message))) => {
                        // If the room has gone, its outbox says how this socket ends.
                        let _ = inbox.send(Input::Message(id, Box::new(message))).await;
                        Ok(())
                    }
                }
            }
            _ = pings.tick() => match std::mem::take(&mut heard) {
                true => send(socket, Message::Ping(Default::default())).await,
                false => Err(End::Gone),
            },
        };
        if let Err(end) = step {
            return end;
        }
    }
}

/// A message, why it could not be read, or `None` for the protocol's own frames.
fn read(
    received: Option<Result<Message, axum::Error>>,
) -> Result<Option<Result<ClientMessage, Refusal>>, End> {
    match received {
        Some(Ok(Message::Text(text))) => Ok(Some(parse(&text))),
        Some(Ok(Message::Binary(_))) => Ok(Some(Err(ErrorCode::Malformed.into()))),
        Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => Ok(None),
        Some(Err(error)) => match error.into_inner().downcast_ref() {
            Some(tokio_tungstenite::tungstenite::Error::Capacity(_)) => {
                Err(End::Refuse(ErrorCode::TooLarge.into()))
            }
            _ => Err(End::Gone),
        },
        None => Err(End::Gone),
    }
}

fn parse(text: &str) -> Result<ClientMessage, Refusal> {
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

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    timeout(WRITE_WAIT, socket.send(message)).await.map_err(|_| End::Gone)?.map_err(|_| End::Gone)
}

async fn refuse(socket: &mut WebSocket, refusal: &Refusal) -> Result<(), End> {
    send(socket, Message::Text(encode(&ServerMessage::Error(refusal)))).await
}

async fn part(socket: &mut WebSocket, end: End) {
    let code = match end {
        End::Gone => return,
        End::Close(code) => code,
        End::Refuse(refusal) => {
            let _ = refuse(socket, &refusal).await;
            if refusal.code.is_passing() { CloseCode::TryAgain } else { CloseCode::Refused }
        }
    };
    let close = CloseFrame { code: code as u16, reason: Default::default() };
    if send(socket, Message::Close(Some(close))).await.is_ok() {
        let _ = timeout(LINGER, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    }
}
