//! Joining a club and leaving it, and an organiser's changes to a member.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use tablee_protocol::{ErrorCode, MemberChange, NewMember};

use super::check_club_count;
use super::extract::{KnownClub, Member, Organiser};
use crate::clubs::{Clubs, Picture};
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Path};
use crate::limits::CLUB_MEMBERS;
use crate::room::names::{tidy_name, tidy_shown_name};
use crate::room::{Player, PlayerId};
use crate::store::{Membership, NamedBy, PlayerChange};

#[derive(Deserialize)]
pub struct WithId {
    id: i64,
}

/// Joining again makes the caller present, and changes nothing else unless it gives a name.
pub async fn join(
    State(clubs): State<Clubs>,
    Caller(player): Caller,
    KnownClub { code, .. }: KnownClub,
    Body(NewMember { name }): Body<NewMember>,
) -> ApiResult<StatusCode> {
    let store = &clubs.store;
    let name = name.as_deref().map(tidy_name).transpose()?;
    let is_new = store.membership(code, player.id).await? == Membership::Outsider;
    if is_new {
        check_club_count(store, player.id).await?;
    }
    if is_new || name.is_some() {
        let name = name.filter(|name| *name != player.name);
        let named_by = if name.is_some() { NamedBy::Member } else { NamedBy::Player };
        let member = Player { id: player.id, name: name.unwrap_or(player.name) };
        if store.was_name_removed(&member).await? {
            return Err(ErrorCode::NameRemoved.into());
        }
        store.join_club(code, &member, named_by, CLUB_MEMBERS).await?;
        announce_name(&clubs, member.id).await;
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

async fn announce_name(clubs: &Clubs, player: PlayerId) {
    if let Err(refusal) = clubs.rooms.announce(player, PlayerChange::Renamed).await {
        tracing::warn!(code = ?refusal.code, "a new name is saved, and some tables will show it late");
    }
}

fn check_another_organises(club: &Picture, id: i64) -> ApiResult<()> {
    let mut others = club.members.iter().filter(|member| member.id != id);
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
        typed => typed.map(tidy_shown_name).transpose()?,
    };
    let is_renamed = name.is_some();
    let own = clubs.store.player(player).await?.ok_or(ErrorCode::UnknownMember)?;
    clubs.store.change_member(code, own, MemberChange { name, ..change }).await?;
    if is_renamed {
        announce_name(&clubs, player).await;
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
