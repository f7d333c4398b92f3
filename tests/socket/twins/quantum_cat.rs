//! The mice and spectators learn nothing of the cat's cell, its draft or the box.

use serde_json::json;
use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::CatAction;
use tablee_tests::{Api, Client, Duel, Postgres, PushService, TestServer};

use super::routes::{every_route, leave};
use super::script::{self, Twins};

/// Draws every kind of frame, refusals too, since a refusal could tell as much as a view.
async fn probe(mice: &mut Client) {
    let mut probes = vec![json!({ "type": "undo" }), json!({ "type": "reveal" })];
    probes.extend(["d4", "e5", "f6"].map(|cell| json!({ "type": "move", "to": cell })));
    probes.extend(["mee", "schroedinger"].map(|mouse| json!({ "type": "eat", "mouse": mouse })));
    mice.send(json!({ "type": "chat", "phrase": "one_moment" })).await;
    mice.send(json!({ "type": "offer_draw" })).await;
    mice.send(json!({ "type": "decline_rematch" })).await;
    for on in [true, false] {
        mice.send(json!({ "type": "visibility", "hidden": on })).await;
        mice.send(json!({ "type": "aids", "on": on })).await;
    }
    mice.set_hidden(true).await;
    mice.refused(json!({ "type": "claim_win" })).await;
    for probe in probes {
        if !mice.legal().contains(&probe) {
            mice.refused(mice.act_message(&probe)).await;
        }
    }
}

/// Takes ten seconds, however many actions there are.
pub async fn play_draft(server: &TestServer, cat: &mut Client, draft: &[CatAction]) {
    for action in draft {
        server.environment.advance(100);
        cat.act(&json!(action)).await;
    }
    server.environment.advance(10_000 - 100 * draft.len() as i64);
}

/// Plays one of the twins, and gives all that the mice and a spectator were sent.
/// With PostgreSQL, they reach the room through a second node.
async fn overheard(twins: &Twins, which: usize, postgres: Option<&str>) -> Vec<String> {
    let service = PushService::start().await;
    let server = TestServer::on(postgres, &service.flags()).await;
    let far = Api::new(if postgres.is_some() {
        server.second_node().await.address()
    } else {
        server.address
    });
    *server.environment.game_seed.lock().unwrap() = Some(twins.seeds[which]);
    let clock = json!({ "type": "increment", "seconds": 10_000, "increment": 30 });
    let room =
        json!({ "game": "quantum_cat", "options": twins.options, "clock": clock, "listed": true });
    let duel = Duel::across([&server, &far], room).await;
    let Duel { room, players: [mut cat, mut mice] } = duel;
    let mut watcher = far.visitor(&room, "Watcher").await;
    let mut lean = Vec::new();
    for token in [&mice.token, &watcher.token] {
        let hello = json!({ "changes": true, "aids": true, "hidden": true });
        lean.push(far.enter_with(&room, token, hello).await);
    }
    service.subscribe(&far, &mice.token, "mice").await;
    mice.set_hidden(true).await;
    let mut heard = Vec::new();
    for (number, step) in twins.steps.iter().enumerate() {
        let (last, draft) = step.actions[which].split_last().unwrap();
        // Outsiders look in before one twin's draft and after the other's, at the same time of day.
        let (early, late) = draft.split_at(if which == 0 { 0 } else { draft.len() });
        play_draft(&server, &mut cat, early).await;
        if number % 7 == 0 {
            probe(&mut mice).await;
            for token in [&mice.token, &watcher.token] {
                let mut second_tab = far.enter(&room, token).await;
                second_tab.next("chat").await;
                second_tab.set_hidden(true).await;
                heard.extend(second_tab.transcript);
                heard.extend(every_route(&far, &room, token).await);
            }
        }
        play_draft(&server, &mut cat, late).await;
        assert!(service.all_from(&server).await.is_empty(), "a draft raised an alert");
        if step.seat == Seat::Cat { &mut cat } else { &mut mice }.act(&json!(last)).await;
        watcher.next("state").await;
        for socket in &mut lean {
            socket.next("state").await;
        }
        if step.seat == Seat::Mice {
            cat.next("state").await;
        }
        for push in service.all_from(&server).await {
            let seen_by_service =
                ["topic", "ttl", "content-length"].map(|name| &push.headers[name]);
            heard.push(format!("alert at step {number}: {} {seen_by_service:?}", push.alert));
        }
    }
    mice.catch_up().await;
    heard.extend(leave(&far, &room, &watcher.token).await);
    heard.extend(lean.into_iter().flat_map(|socket| socket.transcript));
    [heard, mice.transcript, watcher.transcript].concat()
}

async fn compare(number: u64, postgres: Option<&str>) {
    let twins = script::twins(number);
    let (one, other) = tokio::join!(overheard(&twins, 0, postgres), overheard(&twins, 1, postgres));
    super::assert_same(&one, &other);
    assert!(one.len() > twins.steps.len() * 2);
    assert!(one.iter().any(|heard| heard.starts_with("alert at step")));
}

#[tokio::test(flavor = "multi_thread")]
async fn twin_games_send_the_mice_and_spectators_the_same_bytes_on_every_route() {
    for number in 0..3 {
        compare(number, None).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn twin_games_look_the_same_across_nodes() {
    compare(3, Some(&Postgres::shared().url)).await;
}
