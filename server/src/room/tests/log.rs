//! A room is exactly what its log replays to.

use super::*;
use crate::room::log::load::LoadError;

fn reload(game: &Fixture, edit: impl Fn(&str) -> String) -> Result<Room, LoadError> {
    let lines = game.saved.iter().map(|line| LogLine { at: line.at, entry: edit(&line.entry) });
    let stored = StoredRoom { lines: lines.collect(), players: (0..3).map(player).collect() };
    Room::load(game.room.code(), &stored)
}

#[test]
fn after_any_messages_the_log_replays_to_the_same_frames() {
    let messages = [
        json!({ "type": "resign" }),
        json!({ "type": "offer_draw" }),
        json!({ "type": "decline_draw" }),
        json!({ "type": "rematch" }),
        json!({ "type": "rematch", "keep_board": true }),
        json!({ "type": "rematch", "game": "boucles_duel" }),
        json!({ "type": "chat", "phrase": "oops" }),
        json!({ "type": "set_access", "listed": true }),
        json!({ "type": "remove", "member": 2 }),
        json!({ "type": "decline_rematch" }),
        json!({ "type": "stand" }),
    ];
    let frames = |game: &Fixture| [HOST, GUEST, SPECTATOR].map(|m| (game.state(m), game.frame(m)));
    let mut dice = Dice::new(Seed::public(1), "messages");
    let mut game = Fixture::cat_and_mice();
    for _ in 0..600 {
        game.wait(dice.below(3000) as Millis);
        let before = frames(&game);
        if game.room.turn().is_some() && !dice.one_in(4) {
            game.play_any();
        } else if game
            .send(MemberId(dice.below(3) as u32), dice.pick(&messages).unwrap().clone())
            .is_err()
        {
            assert!(!game.room.has_unsaved() && frames(&game) == before);
        }
        if game.room.has_unsaved() {
            game.commit();
            let live = frames(&game);
            game.room = reload(&game, str::to_owned).unwrap();
            assert_eq!(frames(&game), live);
        }
    }
    assert!(game.room.game_number() > 2);
}

#[test]
fn a_log_under_unknown_rules_is_told_apart_from_a_damaged_one() {
    let game = Fixture::cat_and_mice();
    assert_eq!(game.frame(HOST)["rules"], 1);
    let newer = reload(&game, |entry| entry.replace(r#""rules":1"#, r#""rules":7"#));
    assert_eq!(newer.err(), Some(LoadError::UnknownRules(7)));
    let damaged = reload(&game, |entry| entry.replace(r#""seat":"mice""#, r#""seat":"cat""#));
    assert_eq!(damaged.err(), Some(LoadError::Damaged(5)));
}
