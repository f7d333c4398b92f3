//! The rooms that are in memory on this node, each with its task.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tablee_games::Setup;
use tablee_protocol::{CloseCode, ErrorCode, Refusal, TimeControl};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;

use super::delay::sleep_exactly_until;
use super::driver::Driver;
use super::inbox::{Inbox, Input, Joiner, Request, RequestError, RoomCommand, RoomHandle, Stamped};
use super::services::Services;
use super::tasks::Tasks;
use crate::room::{Commit, Context, Player, Presence, Room, RoomCode, unmasking_today, with_date};
use crate::store::StoreError;

/// A full inbox makes its senders wait, which slows down the sockets that fill it.
const INBOX_SLOTS: usize = 32;
/// Later tries are for a room that left memory just as the request came.
const TRIES: usize = 4;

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
        let setup = with_date(setup, context.now.wall)?;
        let setup = unmasking_today(setup, context.daily_key, context.now.wall);
        let mut room = Room::create(setup, clock, listed, host, &context)?;
        prepare(&mut room, &context)?;
        Ok(room.take_commit(&Presence::new(context.now)).ok_or(ErrorCode::Unavailable)?)
    }

    pub async fn join(&self, room: RoomCode, joiner: Joiner) -> Result<RoomHandle, RequestError> {
        let (inbox, socket) = self.request(room, joiner, Input::Join).await?;
        Ok(RoomHandle { inbox, socket, clock: self.services.clock.clone() })
    }

    /// Runs a command if this node owns the room or can claim it.
    pub(super) async fn run_here(
        &self,
        room: RoomCode,
        command: RoomCommand,
    ) -> Result<(), RequestError> {
        self.request(room, command, Input::Command).await.map(drop)
    }

    /// Closes every socket, and takes every room out of memory.
    pub async fn close_all(&self, code: CloseCode) {
        let inboxes: Vec<Inbox> = self.inboxes.lock().values().cloned().collect();
        for inbox in inboxes {
            // The room may have left by itself.
            inbox.send(Input::Close(code).unasked()).await.ok();
        }
    }

    async fn request<Body: Clone, Reply>(
        &self,
        room: RoomCode,
        body: Body,
        to_input: fn(Box<Request<Body, Reply>>) -> Input,
    ) -> Result<(Inbox, Reply), RequestError> {
        for _ in 0..TRIES {
            let inbox = self.inbox_of(room)?;
            let (reply, replied) = oneshot::channel();
            let input = to_input(Box::new(Request { body: body.clone(), reply }));
            if inbox.send(input.asked_now(&self.services.clock)).await.is_err() {
                continue;
            }
            tokio::select! {
                biased;
                Ok(reply) = replied => return Ok((inbox.clone(), reply?)),
                () = inbox.closed() => {}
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
            let (inbox, inputs) = mpsc::channel(INBOX_SLOTS);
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
    inputs: mpsc::Receiver<Box<Stamped>>,
}

impl Drop for RegistryGuard {
    fn drop(&mut self) {
        self.inboxes.lock().remove(&self.code);
    }
}

enum Event {
    /// `None` is the alarm.
    Input(Option<Box<Stamped>>),
    DraftSaved(Result<(), StoreError>),
}

/// A room's task. Its work is boxed, so that an idle room's future stays small.
async fn run(mut guard: RegistryGuard, services: Arc<Services>, inbox: Inbox) {
    let inputs = &mut guard.inputs;
    let loading = Box::pin(load_or_refuse(services, guard.code, inbox, inputs));
    let Some(mut driver) = loading.await else { return };
    loop {
        let (alarm, is_bots_turn) = (driver.next_alarm(), driver.is_bots_turn());
        let event = match &mut driver.draft {
            Some(draft) => tokio::select! {
                biased;
                saved = &mut draft.saved => Event::DraftSaved(saved),
                input = next_input(inputs, alarm, is_bots_turn) => Event::Input(input),
            },
            None if driver.held.is_empty() => {
                Event::Input(next_input(inputs, alarm, is_bots_turn).await)
            }
            None => Event::Input(driver.held.pop_front()),
        };
        match event {
            Event::DraftSaved(saved) => Box::pin(driver.finish_draft(saved)).await,
            Event::Input(input) => Box::pin(driver.handle(input)).await,
        }
        if !driver.settle(!inputs.is_empty()) {
            return;
        }
    }
}

async fn next_input(
    inputs: &mut mpsc::Receiver<Box<Stamped>>,
    alarm: Option<Instant>,
    is_bots_turn: bool,
) -> Option<Box<Stamped>> {
    match alarm {
        // The cheaper timer would show, within a millisecond, when the bot stopped thinking.
        Some(alarm) if is_bots_turn => tokio::select! {
            biased;
            input = inputs.recv() => input,
            () = sleep_exactly_until(alarm) => None,
        },
        Some(alarm) => timeout_at(alarm, inputs.recv()).await.ok().flatten(),
        None => inputs.recv().await,
    }
}

/// On failure it answers the request that started the task, and any that are waiting behind it.
async fn load_or_refuse(
    services: Arc<Services>,
    code: RoomCode,
    inbox: Inbox,
    inputs: &mut mpsc::Receiver<Box<Stamped>>,
) -> Option<Driver> {
    let error = match Driver::load(services, code, inbox).await {
        Ok(driver) => return Some(driver),
        Err(error) => error,
    };
    let mut next = inputs.recv().await;
    while let Some(stamped) = next {
        // A sender may have stopped waiting.
        match stamped.input {
            Input::Join(request) => drop(request.reply.send(Err(error.clone()))),
            Input::Command(request) => drop(request.reply.send(Err(error.clone()))),
            _ => {}
        }
        next = inputs.try_recv().ok();
    }
    None
}
