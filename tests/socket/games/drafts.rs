//! The cat's draft lives in its socket, and reaches the room whole or not at all.

use serde_json::{Value, json};
use tablee_tests::{Client, Duel, Fault, TestServer, eventually};

/// The cat and the mice, with the cat's first turn to play.
async fn at_the_first_turn(server: &TestServer) -> (String, Client, Client) {
    let clock = json!({ "type": "increment", "seconds": 300, "increment": 0 });
    let mut duel = Duel::open(server, json!({ "game": "quantum_cat", "clock": clock })).await;
    duel.set_up().await;
    let Duel { room, players: [cat, mice] } = duel;
    (room, cat, mice)
}

async fn draft(cat: &mut Client, paws: u8) {
    cat.act(&json!({ "type": "token", "paws": paws })).await;
    cat.act(&json!({ "type": "rotate", "tile": "nw", "way": "clockwise" })).await;
}

fn end_turn() -> Value {
    json!({ "type": "end_turn" })
}

async fn log_lines(server: &TestServer) -> i64 {
    server.count("SELECT COUNT(*) FROM log").await
}

#[tokio::test]
async fn a_hidden_action_is_answered_while_the_room_stands_still_and_writes_nothing() {
    let server = TestServer::start().await;
    let (_, mut cat, mut mice) = at_the_first_turn(&server).await;
    let (lines, seq) = (log_lines(&server).await, cat.seq());
    let gate = server.database.gate.lock().await;
    mice.send(json!({ "type": "offer_draw" })).await;
    eventually(async || server.database.is_waiting_to_write("draw_offered")).await;

    draft(&mut cat, 4).await;
    assert_eq!((cat.seq(), &cat.state["drafted"]), (seq + 2, &json!(2)));
    assert_eq!(cat.refused(cat.act_message(&json!({ "type": "reveal" }))).await, "illegal_action");
    assert!(!server.database.is_waiting_to_write(r#""paws":4"#));
    drop(gate);

    cat.act(&end_turn()).await;
    assert_eq!((log_lines(&server).await, &cat.state["drafted"]), (lines + 4, &json!(0)));
    let turn = server.database.writes().into_iter().find(|write| write.contains(r#""paws":4"#));
    assert!(turn.is_some_and(|turn| turn.contains("rotate") && turn.contains("end_turn")));
}

#[tokio::test]
async fn a_draft_outlasts_aids_a_resend_and_a_failed_commit_and_its_clock_runs() {
    let server = TestServer::start().await;
    let (room, mut cat, _mice) = at_the_first_turn(&server).await;
    let first = cat.act_message(&json!({ "type": "token", "paws": 4 }));
    draft(&mut cat, 4).await;
    let (drafted, lines) = (cat.picture(), log_lines(&server).await);

    server.environment.advance(7000);
    assert_eq!(cat.refused(first).await, "stale");
    assert_eq!(cat.next("state").await["clocks"][0]["left_ms"], 293_000);
    for on in [true, false] {
        cat.send(json!({ "type": "aids", "on": on })).await;
        assert_eq!(cat.next("state").await["view"]["danger"].is_array(), on);
    }
    server.database.set(Fault::WritesFail);
    assert_eq!(cat.refused(cat.act_message(&end_turn())).await, "store_failed");
    cat.next("state").await;
    assert_eq!((cat.picture(), log_lines(&server).await), (drafted, lines));

    server.database.set(Fault::WritesLandUnconfirmed);
    cat.act(&end_turn()).await;
    server.database.set(Fault::None);
    assert_eq!(server.enter(&room, &cat.token).await.picture(), cat.picture());
}

#[tokio::test]
async fn each_tab_has_its_own_draft_and_drops_it_when_the_room_moves_on() {
    let server = TestServer::start().await;
    let (room, mut cat, mut mice) = at_the_first_turn(&server).await;
    let start = cat.picture();
    draft(&mut cat, 4).await;
    let mut other = server.enter(&room, &cat.token).await;
    assert_eq!(other.picture(), start);
    draft(&mut other, 2).await;
    other.act(&end_turn()).await;

    cat.until(|cat| cat.state["turn"] == "mice").await;
    assert_eq!(cat.picture(), other.picture());
    mice.catch_up().await;
    assert!(mice.events.contains(&json!({ "type": "token", "paws": 2, "forced": false })));
}

#[tokio::test]
async fn a_time_out_or_a_resignation_drops_the_draft() {
    for resigns in [true, false] {
        let server = TestServer::start().await;
        let (room, mut cat, mut mice) = at_the_first_turn(&server).await;
        let seq = cat.seq();
        draft(&mut cat, 4).await;
        if resigns {
            mice.resign().await;
        } else {
            server.environment.advance(300_000);
            assert_eq!(cat.refused(cat.act_message(&end_turn())).await, "game_over");
        }
        cat.until(Client::is_over).await;
        assert_eq!(cat.seq(), seq);
        assert_eq!(server.enter(&room, &cat.token).await.picture(), cat.picture());
    }
}

#[tokio::test]
async fn a_whole_turn_can_be_sent_without_waiting_for_its_receipts() {
    let server = TestServer::start().await;
    let (room, cat, _mice) = at_the_first_turn(&server).await;
    let mut again = server.dial(&room).await;
    again.send(json!({ "type": "hello", "token": cat.token })).await;
    for (seq, action) in (cat.seq()..).zip([json!({ "type": "token", "paws": 1 }), end_turn()]) {
        again.send(json!({ "type": "act", "seq": seq, "action": action })).await;
    }
    again.until(|again| again.state["turn"] == "mice").await;
    assert_eq!(again.seq(), cat.seq() + 2);
}

#[tokio::test]
async fn a_turn_that_an_earlier_release_left_half_drafted_in_the_log_plays_on() {
    let server = TestServer::start().await;
    let (room, mut cat, _mice) = at_the_first_turn(&server).await;
    draft(&mut cat, 4).await;
    let half_way = cat.picture();
    cat.act(&end_turn()).await;
    let cut = [
        "DELETE FROM log WHERE position = (SELECT MAX(position) FROM log)",
        "UPDATE rooms SET lines = lines - 1",
    ];
    let cut =
        cut.map(|sql| tablee::store::Statement { sql, values: Vec::new(), must_change: true });
    tablee::store::Database::write(&*server.database, cut.into()).await.unwrap();

    let server = server.restart(0).await;
    let mut cat = server.enter(&room, &cat.token).await;
    assert_eq!(cat.picture(), half_way);
    for action in [json!({ "type": "undo" }), end_turn()] {
        cat.act(&action).await;
    }
    assert_eq!(server.enter(&room, &cat.token).await.picture(), cat.picture());
}
