//! What a chat app shows for an invite.

use reqwest::Method;
use serde_json::json;
use tablee_tests::{Api, Duel, TestServer, tablee};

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

        assert_eq!(tag(&english, "url"), format!("http://{}{path}", server.address));
        let image = format!("/preview/{game}.png");
        assert_eq!(tag(&english, "image"), format!("http://{}{image}", server.address));
        let image = server.request(Method::GET, &image).send().await.unwrap();
        assert!(image.bytes().await.unwrap().starts_with(b"\x89PNG"));
    }
}

#[tokio::test]
async fn a_preview_is_in_the_first_language_that_we_have() {
    let server = TestServer::start().await;
    let room = server.room(&server.player("Zoé").await, "boucles_duel", json!({})).await;
    let mut descriptions = std::collections::HashSet::new();
    for (wanted, title) in [
        ("ja, fr-CA;q=0.8, en;q=0.5", "Zoé vous invite"),
        ("DE-at, fr", "Zoé lädt dich"),
        ("es-MX", "Zoé te invita"),
        ("ja", "Zoé invites you to play Boucles"),
    ] {
        let page =
            page(&server.with_header("accept-language", wanted), &format!("/r/{room}")).await;
        assert!(tag(&page, "title").starts_with(title), "{page}");
        assert!(descriptions.insert(tag(&page, "description").to_owned()));
    }
}

#[tokio::test]
async fn a_right_to_left_name_is_kept_apart_from_its_sentence() {
    let server = TestServer::start().await;
    let room = server.room(&server.player("ليلى 2").await, "boucles_duel", json!({})).await;
    let page = page(&server, &format!("/r/{room}")).await;
    assert_eq!(tag(&page, "title"), "\u{2068}ليلى 2\u{2069} invites you to play Boucles");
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

#[tokio::test]
async fn every_page_names_the_operators_notice_which_must_be_a_web_page() {
    let server = TestServer::with(&["--about-url", " HTTPS://example.org/a?b=1&c=\"#d "]).await;
    let url = "https://example.org/a?b=1&c=%22#d";
    assert_eq!(server.get("/api/server", "").await.1["about_url"], url);
    for path in ["/", "/r/000000000000", "/settings"] {
        assert!(page(&server, path).await.contains(&url.replace('&', "&amp;")));
    }
    for bad in ["javascript:alert(1)", "data:text/html,x", "file:///a", "example.org", "/about"] {
        let refused = tablee().args(["--about-url", bad]).output().await.unwrap();
        assert_eq!(refused.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&refused.stderr).contains("an http or https address"));
    }
}
