//! The record between two people, and challenges.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Duel, PushService, TestServer, eventually};

use super::alerts::sent;
use crate::games::daily::HOUR;

async fn opponents(api: &Api, token: &str) -> Value {
    api.get("/api/me/opponents", token).await.1["opponents"].take()
}

/// Against their only opponent: the name, wins, losses and draws.
pub async fn record(api: &Api, token: &str) -> Value {
    let list = opponents(api, token).await;
    assert_eq!(list.as_array().unwrap().len(), 1);
    json!([list[0]["name"], list[0]["wins"], list[0]["losses"], list[0]["draws"]])
}

struct Rival {
    token: String,
    /// What they call the other.
    other: String,
}

impl Rival {
    async fn challenge(&self, api: &Api, days: u32) -> (u16, Value) {
        let clock = json!({ "type": "days", "days": days });
        let room = json!({ "game": "quantum_cat", "opponent": self.other, "seat": "mice", "clock": clock });
        api.post("/api/rooms", &self.token, room).await
    }

    async fn challenged_room(&self, api: &Api) -> String {
        self.challenge(api, 3).await.1["room"].as_str().unwrap().into()
    }

    async fn end(&self, api: &Api, room: &str) -> u16 {
        api.send(Method::DELETE, &format!("/api/rooms/{room}/challenge"), &self.token, Value::Null)
            .await
            .0
    }

    async fn block(&self, api: &Api, blocked: bool) {
        let path = format!("/api/me/opponents/{}", self.other);
        assert_eq!(
            api.send(Method::PATCH, &path, &self.token, json!({ "blocked": blocked })).await.0,
            204
        );
    }

    async fn card(&self, api: &Api, room: &str) -> Option<Value> {
        let rooms = api.get("/api/me/rooms", &self.token).await.1["rooms"].take();
        rooms.as_array().unwrap().iter().find(|card| card["room"] == room).cloned()
    }
}

/// The host has beaten the guest.
async fn rivals(api: &Api) -> [Rival; 2] {
    let mut duel = Duel::quantum_cat(api).await;
    duel.players[1].resign().await;
    let rival = async |player: &Client| Rival {
        token: player.token.clone(),
        other: opponents(api, &player.token).await[0]["id"].as_str().unwrap().into(),
    };
    [rival(&duel.players[0]).await, rival(&duel.players[1]).await]
}

#[tokio::test]
async fn a_record_counts_each_game_outlives_its_rooms_and_goes_with_a_deleted_player() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    let [host, guest] = duel.players.each_ref().map(|player| player.token.clone());
    assert_eq!(opponents(&server, &host).await, json!([]));
    for loser in [0, 1, 1] {
        duel.players[loser].resign().await;
        duel.rematch(json!({ "type": "rematch" })).await;
    }
    for player in &mut duel.players {
        player.send(json!({ "type": "offer_draw" })).await;
    }
    duel.players[0].until(Client::is_over).await;
    assert_eq!(record(&server, &host).await, json!(["Guest", 2, 1, 1]));

    server.environment.advance(366 * 24 * HOUR);
    eventually(async || server.count("SELECT COUNT(*) FROM rooms").await == 0).await;
    assert_eq!(record(&server, &guest).await, json!(["Host", 1, 2, 1]));
    server.send(Method::DELETE, "/api/me", &guest, Value::Null).await;
    assert_eq!(opponents(&server, &host).await, json!([]));
    assert_eq!(server.count("SELECT COUNT(*) FROM opponents").await, 0);
}

#[tokio::test]
async fn a_challenge_keeps_its_seat_through_a_restart_and_is_made_once() {
    let service = PushService::start().await;
    let server = TestServer::with(&service.flags()).await;
    let [host, guest] = rivals(&server).await;
    service.subscribe(&server, &guest.token, "guest").await;
    let (room, twice) = tokio::join!(host.challenged_room(&server), host.challenged_room(&server));
    assert_eq!(room, twice);
    assert_eq!(sent(&server, &service).await, ["guest: challenge"]);
    let server = server.restart(0).await;

    let first = server.get("/api/me/rooms", &guest.token).await.1["rooms"][0].take();
    let challenge =
        json!({ "opponent": guest.other, "name": "Host", "from_you": false, "declined": false });
    assert_eq!((&first["room"], &first["challenge"]), (&json!(room), &challenge));
    let mut stranger = server.visitor(&room, "Stranger").await;
    assert_eq!(stranger.refused(json!({ "type": "sit" })).await, "seat_kept");
    let stranger = Rival { token: stranger.token, other: host.other.clone() };
    assert_eq!(stranger.end(&server, &room).await, 404);
    assert_eq!(stranger.challenge(&server, 3).await.1["code"], "unknown_opponent");

    let mut accepting = server.enter(&room, &guest.token).await;
    accepting.send(json!({ "type": "sit" })).await;
    assert_eq!(accepting.next("state").await["seat"], "cat");
    assert_eq!(host.end(&server, &room).await, 409);
    assert_ne!(host.challenged_room(&server).await, room);
}

#[tokio::test]
async fn a_challenge_is_declined_withdrawn_or_blocked() {
    let service = PushService::start().await;
    let server = TestServer::with(&service.flags()).await;
    let [host, guest] = rivals(&server).await;
    service.subscribe(&server, &host.token, "host").await;
    let room = host.challenged_room(&server).await;
    assert_eq!([guest.end(&server, &room).await, guest.end(&server, &room).await], [204, 204]);
    assert_eq!(sent(&server, &service).await, ["host: declined"]);
    assert_eq!(guest.card(&server, &room).await, None);
    assert_eq!(host.card(&server, &room).await.unwrap()["challenge"]["declined"], true);

    let room = host.challenged_room(&server).await;
    assert_eq!([host.end(&server, &room).await, guest.end(&server, &room).await], [204, 404]);
    assert_eq!(guest.card(&server, &room).await, None);

    for days in 1..=5 {
        assert_eq!(host.challenge(&server, days).await.0, 201);
    }
    assert_eq!(host.challenge(&server, 6).await.1["code"], "too_many_challenges");
    let room = host.challenged_room(&server).await;
    guest.block(&server, true).await;
    assert_eq!(guest.card(&server, &room).await, None);
    assert_eq!(host.challenge(&server, 3).await.1["code"], "challenge_blocked");
    guest.block(&server, false).await;
    assert_eq!(host.challenge(&server, 3).await.0, 201);
}

#[tokio::test]
async fn two_who_both_ask_to_play_again_get_one_room() {
    let server = TestServer::start().await;
    let [host, guest] = rivals(&server).await;
    let (one, other) = tokio::join!(host.challenged_room(&server), guest.challenged_room(&server));
    assert_eq!(one, other);
}

#[tokio::test]
async fn a_blocked_players_rematch_and_message_do_not_reach_the_list() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    duel.players[1].resign().await;
    let Duel { room, players: [host, mut guest] } = duel;
    let other = opponents(&server, &host.token).await[0]["id"].as_str().unwrap().into();
    let host = Rival { token: host.token, other };
    guest.send(json!({ "type": "rematch" })).await;
    guest.send(json!({ "type": "chat", "text": "Again!" })).await;
    let calls = async || {
        let card = host.card(&server, &room).await.unwrap();
        (card["seats"].to_string().contains(r#""wants_rematch":true"#), card["unread_chat"] == true)
    };
    eventually(async || calls().await == (true, true)).await;
    host.block(&server, true).await;
    assert_eq!(calls().await, (false, false));
}
