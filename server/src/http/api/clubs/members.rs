//! Joining a club and leaving it, and an organiser's changes to a member.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use tablee_protocol::{ErrorCode, MemberChange};

use super::check_club_count;
use super::extract::{KnownClub, Member, Organiser};
use crate::clubs::{Clubs, Snapshot};
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Path};
use crate::limits::CLUB_MEMBERS;
use crate::room::names::tidy_name;
use crate::store::{Membership, PlayerChange};

#[derive(Deserialize)]
pub struct WithId {
    id: i64,
}

/// Joining again changes nothing, but makes the caller present.
pub async fn join(
    State(clubs): State<Clubs>,
    Caller(player): Caller,
    KnownClub { code, .. }: KnownClub,
) -> ApiResult<StatusCode> {
    let store = &clubs.store;
    if store.membership(code, player.id).await? == Membership::Outsider {
        check_club_count(store, player.id).await?;
        store.join_club(code, player.id, CLUB_MEMBERS).await?;
    }
    match store.membership(code, player.id).await? {
        Membership::Outsider if clubs.read(code).await?.stored.locked => {
            return Err(ErrorCode::ClubLocked.into());
        }
        Membership::Outsider => return Err(ErrorCode::ClubFull.into()),
        membership => membership.check()?,
    }
    clubs.mark_present(code, player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn check_another_organises(club: &Snapshot, id: i64) -> ApiResult<()> {
    let mut others = club.stored.members.iter().filter(|member| member.id != id);
    if others.any(|member| member.organiser) {
        Ok(())
    } else {
        Err(ErrorCode::LastOrganiser.into())
    }
}

pub async fn change(
    State(clubs): State<Clubs>,
    Organiser(code): Organiser,
    Path(WithId { id }): Path<WithId>,
    Body(change): Body<MemberChange>,
) -> ApiResult<StatusCode> {
    let club = clubs.read(code).await?;
    let player = club.member(id)?.player.id;
    if change.organiser == Some(false) {
        check_another_organises(&club, id)?;
    }
    let name = match change.name.as_deref().map(str::trim) {
        Some("") => Some(String::new()),
        typed => typed.map(tidy_name).transpose()?,
    };
    clubs.store.change_member(code, player, name.as_deref(), change.organiser).await?;
    if name.is_some()
        && let Err(refusal) = clubs.rooms.announce(player, PlayerChange::Renamed).await
    {
        tracing::warn!(code = ?refusal.code, "a new name is saved, and some tables will show it late");
    }
    Ok(StatusCode::NO_CONTENT)
}

/// With the caller's own id they leave, and may come back. Succeeds once no table lets them look.
pub async fn remove(
    State(clubs): State<Clubs>,
    caller: Member,
    Path(WithId { id }): Path<WithId>,
) -> ApiResult<StatusCode> {
    let club = clubs.read(caller.club).await?;
    let player = club.member(id)?.player.id;
    let is_leaving = player == caller.player;
    if !is_leaving && !caller.is_organiser {
        return Err(ErrorCode::OrganiserOnly.into());
    }
    check_another_organises(&club, id)?;
    clubs.store.leave_club(caller.club, player, is_leaving).await?;
    clubs.rooms.announce(player, PlayerChange::LeftClub).await?;
    Ok(StatusCode::NO_CONTENT)
}
