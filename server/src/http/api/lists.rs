//! "My games" and the open tables.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use tablee_protocol::{CardChallenge, CardSeat, ChatRead, RoomCard, RoomList};

use super::private::Reader;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, KnownRoom, Query};
use crate::room::names::NO_NAME;
use crate::room::time::DAY;
use crate::room::{Millis, Occupant, PlayerId};
use crate::runtime::Clock;
use crate::store::{ListedRoom, Store, opponent_id};

/// An open table that nobody has sat at for so long has been forgotten by its host.
const LISTED_FOR: Millis = DAY;

#[derive(Deserialize)]
pub struct Page {
    after: Option<String>,
}

pub async fn own_rooms(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Caller(player): Caller,
    Query(page): Query<Page>,
) -> ApiResult<Json<RoomList>> {
    let after =
        page.after.filter(|after| !after.is_empty()).map(|after| after.parse()).transpose()?;
    let (mut rooms, next) = store.own_rooms(player.id, after).await?;
    let blocked = store.blocked_by(player.id).await?;
    for ListedRoom { card, has_unread_chat, .. } in &mut rooms {
        let is_blocked = |seat| card.player_at(seat).is_some_and(|other| blocked.contains(&other));
        let silenced =
            Vec::from_iter(card.seats.iter().map(|it| it.0).filter(|&it| is_blocked(it)));
        card.wants_rematch.retain(|seat| !silenced.contains(seat));
        *has_unread_chat &= silenced.is_empty();
    }
    let now = clock.now().wall;
    let rooms = rooms.into_iter().map(|room| describe(room, Some(player.id), now)).collect();
    Ok(Json(RoomList { rooms, next: next.map(|next| next.to_string()) }))
}

pub async fn mark_chat_read(
    State(store): State<Store>,
    Caller(player): Caller,
    KnownRoom(room): KnownRoom,
    Body(read): Body<ChatRead>,
) -> ApiResult<StatusCode> {
    store.mark_chat_read(room, player.id, read.line).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn open_tables(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Reader(reader): Reader,
) -> ApiResult<Json<RoomList>> {
    let now = clock.now();
    let rooms = store.open_tables(reader, now.uptime - LISTED_FOR).await?;
    let rooms = rooms.into_iter().map(|room| describe(room, reader, now.wall)).collect();
    Ok(Json(RoomList { rooms, next: None }))
}

fn describe(room: ListedRoom, reader: Option<PlayerId>, now: Millis) -> RoomCard {
    let ListedRoom { card, names, .. } = room;
    let is_reader = |player: Option<PlayerId>| player.is_some() && player == reader;
    let name_of = |player| names.get(&player).map_or(NO_NAME, |name| name).to_owned();
    let one_device = card.seats.iter().any(|&(_, who)| who == Some(Occupant::Companion));
    let seats = card.seats.into_iter().map(|(seat, occupant)| CardSeat {
        seat,
        name: occupant.map(|who| who.player().map_or_else(|| who.stand_in_name().into(), name_of)),
        bot: occupant.and_then(Occupant::bot),
        you: is_reader(occupant.and_then(Occupant::player)),
        deleted: occupant
            .and_then(Occupant::player)
            .is_some_and(|it| names.get(&it).is_none_or(String::is_empty)),
        wants_rematch: card.wants_rematch.contains(&seat),
    });
    let challenge = card.challenge.zip(reader).and_then(|(parties, reader)| {
        let from_you = parties.host == reader;
        let other = if from_you { parties.guest } else { parties.host };
        (from_you || parties.guest == reader).then(|| CardChallenge {
            opponent: opponent_id(reader, other),
            name: name_of(other),
            from_you,
            declined: parties.declined,
        })
    });
    RoomCard {
        room: room.code.to_string(),
        game: card.setup.game,
        options: card.setup.options,
        clock: card.clock,
        phase: card.phase,
        game_number: card.game_number,
        seats: seats.collect(),
        your_turn: is_reader(room.mover),
        outcome: card.outcome,
        idle_ms: (now - room.touched_at).max(0),
        challenge,
        unread_chat: room.has_unread_chat,
        ranked: room.is_ranked,
        in_club: card.is_in_club,
        one_device,
        retry: card.is_retry,
    }
}
