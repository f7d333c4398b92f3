//! Drives one room: check, commit to the store, and only then publish.

use std::sync::Arc;
use std::time::Duration;

use futures_channel::mpsc::UnboundedReceiver;
use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use serde_json::Value;
use tablee_protocol::{CloseCode, ErrorCode, Refusal};
use tokio::time::{Instant, sleep_until};

use super::inbox::{Inbox, Input, RequestError};
use super::load::claim_and_load;
use crate::room::{BotDecision, Millis, PendingBroadcast, Room, RoomCode};
use crate::runtime::services::Services;
use crate::runtime::sockets::audience::Audience;
use crate::runtime::work::bots::Bots;
use crate::runtime::work::jobs::{Finding, Jobs};
use crate::store::StoreError;

/// The wait before a room retries by itself. It doubles with each failure in a row.
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LAST_RETRY: Duration = Duration::from_secs(32);
const STORE_RETRY: Duration = Duration::from_secs(2);

pub struct Driver {
    pub services: Arc<Services>,
    pub inbox: Inbox,
    pub room: Room,
    /// With several nodes, what shows the store that this one still owns the room.
    epoch: Option<i64>,
    pub audience: Audience,
    jobs: Jobs,
    bots: Bots,
    /// After a failure, the room's alarm, bots and jobs wait until then. Messages do not.
    retry_at: Option<Instant>,
    next_retry: Duration,
    /// The uptime of the last join or public change since the room came into memory.
    pub last_used_at: Option<Millis>,
    /// The room in memory may differ from the store, so nothing more of it may be sent.
    pub must_unload: bool,
}

impl Driver {
    pub async fn load(
        services: Arc<Services>,
        code: RoomCode,
        inbox: Inbox,
    ) -> Result<Self, RequestError> {
        let (room, epoch) = claim_and_load(&services, code).await?;
        Ok(Self {
            audience: Audience::new(services.clock.now()),
            services,
            inbox,
            room,
            epoch,
            jobs: Jobs::default(),
            bots: Bots::default(),
            retry_at: None,
            next_retry: FIRST_RETRY,
            last_used_at: None,
            must_unload: false,
        })
    }

    /// Returns when the room should leave memory.
    pub async fn run(&mut self, inputs: &mut UnboundedReceiver<Input>) {
        loop {
            let alarm = OptionFuture::from(self.next_alarm().map(sleep_until));
            let mut input = None;
            tokio::select! {
                next = inputs.next() => input = next,
                (decision, plan) = self.bots.next_plan() => self.play_for_bot(decision, plan),
                finding = self.jobs.next_finding() => self.take_finding(finding),
                Some(()) = alarm => {}
            }

            // Boxed, or every idle room would keep the memory that this needs.
            Box::pin(self.handle(input)).await;
            if self.must_unload {
                return self.audience.close_all(CloseCode::TryAgain);
            }

            self.audience.remove_closed(&self.room, &self.services.clock);
            // Who left when is known only in memory, and a reload must not start an absence again.
            let has_work = self.room.bot_owes_a_move() || self.room.counts_absence();
            if self.audience.is_empty() && self.inbox.is_empty() && !has_work {
                return;
            }
            self.retry_at = self.retry_at.filter(|&at| Instant::now() < at);
            if self.retry_at.is_none() {
                self.jobs.start(&self.room, &self.services.workers);
                self.bots.start(&self.room, &self.services);
            }
        }
    }

    /// Saves what has fallen due before it takes the input, so that no move comes after a time-out.
    async fn handle(&mut self, input: Option<Input>) {
        if let Err(refusal) = self.room.check_clock(self.services.clock.now()) {
            tracing::error!("cannot end a game whose clock has run out: {refusal}");
        }
        if self.room.has_unsaved() {
            match self.commit_and_publish().await {
                Ok(()) => self.next_retry = FIRST_RETRY,
                Err(_) => {
                    tracing::warn!("a bot's move, a finding or a time-out will be tried again")
                }
            }
        }

        // Whoever asked may have stopped waiting for the reply.
        match input.filter(|_| !self.must_unload) {
            Some(Input::Message(socket, message)) => self.answer(socket, message).await,
            Some(Input::Join(joiner, reply)) => {
                reply.send(self.join(joiner).await.map_err(RequestError::Refused)).ok();
            }
            Some(Input::Command(command, reply)) => {
                reply.send(self.run_command(command).await.map_err(RequestError::Refused)).ok();
            }
            Some(Input::Close(code)) => {
                self.audience.close_all(code);
                self.must_unload = true;
            }
            Some(Input::Left) | None => {}
        }
    }

    /// When the room next has something to do by itself.
    fn next_alarm(&self) -> Option<Instant> {
        let left = |due: Millis| (due - self.services.clock.now().uptime).max(10) as u64;
        let time_out = || Some(Instant::now() + Duration::from_millis(left(self.room.next_due()?)));
        self.retry_at.or_else(time_out)
    }

    fn play_for_bot(&mut self, decision: BotDecision, plan: Vec<Value>) {
        if let Err(why) = self.bots.play(&mut self.room, decision, plan, &self.services) {
            self.computer_failed(&why);
        }
    }

    fn take_finding(&mut self, Finding { game_number, job, value }: Finding) {
        let Some(value) = value else {
            return self.computer_failed(&format!("the {job} job panicked"));
        };
        if self.room.receive_finding(game_number, value, self.services.clock.now()).is_err() {
            tracing::debug!("the game no longer wants what the {job} job found");
        }
    }

    /// Logs a bot's or a job's failure, tells the players, and has it tried again later.
    fn computer_failed(&mut self, what: &str) {
        tracing::error!("{what}; trying again in {:?}", self.next_retry);
        self.audience.send_error_to_all(&ErrorCode::ComputerFailed.into());
        self.retry_at = Some(Instant::now() + self.next_retry);
        self.next_retry = (self.next_retry * 2).min(LAST_RETRY);
    }

    pub async fn commit_and_publish(&mut self) -> Result<(), Refusal> {
        let broadcast = self.commit().await?;
        let now = self.services.clock.now();
        if broadcast.state {
            self.last_used_at = Some(now.uptime);
        }
        self.audience.publish(&self.room, broadcast, now);
        Ok(())
    }

    /// Saves what the room has recorded, and gives what may now be broadcast.
    pub async fn commit(&mut self) -> Result<PendingBroadcast, Refusal> {
        let broadcast = self.room.take_broadcast();
        let Some(commit) = self.room.take_commit(&self.audience.presence) else {
            return Ok(broadcast);
        };
        if let Err(failure) = self.services.commit(commit, self.epoch).await {
            self.recover(failure).await?;
        }
        Ok(broadcast)
    }

    /// After a failed write only the store knows whether it happened, so the room is read again.
    /// Gives `Ok` if the write is there after all.
    async fn recover(&mut self, failure: StoreError) -> Result<(), Refusal> {
        let failure = Refusal::from(failure);
        let intended_length = self.room.log_length();
        // With several nodes, claiming the room again bars a commit that is still on its way. If
        // the epoch has risen by more than this claim, a longer log may be another owner's work.
        let expected_epoch = self.epoch.map(|epoch| epoch + 1);
        match claim_and_load(&self.services, self.room.code()).await {
            Ok((room, epoch)) if epoch == expected_epoch => (self.room, self.epoch) = (room, epoch),
            _ => {
                tracing::warn!("the room cannot be read back, so its players must dial again");
                self.must_unload = true;
                return Err(ErrorCode::Unavailable.into());
            }
        }
        if self.room.log_length() == intended_length {
            return Ok(());
        }
        self.retry_at = Some(Instant::now() + STORE_RETRY);
        Err(failure)
    }
}
