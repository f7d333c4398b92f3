//! Private links that work once, the list of devices, and `tablee link`.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Club, Duel, Fault, Postgres, Process, TestServer, eventually};
use tempfile::TempDir;

use crate::games::daily::HOUR;
use crate::hosting::old_store::{copy_of, fixtures};
use crate::hosting::operator::{listing, log_of, run_on};

fn token(number: u8) -> String {
    format!("{number:064x}")
}

async fn make_link(api: &Api, owner: &str) -> String {
    api.create("/api/me/devices", owner, json!({}), "code").await
}

async fn open(api: &Api, opening: Value) -> Value {
    api.post("/api/links", "", opening).await.1
}

async fn use_link(api: &Api, code: &str, number: u8) -> Value {
    open(api, json!({ "code": code, "token": token(number) })).await
}

pub async fn new_device(api: &Api, owner: &str, number: u8) -> String {
    assert_eq!(use_link(api, &make_link(api, owner).await, number).await["token"], token(number));
    token(number)
}

async fn list(api: &Api, token: &str) -> Value {
    api.get("/api/me/devices", token).await.1
}

async fn remove_id(api: &Api, by: &str, id: &Value) {
    let path = format!("/api/me/devices/{}", id.as_str().unwrap());
    assert_eq!(api.send(Method::DELETE, &path, by, json!({})).await.0, 204);
}

pub async fn remove(api: &Api, by: &str, device: &str) {
    remove_id(api, by, &list(api, device).await["devices"][0]["id"]).await;
}

#[tokio::test]
async fn a_link_lets_one_device_in_and_looking_at_it_does_not_use_it() {
    let server = TestServer::start().await;
    let Duel { room, players: [cat, _mice] } = Duel::quantum_cat(&server).await;
    let code = make_link(&server, &cat.token).await;
    let typed = format!(" {}-{} {}.", &code[..4], &code[4..8], &code[8..]).to_lowercase();
    let look = open(&server, json!({ "code": typed })).await;
    assert_eq!(look, json!({ "name": "Host", "token": null }));
    assert_eq!(server.get("/api/me", &code).await.0, 401);
    let own = json!({ "code": code, "held": ["junk", cat.token], "token": token(9) });
    assert_eq!(open(&server, own).await["token"], cat.token);

    let race = tokio::join!(use_link(&server, &code, 1), use_link(&server, &typed, 2));
    let (won, lost) = if race.0["name"] == "Host" { race } else { (race.1, race.0) };
    assert_eq!(lost["code"], "link_used");
    let phone = won["token"].as_str().unwrap();
    assert_eq!(server.enter(&room, phone).await.state["seat"], "cat");
    assert_eq!(server.count("SELECT COUNT(*) FROM tokens WHERE linked = 1").await, 1);
    let stored = server.database.writes().concat();
    assert!(!stored.contains(&code) && !stored.contains(phone));

    server.send(Method::DELETE, "/api/me/links", phone, json!({})).await;
    assert_eq!(use_link(&server, &code, 3).await["code"], "link_used");
    remove(&server, &cat.token, phone).await;
    assert_eq!(open(&server, json!({ "code": code, "token": phone })).await["code"], "link_used");
}

#[tokio::test]
async fn a_lost_answer_locks_nobody_out() {
    let server = TestServer::start().await;
    let zoe = server.player("Zoé").await;
    let code = make_link(&server, &zoe).await;
    server.database.set(Fault::WritesLandUnconfirmed);
    assert_eq!(use_link(&server, &code, 1).await["code"], "store_failed");
    server.database.set(Fault::None);
    server.environment.advance(25 * HOUR);
    assert_eq!(use_link(&server, &code, 1).await["token"], token(1));

    let code = make_link(&server, &zoe).await;
    let twice = tokio::join!(use_link(&server, &code, 2), use_link(&server, &code, 2));
    assert!(twice.0["token"] == token(2) && twice.0 == twice.1);
}

#[tokio::test]
async fn a_link_that_has_ended_says_how() {
    let server = TestServer::start().await;
    let zoe = server.player("Zoé").await;
    let refusal = async |code: &str| use_link(&server, code, 9).await["code"].take();

    let code = make_link(&server, &zoe).await;
    remove_id(&server, &zoe, &list(&server, &zoe).await["links"][0]["id"]).await;
    assert_eq!(refusal(&code).await, "link_revoked");

    let stolen = new_device(&server, &zoe, 1).await;
    let way_back = make_link(&server, &stolen).await;
    remove(&server, &zoe, &stolen).await;
    assert_eq!(refusal(&way_back).await, "link_revoked");

    let code = make_link(&server, &zoe).await;
    server.send(Method::DELETE, "/api/me/links", &zoe, json!({})).await;
    assert_eq!(refusal(&code).await, "link_revoked");

    let code = make_link(&server, &zoe).await;
    server.environment.advance(24 * HOUR - 1);
    assert_eq!(list(&server, &zoe).await["links"][0]["expires_in_ms"], 1);
    server.environment.advance(1);
    assert_eq!(refusal(&code).await, "link_lapsed");
    assert_eq!(list(&server, &zoe).await["links"], json!([]));

    server.environment.advance(7 * 24 * HOUR);
    let last = make_link(&server, &zoe).await;
    assert_eq!(refusal(&code).await, "unknown_link");
    server.send(Method::DELETE, "/api/me", &zoe, json!({})).await;
    for unknown in [&last, "", "AB", &token(1)] {
        assert_eq!(refusal(unknown).await, "unknown_link");
    }
    assert_eq!(server.count("SELECT COUNT(*) FROM links").await, 0);
    assert_eq!(server.count("SELECT COUNT(*) FROM tokens").await, 0);
}

#[tokio::test]
async fn revoking_a_link_that_was_just_used_removes_its_device() {
    let server = TestServer::start().await;
    let zoe = server.player("Zoé").await;
    let code = make_link(&server, &zoe).await;
    let shown = list(&server, &zoe).await;
    use_link(&server, &code, 1).await;
    for _ in 0..2 {
        remove_id(&server, &zoe, &shown["links"][0]["id"]).await;
    }
    assert_eq!(server.get("/api/me", &token(1)).await.0, 401);
    assert_eq!(server.get("/api/me", &zoe).await.0, 200);
}

#[tokio::test]
async fn nobody_takes_or_removes_a_device_of_another_player() {
    let server = TestServer::start().await;
    let Duel { room, players: [cat, mice] } = Duel::quantum_cat(&server).await;
    let code = make_link(&server, &cat.token).await;
    for unfit in [&mice.token, "", "short", &"A".repeat(64)] {
        assert_eq!(
            open(&server, json!({ "code": code, "token": unfit })).await["code"],
            "malformed"
        );
    }
    remove(&server, &cat.token, &mice.token).await;
    remove_id(&server, &mice.token, &list(&server, &cat.token).await["links"][0]["id"]).await;
    assert_eq!(server.enter(&room, &mice.token).await.state["seat"], "mice");
    assert_eq!(use_link(&server, &code, 1).await["name"], "Host");
    assert_eq!(
        server.send(Method::DELETE, "/api/me/devices/%00", &cat.token, json!({})).await.0,
        404
    );
}

#[tokio::test]
async fn guessing_links_shuts_out_the_right_one_too_and_unused_ones_are_limited() {
    let server = TestServer::with(&[]).await;
    let zoe = server.player("Zoé").await;
    let code = make_link(&server, &zoe).await;
    for link in 2..=21 {
        let (_, answer) = server.post("/api/me/devices", &zoe, json!({})).await;
        assert_eq!(answer["code"] == "too_many_links", link == 21);
    }
    let mut guesses = 0;
    while use_link(&server, &format!("{guesses:012}"), 1).await["code"] == "unknown_link" {
        guesses += 1;
        assert!(guesses < 1200);
    }
    assert_eq!(use_link(&server, &code, 1).await["code"], "too_fast");
}

#[tokio::test]
async fn the_list_names_each_device_and_dates_it_with_few_writes() {
    let server = TestServer::start().await;
    let edge =
        "Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/130.0 Safari/537.36 Edg/130.0";
    let firefox = "Mozilla/5.0 (Android 14; Mobile; rv:132.0) Gecko/132.0 Firefox/132.0";
    let laptop = server.with_header("user-agent", edge).player("Zoé").await;
    let phone = new_device(&server.with_header("user-agent", firefox), &laptop, 1).await;
    let seen_from = async |token: &str| -> Value {
        let row = |it: &Value| json!([it["label"], it["current"], it["seen_ms_ago"]]);
        list(&server, token).await["devices"].as_array().unwrap().iter().map(row).collect()
    };
    server.environment.advance(2 * HOUR);
    let expected = json!([["Firefox, Android", true, 0], ["Edge, Windows", false, 2 * HOUR]]);
    assert_eq!(seen_from(&phone).await, expected);
    eventually(async || seen_from(&laptop).await[1] == json!(["Firefox, Android", false, 0])).await;
    eventually(async || seen_from(&phone).await[1][2] == 0).await;
    let saves = server.database.writes_begun_with("UPDATE tokens");
    assert!((1..=4).contains(&saves), "{saves}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_removed_device_loses_its_sockets_on_every_node_even_if_it_was_the_first() {
    let postgres = Postgres::shared();
    let owner = TestServer::on(Some(&postgres.url), &[]).await;
    let other = owner.second_node().await;
    let far = Api::new(other.address());
    let club = Club::of(&owner, 1).await;
    let lost = &club.tokens[0];
    let mut playing = owner.solo(lost, "shunt", json!({})).await;
    let mut relayed = far.enter(playing.code(), lost).await;
    let mut page = owner.follow(&club.code, lost).await.unwrap();
    let phone = new_device(&far, lost, 1).await;
    let mut kept = far.enter(playing.code(), &phone).await;

    remove(&far, &phone, lost).await;
    assert_eq!([playing.closed().await, relayed.closed().await], [Some(1013); 2]);
    assert_eq!(page.next("error").await["code"], "bad_token");
    kept.act(&kept.legal()[0].clone()).await;
}

#[tokio::test]
async fn a_device_linked_under_store_5_stays_linked_and_is_listed() {
    let folder = copy_of(&fixtures()[4]);
    // The hash of 64 zeros.
    let link = "INSERT INTO tokens (hash, player, linked)
                SELECT '60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55', id, 1
                FROM players WHERE name = 'Zoé'";
    let store = rusqlite::Connection::open(folder.path().join("data/tablee.db")).unwrap();
    store.execute(link, []).unwrap();
    drop(store);
    let server = Process::start(folder.path(), &[]).await;
    assert_eq!(server.api.get("/api/me", &token(0)).await.1, json!({ "name": "Zoé", "links": 1 }));
    let first = list(&server.api, &token(0)).await["devices"][1].take();
    assert!(first["label"] == "" && first["seen_ms_ago"].is_null());
}

#[tokio::test(flavor = "multi_thread")]
async fn the_operator_prints_a_link_beside_a_running_server_on_either_store() {
    let postgres = Postgres::shared();
    for store in [&[][..], &["--database-url", &postgres.url]] {
        let folder = TempDir::new().unwrap();
        let server =
            Process::start(folder.path(), &[store, &["--log-level", "trace"]].concat()).await;
        let link = async |more: &[&str]| listing(&folder, &[&["link"], more, store].concat()).await;
        let refusal = async |name| run_on(&folder, &[&["link", name], store].concat()).await;
        let zoe = server.api.player("Zoé").await;
        let game = server.api.solo(&zoe, "shunt", json!({})).await;
        remove(&server.api, &zoe, &zoe).await;

        let printed = link(&[" ZOE\u{301} ", "--public-url", "https://example.org/games"]).await;
        let code = &printed.strip_prefix("https://example.org/games/#link=").unwrap()[..12];
        assert_eq!(use_link(&server.api, code, 1).await["name"], "Zoé");
        assert_eq!(server.api.enter(game.code(), &token(1)).await.state["seat"], "solo");
        assert_eq!(use_link(&server.api, code, 2).await["code"], "link_used");

        assert!(refusal("Nobody").await.unwrap_err().contains("no player has that name"));
        server.api.player("zoé").await;
        let namesakes = refusal("Zoé").await.unwrap_err();
        let id = namesakes.split_once("id: ").unwrap().1.split(' ').next().unwrap();
        let local = link(&[id, "--listen", "127.0.0.1:9000"]).await;
        assert!(local.starts_with("http://127.0.0.1:9000/#link="), "{local}");
        server.stop().await;
        let log = log_of(folder.path());
        assert!(!log.contains(code) && !log.contains(&token(1)));
    }
}
