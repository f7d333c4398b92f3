//! Replays: served only when the game is over, and opened again from a file.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_games::Seed;
use tablee_tests::{Api, Client, Duel, TestServer};

use super::boucles::follow_hints;
use crate::dice;

async fn file_of(api: &Api, player: &Client, number: u32) -> (u16, Value) {
    api.get(&format!("/api/rooms/{}/games/{number}", player.code()), &player.token).await
}

pub async fn open(api: &Api, bytes: impl Into<reqwest::Body>, from: usize) -> (u16, Value) {
    Api::answer(api.request(Method::POST, &format!("/api/replays?from={from}")).body(bytes)).await
}

async fn all_steps(api: &Api, file: &Value) -> Vec<Value> {
    let mut steps = Vec::new();
    loop {
        let (status, page) = open(api, file.to_string(), steps.len()).await;
        assert_eq!(status, 200, "{page}");
        steps.extend(page["steps"].as_array().unwrap().iter().cloned());
        if page["total"] == steps.len() {
            return steps;
        }
    }
}

pub async fn finished_quantum_cat(server: &TestServer) -> Value {
    let mut duel = Duel::start(server, "quantum_cat", json!({ "schroedinger": true })).await;
    duel.play(60, &mut dice(4)).await;
    duel.players[1].resign().await;
    file_of(server, &duel.players[0], 1).await.1
}

#[tokio::test]
async fn a_replay_shows_the_truth_and_just_what_was_seen_and_holds_no_seed() {
    let server = TestServer::start().await;
    *server.environment.game_seed.lock().unwrap() = Some(Seed([0xab; 32]));
    let mut duel = Duel::start(&server, "quantum_cat", json!({ "schroedinger": true })).await;
    let mut watcher = server.visitor(&duel.room, "Watcher").await;
    for _ in 0..15 {
        duel.play(20, &mut dice(1)).await;
        watcher.catch_up().await;
    }
    for viewer in [&duel.players[0], &watcher] {
        assert_eq!(file_of(&server, viewer, 1).await.1["code"], "not_finished");
    }
    duel.players[0].resign().await;
    watcher.until(Client::is_over).await;

    let (_, file) = file_of(&server, &watcher, 1).await;
    assert!(!file.to_string().contains("abab") && file["draws"]["box"].is_array());
    let elsewhere = TestServer::start().await;
    let steps = all_steps(&elsewhere, &file).await;
    let frames = watcher.transcript.iter().map(|frame| frame.parse::<Value>().unwrap());
    let seen: Vec<_> =
        frames.filter(|frame| frame["type"] == "state").map(|f| f["view"].clone()).collect();
    let public = steps.iter().filter(|step| !step["public"].is_null()).map(|step| {
        let mut view = step["public"]["view"].clone();
        let fields = view.as_object_mut().unwrap();
        fields.remove("spread");
        assert_eq!(fields.remove("hindsight").is_some(), !step["outcome"].is_null());
        view
    });
    assert!(steps.len() > 250 && public.eq(seen));
    let truth = &steps[100]["truth"]["view"];
    assert_eq!(
        truth["hindsight"]["trail"].as_array().unwrap().last().unwrap()["cell"],
        truth["cat"]
    );
}

#[tokio::test]
async fn an_earlier_game_is_served_while_the_rematch_is_not() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    duel.set_up().await;
    duel.players[0].resign().await;
    let (_, before) = file_of(&server, &duel.players[0], 1).await;
    duel.rematch(json!({ "type": "rematch" })).await;
    duel.set_up().await;
    assert_eq!(file_of(&server, &duel.players[0], 1).await.1, before);
    for (number, status) in [(2, 409), (3, 404), (0, 404)] {
        assert_eq!(file_of(&server, &duel.players[0], number).await.0, status);
    }
}

#[tokio::test]
async fn every_other_game_replays_to_its_last_position() {
    let server = TestServer::start().await;
    let token = server.player("Solo").await;
    let mut boucles = server.solo(&token, "boucles", json!({ "board": "random" })).await;
    boucles.until(|player| !player.state["view"]["par"].is_null()).await;
    follow_hints(&mut boucles).await;
    let mut shunt = server.solo(&token, "shunt", json!({ "daily": true })).await;
    while let Some(action) = shunt.legal().first().cloned() {
        shunt.act(&action).await;
    }
    let mut duel = Duel::start(&server, "boucles_duel", json!({})).await;
    duel.play(35, &mut dice(0)).await;
    for player in [&boucles, &shunt, &duel.players[0]] {
        let steps = all_steps(&server, &file_of(&server, player, 1).await.1).await;
        assert_eq!(steps.last().unwrap()["truth"]["view"], player.state["view"]);
    }
    let today =
        server.get(&format!("/api/rooms/{}/games/1", shunt.code()), &duel.players[0].token).await;
    assert_eq!((today.0, &today.1["code"]), (403, &json!("daily_is_private")));
}

#[tokio::test]
async fn a_damaged_or_foreign_file_is_refused_with_the_reason() {
    let server = TestServer::start().await;
    let file = finished_quantum_cat(&server).await;
    for (pointer, value, code, subject) in [
        ("/format", json!("chess"), "not_a_replay", None),
        ("/version", json!(2), "newer_replay", Some("2")),
        ("/rules", json!(9), "unknown_rules", Some("9")),
        ("/moves/1/action/cell", json!("e5"), "damaged_replay", Some("move 2")),
        ("/draws/box", json!([0, 1]), "damaged_replay", Some("draws")),
        ("/outcome/reason", json!("mice_eaten"), "damaged_replay", Some("outcome")),
        ("/players/0/seat", json!("solo"), "damaged_replay", Some("players")),
    ] {
        let mut damaged = file.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let (status, refusal) = open(&server, damaged.to_string(), 0).await;
        assert_eq!(
            (status, refusal["code"].as_str(), refusal["subject"].as_str()),
            (400, Some(code), subject)
        );
    }
    let text = file.to_string();
    assert_eq!(
        open(&server, text[..text.len() / 2].to_owned(), 0).await.1["code"],
        "damaged_replay"
    );
    assert_eq!(open(&server, "<html>", 0).await.1["code"], "not_a_replay");
}

#[tokio::test]
async fn a_file_opens_as_editors_save_it() {
    let server = TestServer::start().await;
    let text = format!("\u{feff}{:#}\n", finished_quantum_cat(&server).await).replace('\n', "\r\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (narrow, wide) = (open(&server, text, 0).await, open(&server, wide, 0).await);
    assert!(narrow.0 == 200 && narrow == wide);
}

#[tokio::test]
async fn stalled_uploads_hold_up_no_other_replay() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    let server = TestServer::with(&[]).await;
    let mut stalled = Vec::new();
    for _ in 0..8 {
        let mut stream = tokio::net::TcpStream::connect(server.address).await.unwrap();
        let head = "POST /api/replays HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n";
        stream.write_all(head.as_bytes()).await.unwrap();
        // The server says to go on only once it is reading the body.
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();
        stalled.push(stream);
    }
    assert_eq!(open(&server, "{}".to_owned(), 0).await.1["code"], "not_a_replay");
    for mut stream in stalled {
        stream.write_all(b"{}").await.unwrap();
        let mut answer = [0; 1024];
        let length = stream.read(&mut answer).await.unwrap();
        assert!(
            String::from_utf8_lossy(&answer[..length]).contains("not_a_replay"),
            "it timed out"
        );
    }
}
