//! The life of one socket on a room, from its hello to its close.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tablee_protocol::{
    ClientMessage, CloseCode, ErrorCode, LeanFrames, Refusal, RefusedMessage, ServerMessage,
    StateText,
};
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::client::{ClientSocket, End};
use super::hello::await_hello;
use super::parse::parse;
use super::relay::relay;
use crate::cluster::Cluster;
use crate::room::{Draft, RoomCode};
use crate::runtime::{Clock, FromSocket, Joiner, RequestError, RoomHandle, Rooms, Tasks, Update};
use crate::store::Store;

/// Well under the 60 s after which nginx drops a silent socket.
pub(super) const PING_EVERY: Duration = Duration::from_secs(20);

/// What every socket's task needs.
pub struct Sockets {
    pub(crate) store: Store,
    pub rooms: Rooms,
    pub cluster: Option<Arc<Cluster>>,
    pub clock: Arc<Clock>,
    pub tasks: Tasks,
}

impl Sockets {
    /// A socket that comes through another node is `relayed`, and is not passed on again.
    pub async fn serve(
        self: Arc<Self>,
        room: RoomCode,
        relayed: bool,
        mut client: Box<ClientSocket>,
    ) {
        match self.join(room, relayed, &mut client).instrument(room.span()).await {
            // A task of its own, which does not keep the memory that joining needed.
            Ok(session) => self.tasks.spawn(session.run(client)),
            Err(end) => client.close(end).await,
        }
    }

    /// Joins the room if it is on this node. If it is on another, relays until the socket ends.
    async fn join(
        &self,
        code: RoomCode,
        relayed: bool,
        client: &mut ClientSocket,
    ) -> Result<Session, End> {
        let stopping = &self.tasks.stopping;
        let hello = await_hello(client, stopping).await?;
        let player = match self.store.authenticate(&hello.token, "").await {
            Ok(player) => Some(player),
            Err(_) if self.store.check_projector_at(code, &hello.token).await.is_ok() => None,
            Err(refusal) => return Err(End::Refuse(refusal)),
        };
        let joiner = Joiner {
            player,
            token: hello.token,
            is_hidden: hello.is_hidden,
            only_watches: hello.only_watches,
            seat: hello.seat,
            wants_aids: hello.wants_aids,
        };
        match (self.rooms.join(code, joiner).await, &self.cluster) {
            (Ok(room), _) => Ok(Session {
                room,
                awaits_room: false,
                draft: None,
                lean: hello.wants_changes.then(LeanFrames::default),
                clock: self.clock.clone(),
            }),
            (Err(RequestError::Elsewhere(owner)), Some(cluster)) if !relayed => {
                let relaying = relay(cluster, &owner, code, &hello.text, client);
                let end = stopping.run_until_cancelled(relaying).await;
                Err(end.unwrap_or(End::Close(CloseCode::Stopping)))
            }
            (Err(error), _) => Err(End::Refuse(error.into_refusal())),
        }
    }
}

/// A socket in its room.
struct Session {
    room: RoomHandle,
    /// The next message is not read until the room has answered the last, so answers keep their order.
    awaits_room: bool,
    draft: Option<Box<Draft>>,
    lean: Option<LeanFrames>,
    clock: Arc<Clock>,
}

impl Session {
    async fn run(mut self, mut client: Box<ClientSocket>) {
        let Err(end) = self.converse(&mut client).await;
        drop(self);
        client.close(end).await;
    }

    async fn converse(&mut self, client: &mut ClientSocket) -> Result<Infallible, End> {
        let mut silence = std::pin::pin!(sleep(PING_EVERY));
        loop {
            tokio::select! {
                biased;
                update = self.room.next_update() => self.take_update(update, client)?,
                received = client.receive(), if !self.awaits_room => {
                    silence.as_mut().reset(Instant::now() + PING_EVERY);
                    self.take_message(&received?, client);
                }
                () = &mut silence => {
                    silence.as_mut().reset(Instant::now() + PING_EVERY);
                    client.ping().await?;
                }
            }
            client.flush().await?;
        }
    }

    fn take_update(&mut self, update: Update, client: &mut ClientSocket) -> Result<(), End> {
        match update {
            Update::Frame(text) => client.queue_text(text.as_bytes()),
            Update::State(state) => {
                self.draft = None;
                self.queue_state(&state, client);
            }
            Update::Draft(mut draft) => {
                if let Some(earlier) = self.draft.take() {
                    draft.resume(*earlier);
                }
                self.draft = Some(draft);
                self.queue_draft(client);
            }
            Update::Answered => self.awaits_room = false,
            Update::Close(code) => return Err(End::Close(code)),
        }
        Ok(())
    }

    fn take_message(&mut self, text: &str, client: &mut ClientSocket) {
        let for_room = match (parse(text), &mut self.draft) {
            (Err(refusal), _) => return client.queue(&ServerMessage::Error(&refusal)),
            (Ok(ClientMessage::Ping), _) => return client.queue(&ServerMessage::Pong),
            (Ok(ClientMessage::Act { seq, action }), Some(draft)) => {
                match draft.act(seq, &action) {
                    Ok(Some(finished)) => FromSocket::Draft(finished),
                    Ok(None) => return self.queue_draft(client),
                    Err(refusal) => return self.refuse_action(refusal, client),
                }
            }
            (Ok(message), _) => FromSocket::Message(message),
        };
        self.room.send(for_room);
        self.awaits_room = true;
    }

    fn refuse_action(&mut self, refusal: Refusal, client: &mut ClientSocket) {
        let refusal = Refusal { refused: Some(RefusedMessage::Act), ..refusal };
        client.queue(&ServerMessage::Error(&refusal));
        if refusal.code == ErrorCode::Stale {
            self.queue_draft(client);
        }
    }

    fn queue_draft(&mut self, client: &mut ClientSocket) {
        let Some(draft) = &mut self.draft else { return };
        let state = StateText::new(&draft.state_frame(self.clock.now()));
        self.queue_state(&state, client);
    }

    fn queue_state(&mut self, state: &StateText, client: &mut ClientSocket) {
        let lean = self.lean.as_mut().and_then(|lean| lean.next(state));
        client.queue_text(lean.as_ref().unwrap_or(&state.whole));
    }
}
