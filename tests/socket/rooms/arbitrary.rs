//! Arbitrary frames, bodies, boards and replay files cause no panic and change nothing.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use reqwest::Method;
use serde_json::{Value, json};
use tablee_games::boucles::Board;
use tablee_tests::{Api, Duel, TestServer};
use tokio::runtime::Runtime;

use crate::games::replays::{finished_quantum_cat, open};

fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    TestRunner::new(config)
        .run(&strategy, |value| {
            check(value);
            Ok(())
        })
        .unwrap();
}

/// Words of the protocol, so that much of the noise gets past the first check.
fn word() -> impl Strategy<Value = String> + Clone {
    let words = "type seq action seat cell to a b turns index piece paws tile way mouse wall game options \
        board daily maze clock seconds increment days name level text member move rotate swap place \
        shunt eat dig cat mice solo e5 a1 i9 z0 e5n nw mee hard quantum_cat boucles boucles_duel";
    prop_oneof![9 => select(words.split(' ').collect::<Vec<_>>()).prop_map(String::from), 1 => ".{0,12}"]
}

fn noise() -> impl Strategy<Value = Value> + Clone {
    let numbers = select(vec![
        json!(-1),
        json!(0),
        json!(1),
        json!(255),
        json!(1u64 << 32),
        json!(u64::MAX),
        json!(0.5),
    ]);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        numbers,
        word().prop_map(Value::from)
    ];
    leaf.prop_recursive(3, 16, 4, |inner| {
        let object =
            proptest::collection::vec((word(), inner.clone()), 0..5).prop_map(Value::from_iter);
        prop_oneof![proptest::collection::vec(inner, 0..4).prop_map(Value::from), object]
    })
}

/// Replaces one value anywhere inside `value`.
fn corrupt(value: &mut Value, path: &[Index], with: Value) {
    let mut children: Vec<&mut Value> = match (&mut *value, path) {
        (Value::Array(items), [_, ..]) if !items.is_empty() => items.iter_mut().collect(),
        (Value::Object(fields), [_, ..]) if !fields.is_empty() => fields.values_mut().collect(),
        (leaf, _) => return *leaf = with,
    };
    corrupt(children.swap_remove(path[0].index(children.len())), &path[1..], with);
}

fn path() -> impl Strategy<Value = Vec<Index>> {
    proptest::collection::vec(any::<Index>(), 1..5)
}

#[test]
fn frames() {
    let runtime = Runtime::new().unwrap();
    let server = runtime.block_on(TestServer::start());
    for game in ["quantum_cat", "boucles_duel"] {
        let mut duel = runtime.block_on(Duel::start(&server, game, json!({})));
        runtime.block_on(duel.play(16, &mut crate::dice(0)));
        let before = duel.pictures();
        let mover = duel.players.iter().position(|player| !player.legal().is_empty()).unwrap();
        let (legal, seq) = (duel.players[mover].legal().to_vec(), duel.players[mover].seq());
        let nearly_legal =
            (select(legal.clone()), path(), noise()).prop_map(|(mut action, path, with)| {
                corrupt(&mut action, &path, with);
                action
            });
        // An extra field is ignored, so an action that holds all of a legal one is that one.
        let is_legal = move |action: &Value| {
            legal
                .iter()
                .any(|legal| legal.as_object().unwrap().iter().all(|(k, v)| action[k] == *v))
        };
        let act = prop_oneof![nearly_legal, noise()]
            .prop_filter("legal", move |action| !is_legal(action));
        let act = act
            .prop_map(|action| json!({ "type": "act", "seq": seq, "action": action }).to_string());
        let player = std::cell::RefCell::new(&mut duel.players[mover]);
        for_all(500, prop_oneof![act, noise().prop_map(|v| v.to_string()), ".{0,60}"], |text| {
            let mut player = player.borrow_mut();
            runtime.block_on(player.send_raw(text));
            assert_eq!(runtime.block_on(player.receive()).unwrap()["type"], "error");
        });
        runtime.block_on(duel.reconnect(&server));
        assert_eq!(duel.pictures(), before);
    }
}

#[test]
fn bodies_and_boards() {
    let runtime = Runtime::new().unwrap();
    let server = runtime.block_on(TestServer::start());
    let token = runtime.block_on(server.player("Fuzz"));
    let classic = Board::classic().to_string();
    let board = (0..classic.len(), 0..4usize, "[0-9., \n-]{0,4}|.{0,3}").prop_map(move |(at, cut, put)| {
        json!({ "game": "boucles", "options": { "board": format!("{}{put}{}", &classic[..at], &classic[(at + cut).min(classic.len())..]) } })
    });
    let rooms = select(vec![
        json!({ "game": "quantum_cat", "options": { "maze": 1, "cloud": true }, "clock": { "type": "days", "days": 1 } }),
        json!({ "game": "shunt", "options": { "daily": "2027-01-01" }, "listed": true }),
    ]);
    let nearly_right = (rooms, path(), noise()).prop_map(|(mut room, path, with)| {
        corrupt(&mut room, &path, with);
        room
    });
    let json =
        prop_oneof![board, nearly_right, noise()].prop_map(|body| body.to_string().into_bytes());
    let route = select(vec!["/api/rooms", "/api/rooms", "/api/players", "/api/replays"]);
    let writes = || server.database.writes().iter().filter(|texts| !texts.is_empty()).count();
    for_all(1000, (route, prop_oneof![4 => json, 1 => any::<Vec<u8>>()]), |(route, body)| {
        let before = writes();
        let request = server.request(Method::POST, route).bearer_auth(&token).body(body);
        let (status, answer) = runtime.block_on(Api::answer(request));
        assert!(
            status == 201 || status == 400 && answer["code"].is_string() && writes() == before,
            "{answer}"
        );
    });
}

#[test]
fn replay_files() {
    let runtime = Runtime::new().unwrap();
    let server = runtime.block_on(TestServer::start());
    let file = runtime.block_on(finished_quantum_cat(&server));
    for_all(500, (path(), noise(), any::<Index>(), any::<bool>()), |(path, with, cut, is_cut)| {
        let mut file = file.clone();
        corrupt(&mut file, &path, with);
        let mut bytes = file.to_string().into_bytes();
        if is_cut {
            bytes.remove(cut.index(bytes.len()));
        }
        let (status, answer) = runtime.block_on(open(&server, bytes, 55));
        assert!(status == 200 || status == 400 && answer["code"].is_string(), "{status} {answer}");
    });
}
