//! The limits on a room's life, which take too long to reach through a socket.

#![allow(clippy::unwrap_used)]

use std::sync::Arc;

use serde_json::{Value, json};
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, TimeControl};

use super::{HOST, Presence, Room};
use crate::environment::{Context, System};
use crate::store::{Player, PlayerId};

fn player(id: i64) -> Player {
    Player { id: PlayerId(id), name: "Zoé".into() }
}

fn solitaire() -> (Room, Context) {
    let context = Context::new(Arc::new(System), String::new(), false);
    let setup = Setup::named("boucles", &Default::default()).unwrap();
    (Room::open(setup, TimeControl::None, false, &player(0), &context).unwrap(), context)
}

fn ask(room: &mut Room, message: Value, context: &Context) -> Result<(), ErrorCode> {
    let message = serde_json::from_value(message).unwrap();
    room.execute(HOST, message, &Presence::new(0), context).map_err(|refusal| refusal.code)
}

#[test]
fn a_room_admits_500_people_and_then_only_those() {
    let (mut room, context) = solitaire();
    let mut admit = |id| room.admit(&player(id), context.moment()).map_err(|refusal| refusal.code);
    assert!((1..500).all(|id| admit(id).is_ok()));
    assert_eq!(admit(500).err(), Some(ErrorCode::RoomFull));
    assert!(admit(499).is_ok());
}

#[test]
fn a_game_takes_20_000_actions_and_a_rematch_is_refused_past_50_000() {
    let (mut room, context) = solitaire();
    let turn = |room: &mut Room| {
        let action = json!({ "type": "rotate", "cell": "a6", "turns": 1 });
        let seq = room.member(HOST).seq;
        ask(room, json!({ "type": "act", "seq": seq, "action": action }), &context)
    };
    for rematch in [Ok(()), Ok(()), Err(ErrorCode::RoomWornOut)] {
        (0..20_000).for_each(|_| turn(&mut room).unwrap());
        assert_eq!(turn(&mut room), Err(ErrorCode::RoomWornOut));
        assert_eq!(ask(&mut room, json!({ "type": "resign" }), &context), Ok(()));
        assert_eq!(ask(&mut room, json!({ "type": "rematch" }), &context), rematch);
    }
}
