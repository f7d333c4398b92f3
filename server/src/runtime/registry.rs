//! The rooms that are in memory on this node, each with its task.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_channel::{mpsc, oneshot};
use futures_util::StreamExt;
use tablee_games::Setup;
use tablee_protocol::{CloseCode, ErrorCode, Refusal, TimeControl};
use tracing::Instrument;

use super::services::Services;
use super::task::driver::Driver;
use super::task::inbox::{Inbox, Input, Joiner, Reply, RequestError, RoomCommand, RoomHandle};
use super::tasks::Tasks;
use super::work::workers::Workers;
use crate::room::{Commit, Context, Player, Presence, Room, RoomCode};

/// Later tries are for a room that left memory just as the request came.
const TRIES: usize = 4;
const WAITING_REQUESTS: usize = 1024;

#[derive(Clone)]
pub struct Rooms {
    pub(super) services: Arc<Services>,
    inboxes: Arc<Inboxes>,
    pub(super) tasks: Tasks,
}

#[derive(Default)]
struct Inboxes(Mutex<HashMap<RoomCode, Inbox>>);

impl Inboxes {
    fn lock(&self) -> MutexGuard<'_, HashMap<RoomCode, Inbox>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rooms {
    pub fn new(services: Services, tasks: Tasks) -> Self {
        Self { services: services.into(), inboxes: Arc::default(), tasks }
    }

    pub fn workers(&self) -> &Workers {
        &self.services.workers
    }

    pub fn count(&self) -> usize {
        self.inboxes.lock().len()
    }

    pub fn holds(&self, room: RoomCode) -> bool {
        self.inboxes.lock().contains_key(&room)
    }

    /// Checks and saves a new room, once `prepare` has had its way with it. It is loaded at its
    /// first join.
    pub async fn create(
        &self,
        setup: Setup,
        clock: TimeControl,
        listed: bool,
        host: &Player,
        prepare: impl FnOnce(&mut Room, &Context) -> Result<(), Refusal>,
    ) -> Result<RoomCode, Refusal> {
        let commit = self.first_commit(setup, clock, listed, host, prepare)?;
        let code = commit.room;
        self.services.commit(commit, None).await?;
        Ok(code)
    }

    /// As [`Self::create`], for a caller that saves several rooms at once.
    pub fn first_commit(
        &self,
        setup: Setup,
        clock: TimeControl,
        listed: bool,
        host: &Player,
        prepare: impl FnOnce(&mut Room, &Context) -> Result<(), Refusal>,
    ) -> Result<Commit, Refusal> {
        let context = self.services.context();
        let setup = self.services.clock.calendar.dated(setup, context.now.today)?;
        let mut room = Room::create(setup, clock, listed, host, &context)?;
        prepare(&mut room, &context)?;
        Ok(room.take_commit(&Presence::new(context.now)).ok_or(ErrorCode::Unavailable)?)
    }

    pub async fn join(&self, room: RoomCode, joiner: Joiner) -> Result<RoomHandle, RequestError> {
        self.request(room, |reply| Input::Join(joiner.clone(), reply)).await
    }

    /// Runs a command if this node owns the room or can claim it.
    pub(super) async fn run_here(
        &self,
        room: RoomCode,
        command: RoomCommand,
    ) -> Result<(), RequestError> {
        self.request(room, |reply| Input::Command(command, reply)).await
    }

    /// Closes every socket, and takes every room out of memory.
    pub fn close_all(&self, code: CloseCode) {
        for inbox in self.inboxes.lock().values() {
            // The room may be leaving by itself.
            inbox.unbounded_send(Input::Close(code)).ok();
        }
    }

    async fn request<T>(
        &self,
        room: RoomCode,
        input: impl Fn(Reply<T>) -> Input,
    ) -> Result<T, RequestError> {
        for _ in 0..TRIES {
            let (reply, replied) = oneshot::channel();
            // If this fails, it drops the reply.
            self.inbox_of(room)?.unbounded_send(input(reply)).ok();
            if let Ok(answer) = replied.await {
                return answer;
            }
        }
        Err(ErrorCode::Unavailable.into())
    }

    /// Starts the room's task if it has none.
    fn inbox_of(&self, code: RoomCode) -> Result<Inbox, Refusal> {
        let mut inboxes = self.inboxes.lock();
        if self.tasks.stopping.is_cancelled() {
            return Err(ErrorCode::Unavailable.into());
        }
        let inbox = inboxes.entry(code).or_insert_with(|| {
            let (inbox, inputs) = mpsc::unbounded();
            let guard = RegistryGuard { inboxes: self.inboxes.clone(), code, inputs };
            self.tasks
                .spawn(run(guard, self.services.clone(), inbox.clone()).instrument(code.span()));
            inbox
        });
        Ok(inbox.clone())
    }
}

/// Dropping it, even in a panic, removes the room from the registry and then closes its inbox.
struct RegistryGuard {
    inboxes: Arc<Inboxes>,
    code: RoomCode,
    inputs: mpsc::UnboundedReceiver<Input>,
}

impl Drop for RegistryGuard {
    fn drop(&mut self) {
        self.inboxes.lock().remove(&self.code);
    }
}

/// A room's task.
async fn run(mut guard: RegistryGuard, services: Arc<Services>, inbox: Inbox) {
    let error = match Driver::load(services, guard.code, inbox).await.map(Box::new) {
        Ok(mut driver) => return driver.run(&mut guard.inputs).await,
        Err(error) => error,
    };
    // It answers the request that started the task, and any that are waiting behind it.
    for input in
        guard.inputs.by_ref().ready_chunks(WAITING_REQUESTS).next().await.into_iter().flatten()
    {
        // A sender may have stopped waiting.
        match input {
            Input::Join(_, reply) => drop(reply.send(Err(error.clone()))),
            Input::Command(_, reply) => drop(reply.send(Err(error.clone()))),
            _ => {}
        }
    }
}
