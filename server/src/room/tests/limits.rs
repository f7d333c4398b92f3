//! The limits on a room's life, which take too long to reach through a socket.

use super::*;

#[test]
fn a_room_admits_500_people_and_then_only_those() {
    let Fixture { mut room, now, .. } = Fixture::solitaire();
    let mut admit = |id| room.admit(&player(id), now).map_err(|refusal| refusal.code);
    assert!((1..500).all(|id| admit(id).is_ok()));
    assert_eq!(admit(500).err(), Some(ErrorCode::RoomFull));
    assert!(admit(499).is_ok());
}

#[test]
fn a_game_takes_20_000_actions_and_a_rematch_is_refused_past_50_000() {
    let mut solo = Fixture::new("boucles", json!({}), json!({ "type": "none" }));
    let turn = json!({ "type": "rotate", "cell": "a6", "turns": 1 });
    for rematch in [Ok(()), Ok(()), Err(ErrorCode::RoomWornOut)] {
        (0..20_000).for_each(|_| solo.act(HOST, turn.clone()).unwrap());
        assert_eq!(solo.act(HOST, turn.clone()), Err(ErrorCode::RoomWornOut));
        assert_eq!(solo.send(HOST, json!({ "type": "resign" })), Ok(()));
        assert_eq!(solo.send(HOST, json!({ "type": "rematch" })), rematch);
    }
}
