//! One socket's life, from its hello to its close.

use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, ServerMessage};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::audience::SocketId;
use super::relay::relay;
use super::wire::{End, Wire, parse};
use super::{Inbox, Input, Request, Unmet};
use crate::app::App;
use crate::code::RoomCode;
use crate::limits::{HELLO_WAIT, Ticket};

/// Well under the 60 s after which nginx drops a silent socket.
const PING_EVERY: Duration = Duration::from_secs(20);

pub struct Arrival {
    pub code: RoomCode,
    /// It comes through another node, so it is not passed on again.
    pub relayed: bool,
    pub _ticket: Ticket,
}

pub async fn serve_socket(app: Arc<App>, arrival: Arrival, mut wire: Box<Wire>) {
    // Boxed, so that an idle socket does not keep the room that greeting and parting need.
    let end = match Box::pin(greet(&app, &arrival, &mut wire)).await {
        Ok((inbox, id)) => {
            let Err(end) = converse(&mut wire, &inbox, id).await;
            // First, so that the room stops writing to a reader that has gone.
            wire.outlet().end(CloseCode::TryAgain);
            let _ = Box::pin(inbox.send(Input::Left(id))).await;
            end
        }
        Err(end) => end,
    };
    Box::pin(wire.part(end)).await;
}

/// Joins the room if it is on this node. If it is on another, relays until the socket ends.
async fn greet(
    app: &Arc<App>,
    arrival: &Arrival,
    wire: &mut Wire,
) -> Result<(Inbox, SocketId), End> {
    let hello = app.stopping.run_until_cancelled(timeout(HELLO_WAIT, hello(wire))).await;
    let token = hello
        .ok_or(End::Close(CloseCode::Stopping))?
        .map_err(|_| End::Close(CloseCode::TryAgain))??;
    let player = app.player(&token).await.map_err(End::Refuse)?;
    match super::ask(app, arrival.code, Request::Join(player, wire.outlet().clone())).await {
        Ok((inbox, Some(id))) => Ok((inbox, id)),
        Err(Unmet::Refused(refusal)) => Err(End::Refuse(refusal)),
        Err(Unmet::Elsewhere(owner)) if !arrival.relayed => {
            Err(Box::pin(relay(app, owner, arrival.code, &token, wire)).await)
        }
        _ => Err(End::Refuse(ErrorCode::Unavailable.into())),
    }
}

async fn hello(wire: &mut Wire) -> Result<String, End> {
    loop {
        let refusal = match wire.receive().await?.map(|text| parse(&text)) {
            None => {
                wire.drain().await?;
                continue;
            }
            Some(Ok(ClientMessage::Hello { token })) => return Ok(token),
            Some(Ok(_)) => ErrorCode::HelloFirst.into(),
            Some(Err(refusal)) => refusal,
        };
        wire.tell(&ServerMessage::Error(&refusal)).await?;
    }
}

async fn converse(
    wire: &mut Wire,
    inbox: &Inbox,
    id: SocketId,
) -> Result<std::convert::Infallible, End> {
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let outlet = wire.outlet().clone();
    loop {
        tokio::select! {
            biased;
            need = poll_fn(|context| outlet.poll_need(context)) => match need {
                None => Box::pin(wire.drain()).await?,
                Some(code) => return Err(End::Close(code)),
            },
            received = wire.receive() => match received?.map(|text| parse(&text).map(Box::new)) {
                None => {}
                Some(Err(refusal)) => Box::pin(wire.tell(&ServerMessage::Error(&refusal))).await?,
                Some(Ok(message)) if matches!(*message, ClientMessage::Ping) => {
                    Box::pin(wire.tell(&ServerMessage::Pong)).await?;
                }
                // If the room has gone, its outbox says how this socket ends.
                Some(Ok(message)) => drop(inbox.send(Input::Message(id, message)).await),
            },
            _ = pings.tick() => Box::pin(wire.check_pulse()).await?,
        }
    }
}
