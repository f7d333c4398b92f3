//! A club's rounds, standings and leaderboards.

use std::collections::HashSet;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Club, Postgres, TestServer, eventually};

use crate::games::daily::HOUR;

pub fn duel() -> Value {
    json!({ "game": "boucles_duel" })
}

/// One field of every member.
pub fn column(page: &Value, pointer: &str) -> Value {
    page["members"]
        .as_array()
        .unwrap()
        .iter()
        .map(|member| member.pointer(pointer).unwrap().clone())
        .collect()
}

#[tokio::test]
async fn rounds_repeat_no_pairing_and_no_bye_and_the_standings_add_up() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 5).await;
    let (mut met, mut wins) = (HashSet::new(), [0; 5]);
    for round in 1..=3 {
        for table in club.pair(duel()).await {
            let mut ids = ["first", "second"].map(|seat| table["seats"][seat].as_i64().unwrap());
            wins[club.ids.iter().position(|id| *id == ids[0]).unwrap()] += 1;
            ids.sort();
            assert!(met.insert(ids));
            club.enter(&table, "second").await.resign().await;
        }
        assert_eq!(club.page().await["round"], round);
    }
    let page = club.page().await;
    assert_eq!(
        (column(&page, "/wins"), column(&page, "/evening/wins")),
        (json!(wins), json!(wins))
    );
    for member in page["members"].as_array().unwrap() {
        let [wins, losses, byes] =
            ["wins", "losses", "byes"].map(|field| member[field].as_f64().unwrap());
        assert!(
            byes <= 1.0
                && wins + losses + byes == 3.0
                && member["evening"]["points"] == wins + byes
        );
    }

    server.environment.advance(7 * HOUR);
    let last_evening = club.page().await;
    assert_eq!(
        (&last_evening["evening_is_over"], column(&last_evening, "/evening/wins")),
        (&json!(true), json!(wins))
    );
    assert_eq!(club.send(0, Method::POST, "/rounds", duel()).await.1["code"], "too_few_members");
    let room = club.seat([3, 4], duel()).await;
    assert_eq!(club.seat([4, 3], duel()).await, room);
    let mut players =
        [server.enter(&room, &club.tokens[3]).await, server.enter(&room, &club.tokens[4]).await];
    for player in &mut players {
        player.send(json!({ "type": "offer_draw" })).await;
    }
    players[0].until(Client::is_over).await;
    let page = club.page().await;
    assert_eq!(
        (&page["round"], column(&page, "/evening/points")),
        (&json!(0), json!([0.0, 0.0, 0.0, 0.5, 0.5]))
    );
    assert_eq!(
        (column(&page, "/wins"), column(&page, "/draws")),
        (json!(wins), json!([0, 0, 0, 1, 1]))
    );
}

#[tokio::test]
async fn a_round_is_paired_once_and_its_clocks_wait_for_the_players() {
    let server = TestServer::with(&["--no-rate-limits", "--bot-pace", "0"]).await;
    let club = Club::of(&server, 3).await;
    let clock = json!({ "type": "increment", "seconds": 60, "increment": 0 });
    let round = json!({ "game": "quantum_cat", "clock": clock, "bot": "easy", "round": 1, "members": club.ids });
    let (tables, at_once) = tokio::join!(club.pair(round.clone()), club.pair(round.clone()));
    assert_eq!((&tables, &tables), (&at_once, &club.pair(round).await));
    assert_eq!(
        Value::from_iter(tables.iter().map(|table| table["bot"].clone())),
        json!([null, "easy"])
    );

    server.environment.advance(120_000);
    let mut cat = club.enter(&tables[0], "cat").await;
    assert_eq!(
        cat.state["clocks"][0],
        json!({ "seat": "cat", "left_ms": 60_000, "running": false })
    );
    assert_eq!(
        cat.refused(json!({ "type": "set_access", "spectators": false })).await,
        "run_by_club"
    );

    let end = format!("/tables/{}", cat.code());
    for _ in 0..2 {
        assert_eq!(club.send(0, Method::DELETE, &end, Value::Null).await.0, 204);
    }
    cat.until(Client::is_over).await;
    assert_eq!(cat.refused(json!({ "type": "rematch" })).await, "run_by_club");
    assert_eq!(column(&club.page().await, "/points"), json!([0.0, 0.0, 0.0]));
    let elsewhere = format!("/tables/{}", server.room(&club.tokens[1], "shunt", json!({})).await);
    assert_eq!(club.send(0, Method::DELETE, &elsewhere, Value::Null).await.0, 404);
}

#[tokio::test]
async fn a_round_that_cannot_be_played_changes_nothing() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 4).await;
    for (round, code) in [
        (json!({ "game": "shunt" }), "bad_option"),
        (json!({ "game": "chess" }), "unknown_game"),
        (json!({ "game": "quantum_cat", "members": [club.ids[0], 99] }), "unknown_member"),
        (
            json!({ "game": "quantum_cat", "members": [club.ids[0], club.ids[0]] }),
            "too_few_members",
        ),
        (json!({ "game": "quantum_cat", "round": 3 }), "stale"),
    ] {
        assert_eq!(club.send(0, Method::POST, "/rounds", round).await.1["code"], code);
    }
    assert_eq!(
        (club.page().await["round"].take(), server.count("SELECT COUNT(*) FROM rooms").await),
        (json!(0), 0)
    );
}

#[tokio::test]
async fn a_challenge_counts_only_if_the_organiser_says_so() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 3).await;
    server.enter(&club.seat([0, 1], duel()).await, &club.tokens[1]).await.resign().await;
    server.environment.advance(24 * HOUR);
    let mut page = server.follow_changes(&club.code, &club.tokens[2]).await;
    for (counts, evening, wins) in [(false, 1, [1, 0, 0]), (true, 2, [0, 1, 0])] {
        club.send(0, Method::PATCH, "", json!({ "challenges_count": counts })).await;
        let challenge = json!({ "game": "boucles_duel", "members": [club.ids[2]] });
        let room =
            server.create(&club.path("/challenges"), &club.tokens[1], challenge, "room").await;
        page.until(|page| page.club["you"]["challenges"][0]["room"] == room).await;
        assert_eq!(page.club["you"]["challenges"][0]["from"], club.ids[1]);
        let mut guest = server.enter(&room, &club.tokens[2]).await;
        guest.send(json!({ "type": "sit" })).await;
        page.until(|page| page.club["you"]["table"] == room).await;
        guest.resign().await;
        page.until(|page| page.club["you"]["table"].is_null()).await;
        assert_eq!(
            (&page.club["evening"], column(&page.club, "/evening/wins")),
            (&json!(evening), json!(wins))
        );
        assert_eq!(page.club["members"][1]["wins"], u32::from(counts));
        assert_eq!(page.club["tables"], club.page().await["tables"]);
    }
}

#[tokio::test]
async fn nobody_is_seated_twice_and_a_refused_round_uses_up_no_rooms() {
    let server = TestServer::with(&["--no-rate-limits", "--max-rooms", "2"]).await;
    let club = Club::of(&server, 6).await;
    assert_eq!(club.send(0, Method::POST, "/rounds", duel()).await.1["code"], "too_many_rooms");
    let seat = async |other: usize| {
        let table = json!({ "game": "boucles_duel", "members": [club.ids[other], club.ids[0]] });
        club.send(0, Method::POST, "/tables", table).await
    };
    let (one, other) = tokio::join!(seat(1), seat(2));
    let mut statuses = [one.0, other.0];
    statuses.sort();
    assert_eq!((statuses, &seat(3).await.1["code"]), ([201, 409], &json!("still_playing")));
    club.seat([4, 5], duel()).await;

    club.send(0, Method::DELETE, "/evening?void=true", Value::Null).await;
    let page = club.page().await;
    let reasons =
        page["tables"].as_array().unwrap().iter().map(|it| it["outcome"]["reason"].clone());
    assert_eq!(Value::from_iter(reasons), json!(["voided", "voided"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_evening_runs_across_two_nodes() {
    let postgres = Postgres::shared();
    let server = TestServer::on(Some(&postgres.url), &["--no-rate-limits"]).await;
    let other = Api::new(server.second_node().await.address());
    let club = Club::of(&server, 4).await;
    server.environment.advance(60_000);
    let mut pages = join_all(
        club.tokens.iter().map(async |token| other.follow(&club.code, token).await.unwrap()),
    )
    .await;
    pages[0].until(|page| column(&page.club, "/present") == json!([true, true, true, true])).await;
    for round in 1..=2 {
        let tables = club.pair(duel()).await;
        for page in &mut pages {
            page.until(|page| page.club["round"] == round && page.club["you"]["table"].is_string())
                .await;
        }
        for table in tables {
            let _on_the_first_node = club.enter(&table, "first").await;
            let loser = club.ids.iter().position(|id| *id == table["seats"]["second"]).unwrap();
            other
                .enter(pages[loser].club["you"]["table"].as_str().unwrap(), &club.tokens[loser])
                .await
                .resign()
                .await;
        }
    }
    let sorted_wins = |page: &Client| {
        let mut wins: Vec<u64> =
            serde_json::from_value(column(&page.club, "/evening/wins")).unwrap();
        wins.sort();
        wins
    };
    pages[3].until(|page| sorted_wins(page) == [0, 1, 1, 2]).await;
}

#[tokio::test]
async fn the_clubs_leaderboard_has_its_members_alone_by_day_and_by_week() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 3).await;
    let stranger = server.player("Stranger").await;
    // From a Monday.
    for tokens in [vec![&club.tokens[1], &stranger], vec![&club.tokens[2], &club.tokens[1]]] {
        for token in tokens {
            server.environment.advance(1);
            server
                .solo(token, "shunt", json!({ "daily": true }))
                .await
                .act(&json!({ "type": "finish" }))
                .await;
        }
        server.environment.advance(24 * HOUR);
    }
    let leaders = async |query: &str| {
        let board =
            club.send(0, Method::GET, &format!("/leaderboard/shunt{query}"), Value::Null).await.1;
        let rows = board["leaders"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| json!([row["name"], row["days"]]));
        json!([board["first_day"], board["last_day"], rows.collect::<Value>()])
    };
    assert_eq!(leaders("").await, json!(["2027-03-03", "2027-03-03", []]));
    assert_eq!(
        leaders("?day=2027-03-02").await,
        json!(["2027-03-02", "2027-03-02", [["M2", 1], ["M1", 1]]])
    );
    assert_eq!(
        leaders("?week=true").await,
        json!(["2027-03-01", "2027-03-07", [["M1", 2], ["M2", 1]]])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_school_on_one_address_plays_an_afternoon_within_the_default_limits() {
    let server = TestServer::with(&[]).await;
    for typo in 0..120 {
        assert_eq!(server.get(&format!("/api/rooms/{typo:012}"), "").await.0, 404);
        assert_eq!(server.get(&format!("/api/clubs/{typo:012}"), "").await.0, 404);
    }
    let club = Club::of(&server, 120).await;
    let mut sockets = Vec::new();
    for token in &club.tokens {
        sockets.push(server.follow_briefly(&club.code, token).await.unwrap());
        for game in ["boucles", "shunt"] {
            sockets.push(server.solo(token, game, json!({ "daily": true })).await);
        }
    }
    let mut pages = Vec::from_iter(sockets.into_iter().step_by(3));
    let mut met = HashSet::new();
    for round in 1..=5 {
        let tables = club.pair(duel()).await;
        assert_eq!(tables.len(), 60);
        join_all(pages.iter_mut().map(|page| page.until(move |page| page.club["round"] == round)))
            .await;
        join_all(tables.iter().map(async |table| {
            let (_first, mut second) =
                tokio::join!(club.enter(table, "first"), club.enter(table, "second"));
            second.resign().await;
        }))
        .await;
        for seats in tables.iter().map(|table| &table["seats"]) {
            assert!(met.insert([&seats["first"], &seats["second"]].map(Value::to_string)));
            assert!(met.insert([&seats["second"], &seats["first"]].map(Value::to_string)));
        }
    }
    let wins: Vec<u64> = serde_json::from_value(column(&club.page().await, "/wins")).unwrap();
    assert_eq!(wins.iter().sum::<u64>(), 300);
}

#[tokio::test]
async fn results_outlive_the_rooms_and_an_unused_club_is_deleted() {
    let server = TestServer::start().await;
    let club = Club::of(&server, 2).await;
    let room = club.seat([0, 1], duel()).await;
    server.enter(&room, &club.tokens[1]).await.resign().await;
    server.environment.advance(200 * 24 * HOUR);
    club.send(0, Method::POST, "/members", json!({})).await;
    server.environment.advance(200 * 24 * HOUR);
    eventually(async || server.count("SELECT COUNT(*) FROM rooms").await == 0).await;
    assert_eq!(column(&club.page().await, "/wins"), json!([1, 0]));
    club.rule(&room, "second").await;
    let evening = server.get(&club.path("/evenings/1"), &club.tokens[0]).await.1;
    assert_eq!(
        [column(&evening, "/wins"), column(&evening, "/evening/wins")],
        [json!([0, 1]), json!([0, 1])]
    );
    server.environment.advance(200 * 24 * HOUR);
    eventually(async || server.count("SELECT COUNT(*) FROM clubs").await == 0).await;
    assert_eq!(server.count("SELECT COUNT(*) FROM club_tables").await, 0);
}
