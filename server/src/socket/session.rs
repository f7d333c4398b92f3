//! The life of one socket on a room, from its hello to its close.
//!
//! All but the waiting is boxed, so that an idle socket's future stays small.

use std::convert::Infallible;
use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use hyper::upgrade::OnUpgrade;
use tablee_protocol::{ClientMessage, CloseCode, ServerMessage};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tracing::Instrument;

use super::client::{ClientSocket, End};
use super::hello::await_hello;
use super::parse::parse;
use super::relay::relay;
use super::writer::WriterEvent;
use crate::cluster::Cluster;
use crate::limits::{MessageRate, Permit};
use crate::room::RoomCode;
use crate::runtime::{
    FrameSink, Joiner, RequestError, RoomHandle, Rooms, Tasks, release_time, sleep_exactly_until,
};
use crate::store::Store;

/// Well under the 60 s after which nginx drops a silent socket.
pub(super) const PING_EVERY: Duration = Duration::from_secs(20);

/// What every socket's task needs.
pub struct Sockets {
    pub(crate) store: Store,
    pub rooms: Rooms,
    pub cluster: Option<Arc<Cluster>>,
    pub tasks: Tasks,
}

pub struct Arrival {
    pub room: RoomCode,
    /// It comes through another node, so it is not passed on again.
    pub relayed: bool,
    /// Its place within the limit on sockets.
    pub _permit: Permit,
}

impl Sockets {
    /// Serves the socket once the HTTP answer that accepts it has been sent.
    pub fn spawn(self: Arc<Self>, upgrade: OnUpgrade, arrival: Arrival, rate: Option<MessageRate>) {
        self.tasks.clone().spawn(async move {
            match ClientSocket::accept(upgrade, rate).await {
                // A second task, which does not keep the memory that the upgrade needed.
                Ok(client) => self.tasks.clone().spawn(self.serve(arrival, client)),
                Err(error) => tracing::debug!("a socket's upgrade failed: {error}"),
            }
        });
    }

    async fn serve(self: Arc<Self>, arrival: Arrival, mut client: Box<ClientSocket>) {
        let joined =
            Box::pin(self.join(&arrival, &mut client).instrument(arrival.room.span())).await;
        let end = match joined {
            Ok(room) => {
                let Err(end) = pass_messages(&mut client, &room).await;
                // First, so that the room stops writing to a reader that has gone.
                client.writer().close(CloseCode::TryAgain);
                Box::pin(room.leave()).await;
                end
            }
            Err(end) => end,
        };
        Box::pin(client.close(end)).await;
    }

    /// Joins the room if it is on this node. If it is on another, relays until the socket ends.
    async fn join(&self, arrival: &Arrival, client: &mut ClientSocket) -> Result<RoomHandle, End> {
        let stopping = &self.tasks.stopping;
        let hello = await_hello(client, stopping).await?;
        let player = self.store.authenticate(&hello.token).await.map_err(End::Refuse)?;
        let joiner = Joiner {
            player,
            token: hello.token,
            is_hidden: hello.is_hidden,
            only_watches: hello.only_watches,
            seat: hello.seat,
            wants_changes: hello.wants_changes,
            sink: client.writer().clone(),
        };
        let asked_at = Instant::now();
        match (self.rooms.join(arrival.room, joiner).await, &self.cluster) {
            (Ok(room), _) => {
                // Or the pong to a ping sent behind the hello would show when the room answered.
                if let Some(release) = client.writer().first_release() {
                    sleep_exactly_until(release).await;
                }
                Ok(room)
            }
            (Err(RequestError::Elsewhere(owner)), Some(cluster)) if !arrival.relayed => {
                let relaying = Box::pin(relay(cluster, &owner, arrival.room, hello.text, client));
                let end = stopping.run_until_cancelled(relaying).await;
                Err(end.unwrap_or(End::Close(CloseCode::Stopping)))
            }
            (Err(error), _) => {
                // Always, since whoever is refused may not even learn whose turn it is.
                sleep_exactly_until(release_time(asked_at)).await;
                Err(End::Refuse(error.into_refusal()))
            }
        }
    }
}

/// Passes the client's messages to the room. The room writes its frames to the socket itself.
async fn pass_messages(client: &mut ClientSocket, room: &RoomHandle) -> Result<Infallible, End> {
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let writer = client.writer().clone();
    loop {
        tokio::select! {
            biased;
            event = poll_fn(|context| writer.poll_event(context)) => match event {
                WriterEvent::Backlog => Box::pin(client.flush()).await?,
                WriterEvent::Closed(code) => return Err(End::Close(code)),
            },
            received = client.receive() => {
                let Some(parsed) = received?.map(|text| parse(&text).map(Box::new)) else { continue };
                // A socket that talks needs no ping. At a calm pace they were a twentieth of all CPU.
                pings.reset();
                match parsed {
                    Err(refusal) => Box::pin(client.send(&ServerMessage::Error(&refusal))).await?,
                    Ok(message) if matches!(*message, ClientMessage::Ping) => {
                        Box::pin(client.send(&ServerMessage::Pong)).await?;
                    }
                    Ok(message) => room.send(*message).await,
                }
            }
            _ = pings.tick() => Box::pin(client.ping()).await?,
        }
    }
}
