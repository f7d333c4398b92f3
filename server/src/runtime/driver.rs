//! Drives one room: check, commit to the store, and only then publish.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tablee_games::Detail;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, RefusedMessage};
use tokio::time::Instant;

use super::audience::Audience;
use super::bots::Bots;
use super::commit::Draft;
use super::delay::Delay;
use super::inbox::{
    BotPlan, Finding, Inbox, Input, Joiner, Request, RequestError, SocketId, Stamped,
};
use super::jobs::Jobs;
use super::load::claim_and_load;
use super::services::Services;
use crate::room::{MemberId, Millis, Room, RoomCode, Viewer};

/// The wait before a room retries by itself. It doubles with each failure in a row.
pub const FIRST_RETRY: Duration = Duration::from_secs(1);
const LAST_RETRY: Duration = Duration::from_secs(32);

pub struct Driver {
    pub services: Arc<Services>,
    inbox: Inbox,
    pub room: Box<Room>,
    /// With several nodes, what shows the store that this one still owns the room.
    pub epoch: Option<i64>,
    pub draft: Option<Draft>,
    /// The drafting seat's messages, which wait for its receipt.
    pub held: VecDeque<Box<Stamped>>,
    pub audience: Audience,
    jobs: Jobs,
    bots: Bots,
    /// After a failure, the room's alarm, bots and jobs wait until then. Messages do not.
    pub retry_at: Option<Instant>,
    pub next_retry: Duration,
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
            draft: None,
            held: VecDeque::new(),
            jobs: Jobs::default(),
            bots: Bots::default(),
            retry_at: None,
            next_retry: FIRST_RETRY,
            last_used_at: None,
            must_unload: false,
        })
    }

    pub fn is_bots_turn(&self) -> bool {
        self.bots.due().is_some()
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
    pub async fn handle(&mut self, input: Option<Box<Stamped>>) {
        let delay = input.as_deref().and_then(|input| self.delay_for(input));
        self.audience.set_delay(&self.room, delay);
        // Before any commit, which would end the draft and let this overtake what is held.
        let input = match input {
            Some(input) if self.draft.is_some() => Box::pin(self.hold(input)).await,
            input => input,
        };
        self.do_what_is_due();
        if self.room.has_unsaved() {
            Box::pin(self.commit_own_change()).await;
        }
        match input.filter(|_| !self.must_unload).map(|stamped| stamped.input) {
            None => {}
            Some(Input::Message(socket, message)) => self.on_message(socket, message).await,
            Some(Input::Left(socket)) => self.audience.disconnect(socket),
            Some(Input::Planned(plan)) => self.on_plan(plan),
            Some(Input::Found(finding)) => Box::pin(self.on_finding(finding)).await,
            Some(Input::Close(code)) => {
                Box::pin(self.await_draft()).await;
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
        let has_more_input = has_more_input || self.draft.is_some() || !self.held.is_empty();
        if self.audience.is_empty() && !has_more_input && !has_work {
            return false;
        }
        if self.retry_at.is_none() {
            self.jobs.start(&self.room, &self.services.workers, &self.inbox);
            self.bots.start(&self.room, &self.services, &self.inbox);
        }
        true
    }

    fn delay_for(&mut self, stamped: &Stamped) -> Option<Delay> {
        let sender = match stamped.input {
            Input::Message(socket, _) => self.audience.viewer_at(socket),
            _ => None,
        };
        Delay::of_input(&self.room, sender, stamped.asked?)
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
        let mut unseen_alert = None;
        let was_looking = self.audience.presence.is_looking(member);
        match message {
            ClientMessage::Aids { on } => {
                self.audience.set_detail(socket, if on { Detail::Aids } else { Detail::Plain });
                return self.audience.resend_state(&self.room, socket, now);
            }
            ClientMessage::Visibility { hidden, untouched_ms } => {
                self.audience.set_hidden(socket, hidden);
                let touched_at = now.uptime - Millis::from(untouched_ms.unwrap_or_default());
                unseen_alert = (was_looking && !self.audience.presence.is_looking(member))
                    .then(|| self.room.take_unseen_alert(member, touched_at))
                    .flatten();
            }
            ClientMessage::Act { .. } => kind_if_refused = Some(RefusedMessage::Act),
            ClientMessage::Chat { .. } => kind_if_refused = Some(RefusedMessage::Chat),
            _ => {}
        }
        let executed = allowed
            .and_then(|()| self.room.execute(member, message, &self.audience.presence, &context));
        let committed = match self.start_saving_draft(socket) {
            true => Ok(()),
            false => self.commit_and_publish().await,
        };
        if let Err(refusal) = executed.and(committed) {
            let refusal = Refusal { refused: kind_if_refused, ..refusal };
            self.audience.send_error(socket, &refusal);
            if refusal.code == ErrorCode::Stale {
                self.audience.resend_state(&self.room, socket, now);
            }
        }
        if let Some(alert) = unseen_alert {
            match self.services.store.queue_alert(self.room.code(), alert).await {
                Ok(()) => self.services.alert_queued.notify_one(),
                Err(error) => tracing::warn!("an alert was dropped: {error}"),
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
        let member = self.room.member_of(joiner.player.id).filter(|_| !joiner.only_watches);
        let member = member.map(|member| self.room.acting_member(member, joiner.seat));
        if self.is_unsaved_for(member.and_then(|member| self.room.seat_of(member))) {
            self.await_draft().await;
        }
        if self.must_unload {
            return Err(ErrorCode::Unavailable.into());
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
            Some(actions) if !actions.is_empty() => {
                self.bots.set_plan(plan.decision, actions, self.services.bot_pace)
            }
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
}
