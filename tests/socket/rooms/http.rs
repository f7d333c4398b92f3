//! The HTTP side of the contract.

use reqwest::Method;
use serde_json::json;
use tablee_tests::{Api, Duel, TestServer};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

#[tokio::test]
async fn a_player_gets_their_name_as_kept_or_a_made_up_one() {
    let server = TestServer::start().await;
    let (status, player) = server.post("/api/players", "", json!({ "name": " Zoe\u{301} " })).await;
    assert_eq!((status, &player["name"]), (201, &json!("Zoé")));
    assert_eq!(server.get("/api/me", player["token"].as_str().unwrap()).await.1["name"], "Zoé");
    let (status, nameless) = Api::answer(server.request(Method::POST, "/api/players")).await;
    assert!(status == 201 && nameless["name"].as_str().unwrap().len() > 3);
}

#[tokio::test]
async fn tokens_are_stored_hashed() {
    let server = TestServer::start().await;
    let token = server.player("Findable").await;
    let stored = server.database.writes().concat();
    assert!(stored.contains("Findable") && !stored.contains(&token));
}

#[tokio::test]
async fn a_new_name_shows_at_once_in_the_players_rooms() {
    let server = TestServer::start().await;
    let [cat, mut mice] = Duel::quantum_cat(&server).await.players;
    server.send(Method::PATCH, "/api/me", &cat.token, json!({ "name": "Milton" })).await;
    assert_eq!(mice.next("room").await["seats"][0]["player"]["name"], "Milton");
}

#[tokio::test]
async fn a_code_typed_loosely_opens_the_same_room() {
    let server = TestServer::start().await;
    let token = server.player("Host").await;
    let room = server.room(&token, "quantum_cat", json!({})).await;
    let typed = format!("{}%20{}.", &room[..6], &room[6..]).to_lowercase();
    assert_eq!(server.get(&format!("/api/rooms/{typed}"), &token).await.1["room"], room);
    assert_eq!(server.enter(&typed, &token).await.room["room"], room);
}

#[tokio::test]
async fn every_refusal_has_a_status_a_code_and_a_sentence() {
    let server = TestServer::start().await;
    let token = server.player("Host").await;
    let large = json!({ "name": "x".repeat(20_000) }).to_string();
    for (request, bearer, body, status, code) in [
        ("POST /api/players", "", "{nope", 400, "malformed"),
        ("POST /api/players", "", r#"["Zoé"]"#, 400, "malformed"),
        ("POST /api/players", "", r#"{"name":7}"#, 400, "malformed"),
        ("POST /api/players", "", r#"{"name":"\u200b"}"#, 400, "bad_name"),
        ("POST /api/players", "", &large, 413, "too_large"),
        ("POST /api/rooms", "nope", r#"{"game":"quantum_cat"}"#, 401, "bad_token"),
        ("POST /api/rooms", &token, r#"{"game":"chess"}"#, 400, "unknown_game"),
        (
            "POST /api/rooms",
            &token,
            r#"{"game":"quantum_cat","options":{"x":1}}"#,
            400,
            "unknown_option",
        ),
        ("GET /api/rooms/000000000000/ws", "", "", 404, "unknown_room"),
        ("GET /api/rooms/%FF", &token, "", 404, "unknown_room"),
        ("PUT /api/players", "", "", 405, "method_not_allowed"),
        ("GET /api/nothing", "", "", 404, "not_found"),
        ("GET /assets/gone.js", "", "", 404, "not_found"),
    ] {
        let (method, path) = request.split_once(' ').unwrap();
        let sent = server.request(method.parse().unwrap(), path).bearer_auth(bearer);
        let (got, refusal) = Api::answer(sent.body(body.to_owned())).await;
        assert_eq!((got, refusal["code"].as_str()), (status, Some(code)), "{request} {body:.40}");
        assert!(refusal["message"].as_str().unwrap().ends_with('.'));
    }
}

#[tokio::test]
async fn under_a_sub_path_the_page_knows_its_base_whether_or_not_the_proxy_strips_it() {
    let server = TestServer::with(&["--public-url", "https://example.org/games"]).await;
    for path in ["/games", "/games/", "/games/r/ABC", "/r/ABC", "/settings."] {
        let page = server.request(Method::GET, path).send().await.unwrap();
        assert!(page.text().await.unwrap().contains(r#"<base href="/games/""#), "{path}");
    }
    let (_, info) = server.get("/games/api/server", "").await;
    assert_eq!(info["public_url"], "https://example.org/games/");
}

#[tokio::test]
async fn an_answer_that_leaves_a_body_unread_says_that_the_connection_ends() {
    let server = TestServer::start().await;
    for (path, rest, closes) in [
        ("/api/replays", "Content-Length: 5000000\r\n\r\n", true),
        ("/api/rooms", "Content-Length: 2\r\n\r\n", true),
        ("/api/nothing", "Transfer-Encoding: chunked\r\n\r\n", true),
        ("/healthz", "Content-Length: 2\r\n\r\n", true),
        ("/api/players", "Content-Length: 2\r\n\r\n{}", false),
        ("/api/players", "Content-Length: 2\r\n\r\n{]", false),
        ("/api/rooms", "\r\n", false),
    ] {
        let mut stream = TcpStream::connect(server.address).await.unwrap();
        let request = format!("POST {path} HTTP/1.1\r\nHost: x\r\n{rest}");
        stream.write_all(request.as_bytes()).await.unwrap();
        let (mut answer, mut head) = (BufReader::new(stream), String::new());
        while answer.read_line(&mut head).await.unwrap() > "\r\n".len() {}
        assert_eq!(head.contains("connection: close"), closes, "{request}");
    }
}

#[tokio::test]
async fn headers_are_refused_past_their_stated_limit() {
    let server = TestServer::start().await;
    for (kib, status) in [(31, 200), (33, 431), (49, 431)] {
        let padded = server.with_header("x-padding", &"x".repeat(kib * 1024));
        assert_eq!(padded.get("/healthz", "").await.0, status, "{kib} KiB");
    }
}
