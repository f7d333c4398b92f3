//! Handicaps from one game to the next, and tests of the balance.

use serde_json::{Value, json};
use tablee_tests::{Duel, TestServer};

/// Who is helped, by their place in `players`, and by how many steps.
fn help(duel: &Duel) -> Option<(usize, u64)> {
    let handicap = &duel.players[0].room["options"]["handicap"];
    let helped = duel.players.iter().position(|it| it.room["you"]["seat"] == handicap["seat"])?;
    Some((helped, handicap["steps"].as_u64()?))
}

async fn lose(duel: &mut Duel, loser: usize, rematch: Value) -> Value {
    duel.players[loser].resign().await;
    duel.catch_up().await;
    let room = &duel.players[loser].room;
    let proposed = json!(room["step_for"] == room["you"]["seat"]);
    duel.rematch(rematch).await;
    duel.catch_up().await;
    proposed
}

#[tokio::test]
async fn help_stays_with_its_person_and_two_wins_in_a_row_propose_a_step() {
    let server = TestServer::start().await;
    let options = json!({ "handicap": { "seat": "mice", "steps": 1 } });
    let mut duel = Duel::start(&server, "quantum_cat", options).await;
    let with_a_step = json!({ "type": "rematch", "step": true });
    assert_eq!(help(&duel), Some((1, 1)));
    for (loser, proposed, next) in [
        (1, false, Some((1, 1))),
        (1, true, Some((1, 2))),
        (1, false, Some((1, 2))),
        (0, false, Some((1, 2))),
        (0, true, Some((1, 1))),
    ] {
        assert_eq!(lose(&mut duel, loser, with_a_step.clone()).await, proposed);
        assert_eq!(help(&duel), next);
    }

    lose(&mut duel, 0, json!({ "type": "rematch", "game": "boucles_duel" })).await;
    let server = server.restart(0).await;
    duel.reconnect(&server).await;
    lose(&mut duel, 0, json!({ "type": "rematch", "game": "quantum_cat" })).await;
    assert_eq!(help(&duel), Some((1, 1)));
    assert_eq!(lose(&mut duel, 0, with_a_step).await, true);
    assert_eq!(help(&duel), None);
}

#[tokio::test]
async fn a_balance_test_counts_each_seats_wins_and_names_what_it_refuses() {
    let server = TestServer::with(&[]).await;
    let token = server.player("Zoé").await;
    let test = async |fields: Value| {
        let mut body =
            json!({ "game": "quantum_cat", "options": { "preset": "kitten" }, "games": 10 });
        body.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        server.post("/api/balance", &token, body).await
    };
    let options = json!({ "preset": "kitten", "handicap": { "seat": "cat", "steps": 4 } });
    let (status, balance) =
        test(json!({ "options": options, "levels": { "cat": "medium" } })).await;
    let games = balance["rounds"].as_array().unwrap().len();
    assert_eq!((status, &balance["wins"]), (200, &json!({ "cat": games, "mice": 0 })));
    assert!(balance["median_rounds"].as_u64() > Some(1) && balance["draws"] == 0);

    for (fields, subject) in [
        (json!({ "options": { "house": { "mice": 9 } } }), "house.mice"),
        (json!({ "levels": { "first": "easy" } }), "levels"),
        (json!({ "games": 401 }), "games"),
    ] {
        let (status, refusal) = test(fields).await;
        assert_eq!((status, refusal["subject"].as_str()), (400, Some(subject)));
    }
    assert_eq!(server.post("/api/balance", "", json!({ "game": "quantum_cat" })).await.0, 401);
    let mut asked = 0;
    while test(json!({ "game": "shunt", "options": {} })).await.1["code"] == "no_bots" {
        asked += 1;
        assert!(asked < 200, "an address is limited");
    }
}
