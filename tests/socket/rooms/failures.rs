//! What goes wrong in the background is logged, tried again, and told to the player.

use reqwest::Method;
use serde_json::json;
use tablee::store::{Database, Statement};
use tablee_tests::{Api, Duel, Postgres, Process, TestServer, eventually};
use tempfile::TempDir;

fn change(sql: &'static str) -> Vec<Statement> {
    vec![Statement { sql, values: Vec::new(), must_change: true }]
}

const NEWER_RULES: &str = r#"UPDATE log SET entry = replace(entry, '"rules":1', '"rules":7')"#;

#[tokio::test]
async fn a_bot_that_panics_is_tried_again_and_the_player_is_told() {
    let server = TestServer::with(&["--bot-pace", "0"]).await;
    let mut player = server.solo(&server.player("Alone").await, "boucles_duel", json!({})).await;
    server.environment.panic_in_the_next_bot();
    player.send(json!({ "type": "sit", "seat": "second" })).await;
    player.send(json!({ "type": "add_bot", "level": "easy" })).await;
    assert_eq!(player.next("error").await["code"], "computer_failed");
    player.until(|player| !player.legal().is_empty()).await;
}

#[tokio::test]
async fn a_room_under_unknown_rules_is_refused_for_good_and_by_name() {
    let server = TestServer::start().await;
    let Duel { room, players: [cat, _mice] } = Duel::quantum_cat(&server).await;
    assert_eq!(cat.room["rules"], 1);
    server.database.write(change(NEWER_RULES)).await.unwrap();
    let server = server.restart(0).await;
    let mut again = server.dial(&room).await;
    let refusal = again.hello(&cat.token).await.unwrap_err();
    assert_eq!((&refusal["code"], &refusal["subject"]), (&json!("unknown_rules"), &json!("7")));
    assert_eq!(again.closed().await, Some(4000));
}

#[tokio::test]
async fn a_log_line_names_its_room_but_never_the_whole_code() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &["--log-level", "error"]).await;
    let token = server.api.player("Solo").await;
    let room = server.api.room(&token, "shunt", json!({})).await;
    let store = rusqlite::Connection::open(folder.path().join("data/tablee.db")).unwrap();
    store.execute(NEWER_RULES, []).unwrap();
    server.api.dial(&room).await.hello(&token).await.unwrap_err();
    server.api.get(&format!("/api/rooms/{room}/games/1"), &token).await;
    server.stop().await;
    let log = crate::hosting::operator::log_of(folder.path());
    let named = format!("room{{code={}…}}", &room[..4]);
    let about_it = log.lines().filter(|line| line.contains(&named) && line.contains("version 7"));
    assert!(about_it.count() == 1 && !log.contains(&room), "{log}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_revocation_that_cannot_reach_a_node_is_reported_and_still_takes_effect() {
    let postgres = Postgres::shared();
    let owner = TestServer::on(Some(&postgres.url), &[]).await;
    let other = owner.second_node().await;
    let far = Api::new(other.address());
    let Duel { room, players: [mut cat, _mice] } = Duel::quantum_cat(&owner).await;
    let link = owner.create("/api/me/links", &cat.token, json!({}), "token").await;
    let mut phone = owner.enter(&room, &link).await;

    let cut = "UPDATE nodes SET address = address || ' cut'";
    owner.database.write(change(cut)).await.unwrap();
    assert_eq!(far.send(Method::DELETE, "/api/me/links", &cat.token, json!({})).await.0, 503);
    assert_eq!(phone.closed().await, Some(1013));
    cat.act(&json!({ "type": "hide", "cell": "e5" })).await;

    let pending = Statement { must_change: false, ..change("SELECT player FROM orders").remove(0) };
    assert_eq!(owner.database.read(pending.clone()).await.unwrap().len(), 1);
    let mend = "UPDATE nodes SET address = replace(address, ' cut', '')";
    owner.database.write(change(mend)).await.unwrap();
    eventually(async || owner.database.read(pending.clone()).await.unwrap().is_empty()).await;
}
