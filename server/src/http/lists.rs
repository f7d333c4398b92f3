//! "My games" and the open tables.

use axum::Json;
use axum::extract::State;
use tablee_protocol::{CardSeat, RoomCard, RoomList};

use super::extract::Caller;
use super::{Answer, Shared};
use crate::Millis;
use crate::room::{BOT_NAME, NO_NAME};
use crate::store::{ListedRoom, Occupant, PlayerId};

/// An open table that nobody has sat at for so long has been forgotten by its host.
const LISTED_FOR: Millis = 24 * 60 * 60 * 1000;

pub async fn own_rooms(State(app): Shared, Caller(player): Caller) -> Answer<Json<RoomList>> {
    Ok(list(app.store.own_rooms(player.id).await?, Some(player.id), app.context.now()))
}

pub async fn open_tables(State(app): Shared, caller: Option<Caller>) -> Answer<Json<RoomList>> {
    let (reader, now) = (caller.map(|Caller(player)| player.id), app.context.now());
    Ok(list(app.store.open_tables(reader, now - LISTED_FOR).await?, reader, now))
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
        }
    });
    Json(RoomList { rooms: cards.collect() })
}
