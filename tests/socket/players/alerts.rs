//! Who is alerted of what, and who may subscribe.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Duel, PushService, TestServer};

use crate::dice;
use crate::games::daily::HOUR;

/// A duel by days whose players have both subscribed and left the page.
pub async fn slow_duel(nodes: [&Api; 2], service: &PushService) -> Duel {
    let room = json!({ "game": "boucles_duel", "clock": { "type": "days", "days": 3 } });
    let mut duel = Duel::across(nodes, room).await;
    for (player, device) in duel.players.iter_mut().zip(["host", "guest"]) {
        player.set_hidden(true).await;
        service.subscribe(nodes[0], &player.token, device).await;
    }
    duel
}

/// Each as "device: kind", sorted.
pub async fn sent(server: &TestServer, service: &PushService) -> Vec<String> {
    let pushes = service.all_from(server).await.into_iter();
    let mut sent: Vec<_> = pushes
        .map(|push| format!("{}: {}", push.device, push.alert["kind"].as_str().unwrap()))
        .collect();
    sent.sort();
    sent
}

async fn start() -> (TestServer, PushService) {
    let service = PushService::start().await;
    (TestServer::with(&service.flags()).await, service)
}

#[tokio::test]
async fn each_step_of_a_slow_game_alerts_the_player_who_is_not_looking() {
    let (server, service) = start().await;
    let mut duel = slow_duel([&server, &server], &service).await;
    duel.play(1, &mut dice(1)).await;
    assert_eq!(sent(&server, &service).await, ["guest: turn"]);

    server.environment.advance(53 * HOUR);
    duel.catch_up().await;
    assert_eq!(sent(&server, &service).await, [""; 0]);
    for expected in [&["guest: low_time"][..], &[]] {
        server.environment.advance(2 * HOUR);
        duel.catch_up().await;
        assert_eq!(sent(&server, &service).await, expected);
    }

    duel.players[0].set_hidden(false).await;
    duel.play(1, &mut dice(1)).await;
    assert_eq!(sent(&server, &service).await, [""; 0], "the host is looking");
    duel.players[0].resign().await;
    assert_eq!(sent(&server, &service).await, ["guest: won"]);
    duel.players[0].send(json!({ "type": "rematch" })).await;
    duel.players[0].set_hidden(true).await;
    assert_eq!(sent(&server, &service).await, ["guest: rematch"]);
    duel.players[1].set_hidden(false).await;
    duel.players[1].send(json!({ "type": "rematch" })).await;
    duel.players[1].until(|guest| !guest.is_over()).await;
    assert_eq!(sent(&server, &service).await, ["host: started"]);
}

#[tokio::test]
async fn time_runs_low_and_out_with_every_page_closed() {
    let (server, service) = start().await;
    drop(slow_duel([&server, &server], &service).await);
    let server = server.restart(0).await;
    server.environment.advance(60 * HOUR);
    assert_eq!(service.next().await.alert["kind"], "low_time");
    server.environment.advance(13 * HOUR);
    let mut endings = [service.next().await, service.next().await];
    endings.sort_by(|one, other| one.device.cmp(&other.device));
    assert_eq!(endings.map(|push| push.alert["kind"].clone()), ["won", "lost"]);
}

#[tokio::test]
async fn an_alert_is_in_the_devices_language_and_its_headers_hide_the_room() {
    let (server, service) = start().await;
    let host = server.player("Zoé").await;
    let mut subscription = service.subscription("phone");
    subscription["language"] = "FR-ca".into();
    server.post("/api/me/push", &host, subscription).await;
    let room = server.room(&host, "quantum_cat", json!({})).await;
    server.visitor(&room, "{game} <b>").await.send(json!({ "type": "sit" })).await;
    let push = service.next().await;
    let (title, body) = ("{game} <b> a pris place", "Venez jouer à Quantum Cat.");
    assert_eq!(push.alert, json!({ "kind": "sat", "room": room, "title": title, "body": body }));
    assert!(push.headers["topic"].len() <= 32);
    assert!(!format!("{:?}", push.headers).contains(&room));
    let key = server.get("/api/server", &host).await.1["push_key"].as_str().unwrap().to_owned();
    assert!(push.headers["authorization"].to_str().unwrap().ends_with(&key));
    let server = server.restart(0).await;
    assert_eq!(server.get("/api/server", &host).await.1["push_key"], key);
}

#[tokio::test]
async fn a_subscription_ends_with_its_switch_its_link_or_its_player() {
    let (server, service) = start().await;
    let mut duel = slow_duel([&server, &server], &service).await;
    let guest = duel.players[1].token.clone();
    let link = server.create("/api/me/links", &guest, Value::Null, "token").await;
    service.subscribe(&server, &link, "tablet").await;
    service.subscribe(&server, &link, "tablet").await;
    duel.play(1, &mut dice(1)).await;
    assert_eq!(sent(&server, &service).await, ["guest: turn", "tablet: turn"]);

    server.send(Method::DELETE, "/api/me/links", &guest, Value::Null).await;
    let off = service.subscription("host");
    server.send(Method::DELETE, "/api/me/push", &duel.players[0].token, off).await;
    duel.play(2, &mut dice(1)).await;
    assert_eq!(sent(&server, &service).await, ["guest: turn"]);

    server.send(Method::DELETE, "/api/me", &guest, Value::Null).await;
    duel.players[0].until(Client::is_over).await;
    assert_eq!(sent(&server, &service).await, [""; 0]);
    assert_eq!(server.count("SELECT COUNT(*) FROM subscriptions").await, 0);
}

#[tokio::test]
async fn a_bad_subscription_is_refused_with_its_cause() {
    let (server, service) = start().await;
    let token = server.player("Zoé").await;
    let refusal = async |server: &TestServer, subscription| {
        let (status, body) = server.post("/api/me/push", &token, subscription).await;
        format!("{status} {}", body["code"].as_str().unwrap())
    };
    let changed = |pointer: &str, value: &str| {
        let mut subscription = service.subscription("phone");
        *subscription.pointer_mut(pointer).unwrap() = value.into();
        subscription
    };
    for endpoint in [&format!("http://{}/a", server.address), "nonsense", ""] {
        let refused = refusal(&server, changed("/endpoint", endpoint)).await;
        assert_eq!(refused, "400 unknown_push_service");
    }
    let off_the_curve = format!("BA{}", "A".repeat(85));
    for (key, value) in [("p256dh", &*off_the_curve), ("p256dh", "é"), ("auth", "AAAA")] {
        let refused = refusal(&server, changed(&format!("/keys/{key}"), value)).await;
        assert_eq!(refused, "400 bad_push_keys");
    }
    for device in 0..40 {
        service.subscribe(&server, &token, &device.to_string()).await;
    }
    assert_eq!(refusal(&server, service.subscription("40")).await, "400 too_many_subscriptions");
    service.subscribe(&server, &token, "39").await;

    let server = server.restart_with(0, &["--no-push"]).await;
    assert_eq!(refusal(&server, service.subscription("0")).await, "403 no_push");
    assert_eq!(server.get("/api/server", &token).await.1["push_key"], Value::Null);
}

#[tokio::test]
async fn a_turn_that_came_to_an_untouched_page_is_alerted_when_the_page_says_so() {
    let untouched = json!({ "type": "visibility", "hidden": true, "untouched_ms": 60_000 });
    for (since_the_turn, expected) in [(30_000, &["guest: turn"][..]), (59_500, &[])] {
        let (server, service) = start().await;
        let mut duel = slow_duel([&server, &server], &service).await;
        duel.players[1].set_hidden(false).await;
        duel.play(1, &mut dice(1)).await;
        assert_eq!(sent(&server, &service).await, [""; 0]);
        server.environment.advance(since_the_turn);
        for _ in 0..2 {
            duel.players[1].send(untouched.clone()).await;
        }
        duel.catch_up().await;
        assert_eq!(sent(&server, &service).await, expected);
    }
}
