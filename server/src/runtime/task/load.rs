//! Brings a room from the store into memory.

use tablee_protocol::{ErrorCode, Refusal};

use super::inbox::RequestError;
use crate::room::{Room, RoomCode};
use crate::runtime::services::Services;
use crate::store::{Claim, StoreError};

/// A log with more lines is replayed off the async threads.
const SHORT_LOG: usize = 500;

/// Becomes the room's owner, if there are several nodes, and only then reads it.
/// Also gives the epoch that its commits must name.
pub async fn claim_and_load(
    services: &Services,
    code: RoomCode,
) -> Result<(Room, Option<i64>), RequestError> {
    let epoch = match &services.cluster {
        None => None,
        Some(cluster) => match services.store.claim(code, &cluster.own).await? {
            Claim::Taken(epoch) => Some(epoch),
            Claim::OwnedBy(owner) => return Err(RequestError::Elsewhere(owner)),
            Claim::NoSuchRoom => return Err(ErrorCode::UnknownRoom.into()),
        },
    };
    let stored = match services.store.load(code).await {
        Err(damage @ StoreError::Damaged(_)) => {
            return Err(RequestError::Unloadable(damage.into()));
        }
        other => other?.ok_or(ErrorCode::UnknownRoom)?,
    };
    let is_short = stored.lines.len() <= SHORT_LOG;
    let replay = move || Room::load(code, &stored);
    let replayed = match is_short {
        true => replay(),
        false => tokio::task::spawn_blocking(replay).await.map_err(|_| ErrorCode::Unavailable)?,
    };
    let room = replayed.map_err(|error| RequestError::Unloadable(Refusal::from(error)))?;
    Ok((room, epoch))
}
