//! Challenging an opponent, and declining or withdrawing a challenge.

use axum::extract::State;
use axum::http::StatusCode;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, Phase, Refusal, Seat, TimeControl};
use tokio::sync::Mutex;

use crate::http::error::ApiResult;
use crate::http::extract::{Caller, KnownRoom};
use crate::http::state::HttpState;
use crate::limits::OPEN_CHALLENGES;
use crate::room::{Card, ClubCode, Context, Player, PlayerId, Room, RoomCode, challenge_terms};
use crate::runtime::{RoomCommand, Rooms};
use crate::store::Store;

pub struct NewChallenge {
    pub setup: Setup,
    pub clock: TimeControl,
    pub hosts_seat: Option<Seat>,
    pub club: Option<ClubCode>,
}

/// Two people's challenges to each other are made one at a time, so that the later sees the earlier.
static PAIRS: [Mutex<()>; 64] = [const { Mutex::const_new(()) }; 64];

/// The same challenge sent again, as by a second tap or from a second device, gives the same room.
/// So does one that its guest has already sent the other way, in which the host then has a seat to take.
pub async fn create(
    HttpState { store, rooms, limits, .. }: &HttpState,
    host: &Player,
    guest: &Player,
    NewChallenge { setup, clock, hosts_seat, club }: NewChallenge,
) -> Result<RoomCode, Refusal> {
    if store.has_blocked(guest.id, host.id).await? {
        return Err(ErrorCode::ChallengeBlocked.into());
    }
    let terms = challenge_terms(&setup, clock, club);
    let the_same = |open: &[(RoomCode, String)]| {
        open.iter().find(|(_, other)| *other == terms).map(|&(room, _)| room)
    };
    let _only_one = PAIRS[(host.id.0 ^ guest.id.0) as usize % PAIRS.len()].lock().await;
    let open = store.open_challenges(host.id, guest.id).await?;
    let received = store.open_challenges(guest.id, host.id).await?;
    if let Some(room) = the_same(&open).or(the_same(&received)) {
        return Ok(room);
    }
    if open.len() >= OPEN_CHALLENGES {
        return Err(ErrorCode::TooManyChallenges.into());
    }
    let prepare = |room: &mut Room, context: &Context| {
        if let Some(club) = club {
            room.put_in_club(club, context.now)?;
        }
        room.challenge(guest, hosts_seat, context)?;
        limits.count_new_rooms(1)
    };
    match rooms.create(setup, clock, false, host, prepare).await {
        // Of two that come to two nodes at the same moment, the store takes one.
        Err(refusal) => the_same(&store.open_challenges(host.id, guest.id).await?).ok_or(refusal),
        created => created,
    }
}

pub async fn end(
    State(store): State<Store>,
    State(rooms): State<Rooms>,
    Caller(player): Caller,
    KnownRoom(room): KnownRoom,
) -> ApiResult<StatusCode> {
    check_party(&store.card(room).await?.ok_or(ErrorCode::UnknownRoom)?, player.id)?;
    rooms.send(room, RoomCommand::DropChallenge(player.id)).await?;
    // The game may have started first, and then the room did nothing.
    if let Some(card) = store.card(room).await? {
        check_party(&card, player.id)?;
    }
    Ok(StatusCode::NO_CONTENT)
}

fn check_party(card: &Card, player: PlayerId) -> Result<(), ErrorCode> {
    let is_seated = card.seats.iter().any(|&(seat, _)| card.player_at(seat) == Some(player));
    match card.challenge {
        Some(parties) if [parties.host, parties.guest].contains(&player) => Ok(()),
        _ if is_seated && card.phase != Phase::Waiting => Err(ErrorCode::AlreadyStarted),
        _ => Err(ErrorCode::NotFound),
    }
}
