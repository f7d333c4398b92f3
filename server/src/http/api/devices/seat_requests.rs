//! Linking asked for by the new device, for a program that can show a code and cannot take one.
//!
//! Approving links the approver's own player, so an opponent has no way to grant the other seat.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{
    ErrorCode, NewSeatRequest, RoomFound, SeatRequest, SeatRequestApproval, SeatRequestState,
};

use super::check_link_count;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client, Token, find_room};
use crate::limits::{Limits, Rate, SEAT_REQUEST_LIFE};
use crate::room::{Environment, PlayerId, SeatRequestCode};
use crate::runtime::Clock;
use crate::store::{Store, StoreError, StoredSeatRequest, TokenHash, new_token};

/// The approver for a seat with no person in it. Refusing would tell a stranger of a closed room.
const NOBODY: PlayerId = PlayerId(-1);

pub async fn create(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(clock): State<Arc<Clock>>,
    State(environment): State<Arc<dyn Environment>>,
    Client(address): Client,
    Body(new): Body<NewSeatRequest>,
) -> ApiResult<(StatusCode, Json<SeatRequest>)> {
    limits.spend(Rate::Links, address)?;
    let room = find_room(&store, &limits, address, &new.room).await?;
    // The player, not the seat, since a rematch may swap the sides before the code is typed.
    let card = store.card(room).await?.ok_or(ErrorCode::UnknownRoom)?;
    let approver = new.seat.map(|seat| card.player_at(seat).unwrap_or(NOBODY));
    let code = SeatRequestCode::from_bits(environment.random_number());
    let token = new_token(&*environment);
    let stored = StoredSeatRequest {
        code,
        token: TokenHash::of(&token),
        room,
        approver,
        is_approved: false,
    };
    let now = clock.now().uptime;
    store.add_seat_request(stored, now, now + SEAT_REQUEST_LIFE).await?;
    let seat_request =
        SeatRequest { code: code.to_string(), token, expires_in_ms: SEAT_REQUEST_LIFE };
    Ok((StatusCode::CREATED, Json(seat_request)))
}

pub async fn state(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Token(token): Token,
) -> ApiResult<Json<SeatRequestState>> {
    // In this order, an approval between the two reads is not taken for a lapse.
    if store.awaits_approval(&token, clock.now().uptime).await? {
        return Ok(Json(SeatRequestState::Waiting));
    }
    Ok(Json(match store.player_by_token(&token).await? {
        Some(player) => SeatRequestState::Linked { name: player.name },
        None => SeatRequestState::Lapsed,
    }))
}

/// Safe to repeat. Every refusal counts as a guess.
pub async fn approve(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(clock): State<Arc<Clock>>,
    Client(address): Client,
    Caller(player): Caller,
    Body(approval): Body<SeatRequestApproval>,
) -> ApiResult<Json<RoomFound>> {
    limits.check_guesser(address)?;
    let guess = |code: ErrorCode| {
        limits.note_guess(address);
        code
    };
    let code = SeatRequestCode::parse(&approval.code).ok_or(ErrorCode::UnknownPairing)?;
    let seat_request = store.seat_request(code, clock.now().uptime).await?;
    let seat_request = seat_request.ok_or_else(|| guess(ErrorCode::UnknownPairing))?;
    let may_approve = match seat_request.approver {
        Some(approver) => approver == player.id,
        None => store.hosts_and_players(seat_request.room).await?.contains(&player.id),
    };
    if !may_approve {
        return Err(guess(ErrorCode::NotYourSeat).into());
    }
    if !seat_request.is_approved {
        check_link_count(&store, player.id, clock.now().wall).await?;
        match store.approve_seat_request(&seat_request, player.id).await {
            Ok(()) | Err(StoreError::Conflict) => {}
            Err(error) => return Err(error.into()),
        }
    }
    // Another player's approval may have come first, or the link may have been revoked since.
    if !store.tokens_of(player.id).await?.contains(&seat_request.token) {
        return Err(ErrorCode::UnknownPairing.into());
    }
    Ok(Json(RoomFound { room: seat_request.room.to_string() }))
}
