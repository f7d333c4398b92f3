//! Who may read a club and its tables, and what only its organisers may do.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Client, Club, TestServer, eventually};

fn hunt() -> Value {
    json!({ "game": "quantum_cat" })
}

/// Each way of reading the club or this table of it, as a status or a refusal.
async fn ways_in(club: &Club, room: &str, token: &str) -> Value {
    let api = &club.api;
    let mut socket = api.dial(room).await;
    json!([
        api.get(&club.path("/leaderboard/shunt"), token).await.0,
        api.get(&format!("/api/rooms/{room}/games/1"), token).await.0,
        api.follow(&club.code, token).await.err().map(|refusal| refusal["code"].clone()),
        socket.hello(token).await.err().map(|refusal| refusal["code"].clone()),
        api.get("/api/me/rooms", token).await.1["rooms"],
    ])
}

#[tokio::test]
async fn an_outsider_learns_only_its_name() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 2).await;
    let room = club.seat([0, 1], hunt()).await;
    server.enter(&room, &club.tokens[1]).await.resign().await;
    let outsider = server.player("Outsider").await;
    let typed = format!("/api/clubs/{}-{}", club.code[..4].to_lowercase(), &club.code[4..]);
    assert_eq!(
        server.get(&typed, &outsider).await.1,
        json!({ "club": club.code, "name": "Les Lundis" })
    );
    assert_eq!(
        ways_in(&club, &room, &outsider).await,
        json!([403, 403, "not_in_club", "not_in_club", []])
    );
    let preview = server.request(Method::GET, &format!("/r/{room}")).send().await.unwrap();
    assert!(!preview.text().await.unwrap().contains("M0"));
}

#[tokio::test]
async fn organisers_commands_are_refused_from_anyone_else() {
    let server = TestServer::start().await;
    let mut club = Club::of(&server, 3).await;
    let room = club.seat([1, 2], hunt()).await;
    club.tokens.push(server.player("Outsider").await);
    let before = club.page().await;
    let body =
        json!({ "game": "quantum_cat", "members": club.ids[..2], "name": "X", "organiser": true });
    let open_to_members = [
        "GET /api/clubs/{code}",
        "GET /api/clubs/{code}/ws",
        "GET /api/clubs/{code}/leaderboard/{game}",
        "POST /api/clubs/{code}/members",
        "POST /api/clubs/{code}/challenges",
    ];
    let mut routes = tablee::route_list();
    routes.retain(|route| route.contains("/api/clubs/") && !open_to_members.contains(&&**route));
    assert_eq!(routes.len(), 13);
    club.tokens.push(club.projector_key().await);
    for route in routes {
        let (method, rest) = route.split_once(" /api/clubs/{code}").unwrap();
        let rest = rest.replace("{id}", &club.ids[2].to_string()).replace("{room}", &room);
        let rest = rest.replace("{number}", "1");
        for (sender, expected, code) in
            [(1, 403, "organiser_only"), (3, 403, "not_in_club"), (4, 401, "bad_token")]
        {
            let (status, refusal) =
                club.send(sender, method.parse().unwrap(), &rest, body.clone()).await;
            assert_eq!((status, &refusal["code"]), (expected, &json!(code)), "{route}");
        }
    }
    assert_eq!(club.page().await, before);
}

#[tokio::test]
async fn a_removed_member_loses_their_game_and_reads_nothing_more() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 3).await;
    let token = &club.tokens[2];
    let room = club.seat([1, 2], hunt()).await;
    let (mut opponent, mut seated) =
        (server.enter(&room, &club.tokens[1]).await, server.enter(&room, token).await);
    let mut page = server.follow(&club.code, token).await.unwrap();
    club.send(0, Method::DELETE, &format!("/members/{}", club.ids[2]), Value::Null).await;
    assert_eq!(seated.next("error").await["code"], "removed_from_club");
    assert_eq!(page.next("error").await["code"], "removed_from_club");
    assert_eq!((seated.closed().await, page.closed().await), (Some(4000), Some(4000)));
    opponent.until(Client::is_over).await;
    opponent.send(json!({ "type": "chat", "text": "Bye" })).await;
    opponent.next("chat").await;

    assert_eq!(
        ways_in(&club, &room, token).await,
        json!([403, 403, "removed_from_club", "removed_from_club", []])
    );
    for (method, rest) in [(Method::GET, ""), (Method::POST, "/members")] {
        assert_eq!(club.send(2, method, rest, json!({})).await.1["code"], "removed_from_club");
    }
    let page = club.page().await;
    assert_eq!(
        (page["members"].as_array().unwrap().len(), &page["members"][1]["wins"]),
        (2, &json!(1))
    );
    server.enter(&room, &club.tokens[0]).await;
}

#[tokio::test]
async fn an_organiser_locks_renames_and_switches_chat_off() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 2).await;
    let room = club.seat([0, 1], hunt()).await;
    let mut pupil = server.enter(&room, &club.tokens[1]).await;
    pupil.send(json!({ "type": "chat", "text": "Hi" })).await;
    pupil.next("chat").await;
    club.send(0, Method::PATCH, "", json!({ "locked": true, "chat": false, "name": " 5e  B " }))
        .await;
    assert_eq!(pupil.refused(json!({ "type": "chat", "phrase": "hello" })).await, "chat_is_off");
    let late = server.player("Late").await;
    assert_eq!(
        server.post(&club.path("/members"), &late, json!({})).await.1["code"],
        "club_locked"
    );
    assert_eq!(club.send(1, Method::POST, "/members", json!({})).await.0, 204);
    assert_eq!(
        club.send(0, Method::PATCH, "", json!({ "name": " " })).await.1["code"],
        "bad_club_name"
    );
    assert_eq!(server.get("/api/me/clubs", &club.tokens[1]).await.1["clubs"][0]["name"], "5e B");

    let member = format!("/members/{}", club.ids[1]);
    club.send(0, Method::PATCH, &member, json!({ "name": "Léo" })).await;
    pupil.until(|pupil| pupil.room["you"]["name"] == "Léo").await;
    server.send(Method::PATCH, "/api/me", &club.tokens[1], json!({ "name": "Rude" })).await;
    let server = server.restart(0).await;
    let club = Club { api: server.clone(), ..club };
    let mut organiser = server.enter(&room, &club.tokens[0]).await;
    server.enter(&room, &club.tokens[1]).await;
    organiser.catch_up().await;
    let shown = organiser.transcript.concat() + &club.page().await.to_string();
    assert!(shown.contains("Léo") && !shown.contains("Rude"));
    club.send(0, Method::PATCH, &member, json!({ "name": "" })).await;
    assert_eq!(club.page().await["members"][1]["name"], "Rude");
}

#[tokio::test]
async fn a_club_keeps_an_organiser_while_people_leave() {
    let server = TestServer::start().await;
    let mut club = Club::of(&server, 3).await;
    let path = |member: usize| format!("/members/{}", club.ids[member]);
    let room = club.seat([1, 2], hunt()).await;
    server.enter(&room, &club.tokens[2]).await.resign().await;
    assert_eq!(
        club.send(0, Method::DELETE, &path(0), Value::Null).await.1["code"],
        "last_organiser"
    );
    assert_eq!(club.send(1, Method::DELETE, &path(1), Value::Null).await.0, 204);
    club.join(club.tokens[1].clone()).await;
    server.enter(&room, &club.tokens[1]).await;
    let back = club.page().await["members"][1].take();
    assert_eq!(json!([back["name"], back["wins"], back["evening"]["wins"]]), json!(["M1", 1, 1]));

    server.send(Method::DELETE, "/api/me", &club.tokens[0], Value::Null).await;
    let page = club.send(1, Method::GET, "", Value::Null).await.1;
    assert_eq!(
        (page["members"].as_array().unwrap().len(), &page["you"]["organiser"]),
        (2, &json!(true))
    );
    for token in &club.tokens[1..3] {
        server.send(Method::DELETE, "/api/me", token, Value::Null).await;
    }
    eventually(async || server.count("SELECT COUNT(*) FROM clubs").await == 0).await;
}

#[tokio::test]
async fn a_deleted_club_takes_its_tables_and_a_revoked_link_loses_its_page() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 2).await;
    let link = server.create("/api/me/links", &club.tokens[1], Value::Null, "token").await;
    let mut tablet = server.follow(&club.code, &link).await.unwrap();
    server.send(Method::DELETE, "/api/me/links", &club.tokens[1], Value::Null).await;
    let room = club.seat([0, 1], hunt()).await;
    assert_eq!(tablet.next("error").await["code"], "bad_token");
    assert!(!tablet.transcript.concat().contains(&room));

    let mut player = server.enter(&room, &club.tokens[1]).await;
    let mut page = server.follow(&club.code, &club.tokens[1]).await.unwrap();
    assert_eq!(club.send(0, Method::DELETE, "", Value::Null).await.0, 204);
    assert_eq!(player.next("error").await["code"], "unknown_room");
    assert_eq!(page.next("error").await["code"], "unknown_club");
    let left = "SELECT (SELECT COUNT(*) FROM clubs) + (SELECT COUNT(*) FROM club_tables) + (SELECT COUNT(*) FROM log)";
    eventually(async || server.count(left).await == 0).await;
}

#[tokio::test]
async fn on_a_private_server_a_club_needs_the_key_and_its_members_do_not() {
    let server = TestServer::with(&["--private", "--room-key", "sesame"]).await;
    let (teacher, pupil) = (server.player("Teacher").await, server.player("Pupil").await);
    assert_eq!(
        server.post("/api/clubs", &teacher, json!({ "name": "5e B" })).await.1["code"],
        "bad_key"
    );
    let club = server
        .create("/api/clubs", &teacher, json!({ "name": "5e B", "key": "sesame" }), "club")
        .await;
    server.post(&format!("/api/clubs/{club}/members"), &pupil, json!({})).await;
    server.room(&pupil, "shunt", json!({ "daily": true })).await;
}

#[tokio::test]
async fn a_member_has_one_name_in_a_club_and_it_stays_there() {
    let server = TestServer::start().await;
    let mut club = Club::taught(&server, 1).await;
    for name in ["Alice", "alice", "Alice (2)"] {
        club.join(server.player(name).await).await;
    }
    let names = async || super::evenings::column(&club.page().await, "/name");
    assert_eq!(names().await, json!(["M0", "Alice", "alice (2)", "Alice (3)"]));
    let room = club.seat([1, 2], hunt()).await;
    let mut table = server.enter(&room, &club.tokens[2]).await;
    assert_eq!(table.room["you"]["name"], "alice (2)");

    club.send(2, Method::POST, "/members", json!({ "name": " Mme  Roy " })).await;
    table.until(|table| table.room["you"]["name"] == "Mme Roy").await;
    assert_eq!(server.get("/api/me", &club.tokens[2]).await.1["name"], "alice");
    for token in &club.tokens[2..] {
        server.send(Method::PATCH, "/api/me", token, json!({ "name": "Zoé" })).await;
    }
    assert_eq!(names().await, json!(["M0", "Alice", "Mme Roy", "Zoé"]));
}

#[tokio::test]
async fn the_projector_watches_as_nobody_until_it_is_revoked() {
    let server = TestServer::start().await;
    let club = Club::taught(&server, 3).await;
    let room = club.seat([1, 2], hunt()).await;
    let mut cat = server.enter(&room, &club.tokens[1]).await;
    let (key, players) = (club.projector_key().await, "SELECT COUNT(*) FROM players");
    assert_eq!(club.projector_key().await, key);
    let typed = format!("/api/projectors/{}-{}", key[..4].to_lowercase(), &key[4..]);
    assert_eq!(server.get(&typed, "").await.1["club"], club.code);

    let mut screen = server.follow(&club.code, &key).await.unwrap();
    let mut board = server.enter(&room, &key).await;
    assert_eq!(
        (&screen.club["you"], &screen.club["tables"][0]["room"]),
        (&Value::Null, &json!(room))
    );
    assert_eq!(board.refused(json!({ "type": "chat", "text": "Boo" })).await, "not_seated");
    cat.send(json!({ "type": "chat", "text": "Between us" })).await;
    cat.next("chat").await;
    assert_eq!((server.count(players).await, &cat.room["spectators"]), (3, &json!([])));
    let elsewhere = server.room(&club.tokens[1], "quantum_cat", json!({})).await;
    assert_eq!(server.dial(&elsewhere).await.hello(&key).await.unwrap_err()["code"], "bad_token");

    assert_eq!(club.send(0, Method::DELETE, "/projector", Value::Null).await.0, 204);
    for socket in [&mut screen, &mut board] {
        assert_eq!(socket.next("error").await["code"], "unknown_projector");
        assert_eq!(socket.closed().await, Some(4000));
        assert!(!socket.transcript.concat().contains("Between us"));
    }
    assert_eq!(server.get(&typed, "").await.1["code"], "unknown_projector");
    assert!(server.dial(&room).await.hello(&key).await.is_err());
    assert_ne!(club.projector_key().await, key);
}
