//! What a room does for each [`RoomCommand`].

use tablee_protocol::{ErrorCode, Outcome, Phase, Refusal};

use super::driver::Driver;
use super::inbox::RoomCommand;
use crate::room::PlayerId;
use crate::store::Expiry;

impl Driver {
    pub async fn run_command(&mut self, command: RoomCommand) -> Result<(), Refusal> {
        let store = &self.services.store;
        match command {
            // The driver does what is due before any input.
            RoomCommand::Wake => {}
            RoomCommand::Rename(player) => {
                if let Some(player) = store.player_in(self.room.code(), player).await? {
                    self.room.rename(&player);
                }
            }
            RoomCommand::CheckTokens(player) => {
                let valid = store.tokens_of(player).await?;
                self.audience.disconnect_player(player, &valid);
            }
            RoomCommand::Erase(player) if self.room.belongs_only_to(player) => {
                return self.delete().await;
            }
            RoomCommand::Erase(player) => {
                self.audience.disconnect_player(player, &[]);
                self.room.erase_player(player, self.services.clock.now())?;
            }
            RoomCommand::DropChallenge(player) => match self.room.challenge_parties() {
                Some(parties) if parties.host == player => return self.delete().await,
                _ => self.room.decline_challenge(player, self.services.clock.now())?,
            },
            RoomCommand::ShutOut(player) => match self.room.challenge_parties() {
                Some(parties) if parties.host == player => return self.delete().await,
                _ => self.shut_out(player).await?,
            },
            RoomCommand::End => match self.room.phase() {
                Phase::Waiting => return self.delete().await,
                Phase::Playing => self.room.rule(Outcome::VOID, self.services.clock.now())?,
                Phase::Finished => {}
            },
            RoomCommand::Rule(outcome) => self.room.rule(outcome, self.services.clock.now())?,
            RoomCommand::DropProjectors => {
                self.audience.expel(None, &ErrorCode::UnknownProjector.into());
            }
            RoomCommand::Delete => return self.delete().await,
            RoomCommand::Expire(expiry) => return self.expire(expiry).await,
        }
        self.commit_and_publish().await
    }

    /// The store says why they may not stay. They may also have come back by now.
    async fn shut_out(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let membership = self.services.store.membership_at(self.room.code(), Some(player)).await?;
        let Err(refusal) = membership.check() else { return Ok(()) };
        self.audience.expel(Some(player), &refusal);
        self.room.shut_out(player, self.services.clock.now())
    }

    /// Checks again, since someone may have come back after the sweep made its list.
    async fn expire(&mut self, expiry: Expiry) -> Result<(), Refusal> {
        let is_in_use = self.last_used_at.is_some_and(|at| at >= expiry.untouched_since);
        if is_in_use || !self.services.store.has_expired(self.room.code(), expiry).await? {
            return Ok(());
        }
        if self.room.phase() != Phase::Playing {
            return self.delete().await;
        }
        self.room.abandon(self.services.clock.now())?;
        self.commit_and_publish().await
    }

    async fn delete(&mut self) -> Result<(), Refusal> {
        self.must_unload = true;
        self.services.store.delete_room(self.room.code()).await?;
        self.audience.expel_all(&ErrorCode::UnknownRoom.into());
        Ok(())
    }
}
