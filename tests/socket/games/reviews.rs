//! Reviews of finished games, and playing on from them.

use serde_json::{Value, json};
use tablee_games::{Dice, Seed};
use tablee_tests::{Duel, TestServer, eventually};

async fn reviewed(server: &TestServer, path: &str) -> Value {
    eventually(async || server.get(path, "").await.0 == 200).await;
    server.get(path, "").await.1
}

#[tokio::test]
async fn a_game_is_reviewed_once_it_is_over_and_can_be_taken_up_from_a_turn() {
    for (game, actions) in [("quantum_cat", 200), ("boucles_duel", 12)] {
        let server = TestServer::start().await;
        let mut duel = Duel::start(&server, game, json!({})).await;
        duel.play(actions, &mut Dice::new(Seed::public(1), "play")).await;
        let mover = duel.mover().await.unwrap();
        let token = mover.token.clone();
        let path = format!("/api/rooms/{}/games/1", mover.code());
        let (review, retries) = (format!("{path}/review"), format!("{path}/retries"));
        assert_eq!(server.get(&review, &token).await.1["code"], "not_finished");
        assert_eq!(
            server.post(&retries, &token, json!({ "step": 1 })).await.1["code"],
            "not_finished"
        );
        mover.resign().await;

        let done = reviewed(&server, &review).await;
        assert_eq!(server.count("SELECT COUNT(*) FROM reviews").await, 1);
        let steps =
            server.post("/api/replays", "", server.get(&path, "").await.1).await.1["steps"].take();
        assert_eq!(
            done["chances"].as_array().unwrap().last().unwrap()["step"],
            steps.as_array().unwrap().len() - 1
        );

        let turns = done["turns"].as_array().unwrap();
        let turn = turns.iter().find(|turn| turn["better"] != json!([])).unwrap();
        let room = server.create(&retries, &token, json!({ "step": turn["step"] }), "room").await;
        let mut again = server.enter(&room, &token).await;
        assert_eq!([&again.state["seat"], &again.state["turn"]], [&turn["seat"]; 2]);
        for action in turn["better"].as_array().unwrap() {
            again.act(action).await;
        }
        let shown = &turn["better_steps"].as_array().unwrap().last().unwrap()["truth"]["view"];
        for field in ["mice", "walls", "cells"] {
            assert_eq!(again.state["view"][field], shown[field]);
        }
        again.until(|again| again.state["turn"] == turn["seat"] || again.is_over()).await;

        if !again.is_over() {
            again.resign().await;
        }
        let path = format!("/api/rooms/{room}/games/1");
        let page = server.post("/api/replays", "", server.get(&path, "").await.1).await.1;
        let own = reviewed(&server, &format!("{path}/review")).await;
        assert_eq!([&page["start"], &own["chances"][0]["step"]], [&turn["step"]; 2]);

        let too_far = server.post(&retries, &token, json!({ "step": 9999 })).await.1;
        assert_eq!([&too_far["code"], &too_far["subject"]], ["bad_option", "step"]);
    }
}

#[tokio::test]
async fn a_solo_game_has_no_review_and_a_closed_room_keeps_its_own() {
    let server = TestServer::start().await;
    let token = server.player("Ada").await;
    let mut solo = server.solo(&token, "shunt", json!({})).await;
    solo.resign().await;
    let path = format!("/api/rooms/{}/games/1", solo.code());
    assert_eq!(server.get(&format!("{path}/review"), "").await.0, 404);
    let retry = server.post(&format!("{path}/retries"), &token, json!({ "step": 0 })).await;
    assert_eq!(retry.1["code"], "no_bots");

    let new = json!({ "game": "boucles_duel", "bot": "easy", "seat": "first" });
    let room = server.create("/api/rooms", &token, new, "room").await;
    let mut host = server.enter(&room, &token).await;
    assert_eq!(host.state["seat"], "first");
    host.send(json!({ "type": "set_access", "locked": true })).await;
    host.resign().await;
    let review = format!("/api/rooms/{room}/games/1/review");
    assert_eq!(server.get(&review, "").await.1["code"], "room_locked");
    assert_eq!(server.get(&review, &token).await.0, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_class_on_one_address_all_get_their_reviews_and_a_par_does_not_wait_behind_them() {
    let server = TestServer::with(&[]).await;
    let mut reviews = Vec::new();
    for _ in 0..60 {
        let mut duel = Duel::start(&server, "boucles_duel", json!({})).await;
        duel.play(4, &mut Dice::new(Seed::public(1), "play")).await;
        duel.players[0].resign().await;
        reviews.push(format!("/api/rooms/{}/games/1/review", duel.room));
    }
    let pupil = async |review: &String| loop {
        match server.get(review, "").await.0 {
            202 => continue,
            status => break status,
        }
    };
    let class = futures_util::future::join_all(reviews.iter().chain(&reviews).map(pupil));
    let stored = async || server.count("SELECT COUNT(*) FROM reviews").await;
    let stored_at_the_par = async {
        eventually(async || stored().await > 0).await;
        let board = json!({ "board": "classic" });
        let mut solver = server.solo(&server.player("Solver").await, "boucles", board).await;
        solver.until(|solver| !solver.state["view"]["par"].is_null()).await;
        stored().await
    };
    let (statuses, stored_at_the_par) = tokio::join!(class, stored_at_the_par);
    assert_eq!(statuses, [200; 120]);
    assert!(stored_at_the_par < 60);
}
