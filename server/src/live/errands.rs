//! What the rest of the server asks of a room.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablee_protocol::{CloseCode, ErrorCode, Phase, Refusal};

use super::driver::Driver;
use super::{Request, Unmet};
use crate::app::App;
use crate::cluster::{ERRAND_HEADER, PASS_HEADER};
use crate::code::RoomCode;
use crate::dial;
use crate::store::{Node, PlayerId};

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
    /// End its game, or delete it if none ever began.
    Abandon,
    Delete,
}

/// An errand for one room or, with none named, for those of its player that are in memory.
#[derive(Serialize, Deserialize)]
pub struct Delivery {
    room: Option<RoomCode>,
    errand: Errand,
}

/// Has a room run an errand, on whichever node owns it, and waits until it is done.
pub async fn send(app: &Arc<App>, room: RoomCode, errand: Errand) -> Result<(), Refusal> {
    match super::ask(app, room, Request::Errand(errand)).await {
        Ok(_) => Ok(()),
        Err(Unmet::Refused(refusal)) => Err(refusal),
        // Its owner keeps its own watch.
        Err(Unmet::Elsewhere(_)) if matches!(errand, Errand::Wake) => Ok(()),
        Err(Unmet::Elsewhere(owner)) => {
            forward(app, &owner, &Delivery { room: Some(room), errand }).await
        }
    }
}

/// Sends an errand about a player to each of their rooms that is in memory, on any node.
pub async fn tell_rooms_of(app: &Arc<App>, errand: Errand) -> Result<(), Refusal> {
    let delivery = Delivery { room: None, errand };
    if let Some(cluster) = &app.cluster {
        for node in app.store.nodes().await?.iter().filter(|node| node.id != cluster.own.id) {
            // A node that does not answer is about to lose its rooms anyway.
            let _ = forward(app, node, &delivery).await;
        }
    }
    run_here(app, delivery).await
}

/// Runs an errand on this node, and passes nothing on.
pub async fn run_here(app: &Arc<App>, Delivery { room, errand }: Delivery) -> Result<(), Refusal> {
    let rooms = match (room, errand) {
        (None, Errand::Rename(player) | Errand::Recheck(player)) => app
            .store
            .rooms_of(player)
            .await?
            .into_iter()
            .filter(|&room| app.rooms.holds(room))
            .collect(),
        _ => Vec::from_iter(room),
    };
    for room in rooms {
        match super::ask(app, room, Request::Errand(errand)).await {
            Ok(_) => {}
            Err(Unmet::Refused(refusal)) => return Err(refusal),
            Err(Unmet::Elsewhere(_)) => return Err(ErrorCode::Unavailable.into()),
        }
    }
    Ok(())
}

async fn forward(app: &App, node: &Node, delivery: &Delivery) -> Result<(), Refusal> {
    let (cluster, delivery) = (app.cluster.as_ref(), serde_json::json!(delivery).to_string());
    let pass = cluster.ok_or(ErrorCode::Unavailable)?.pass(node.id, &delivery);
    let request = hyper::Request::post("/nodes/errands")
        .header(PASS_HEADER, pass)
        .header(ERRAND_HEADER, delivery);
    let done =
        dial::request(&node.address, request).await.is_some_and(|status| status.is_success());
    if done { Ok(()) } else { Err(ErrorCode::Unavailable.into()) }
}

/// Deletes a player's data. Their tokens go first, so that no page of theirs can dial again, and
/// the order stays in the store until it is done, so that a failure is made good later.
pub async fn forget(app: &Arc<App>, player: PlayerId) -> Result<(), Refusal> {
    app.store.order_removal(player).await?;
    for room in app.store.rooms_of(player).await? {
        send(app, room, Errand::Forget(player)).await?;
    }
    Ok(app.store.finish_removal(player).await?)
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
            Errand::Abandon if self.room.phase() == Phase::Waiting => return self.delete().await,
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
