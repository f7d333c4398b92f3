//! A club's page and its projector show nothing of the cat, even to an organiser who plays it.

use serde_json::json;
use tablee_protocol::Seat;
use tablee_tests::{Club, TestServer};

use super::quantum_cat::play_draft;
use super::routes::every_club_route;
use super::script::{self, Twins};

async fn overheard(twins: &Twins, which: usize) -> Vec<String> {
    let server = TestServer::on(None, &["--no-rate-limits"]).await;
    *server.environment.game_seed.lock().unwrap() = Some(twins.seeds[which]);
    let club = Club::of(&server, 3).await;
    let organiser = &club.tokens[0];
    let room = club.seat([0, 1], json!({ "game": "quantum_cat", "options": twins.options })).await;
    let (mut cat, mut mice) =
        (server.enter(&room, organiser).await, server.enter(&room, &club.tokens[1]).await);
    let only_watch = json!({ "spectator": true, "seat": "cat" });
    let mut projector = server.enter_with(&room, organiser, only_watch.clone()).await;
    let key = club.projector_key().await;
    let as_the_cat = json!({ "seat": "cat" });
    let mut keyed = server.enter_with(&room, &key, as_the_cat.clone()).await;
    let mut heard = Vec::new();
    for (number, step) in twins.steps.iter().enumerate() {
        let (last, draft) = step.actions[which].split_last().unwrap();
        let (early, late) = draft.split_at(if which == 0 { 0 } else { draft.len() });
        play_draft(&server, &mut cat, early).await;
        if number % 7 == 0 {
            projector.send(json!({ "type": "aids", "on": true })).await;
            assert_eq!(projector.refused(json!({ "type": "resign" })).await, "not_seated");
            heard.extend(server.enter_with(&room, organiser, only_watch.clone()).await.transcript);
            heard.extend(every_club_route(&server, &club.code, &room, &club.tokens[2]).await);
            heard.extend(server.follow(&club.code, &club.tokens[2]).await.unwrap().transcript);
            heard.extend(server.enter_with(&room, &key, as_the_cat.clone()).await.transcript);
            heard.extend(server.follow_changes(&club.code, &key).await.transcript);
            heard.push(server.get(&format!("/api/projectors/{key}"), "").await.1.to_string());
            for path in ["/evenings", "/evenings/1"] {
                heard.push(server.get(&club.path(path), organiser).await.1.to_string());
            }
        }
        play_draft(&server, &mut cat, late).await;
        if step.seat == Seat::Cat { &mut cat } else { &mut mice }.act(&json!(last)).await;
        projector.next("state").await;
        keyed.next("state").await;
        if step.seat == Seat::Mice {
            cat.next("state").await;
        }
    }
    assert!(
        heard.iter().any(|frame| frame.starts_with(r#"{"type":"club""#) && frame.contains(&room))
    );
    [heard, projector.transcript, keyed.transcript].concat()
}

#[tokio::test(flavor = "multi_thread")]
async fn twin_games_look_the_same_from_the_club_and_its_projector() {
    let twins = script::twins(4);
    let (one, other) = tokio::join!(overheard(&twins, 0), overheard(&twins, 1));
    super::assert_same(&one, &other);
}
