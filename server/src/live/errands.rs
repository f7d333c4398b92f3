//! What the rest of the server asks of a room.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablee_protocol::{CloseCode, ErrorCode, Refusal};

use super::driver::Driver;
use crate::app::App;
use crate::store::PlayerId;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Errand {
    /// Do whatever has fallen due.
    Wake,
    /// Read this player's name again.
    Rename(PlayerId),
    /// Make this player's sockets dial again, since one of their tokens may no longer hold.
    Recheck(PlayerId),
    /// This player's data is being deleted.
    Forget(PlayerId),
    Abandon,
    Delete,
}

impl Errand {
    /// Whether it matters to a room that nobody is in.
    pub(super) fn needs_loading(self) -> bool {
        !matches!(self, Self::Rename(_) | Self::Recheck(_))
    }
}

/// Sends an errand about a player to each room that they have entered.
pub async fn tell_rooms(
    app: &Arc<App>,
    player: PlayerId,
    errand: fn(PlayerId) -> Errand,
) -> Result<(), Refusal> {
    for room in app.store.rooms_of(player).await? {
        super::send(app, room, errand(player)).await?;
    }
    Ok(())
}

/// Deletes a player's data. Their token goes last, so that they can ask again after a failure.
pub async fn forget(app: &Arc<App>, player: PlayerId) -> Result<(), Refusal> {
    tell_rooms(app, player, Errand::Forget).await?;
    let rooms = app.store.rooms_of(player).await?;
    app.store.delete_player(player).await?;
    // A page of theirs may have dialled again in between.
    for room in rooms.into_iter().filter(|&room| app.rooms.holds(room)) {
        super::send(app, room, Errand::Forget(player)).await?;
    }
    Ok(())
}

impl Driver {
    pub(super) async fn run_errand(&mut self, errand: Errand) -> Result<(), Refusal> {
        let now = self.app.context.moment();
        match errand {
            Errand::Wake => {}
            Errand::Rename(player) => {
                if let Some(player) = self.app.store.player(player).await? {
                    self.room.rename(&player);
                }
            }
            Errand::Recheck(player) => self.disconnect(player),
            Errand::Forget(player) if self.room.is_only_of(player) => return self.delete().await,
            Errand::Forget(player) => {
                self.disconnect(player);
                self.room.forget(player, now);
            }
            Errand::Abandon => self.room.abandon(now),
            Errand::Delete => return self.delete().await,
        }
        self.commit_and_publish().await
    }

    fn disconnect(&mut self, player: PlayerId) {
        if let Some(member) = self.room.member_of(player) {
            self.audience.disconnect(member, CloseCode::TryAgain);
        }
    }

    async fn delete(&mut self) -> Result<(), Refusal> {
        self.lost = true;
        self.app.store.delete_room(self.room.code()).await?;
        self.audience.expel_all(&ErrorCode::UnknownRoom.into());
        Ok(())
    }
}
