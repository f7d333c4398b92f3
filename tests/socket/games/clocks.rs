//! Clocks, draws and opponents who leave.

use serde_json::{Value, json};
use tablee_tests::{Client, Duel, Fault, TestServer, eventually};

use super::daily::HOUR;

async fn timed(server: &TestServer, clock: Value) -> Duel {
    Duel::open(server, json!({ "game": "quantum_cat", "clock": clock })).await
}

fn blitz() -> Value {
    json!({ "type": "increment", "seconds": 300, "increment": 5 })
}

fn seconds_left(client: &Client) -> [i64; 2] {
    [0, 1].map(|place| client.state["clocks"][place]["left_ms"].as_i64().unwrap() / 1000)
}

#[tokio::test]
async fn the_mover_is_charged_and_gains_the_increment_once_a_turn() {
    let server = TestServer::start().await;
    let [mut cat, mut mice] = timed(&server, blitz()).await.players;
    server.environment.advance(20_000);
    cat.act(&json!({ "type": "hide", "cell": "e5" })).await;
    assert_eq!(seconds_left(&cat), [285, 300]);
    for cell in ["a1", "a9", "i1", "i9"] {
        server.environment.advance(10_000);
        mice.act(&json!({ "type": "place_mouse", "cell": cell })).await;
    }
    assert_eq!(seconds_left(&mice), [285, 265]);
    server.environment.advance(285_000);
    assert_eq!(
        cat.refused(cat.act_message(&json!({ "type": "place_cheese", "cell": "e5" }))).await,
        "game_over"
    );
    assert_eq!(cat.state["outcome"], json!({ "winner": "mice", "reason": "out_of_time" }));
    assert_eq!(seconds_left(&cat), [0, 265]);
}

#[tokio::test]
async fn a_clock_runs_out_by_itself_with_players_there_or_not() {
    let server = TestServer::start().await;
    let deserted = timed(&server, json!({ "type": "days", "days": 3 })).await;
    let token = deserted.players[0].token.clone();
    drop(deserted);
    let [_cat, mut mice] =
        timed(&server, json!({ "type": "increment", "seconds": 1, "increment": 0 })).await.players;
    server.environment.advance(72 * HOUR);
    mice.until(Client::is_over).await;
    let ending = async || {
        server.get("/api/me/rooms", &token).await.1["rooms"][0]["outcome"]["reason"].take()
    };
    eventually(async || ending().await == "out_of_time").await;
}

#[tokio::test]
async fn days_are_for_each_turn_and_time_while_the_server_was_down_is_not_charged() {
    let server = TestServer::start().await;
    let mut duel = timed(&server, json!({ "type": "days", "days": 1 })).await;
    server.environment.advance(23 * HOUR);
    duel.players[0].act(&json!({ "type": "hide", "cell": "e5" })).await;
    server.environment.advance(2 * HOUR);
    let server = server.restart(100 * HOUR).await;
    server.environment.advance(HOUR);
    let server = server.restart(100 * HOUR).await;
    duel.reconnect(&server).await;
    assert_eq!(seconds_left(&duel.players[1]), [24 * 3600, 21 * 3600]);
}

#[tokio::test]
async fn time_while_the_store_could_not_save_is_not_charged() {
    let server = TestServer::start().await;
    let [mut cat, _mice] = timed(&server, blitz()).await.players;
    server.database.set(Fault::WritesFail);
    server.environment.advance(100_000);
    eventually(async || {
        cat.catch_up().await;
        seconds_left(&cat) == [300, 300]
    })
    .await;
    server.environment.advance(HOUR);
    server.database.set(Fault::None);
    cat.act(&json!({ "type": "hide", "cell": "e5" })).await;
    assert_eq!(seconds_left(&cat), [305, 300]);
}

#[tokio::test]
async fn the_win_can_be_claimed_a_minute_after_the_opponent_left_a_timed_game() {
    let server = TestServer::start().await;
    for (clock, can_claim) in [(blitz(), true), (json!({ "type": "none" }), false)] {
        let [cat, mut mice] = timed(&server, clock).await.players;
        let claim = json!({ "type": "claim_win" });
        assert_eq!(mice.refused(claim.clone()).await, "nothing_to_claim");
        drop(cat);
        let away = mice.next("room").await["seats"][0].take();
        assert_eq!(away["forfeits_in_ms"] == 60_000, can_claim);
        server.environment.advance(59_999);
        assert_eq!(mice.refused(claim.clone()).await, "nothing_to_claim");
        server.environment.advance(1);
        mice.send(claim).await;
        let answer = mice.next(if can_claim { "state" } else { "error" }).await;
        assert_eq!(answer["outcome"] == json!({ "winner": "mice", "reason": "left" }), can_claim);
    }
}

#[tokio::test]
async fn a_draw_offer_is_declined_lapses_with_the_opponents_turn_or_is_accepted() {
    let server = TestServer::start().await;
    let [mut cat, mut mice] = Duel::quantum_cat(&server).await.players;
    let offers = |client: &Client| client.room["seats"][1]["offers_draw"] == true;
    for answer in [
        json!({ "type": "decline_draw" }),
        cat.act_message(&json!({ "type": "hide", "cell": "e5" })),
        json!({ "type": "offer_draw" }),
    ] {
        mice.send(json!({ "type": "offer_draw" })).await;
        mice.until(offers).await;
        assert!(!mice.is_over());
        cat.send(answer).await;
        mice.until(|mice| !offers(mice)).await;
    }
    mice.until(Client::is_over).await;
    assert_eq!(mice.state["outcome"], json!({ "winner": null, "reason": "agreed" }));
    assert_eq!(mice.room["drawn_games"], 1);
}
