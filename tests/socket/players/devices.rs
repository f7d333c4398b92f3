//! A seat is never lost with a browser: the page's own header, the cookie, and pairing codes.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Duel, TestServer};

/// A browser's side of `POST /api/device`: it keeps the cookie and sends it back.
struct Browser {
    api: Api,
    set_cookie: String,
}

impl Browser {
    fn at(server: &Api, origin: &str) -> Self {
        Self { api: server.with_header("origin", origin), set_cookie: String::new() }
    }

    fn cookie(&self) -> &str {
        self.set_cookie.split(';').next().unwrap()
    }

    async fn change(&mut self, change: Value) -> Value {
        let request = self.api.request(Method::POST, "/api/device").header("cookie", self.cookie());
        let answer = request.json(&change).send().await.unwrap();
        if let Some(cookie) = answer.headers().get("set-cookie") {
            self.set_cookie = cookie.to_str().unwrap().into();
        }
        answer.json().await.unwrap()
    }
}

fn own_origin(server: &Api) -> String {
    format!("http://{}", server.address)
}

#[tokio::test]
async fn the_pages_own_header_works_beside_a_proxys_password() {
    let server = TestServer::start().await;
    let token = server.player("Zoé").await;
    let behind_password = server.with_header("authorization", "Basic em9lOnNlY3JldA==");
    let get = async |api: &Api, path| Api::answer(api.request(Method::GET, path)).await;
    assert_eq!(get(&behind_password, "/api/rooms").await.0, 200);
    assert_eq!(get(&behind_password, "/api/me").await.0, 401);
    let page = behind_password.with_header("x-tablee-token", &token);
    assert_eq!(get(&page, "/api/me").await.1["name"], "Zoé");
}

#[tokio::test]
async fn the_cookie_gives_a_page_its_tokens_back_and_authorises_nothing() {
    let server = TestServer::start().await;
    let (marie, tom, dormant) =
        (server.player("Marie").await, server.player("Tom").await, "7".repeat(64));
    let mut browser = Browser::at(&server, &own_origin(&server));
    browser.change(json!({ "add": [marie, dormant, "junk"] })).await;
    browser.change(json!({ "add": [tom, marie] })).await;
    assert_eq!(browser.change(json!({})).await["tokens"], json!([tom, marie, dormant]));
    assert_eq!(browser.change(json!({ "remove": [tom, dormant] })).await["tokens"], json!([marie]));
    for attribute in ["HttpOnly", "SameSite=Strict", "Path=/api/device", "Max-Age=34560000"] {
        assert!(browser.set_cookie.contains(attribute), "{}", browser.set_cookie);
    }

    let with_cookie = server.with_header("cookie", browser.cookie());
    assert_eq!(Api::answer(with_cookie.request(Method::GET, "/api/me")).await.0, 401);
    assert_eq!(server.get("/api/me", browser.cookie().split_once('=').unwrap().1).await.0, 401);
    for elsewhere in ["https://example.org", "http://127.0.0.1:1", "null"] {
        let mut page =
            Browser { set_cookie: browser.set_cookie.clone(), ..Browser::at(&server, elsewhere) };
        assert_eq!(page.change(json!({})).await["code"], "bad_origin");
    }

    let class: Vec<_> = (0..50).map(|pupil| format!("{pupil:064}")).collect();
    assert_eq!(browser.change(json!({ "add": class })).await["code"], "too_many_players");
    browser.change(json!({ "add": class[1..] })).await;
    assert!(browser.set_cookie.len() < 4096);
    assert_eq!(browser.change(json!({})).await["tokens"][49], marie);
}

#[tokio::test]
async fn each_port_and_sub_path_has_its_own_cookie() {
    let server = TestServer::with(&["--public-url", "https://example.org/games/"]).await;
    let add = json!({ "add": [server.player("Zoé").await] });
    let mut public = Browser::at(&server, "https://example.org");
    public.change(add).await;
    assert!(
        public.set_cookie.contains("Secure")
            && public.set_cookie.contains("Path=/games/api/device")
    );
    let mut local =
        Browser { set_cookie: public.set_cookie, ..Browser::at(&server, &own_origin(&server)) };
    assert_eq!(local.change(json!({})).await["tokens"], json!([]));
}

async fn ask_for(server: &Api, room: &str, seat: Value) -> (String, String) {
    let (status, pairing) =
        server.post("/api/pairings", "", json!({ "room": room, "seat": seat })).await;
    assert_eq!(status, 201);
    (pairing["code"].as_str().unwrap().into(), pairing["token"].as_str().unwrap().into())
}

async fn approve(server: &Api, token: &str, code: &str) -> (u16, Value) {
    server.post("/api/me/pairings", token, json!({ "code": code })).await
}

#[tokio::test]
async fn a_code_typed_by_the_seats_own_player_brings_a_second_browser_to_it() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    let (room, cat, mice) =
        (duel.room.clone(), duel.players[0].token.clone(), duel.players[1].token.clone());
    let spectator = server.visitor(&room, "Watcher").await.token;
    let (code, token) = ask_for(&server, &room, json!("cat")).await;
    // The code is for whoever had the seat when it was asked for.
    duel.players[0].resign().await;
    duel.rematch(json!({ "type": "rematch" })).await;

    for other in [&mice, &spectator] {
        assert_eq!(approve(&server, other, &code).await.1["code"], "not_your_seat");
    }
    assert_eq!(approve(&server, &token, &code).await.0, 401);
    assert_eq!(server.get("/api/pairings", &token).await.1, json!({ "state": "waiting" }));
    assert_eq!(server.dial(&room).await.hello(&token).await.unwrap_err()["code"], "bad_token");

    let typed = format!(" {}-{} ", &code[..4], &code[4..]).to_lowercase();
    let twice = tokio::join!(approve(&server, &cat, &typed), approve(&server, &cat, &code));
    assert_eq!([twice.0, twice.1], [0, 1].map(|_| (200, json!({ "room": room }))));
    assert_eq!(
        server.get("/api/pairings", &token).await.1,
        json!({ "state": "linked", "name": "Host" })
    );
    assert_eq!(server.enter(&room, &token).await.state["seat"], "mice");
    assert!(!server.database.writes().concat().contains(&token));

    server.send(Method::DELETE, "/api/me/links", &cat, json!({})).await;
    assert_eq!(approve(&server, &cat, &code).await.1["code"], "unknown_pairing");
    assert_eq!(server.get("/api/pairings", &token).await.1["state"], "lapsed");
}

#[tokio::test]
async fn a_code_that_names_no_seat_gives_only_the_approvers_own_and_soon_lapses() {
    let server = TestServer::start().await;
    let Duel { room, players: [cat, mice] } = Duel::quantum_cat(&server).await;
    let spectator = server.visitor(&room, "Watcher").await.token;
    let (code, token) = ask_for(&server, &room, Value::Null).await;
    assert_eq!(approve(&server, &spectator, &code).await.0, 403);
    assert_eq!(approve(&server, &mice.token, &code).await.0, 200);
    assert_eq!(approve(&server, &cat.token, &code).await.0, 403);
    assert_eq!(server.enter(&room, &token).await.state["seat"], "mice");

    let (code, token) = ask_for(&server, &room, json!("cat")).await;
    server.environment.advance(5 * 60_000);
    assert_eq!(approve(&server, &cat.token, &code).await.0, 404);
    assert_eq!(server.get("/api/pairings", &token).await.1["state"], "lapsed");
}

#[tokio::test]
async fn guessing_pairing_codes_shuts_out_the_right_one_too() {
    let server = TestServer::with(&[]).await;
    let Duel { room, players: [cat, _mice] } = Duel::quantum_cat(&server).await;
    let (code, _) = ask_for(&server, &room, json!("cat")).await;
    let mut guesses = 0;
    while approve(&server, &cat.token, &format!("{guesses:08}")).await.0 == 404 {
        guesses += 1;
        assert!(guesses < 1200);
    }
    assert_eq!(approve(&server, &cat.token, &code).await.0, 429);
}
