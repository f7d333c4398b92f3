//! "My games" and the open tables.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use tablee_protocol::{CardSeat, RoomCard, RoomList};

use super::error::ApiResult;
use super::extract::Caller;
use super::private::Reader;
use crate::room::names::{BOT_NAME, NO_NAME};
use crate::room::time::DAY;
use crate::room::{Millis, Occupant, PlayerId};
use crate::runtime::Clock;
use crate::store::{ListedRoom, Store};

/// An open table that nobody has sat at for so long has been forgotten by its host.
const LISTED_FOR: Millis = DAY;

pub async fn own_rooms(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Caller(player): Caller,
) -> ApiResult<Json<RoomList>> {
    Ok(list(store.own_rooms(player.id).await?, Some(player.id), clock.now().wall))
}

pub async fn open_tables(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Reader(reader): Reader,
) -> ApiResult<Json<RoomList>> {
    let now = clock.now();
    Ok(list(store.open_tables(reader, now.uptime - LISTED_FOR).await?, reader, now.wall))
}

fn list(rooms: Vec<ListedRoom>, reader: Option<PlayerId>, now: Millis) -> Json<RoomList> {
    let is_reader = |player: Option<PlayerId>| player.is_some() && player == reader;
    let cards = rooms.into_iter().map(|ListedRoom { code, card, mover, touched_at, names }| {
        let seats = card.seats.into_iter().map(|(seat, occupant)| CardSeat {
            seat,
            name: occupant.map(|occupant| match occupant {
                Occupant::Player(player) => names.get(&player).map_or(NO_NAME, |name| name).into(),
                Occupant::Bot(_) => BOT_NAME.into(),
            }),
            bot: occupant.and_then(Occupant::bot),
            you: is_reader(occupant.and_then(Occupant::player)),
            wants_rematch: false,
        });
        RoomCard {
            room: code.to_string(),
            game: card.setup.game,
            options: card.setup.options,
            clock: card.clock,
            phase: card.phase,
            game_number: card.game_number,
            seats: seats.collect(),
            your_turn: is_reader(mover),
            outcome: card.outcome,
            idle_ms: (now - touched_at).max(0),
            challenge: None,
            unread_chat: false,
            ranked: false,
        }
    });
    Json(RoomList { rooms: cards.collect(), next: None })
}
