//! What a chat app shows for an invite.

use reqwest::Method;
use serde_json::json;
use tablee_tests::{Api, Duel, TestServer};

async fn page(api: &Api, path: &str) -> String {
    let answer = api.request(Method::GET, path).send().await.unwrap();
    assert_eq!(answer.status(), 200);
    answer.text().await.unwrap()
}

fn tag<'p>(page: &'p str, name: &str) -> &'p str {
    let (_, rest) = page.split_once(&format!(r#"property="og:{name}" content=""#)).unwrap();
    rest.split('"').next().unwrap()
}

#[tokio::test]
async fn an_invite_shows_the_games_picture_and_the_hosts_name_as_text() {
    let server = TestServer::start().await;
    let token = server.player(r#""><b>{game}&"#).await;
    for game in ["quantum_cat", "boucles_duel", "boucles", "shunt"] {
        let path = format!("/r/{}", server.room(&token, game, json!({})).await.to_lowercase());
        let english = page(&server, &path).await;
        assert!(tag(&english, "title").contains("&quot;&gt;&lt;b&gt;{game}&amp;"), "{english}");
        let french =
            page(&server.with_header("accept-language", "de, fr-CA;q=0.8, en;q=0.5"), &path).await;
        assert_ne!(tag(&french, "description"), tag(&english, "description"));

        assert_eq!(tag(&english, "url"), format!("http://{}{path}", server.address));
        let image = format!("/preview/{game}.png");
        assert_eq!(tag(&english, "image"), format!("http://{}{image}", server.address));
        let image = server.request(Method::GET, &image).send().await.unwrap();
        assert!(image.bytes().await.unwrap().starts_with(b"\x89PNG"));
    }
}

#[tokio::test]
async fn a_closed_or_unknown_room_gets_the_general_preview() {
    let server = TestServer::with(&["--public-url", "https://example.org/games/"]).await;
    let general = page(&server, "/").await;
    assert_eq!(tag(&general, "image"), "https://example.org/games/preview/tablee.png");
    let daily = server.room(&server.player("Solo").await, "shunt", json!({ "daily": true })).await;
    assert_eq!(tag(&general, "url"), "https://example.org/games/");
    let general_at = |code: &str| {
        let url = r#"og:url" content="https://example.org/games/"#;
        general.replace(url, &format!("{url}r/{code}"))
    };
    for code in [&daily, "000000000000", "%FF", "short"] {
        assert_eq!(page(&server, &format!("/r/{code}")).await, general_at(code));
    }
    for closing in [json!({ "locked": true }), json!({ "spectators": false })] {
        let Duel { room, players: [mut host, _guest] } = Duel::quantum_cat(&server).await;
        assert!(tag(&page(&server, &format!("/r/{room}")).await, "title").contains("Host"));
        let mut message = closing;
        message["type"] = "set_access".into();
        host.send(message).await;
        host.next("room").await;
        assert_eq!(page(&server, &format!("/r/{room}")).await, general_at(&room));
    }
}

#[tokio::test]
async fn looking_for_previews_counts_as_guessing() {
    let server = TestServer::with(&[]).await;
    let room = Duel::quantum_cat(&server).await.room;
    for guess in 0..1200 {
        page(&server, &format!("/r/{guess:012}")).await;
    }
    assert!(!page(&server, &format!("/r/{room}")).await.contains("Host"));
    assert_eq!(server.get(&format!("/api/rooms/{room}"), "").await.0, 429);
}
