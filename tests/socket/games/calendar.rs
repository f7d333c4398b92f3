//! The dailies' days: in a time zone, through an upgrade, and over a week.

use serde_json::{Value, json};
use tablee::Environment;
use tablee::store::{Database, Statement};
use tablee_tests::{Api, Postgres, TestServer, eventually, tablee};

use super::daily::{board, daily};

fn go_to(server: &TestServer, instant: &str) {
    let wall = instant.parse::<jiff::Timestamp>().unwrap().as_millisecond();
    server.environment.advance(wall - server.environment.now());
}

/// Restarts on a store as earlier versions left it, with no calendar.
async fn upgrade(server: TestServer, zone: &str) -> TestServer {
    let sql = "DELETE FROM secrets WHERE name = 'calendar'";
    server
        .database
        .write(vec![Statement { sql, values: Vec::new(), must_change: false }])
        .await
        .unwrap();
    server.restart_with(0, &["--no-rate-limits", "--time-zone", zone]).await
}

/// Plays once at each instant, and upgrades where one is marked. Gives the date of each puzzle that
/// was ranked, or null for practice, and the last streak.
async fn play(zone: &str, instants: &[&str]) -> (Value, Value) {
    let mut server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let mut ranked = Vec::new();
    for instant in instants {
        if let Some(instant) = instant.strip_prefix("upgrade ") {
            go_to(&server, instant);
            let before = board(&server, "shunt", &ada).await;
            server = upgrade(server, zone).await;
            let after = board(&server, "shunt", &ada).await;
            assert_eq!([&after["today"], &after["record"]], [&before["today"], &before["record"]]);
            continue;
        }
        go_to(&server, instant);
        let mut game = daily(&server, &ada, "shunt").await;
        game.act(&json!({ "type": "finish" })).await;
        let shown = board(&server, "shunt", &ada).await;
        assert_eq!((&shown["players"], &shown["you"]["rank"]), (&json!(1), &json!(1)));
        ranked.push(json!(
            shown["day"]
                .as_str()
                .map(|day| &day[5..])
                .filter(|_| shown["you"]["room"] == game.code())
        ));
    }
    (ranked.into(), board(&server, "shunt", &ada).await["record"]["streak"].take())
}

#[tokio::test]
async fn eight_days_in_montreal_through_the_upgrade_and_the_start_of_daylight_time() {
    let instants = [
        "2027-03-09T20:00-05",
        "2027-03-10T20:00-05",
        // It is the 11th in UTC. The 10th, which has been played, must not come back.
        "upgrade 2027-03-10T21:00-05",
        "2027-03-10T22:00-05",
        "2027-03-12T18:00-05",
        "2027-03-13T20:00-05",
        "2027-03-14T23:59-04",
        "2027-03-15T00:00-04",
        "2027-03-16T18:00-04",
        "2027-03-17T20:00-04",
    ];
    let days =
        json!(["03-10", "03-11", null, "03-12", "03-13", "03-14", "03-15", "03-16", "03-17"]);
    assert_eq!(play("america/montreal", &instants).await, (days, json!(8)));
}

#[tokio::test]
async fn eight_days_in_auckland_through_the_upgrade_and_the_end_of_daylight_time() {
    let instants = [
        "2027-03-30T09:00+13",
        "2027-03-31T09:00+13",
        "upgrade 2027-03-31T15:00+13",
        // The 31st ends as it was announced, at 13:00. The 1st is over before the next morning.
        "2027-04-01T09:00+13",
        "2027-04-02T09:00+13",
        "2027-04-03T09:00+13",
        "2027-04-04T00:00+13",
        "2027-04-04T23:59+12",
        "2027-04-05T00:00+12",
        "2027-04-06T09:00+12",
    ];
    let days =
        json!(["03-29", "03-30", "03-31", "04-02", "04-03", "04-04", null, "04-05", "04-06"]);
    assert_eq!(play("Pacific/Auckland", &instants).await, (days, json!(8)));
    let lapsed = [&instants[..], &["2027-04-08T09:00+12"]].concat();
    assert_eq!(play("Pacific/Auckland", &lapsed).await.1, 1);
}

#[tokio::test]
async fn the_boucles_week_climbs_from_the_day_after_the_upgrade() {
    let server = TestServer::start().await;
    go_to(&server, "2027-03-07T12:00Z");
    let server = upgrade(server, "UTC").await;
    let ada = server.player("Ada").await;
    go_to(&server, "2027-03-14T12:00Z");
    let mut pars = Vec::new();
    for day in 6..=14 {
        let game = server
            .solo(&ada, "boucles", json!({ "daily": format!("2027-03-{day:02}"), "par": 1 }))
            .await;
        let par = game.room["options"]["par"].clone();
        assert!(
            par.is_null() || game.state["view"]["par"] == json!({ "changed": par, "proven": true })
        );
        pars.push(par);
    }
    assert_eq!(json!(pars), json!([null, null, 1, 2, 2, 3, 3, 4, null]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_in_another_zone_says_so_and_keeps_the_others_day() {
    let postgres = Postgres::shared();
    let server = TestServer::on(Some(&postgres.url), &["--time-zone", "Pacific/Auckland"]).await;
    let other =
        Api::new(server.second_node_with(&["--time-zone", "America/Montreal"]).await.address());
    for node in [&*server, &other] {
        assert_eq!(board(node, "shunt", "").await["today"], "2027-03-02");
    }
    let said =
        "SELECT COUNT(*) FROM warnings WHERE sentence LIKE '%America/Montreal%Pacific/Auckland%'";
    eventually(async || server.count(said).await == 1).await;
}

#[tokio::test]
async fn a_zone_needs_no_file_and_an_unknown_one_is_refused_by_name() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut command = tablee();
    command.env("TZDIR", folder.path()).args(["--time-zone", " america/new york"]);
    tablee_tests::Process::start_build(command, folder.path(), &[]).await.stop().await;
    let refused = tablee().args(["--time-zone", "Amerique/Montréal"]).output().await.unwrap();
    assert!(
        !refused.status.success()
            && String::from_utf8_lossy(&refused.stderr).contains("Amerique/Montréal")
    );
}
