//! Results that an organiser controls, and evenings that stay.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Club, Postgres, TestServer};

use super::evenings::{column, duel};
use crate::games::daily::HOUR;
use crate::players::opponents::record;

fn room(table: &Value) -> &str {
    table["room"].as_str().unwrap()
}

/// A game's outcome at its table, in its replay, in its player's list and in the club.
async fn outcomes(club: &Club, room: &str, player: usize) -> [Value; 5] {
    let (api, token) = (&club.api, &club.tokens[player]);
    let find = |list: &Value| {
        list.as_array().unwrap().iter().find(|it| it["room"] == room).unwrap().clone()
    };
    let file = api.get(&format!("/api/rooms/{room}/games/1"), token).await.1;
    let replay = crate::games::replays::open(api, file.to_string(), 0).await.1;
    [
        api.enter(room, token).await.state["outcome"].clone(),
        file["outcome"].clone(),
        replay["steps"].as_array().unwrap().last().unwrap()["outcome"].clone(),
        find(&api.get("/api/me/rooms", token).await.1["rooms"])["outcome"].take(),
        find(&club.page().await["tables"])["outcome"].take(),
    ]
}

#[tokio::test]
async fn a_ruling_is_the_result_everywhere_and_can_be_taken_back() {
    let server = TestServer::start().await;
    let club = Club::taught(&server, 3).await;
    let room = club.seat([1, 2], duel()).await;
    let mut players =
        [server.enter(&room, &club.tokens[1]).await, server.enter(&room, &club.tokens[2]).await];
    for turn in [0, 1].into_iter().cycle() {
        players[turn].until(|it| it.is_over() || !it.legal().is_empty()).await;
        let Some(action) = players[turn].legal().first().cloned() else { break };
        players[turn].act(&action).await;
    }
    let played = club.page().await["tables"][0]["outcome"].take();
    let winner = played["winner"].as_str().unwrap();
    let (loser, theirs) = if winner == "first" { ("second", 2) } else { ("first", 1) };
    let opponent = format!("M{}", 3 - theirs);

    let mut club = club;
    let mut server = server;
    for (result, outcome, [wins, losses, draws]) in [
        (loser, json!({ "winner": loser, "reason": "awarded" }), [1, 0, 0]),
        ("draw", json!({ "winner": null, "reason": "awarded" }), [0, 0, 1]),
        ("void", json!({ "winner": null, "reason": "voided" }), [0, 0, 0]),
        (winner, played.clone(), [0, 1, 0]),
    ] {
        tokio::join!(club.rule(&room, result), club.rule(&room, result));
        server = server.restart(0).await;
        club.api = server.clone();
        assert_eq!(outcomes(&club, &room, theirs).await, [(); 5].map(|()| outcome.clone()));
        assert_eq!(
            record(&server, &club.tokens[theirs]).await,
            json!([opponent, wins, losses, draws])
        );
        let member = club.page().await["members"][theirs].take();
        for tally in [&member, &member["evening"]] {
            assert_eq!(
                json!([tally["wins"], tally["losses"], tally["draws"]]),
                json!([wins, losses, draws])
            );
        }
    }
    let wrong =
        club.send(0, Method::PATCH, &format!("/tables/{room}"), json!({ "result": "cat" })).await;
    assert_eq!((wrong.0, &wrong.1["subject"]), (400, &json!("result")));
}

#[tokio::test]
async fn a_no_show_loses_even_if_a_hidden_tab_holds_the_clocks() {
    let server = TestServer::start().await;
    let club = Club::taught(&server, 3).await;
    let clock = json!({ "type": "increment", "seconds": 20, "increment": 0 });
    let room = club.seat([1, 2], json!({ "game": "boucles_duel", "clock": clock })).await;
    let mut came = server.enter(&room, &club.tokens[2]).await;
    let _hidden = server.enter_with(&room, &club.tokens[1], json!({ "hidden": true })).await;
    server.environment.advance(59_000);
    assert_eq!(came.refused(json!({ "type": "claim_win" })).await, "nothing_to_claim");
    server.environment.advance(1_000);
    came.send(json!({ "type": "claim_win" })).await;
    came.until(Client::is_over).await;
    assert_eq!(came.state["outcome"], json!({ "winner": "second", "reason": "left" }));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_evening_that_goes_wrong_is_put_right_across_two_nodes_and_opens_the_next_day() {
    let postgres = Postgres::shared();
    let server = TestServer::on(Some(&postgres.url), &["--no-rate-limits"]).await;
    let other = Api::new(server.second_node().await.address());
    let club = Club::taught(&server, 6).await;
    let mut page = other.follow_changes(&club.code, &club.tokens[0]).await;
    let tables =
        club.pair(json!({ "game": "quantum_cat", "options": { "preset": "kitten" } })).await;
    let [no_show, walk_out] = &tables[..] else { panic!("five pupils make two tables") };
    let [stays, absent, patient, rude] =
        [(no_show, "cat"), (no_show, "mice"), (walk_out, "cat"), (walk_out, "mice")]
            .map(|(table, seat)| club.sitter(table, seat));
    let bye = (1..6).find(|member| ![stays, absent, patient, rude].contains(member)).unwrap();
    other.send(Method::PATCH, "/api/me", &club.tokens[rude], json!({ "name": "Crotte" })).await;
    club.change_member(rude, json!({ "name": "Léo" })).await;

    let mut waiting =
        [other.enter(room(no_show), &club.tokens[stays]).await, club.enter(walk_out, "cat").await];
    let leaver = other.enter(room(walk_out), &club.tokens[rude]).await;
    waiting[1].until(|it| it.room["seats"][1]["player"]["present"] == true).await;
    drop(leaver);
    waiting[1].until(|it| it.room["seats"][1]["player"]["present"] == false).await;
    server.environment.advance(60_000);
    for player in &mut waiting {
        player.send(json!({ "type": "claim_win" })).await;
        player.until(Client::is_over).await;
    }
    // The first had been sent on an errand. That table is on the other node.
    club.rule(room(no_show), "draw").await;
    waiting[0].until(|it| it.state["outcome"]["reason"] == "awarded").await;

    // Leaving and coming back under any name undoes neither the loss nor the name.
    let rudes = format!("/members/{}", club.ids[rude]);
    club.send(rude, Method::DELETE, &rudes, Value::Null).await;
    club.send(rude, Method::POST, "/members", json!({ "name": "Crotte" })).await;
    let [mut points, mut tie_breaks] = [[0.0; 6]; 2];
    for (member, own, opponents) in [
        (stays, 0.5, 0.5),
        (absent, 0.5, 0.5),
        (patient, 1.0, 0.0),
        (rude, 0.0, 1.0),
        (bye, 1.0, 0.0),
    ] {
        (points[member], tie_breaks[member]) = (own, opponents);
    }
    let by_id = |club: &Value| {
        let mut members = club["members"].as_array().unwrap().clone();
        members.sort_by_key(|member| member["id"].as_i64());
        json!({ "members": members })
    };
    page.until(|page| column(&by_id(&page.club), "/evening/points") == json!(points)).await;
    assert_eq!(club.page().await["members"][rude]["losses"], 1);
    club.send(0, Method::DELETE, &rudes, Value::Null).await;

    server.environment.advance(24 * HOUR);
    club.pair(json!({ "game": "boucles_duel", "members": [club.ids[stays], club.ids[bye]] })).await;
    let organiser = &club.tokens[0];
    let list = other.get(&club.path("/evenings"), organiser).await.1["evenings"].take();
    let began = |place: usize| list[place]["began_at"].as_i64().unwrap();
    assert_eq!((&list[1]["evening"], began(0) - began(1)), (&json!(1), 24 * HOUR + 60_000));
    let evening = other.get(&club.path("/evenings/1"), organiser).await.1;
    assert_eq!(column(&evening, "/evening/points"), json!(points[1..]));
    assert_eq!(
        column(&json!({ "members": evening["tie_breaks"] }), "/points"),
        json!(tie_breaks[1..])
    );
    assert_eq!(evening["rounds"][0]["bye"], club.ids[bye]);
    assert_eq!(other.get(&club.path("/evenings/3"), organiser).await.0, 404);

    let classmate = &club.tokens[patient];
    let mut shown = vec![evening, other.enter(room(walk_out), classmate).await.room];
    for path in
        ["/api/me/rooms", "/api/me/opponents", &format!("/api/rooms/{}/games/1", room(walk_out))]
    {
        shown.push(other.get(path, classmate).await.1);
    }
    for text in shown.iter().map(Value::to_string) {
        assert!(text.contains("Léo") && !text.contains("Crotte"), "{text}");
    }
}

#[tokio::test]
async fn a_result_sends_a_page_only_the_rows_that_it_changed() {
    let server = TestServer::start().await;
    let club = Club::taught(&server, 9).await;
    let tables = club.pair(duel()).await;
    let mut page = server.follow_changes(&club.code, &club.tokens[0]).await;
    let mut program = server.follow(&club.code, &club.tokens[0]).await.unwrap();
    club.rule(room(&tables[2]), "first").await;
    let frame = page.next("club").await;
    let lengths =
        ["members", "tables", "tie_breaks"].map(|list| frame[list].as_array().unwrap().len());
    assert_eq!(lengths, [2, 1, 1]);
    assert_eq!(page.club, program.next("club").await);
}
