//! A store written by an earlier version opens whole, and its games play on.
//!
//! A released fixture never changes. To add one, run this test with `WRITE_FIXTURE=store-N`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tablee::store::Sqlite;
use tablee_tests::{Api, Client, Club, Duel, Process, TestServer};
use tempfile::TempDir;

use crate::dice;
use crate::games::boucles::follow_hints;

/// Every `store-N` folder, the oldest first.
pub fn fixtures() -> Vec<PathBuf> {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").read_dir().unwrap();
    let mut stores: Vec<_> = all.map(|entry| entry.unwrap().path()).collect();
    stores.retain(|folder| folder.join("tablee.db").exists());
    stores.sort_by_key(|folder| version_of(&folder.join("tablee.db")));
    stores
}

pub fn version_of(store: &Path) -> usize {
    // Byte 60 of SQLite's header. Opening the file could change a fixture.
    u32::from_be_bytes(std::fs::read(store).unwrap()[60..64].try_into().unwrap()) as usize
}

/// A folder whose `data` holds the fixture's store.
pub fn copy_of(fixture: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::copy(fixture.join("tablee.db"), folder.path().join("data/tablee.db")).unwrap();
    folder
}

/// Later versions may add fields, and may change nothing that was there.
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().for_each(|(key, then)| assert_holds(&now[key], then))
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

pub async fn check_and_play_on(fixture: &Path, api: &Api) {
    let seen: Value = std::fs::read_to_string(fixture.join("seen.json")).unwrap().parse().unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut players = Vec::new();
    for seat in seen["seats"].as_array().unwrap() {
        let player = api.enter(&text(&seat["room"]), &text(&seat["token"])).await;
        assert_holds(&player.picture(), &seat["picture"]);
        players.push(player);
    }
    for answer in seen["answers"].as_array().unwrap() {
        assert_holds(
            &api.get(&text(&answer["path"]), &text(&answer["token"])).await.1,
            &answer["body"],
        );
        if answer["body"]["members"].is_array() {
            // The evening opens, and its result can be changed and changed back.
            let (path, token) = (text(&answer["path"]), text(&answer["token"]));
            let table = format!("{path}/tables/{}", text(&answer["body"]["tables"][0]["room"]));
            for result in ["void", "first"] {
                let ruling = json!({ "result": result });
                assert_eq!(api.send(reqwest::Method::PATCH, &table, &token, ruling).await.0, 204);
            }
            let evening = api.get(&format!("{path}/evenings/1"), &token).await.1;
            assert_holds(&evening["members"], &answer["body"]["members"]);
        }
        if answer["body"]["format"].is_string() {
            assert_eq!(
                crate::games::replays::open(api, answer["body"].to_string(), 0).await.0,
                200
            );
        }
    }
    // The finished game of Quantum Cat, which the guest resigned.
    let winner = &players[6].token;
    assert_eq!(crate::players::opponents::record(api, winner).await, json!(["Guest", 1, 0, 0]));
    for player in &players {
        let listed = api.get("/api/me/rooms", &player.token).await.1.to_string();
        assert!(listed.contains(player.code()));
    }
    assert_eq!(players[0].next("chat").await["lines"][0]["text"], "À toi !");
    players.retain(|player| !player.legal().is_empty());
    assert_eq!(players.len(), 4, "one game of each kind is in mid-play");
    for player in &mut players {
        player.act(&player.legal()[0].clone()).await;
    }
}

/// One game of each kind in mid-play, one of each finished, and a club.
async fn write_fixture(target: &Path) {
    let server = TestServer::start().await;
    server.environment.advance(-100 * 24 * crate::games::daily::HOUR);
    let (mut players, mut dice) = (Vec::new(), dice(1));
    for finished in [false, true] {
        let options = json!({ "schroedinger": true, "tunnelling": true });
        let room = json!({ "game": "quantum_cat", "options": options, "clock": { "type": "days", "days": 3 } });
        let mut hunt = Duel::open(&server, room).await;
        hunt.players[0].send(json!({ "type": "chat", "text": "À toi !" })).await;
        hunt.play_and_store(80, &mut dice).await;
        let mut duel = Duel::start(&server, "boucles_duel", json!({})).await;
        duel.play(if finished { 35 } else { 9 }, &mut dice).await;
        let token = server.player(if finished { "Finisher" } else { "Zoé" }).await;
        let mut boucles = server.solo(&token, "boucles", json!({ "board": "random" })).await;
        boucles.until(|player| !player.state["view"]["par"].is_null()).await;
        boucles.act(&json!({ "type": "swap", "a": "a1", "b": "c3" })).await;
        let mut shunt = server.solo(&token, "shunt", json!({ "daily": true })).await;
        for _ in 0..7 {
            shunt.act(&shunt.legal()[2].clone()).await;
        }
        if finished {
            hunt.players[1].resign().await;
            follow_hints(&mut boucles).await;
            shunt.act(&json!({ "type": "finish" })).await;
        }
        hunt.catch_up().await;
        players.extend(hunt.players.into_iter().chain(duel.players).chain([boucles, shunt]));
    }
    let seat = |player: &Client| json!({ "room": player.code(), "token": player.token, "picture": player.picture() });
    let mut answers = Vec::new();
    for player in
        players.iter().filter(|player| player.is_over() && player.room["you"]["host"] == true)
    {
        let path = format!("/api/rooms/{}/games/1", player.code());
        answers.push(json!({ "token": player.token, "body": server.get(&path, &player.token).await.1, "path": path }));
    }
    let (token, day) = (&players[5].token, players[5].room["options"]["daily"].as_str().unwrap());
    let path = format!("/api/leaderboard/shunt?day={day}");
    let leaders = server.get(&path, token).await.1["leaders"].take();
    answers.push(json!({ "token": token, "body": { "leaders": leaders }, "path": path }));

    let club = Club::of(&server, 3).await;
    let tables = club.pair(json!({ "game": "boucles_duel" })).await;
    club.enter(&tables[0], "second").await.resign().await;
    let mut page = club.page().await;
    for member in page["members"].as_array_mut().unwrap() {
        member.as_object_mut().unwrap().remove("present");
    }
    let body = json!({ "members": page["members"], "tables": page["tables"], "bye": page["bye"] });
    answers.push(json!({ "token": club.tokens[0], "body": body, "path": club.path("") }));

    std::fs::create_dir_all(target).unwrap();
    let seen = json!({ "seats": players.iter().map(seat).collect::<Value>(), "answers": answers });
    std::fs::write(target.join("seen.json"), format!("{seen}\n")).unwrap();
    server.server.stop().await;
    let store = rusqlite::Connection::open(server.folder.path().join("tablee.db")).unwrap();
    store.execute("VACUUM INTO ?1", [target.join("tablee.db").to_str()]).unwrap();
}

#[tokio::test]
async fn the_store_of_every_version_opens_whole_and_plays_on() {
    if let Some(name) = std::env::var_os("WRITE_FIXTURE") {
        write_fixture(&Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)).await;
    }
    for fixture in fixtures() {
        let folder = copy_of(&fixture);
        check_and_play_on(&fixture, &Process::start(folder.path(), &[]).await.api).await;
    }
    let new = TempDir::new().unwrap();
    drop(Sqlite::open(new.path()).unwrap());
    let newest = version_of(&new.path().join("tablee.db"));
    let kept: Vec<_> = fixtures().iter().map(|kept| version_of(&kept.join("tablee.db"))).collect();
    assert_eq!(kept, Vec::from_iter(1..=newest), "each version of the store needs a fixture");
}
