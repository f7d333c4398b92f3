//! Drives one room: check, commit to the store, and only then publish.

use std::sync::Arc;
use std::time::Duration;

use tablee_games::Detail;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, RefusedMessage};
use tokio::time::Instant;

use super::audience::Audience;
use super::bots::Bots;
use super::inbox::{BotPlan, Finding, Inbox, Input, Joiner, Request, RequestError, SocketId};
use super::jobs::Jobs;
use super::load::claim_and_load;
use super::services::Services;
use crate::room::{MemberId, Millis, PendingBroadcast, Room, RoomCode, Viewer};
use crate::store::StoreError;

/// The wait before a room retries by itself. It doubles with each failure in a row.
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LAST_RETRY: Duration = Duration::from_secs(32);
const STORE_RETRY: Duration = Duration::from_secs(2);

pub struct Driver {
    pub services: Arc<Services>,
    inbox: Inbox,
    pub room: Box<Room>,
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

    /// When the room next has something to do by itself.
    pub fn next_alarm(&self) -> Option<Instant> {
        let time_out = self.room.next_due().map(|due| {
            let left = (due - self.services.clock.now().uptime).max(10);
            Instant::now() + Duration::from_millis(left as u64)
        });
        self.retry_at.or(time_out.into_iter().chain(self.bots.due()).min())
    }

    /// Does what has fallen due, and then handles the input. `None` is the alarm.
    ///
    /// The rarer paths are boxed, so that the future made for each action stays small.
    pub async fn handle(&mut self, input: Option<Input>) {
        self.do_what_is_due();
        if self.room.has_unsaved() {
            Box::pin(self.commit_own_change()).await;
        }
        match input.filter(|_| !self.must_unload) {
            None => {}
            Some(Input::Message(socket, message)) => self.on_message(socket, *message).await,
            Some(Input::Left(socket)) => self.audience.disconnect(socket),
            Some(Input::Planned(plan)) => self.on_plan(*plan),
            Some(Input::Found(finding)) => Box::pin(self.on_finding(*finding)).await,
            Some(Input::Close(code)) => {
                self.audience.close_all(code);
                self.must_unload = true;
            }
            Some(Input::Join(request)) => {
                let Request { body, reply } = *request;
                let joined = Box::pin(self.join(body)).await.map_err(RequestError::Refused);
                // The socket's task may have stopped waiting.
                if let Err(Ok(socket)) = reply.send(joined) {
                    self.audience.disconnect(socket);
                }
            }
            Some(Input::Command(request)) => {
                let done = Box::pin(self.run_command(request.body)).await;
                request.reply.send(done.map_err(RequestError::Refused)).ok();
            }
        }
    }

    /// Starts what the room now waits for, and says whether it should stay in memory.
    pub fn settle(&mut self, has_more_input: bool) -> bool {
        if self.must_unload {
            self.audience.close_all(CloseCode::TryAgain);
            return false;
        }
        self.audience.remove_closed(&self.room, &self.services.clock);
        // Who left when is known only in memory, and a reload must not start an absence again.
        let has_work = self.room.bot_owes_a_move() || self.room.counts_absence();
        if self.audience.is_empty() && !has_more_input && !has_work {
            return false;
        }
        if self.retry_at.is_none() {
            self.jobs.start(&self.room, &self.services.workers, &self.inbox);
            self.bots.start(&self.room, &self.services, &self.inbox);
        }
        true
    }

    fn do_what_is_due(&mut self) {
        self.retry_at = self.retry_at.filter(|&at| Instant::now() < at);
        if self.retry_at.is_none()
            && let Err(refusal) = self.bots.play(&mut self.room, &self.services)
        {
            self.computer_failed(&format!("the rules refused a bot's action ({:?})", refusal.code));
        }
        if let Err(refusal) = self.room.check_clock(self.services.clock.now()) {
            tracing::error!("cannot end a game whose clock has run out: {refusal}");
        }
    }

    async fn on_message(&mut self, socket: SocketId, message: ClientMessage) {
        let Some(viewer) = self.audience.viewer_at(socket) else { return };
        let member = viewer.member;
        let allowed = self.check_sender(viewer, &message).await;
        let context = self.services.context();
        let now = context.now;
        let mut kind_if_refused = None;
        let was_looking = self.audience.presence.is_looking(member);
        match message {
            ClientMessage::Aids { on } => {
                self.audience.set_detail(socket, if on { Detail::Aids } else { Detail::Plain });
                return self.audience.resend_state(&self.room, socket, now);
            }
            ClientMessage::Visibility { hidden } => self.audience.set_hidden(socket, hidden),
            ClientMessage::Act { .. } => kind_if_refused = Some(RefusedMessage::Act),
            ClientMessage::Chat { .. } => kind_if_refused = Some(RefusedMessage::Chat),
            _ => {}
        }
        let executed = allowed
            .and_then(|()| self.room.execute(member, message, &self.audience.presence, &context));
        let committed = self.commit_and_publish().await;
        if let Err(refusal) = executed.and(committed) {
            let refusal = Refusal { refused: kind_if_refused, ..refusal };
            self.audience.send_error(socket, &refusal);
            if refusal.code == ErrorCode::Stale {
                self.audience.resend_state(&self.room, socket, now);
            }
        }
        if !was_looking {
            Box::pin(self.drop_alerts_if_looking(member)).await;
        }
    }

    /// What the room cannot check by itself.
    async fn check_sender(
        &mut self,
        viewer: Viewer,
        message: &ClientMessage,
    ) -> Result<(), Refusal> {
        if viewer.only_watches {
            return Err(ErrorCode::NotSeated.into());
        }
        if let (ClientMessage::Chat { .. }, Some(club)) = (message, self.room.club())
            && !Box::pin(self.services.store.club_allows_chat(club)).await?
        {
            return Err(ErrorCode::ChatIsOff.into());
        }
        Ok(())
    }

    /// An alert that still waits, as when its service is down, is not for someone who has come back.
    async fn drop_alerts_if_looking(&mut self, member: MemberId) {
        let is_looking = self.audience.presence.is_looking(member);
        if let Some(player) = self.room.alerted_player(member).filter(|_| is_looking)
            && let Err(error) = self.services.store.drop_alerts(self.room.code(), player).await
        {
            tracing::warn!("a player may get an alert that they no longer need: {error}");
        }
    }

    async fn join(&mut self, mut joiner: Joiner) -> Result<SocketId, Refusal> {
        // First, so that somebody who may not enter learns nothing, not even that the room is full.
        if self.room.club().is_some() {
            let store = &self.services.store;
            store.check_club_table(self.room.code(), Some(joiner.player.id)).await?;
            let in_club = store.player_in(self.room.code(), joiner.player.id).await?;
            joiner.player = in_club.ok_or(ErrorCode::BadToken)?;
        }
        let now = self.services.clock.now();
        self.room.check_access(Some(joiner.player.id), now)?;
        self.audience.check_capacity(&self.room, self.room.member_of(joiner.player.id))?;
        let chat = match self.room.has_chat() {
            true => self.services.store.chat(self.room.code()).await?,
            false => Vec::new(),
        };
        let member = self.room.admit(&joiner.player, now)?;
        let member = self.room.acting_member(member, joiner.seat);
        if !joiner.is_hidden && !joiner.only_watches {
            self.room.mark_seen(member, now)?;
        }
        let broadcast = self.commit().await?;
        self.last_used_at = Some(now.uptime);
        let socket = self.audience.add(&self.room, member, joiner, chat, broadcast, now);
        self.drop_alerts_if_looking(member).await;
        Ok(socket)
    }

    fn on_plan(&mut self, plan: BotPlan) {
        match plan.actions {
            Some(actions) if !actions.is_empty() => self.bots.set_plan(plan.decision, actions),
            _ => self.computer_failed("a bot came up with no move"),
        }
    }

    async fn on_finding(&mut self, finding: Finding) {
        self.jobs.finish(&finding);
        let Some(value) = finding.value else {
            return self.computer_failed(&format!("the {} job panicked", finding.job));
        };
        match self.room.receive_finding(finding.game_number, value, self.services.clock.now()) {
            Ok(()) => self.commit_own_change().await,
            Err(_) => {
                tracing::debug!("the game no longer wants what the {} job found", finding.job)
            }
        }
    }

    /// Logs a bot's or a job's failure, tells the players, and has it tried again later.
    fn computer_failed(&mut self, what: &str) {
        tracing::error!("{what}; trying again in {:?}", self.next_retry);
        self.audience.send_error_to_all(&ErrorCode::ComputerFailed.into());
        self.bots.cancel();
        self.retry_at = Some(Instant::now() + self.next_retry);
        self.next_retry = (self.next_retry * 2).min(LAST_RETRY);
    }

    /// Commits a change that no socket asked for: a bot's move, a finding or a time-out.
    async fn commit_own_change(&mut self) {
        match self.commit_and_publish().await {
            Ok(()) => self.next_retry = FIRST_RETRY,
            Err(_) => tracing::warn!("a bot's move, a finding or a time-out will be tried again"),
        }
    }

    pub async fn commit_and_publish(&mut self) -> Result<(), Refusal> {
        let broadcast = self.commit().await?;
        let now = self.services.clock.now();
        if broadcast.state_for_all {
            self.last_used_at = Some(now.uptime);
        }
        self.audience.publish(&self.room, broadcast, now);
        Ok(())
    }

    /// Saves what the room has recorded, and gives what may now be broadcast.
    async fn commit(&mut self) -> Result<PendingBroadcast, Refusal> {
        let broadcast = self.room.take_broadcast();
        let Some(commit) = self.room.take_commit(&self.audience.presence) else {
            return Ok(broadcast);
        };
        let lines = commit.lines.len() as u64;
        let began = Instant::now();
        if let Err(error) = self.services.commit(commit, self.epoch).await {
            self.services.metrics.failures.inc();
            Box::pin(self.recover(error)).await?;
        }
        self.services.metrics.log_lines.inc_by(lines);
        self.services.metrics.seconds.observe(began.elapsed().as_secs_f64());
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
            Ok((room, epoch)) if epoch == expected_epoch => {
                self.room = room;
                self.epoch = epoch;
            }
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
