//! The task that drives one room: check, commit to the store, and only then publish.

use std::sync::Arc;
use std::time::Duration;

use tablee_games::Detail;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal};
use tokio::time::{Instant, timeout_at};

use super::audience::{Audience, SocketId};
use super::bots::Bots;
use super::chores::Chores;
use super::outlet::Outlet;
use super::{Inbox, Input, Listed, Request, Unmet};
use crate::app::App;
use crate::code::RoomCode;
use crate::room::{News, Room};
use crate::store::{Claim, Player, StoreError};

/// How long a room leaves a failing store alone, unless somebody asks for something.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(2);
/// A log with more lines is replayed off the async threads.
const QUICK_LOG: usize = 500;

pub async fn run(mut listed: Listed, inbox: Inbox) {
    let app = listed.app.clone();
    let (room, epoch) = match Box::pin(take(&app, listed.code)).await {
        Ok(taken) => taken,
        Err(unmet) => {
            // The first request is on its way, and others may be waiting behind it.
            let mut next = listed.inputs.recv().await;
            while let Some(input) = next {
                if let Input::Request(request) = input {
                    let _ = request.1.send(Err(unmet.clone()));
                }
                next = listed.inputs.try_recv().ok();
            }
            return;
        }
    };
    let (audience, (chores, bots)) = (Audience::new(app.context.moment()), Default::default());
    let mut driver =
        Driver { app, inbox, room, epoch, audience, chores, bots, rests_until: None, lost: false };
    loop {
        let input = match driver.next_alarm() {
            Some(alarm) => timeout_at(alarm, listed.inputs.recv()).await.ok().flatten(),
            None => listed.inputs.recv().await,
        };
        // Boxed, so that a room at rest does not keep the room that its work needs.
        Box::pin(driver.handle(input)).await;
        // A room with more in its inbox has a visitor on the way.
        if !driver.settle(!listed.inputs.is_empty()) {
            return;
        }
    }
}

/// Becomes the room's owner, if there are several nodes, and only then reads it.
async fn take(app: &App, code: RoomCode) -> Result<(Box<Room>, Option<i64>), Unmet> {
    let epoch = match &app.cluster {
        None => None,
        Some(cluster) => match app.store.claim(code, &cluster.own).await? {
            Claim::Taken(epoch) => Some(epoch),
            Claim::OwnedBy(owner) => return Err(Unmet::Elsewhere(owner)),
            Claim::NoSuchRoom => return Err(ErrorCode::UnknownRoom.into()),
        },
    };
    Ok((load(app, code).await?, epoch))
}

async fn load(app: &App, code: RoomCode) -> Result<Box<Room>, Refusal> {
    let stored = app.store.load(code).await?.ok_or(ErrorCode::UnknownRoom)?;
    let is_quick = stored.lines.len() <= QUICK_LOG;
    let replay = move || Room::load(code, &stored).map(Box::new);
    if is_quick {
        return Ok(replay()?);
    }
    Ok(tokio::task::spawn_blocking(replay).await.map_err(|_| ErrorCode::Unavailable)??)
}

pub(super) struct Driver {
    pub app: Arc<App>,
    inbox: Inbox,
    pub room: Box<Room>,
    /// With several nodes, what shows the store that this one still owns the room.
    epoch: Option<i64>,
    pub audience: Audience,
    chores: Chores,
    bots: Bots,
    rests_until: Option<Instant>,
    /// The room in memory may differ from the store, so nothing of it can be shown.
    pub lost: bool,
}

impl Driver {
    fn next_alarm(&self) -> Option<Instant> {
        let time_out = self.room.deadline().map(|deadline| {
            let left = (deadline - self.app.context.moment().uptime()).max(10);
            Instant::now() + Duration::from_millis(left as u64)
        });
        self.rests_until.or(time_out.into_iter().chain(self.bots.due()).min())
    }

    /// `None` is the alarm.
    async fn handle(&mut self, input: Option<Input>) {
        self.rests_until.take_if(|until| *until <= Instant::now());
        if self.rests_until.is_none() {
            self.bots.play(&mut self.room, &self.app);
        }
        self.room.check_clock(self.app.context.moment());
        if self.room.has_unsaved() {
            let _ = Box::pin(self.commit_and_publish()).await;
        }
        match input.filter(|_| !self.lost) {
            None => {}
            Some(Input::Message(socket, message)) => self.obey(socket, *message).await,
            Some(Input::Left(socket)) => self.audience.left(socket),
            Some(Input::Planned(planned)) => self.bots.take_plan(planned.0, planned.1),
            Some(Input::Close(code)) => {
                self.audience.close_all(code);
                self.lost = true;
            }
            // Boxed, so that the rare paths do not weigh on every action.
            Some(Input::Found(found)) => {
                self.chores.finish(found.0);
                self.room.receive(found.1, self.app.context.moment());
                let _ = Box::pin(self.commit_and_publish()).await;
            }
            Some(Input::Request(request)) => {
                let (request, answer) = *request;
                let answered = match request {
                    Request::Join(player, outlet) => {
                        Box::pin(self.join(player, outlet)).await.map(Some)
                    }
                    Request::Errand(errand) => {
                        Box::pin(self.run_errand(errand)).await.map(|()| None)
                    }
                };
                if let Err(Ok(Some(abandoned))) = answer.send(answered.map_err(Unmet::Refused)) {
                    self.audience.left(abandoned);
                }
            }
        }
    }

    /// Starts what the room now waits for, and says whether it should stay in memory.
    fn settle(&mut self, is_wanted: bool) -> bool {
        if self.lost {
            self.audience.close_all(CloseCode::TryAgain);
            return false;
        }
        self.audience.sweep(&self.room, || self.app.context.moment());
        if self.audience.is_empty() && !is_wanted && !self.room.bot_owes_a_move() {
            return false;
        }
        if self.rests_until.is_none() {
            self.chores.start(&self.room, &self.app.workers, &self.inbox);
            self.bots.start(&self.room, &self.app, &self.inbox);
        }
        true
    }

    async fn join(&mut self, player: Player, outlet: Outlet) -> Result<SocketId, Refusal> {
        let now = self.app.context.moment();
        // First, so that somebody who may not enter learns nothing, not even that the room is full.
        self.room.check_access(Some(player.id), now.wall)?;
        self.audience.check_room_for(&self.room, self.room.member_of(player.id))?;
        let chat = match self.room.has_chat() {
            true => self.app.store.chat(self.room.code()).await?,
            false => Vec::new(),
        };
        let member = self.room.admit(&player, now)?;
        let news = self.commit().await?;
        Ok(self.audience.welcome(&self.room, (member, outlet), chat, news, now))
    }

    async fn obey(&mut self, socket: SocketId, message: ClientMessage) {
        let Some(member) = self.audience.member_at(socket) else { return };
        if let ClientMessage::Aids { on } = message {
            let detail = if on { Detail::Aids } else { Detail::Plain };
            return self.audience.resend_state(
                &self.room,
                socket,
                Some(detail),
                self.app.context.moment(),
            );
        }
        let executed =
            self.room.execute(member, message, &self.audience.presence, &self.app.context);
        if let Err(refusal) = executed.and(self.commit_and_publish().await) {
            self.audience.refuse(socket, &refusal);
            if refusal.code == ErrorCode::Stale {
                self.audience.resend_state(&self.room, socket, None, self.app.context.moment());
            }
        }
    }

    pub async fn commit_and_publish(&mut self) -> Result<(), Refusal> {
        let news = self.commit().await?;
        self.audience.publish(&self.room, news, self.app.context.moment());
        Ok(())
    }

    /// Saves what the room has recorded, and gives the news that may now be told.
    async fn commit(&mut self) -> Result<News, Refusal> {
        let news = self.room.take_news();
        let Some(append) = self.room.take_unsaved() else { return Ok(news) };
        let (lines, began) = (append.lines.len() as u64, Instant::now());
        if let Err(error) = self.app.store.append(append, self.epoch).await {
            self.app.metrics.failed_commits.inc();
            Box::pin(self.recover(error)).await?;
        }
        self.app.metrics.log_lines.inc_by(lines);
        self.app.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        Ok(news)
    }

    /// After a failed write only the store knows whether it happened, so the room is read again.
    async fn recover(&mut self, failure: StoreError) -> Result<(), Refusal> {
        let (intended, failure) = (self.room.position(), Refusal::from(failure));
        // With several nodes, taking the room again bars a commit that is still on its way. If
        // the epoch has risen further, a longer log may be another owner's work.
        let retaken = take(&self.app, self.room.code()).await.ok();
        let Some(retaken) = retaken.filter(|(_, epoch)| *epoch == self.epoch.map(|own| own + 1))
        else {
            self.lost = true;
            return Err(ErrorCode::Unavailable.into());
        };
        (self.room, self.epoch) = retaken;
        if self.room.position() == intended {
            return Ok(());
        }
        self.rests_until = Some(Instant::now() + REST_AFTER_FAILURE);
        Err(failure)
    }
}
