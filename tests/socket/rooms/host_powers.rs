//! What a host can do, and what those who are shut out cannot.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Duel, TestServer};

async fn waiting_room(api: &Api) -> (Client, Client) {
    let host = api.solo(&api.player("Host").await, "quantum_cat", json!({})).await;
    let guest = api.visitor(host.code(), "Guest").await;
    (host, guest)
}

/// Asserts that every route gives this player nothing of the room but this refusal.
async fn assert_shut_out(api: &Api, room: &str, token: &str, code: &str) {
    let mut socket = api.dial(room).await;
    assert_eq!(socket.hello(token).await.unwrap_err()["code"], code);
    assert_eq!((socket.closed().await, socket.transcript.len()), (Some(4000), 1));
    let replay = format!("/api/rooms/{room}/games/1");
    assert_eq!(api.get(&replay, token).await.1["code"], code);
    assert_eq!(Api::answer(api.request(Method::GET, &replay)).await.0, 403);
    for list in ["/api/rooms", "/api/me/rooms"] {
        assert_eq!(api.get(list, token).await.1["rooms"], json!([]));
    }
    assert_eq!(api.get(&format!("/api/rooms/{room}"), token).await.1, json!({ "room": room }));
}

#[tokio::test]
async fn host_only_commands_are_refused_from_anyone_else() {
    let server = TestServer::start().await;
    let (_host, mut guest) = waiting_room(&server).await;
    for command in [
        json!({ "type": "add_bot", "level": "easy" }),
        json!({ "type": "configure", "options": { "maze": 1 } }),
        json!({ "type": "free_seat", "seat": "cat" }),
        json!({ "type": "set_access", "locked": true }),
        json!({ "type": "remove", "member": 0 }),
    ] {
        assert_eq!(guest.refused(command).await, "host_only");
    }
}

#[tokio::test]
async fn before_the_game_the_host_changes_it_and_frees_a_seat_and_never_after() {
    let server = TestServer::start().await;
    let (mut host, mut guest) = waiting_room(&server).await;
    guest.send(json!({ "type": "sit", "seat": "mice" })).await;
    guest.next("room").await;
    for (change, code) in [
        (json!({ "type": "configure", "game": "shunt" }), "bad_option"),
        (json!({ "type": "configure", "options": { "fog": true } }), "unknown_option"),
        (json!({ "type": "configure", "clock": { "type": "days", "days": 0 } }), "bad_option"),
    ] {
        assert_eq!(host.refused(change).await, code);
    }
    host.send(json!({ "type": "configure", "game": "boucles_duel" })).await;
    assert_eq!(guest.next("room").await["you"]["seat"], "second");
    host.send(json!({ "type": "free_seat", "seat": "second" })).await;
    assert_eq!(guest.next("room").await["you"]["seat"], Value::Null);

    host.send(json!({ "type": "sit", "seat": "first" })).await;
    guest.next("room").await;
    guest.send(json!({ "type": "sit" })).await;
    host.next("state").await;
    for command in
        [json!({ "type": "free_seat", "seat": "second" }), json!({ "type": "configure" })]
    {
        assert_eq!(host.refused(command).await, "already_started");
    }
    assert_eq!(host.refused(json!({ "type": "remove", "member": 1 })).await, "not_a_spectator");
    assert_eq!(host.refused(json!({ "type": "remove", "member": 9 })).await, "unknown_member");
}

#[tokio::test]
async fn a_removed_spectator_and_any_newcomer_can_read_nothing_even_after_a_restart() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut host, _guest] } = Duel::quantum_cat(&server).await;
    let [mut rude, kind] =
        [server.visitor(&room, "Rude").await, server.visitor(&room, "Kind").await];
    host.resign().await;
    host.send(json!({ "type": "remove", "member": rude.room["you"]["id"] })).await;
    assert_eq!(rude.next("error").await["code"], "removed");
    assert_eq!(rude.receive().await, None);

    let server = server.restart(0).await;
    assert_shut_out(&server, &room, &rude.token, "removed").await;
    assert_shut_out(&server, &room, &server.player("New").await, "room_locked").await;
    assert_eq!(server.enter(&room, &kind.token).await.room["access"]["locked"], true);
}

#[tokio::test]
async fn with_spectators_forbidden_those_with_no_seat_leave_before_the_first_frame() {
    let server = TestServer::start().await;
    let (mut host, mut guest) = waiting_room(&server).await;
    host.send(json!({ "type": "set_access", "spectators": false })).await;
    host.send(json!({ "type": "sit" })).await;
    host.until(|host| !host.room["you"]["seat"].is_null()).await;
    let mut idler = server.visitor(host.code(), "Idler").await;
    guest.send(json!({ "type": "sit" })).await;
    assert_eq!(idler.next("error").await["code"], "no_spectators");
    assert!(idler.closed().await == Some(4000) && idler.state.is_null());
    host.resign().await;
    assert_shut_out(&server, host.code(), &idler.token, "no_spectators").await;
}

#[tokio::test]
async fn a_room_is_among_the_open_tables_only_while_it_is_listed_unlocked_and_waiting() {
    let server = TestServer::start().await;
    let (mut host, _guest) = waiting_room(&server).await;
    let listed =
        async || Api::answer(server.request(Method::GET, "/api/rooms")).await.1["rooms"].take();
    for (command, shown) in [
        (json!({ "type": "sit", "seat": "cat" }), false),
        (json!({ "type": "set_access", "listed": true }), true),
        (json!({ "type": "set_access", "locked": true }), false),
        (json!({ "type": "set_access", "locked": false }), true),
        (json!({ "type": "add_bot", "level": "easy" }), false),
    ] {
        host.send(command).await;
        host.catch_up().await;
        assert_eq!(listed().await[0]["seats"][0]["name"] == "Host", shown);
    }
}

#[tokio::test]
async fn a_rematch_keeps_the_score_and_may_keep_the_maze_or_change_the_game() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    let mut mazes = Vec::new();
    for terms in [json!({ "type": "rematch", "keep_board": true }), json!({ "type": "rematch" })] {
        mazes.push(duel.players[0].state["view"]["maze"].clone());
        duel.players[1].resign().await;
        duel.rematch(terms).await;
    }
    assert!(mazes[0] == mazes[1] && duel.players[0].state["view"]["maze"] != mazes[0]);

    let [host, guest] = &mut duel.players;
    host.resign().await;
    host.send(json!({ "type": "rematch", "keep_board": true })).await;
    guest.until(|guest| guest.room["rematch"]["keep_board"] == true).await;
    guest.send(json!({ "type": "rematch", "game": "boucles_duel" })).await;
    host.until(|host| host.room["rematch"]["game"] == "boucles_duel").await;
    assert_eq!(host.room["phase"], "finished", "other terms are not an agreement");
    host.send(json!({ "type": "rematch" })).await;
    assert_eq!(host.next("state").await["seat"], "second");
    assert_eq!([0, 1].map(|place| host.room["seats"][place]["wins"].clone()), [1, 2]);
}
