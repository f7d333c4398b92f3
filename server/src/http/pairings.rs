//! Brings a second browser to a player's seat.
//!
//! The new browser shows a code, and the player types it into a browser that is already theirs.
//! Approving links the approver's own player, so an opponent has no way to grant the other seat.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{ErrorCode, NewPairing, Pairing, PairingApproval, PairingState, RoomFound};

use super::error::ApiResult;
use super::extract::{Body, Caller, Client, Token, find_room};
use super::players::check_link_count;
use crate::limits::{Limits, PAIRING_LIFE, Rate};
use crate::room::{Environment, PairingCode, PlayerId};
use crate::runtime::Clock;
use crate::store::{Store, StoreError, StoredPairing, TokenHash, new_token};

/// The approver for a seat with no person in it. Refusing would tell a stranger of a closed room.
const NOBODY: PlayerId = PlayerId(-1);

pub async fn create(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(clock): State<Arc<Clock>>,
    State(environment): State<Arc<dyn Environment>>,
    Client(address): Client,
    Body(new): Body<NewPairing>,
) -> ApiResult<(StatusCode, Json<Pairing>)> {
    limits.spend(Rate::Pairings, address)?;
    let room = find_room(&store, &limits, address, &new.room).await?;
    // The player, not the seat, since a rematch may swap the sides before the code is typed.
    let card = store.card(room).await?.ok_or(ErrorCode::UnknownRoom)?;
    let approver = new.seat.map(|seat| card.player_at(seat).unwrap_or(NOBODY));
    let code = PairingCode::from_bits(environment.random_number());
    let token = new_token(&*environment);
    let stored =
        StoredPairing { code, token: TokenHash::of(&token), room, approver, is_approved: false };
    let now = clock.now().uptime;
    store.add_pairing(stored, now, now + PAIRING_LIFE).await?;
    let pairing = Pairing { code: code.to_string(), token, expires_in_ms: PAIRING_LIFE };
    Ok((StatusCode::CREATED, Json(pairing)))
}

pub async fn state(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Token(token): Token,
) -> ApiResult<Json<PairingState>> {
    // In this order, an approval between the two reads is not taken for a lapse.
    if store.awaits_approval(&token, clock.now().uptime).await? {
        return Ok(Json(PairingState::Waiting));
    }
    Ok(Json(match store.player_by_token(&token).await? {
        Some(player) => PairingState::Linked { name: player.name },
        None => PairingState::Lapsed,
    }))
}

/// Safe to repeat. Every refusal counts as a guess.
pub async fn approve(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(clock): State<Arc<Clock>>,
    Client(address): Client,
    Caller(player): Caller,
    Body(approval): Body<PairingApproval>,
) -> ApiResult<Json<RoomFound>> {
    limits.check_guesser(address)?;
    let guess = |code: ErrorCode| {
        limits.note_guess(address);
        code
    };
    let code = PairingCode::parse(&approval.code).ok_or(ErrorCode::UnknownPairing)?;
    let pairing = store.pairing(code, clock.now().uptime).await?;
    let pairing = pairing.ok_or_else(|| guess(ErrorCode::UnknownPairing))?;
    let may_approve = match pairing.approver {
        Some(approver) => approver == player.id,
        None => store.hosts_and_players(pairing.room).await?.contains(&player.id),
    };
    if !may_approve {
        return Err(guess(ErrorCode::NotYourSeat).into());
    }
    if !pairing.is_approved {
        check_link_count(&store, player.id).await?;
        match store.approve_pairing(&pairing, player.id).await {
            Ok(()) | Err(StoreError::Conflict) => {}
            Err(error) => return Err(error.into()),
        }
    }
    // Another player's approval may have come first, or the link may have been revoked since.
    if !store.tokens_of(player.id).await?.contains(&pairing.token) {
        return Err(ErrorCode::UnknownPairing.into());
    }
    Ok(Json(RoomFound { room: pairing.room.to_string() }))
}
