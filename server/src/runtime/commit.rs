//! Saves what a room has recorded, before any of it is sent.
//!
//! A room stands still while it saves, except for a drafted action. If it did then, a slow disk
//! could make its answers miss their [delay](super::delay), and so show the draft.

use std::time::Duration;

use futures_util::future::{BoxFuture, join};
use tablee_protocol::{ErrorCode, Refusal, RefusedMessage, Seat};
use tokio::time::Instant;

use super::driver::{Driver, FIRST_RETRY};
use super::inbox::{Input, SocketId, Stamped};
use super::load::claim_and_load;
use crate::room::PendingBroadcast;
use crate::store::StoreError;

const STORE_RETRY: Duration = Duration::from_secs(2);
/// A client waits for each receipt. One that sends this many messages first holds the room up.
const HELD_INPUTS: usize = 32;

/// A private action that the room has applied and the store has yet to confirm.
pub struct Draft {
    seat: Seat,
    socket: SocketId,
    /// The log's length with this action in it.
    log_length: u32,
    pub saved: BoxFuture<'static, Result<(), StoreError>>,
}

impl Driver {
    /// Hands a private action to the store, and goes on without waiting. False for any other change.
    pub fn start_saving_draft(&mut self, socket: SocketId) -> bool {
        let Some(seat) = self.room.drafting_seat().filter(|_| self.draft.is_none()) else {
            return false;
        };
        let Some(commit) = self.room.take_commit(&self.audience.presence) else { return false };
        self.room.take_broadcast();
        let (services, epoch) = (self.services.clone(), self.epoch);
        let saved = Box::pin(async move { services.commit(commit, epoch).await });
        self.draft = Some(Draft { seat, socket, log_length: self.room.log_length(), saved });
        true
    }

    /// Whether this seat's picture holds an action that may not be shown yet.
    pub fn is_unsaved_for(&self, seat: Option<Seat>) -> bool {
        self.draft.as_ref().is_some_and(|draft| Some(draft.seat) == seat)
    }

    /// Gives the input back, unless it must wait for the draft's receipt.
    pub async fn hold(&mut self, input: Box<Stamped>) -> Option<Box<Stamped>> {
        let socket = match input.input {
            Input::Message(socket, _) => socket,
            // A socket that closes must not overtake its own last words.
            Input::Left(socket) if !self.held.is_empty() => socket,
            _ => return Some(input),
        };
        let viewer = self.audience.viewer_at(socket);
        if !self.is_unsaved_for(viewer.and_then(|viewer| self.room.seat_shown_to(viewer))) {
            return Some(input);
        }
        self.held.push_back(input);
        if self.held.len() >= HELD_INPUTS {
            self.await_draft().await;
        }
        None
    }

    pub async fn await_draft(&mut self) {
        if let Some(draft) = &mut self.draft {
            let saved = (&mut draft.saved).await;
            self.finish_draft(saved).await;
        }
    }

    pub async fn finish_draft(&mut self, saved: Result<(), StoreError>) {
        let Some(draft) = self.draft.take() else { return };
        let outcome = self.confirm(saved).await;
        self.answer_draft(&draft, outcome);
    }

    fn answer_draft(&mut self, draft: &Draft, outcome: Result<(), Refusal>) {
        // What failed may have been a later line alone.
        let is_lost = self.must_unload || self.room.log_length() < draft.log_length;
        match outcome {
            Err(refusal) if is_lost => {
                let refusal = Refusal { refused: Some(RefusedMessage::Act), ..refusal };
                self.audience.send_error(draft.socket, &refusal);
            }
            _ => {
                let receipt =
                    PendingBroadcast { state_for: Some(draft.seat), ..Default::default() };
                self.audience.publish(&self.room, receipt, self.services.clock.now());
            }
        }
    }

    /// Commits a change that no socket asked for: a bot's move, a finding or a time-out.
    pub async fn commit_own_change(&mut self) {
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
    pub async fn commit(&mut self) -> Result<PendingBroadcast, Refusal> {
        let broadcast = self.room.take_broadcast();
        let Some(commit) = self.room.take_commit(&self.audience.presence) else {
            return Ok(broadcast);
        };
        let saving = self.services.commit(commit, self.epoch);
        let Some(mut draft) = self.draft.take() else {
            let saved = saving.await;
            return self.confirm(saved).await.map(|()| broadcast);
        };
        // It goes to the store at once, behind the draft, and can land only if the draft has.
        let (_, saved) = join(&mut draft.saved, saving).await;
        let outcome = self.confirm(saved).await;
        if outcome.is_err() || !broadcast.state_for_all {
            self.answer_draft(&draft, outcome.clone());
        }
        outcome.map(|()| broadcast)
    }

    async fn confirm(&mut self, saved: Result<(), StoreError>) -> Result<(), Refusal> {
        match saved {
            Ok(()) => Ok(()),
            Err(failure) => Box::pin(self.recover(failure)).await,
        }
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
