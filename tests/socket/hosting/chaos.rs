//! Many games at once through cut sockets, resends, kills, other programs that use the store, sleeps
//! and steps of the clock.
//!
//! `tests/chaos` runs the long version.

use std::time::{Duration, Instant};

use serde_json::json;
use tablee_games::Dice;
use tablee_tests::{Client, Duel, FakeTime, Process, Regular};
use tempfile::TempDir;
use tokio::sync::watch;

use super::operator::log_with;
use super::other_programs::Visit;
use crate::dice;

/// Longer than any gap that the server takes for running.
const PAUSE: Duration = Duration::from_millis(2500);

/// From an hour to a year, in seconds, with the short ones as likely as the long.
fn jump(dice: &mut Dice) -> i64 {
    *dice.pick(&[1, 5, 24, 4 * 24, 100 * 24, 366 * 24]).unwrap() * 3600
}

/// The time left on the clock that runs, and when it was asked for.
async fn time_left(player: &mut Client) -> (Duration, Instant) {
    let asked = Instant::now();
    player.catch_up().await;
    (Duration::from_millis(player.state["clocks"][0]["left_ms"].as_u64().unwrap()), asked)
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn no_receipted_action_is_lost_or_doubled_through_cuts_and_kills() {
    let (kills, tables, seed) =
        (setting("CHAOS_KILLS", 15), setting("CHAOS_TABLES", 2), setting("CHAOS_SEED", 0));
    let (folder, flags) = (TempDir::new().unwrap(), ["--no-rate-limits"]);
    let mut server = Process::start(folder.path(), &flags).await;
    let mut seated = Vec::new();
    for _ in 0..tables {
        let variants = json!({ "schroedinger": true, "tunnelling": true });
        seated.extend(Duel::start(&server.api, "quantum_cat", variants).await.players);
        seated.extend(Duel::start(&server.api, "boucles_duel", json!({})).await.players);
    }
    let door = watch::Sender::new(Some(server.api.address));
    let start =
        |(number, player)| Regular::start(player, door.subscribe(), dice(seed << 16 | number), 25);
    let mut regulars: Vec<_> = (1..).zip(seated).map(start).collect();

    let mut moments = dice(seed);
    for visit in Visit::ALL.into_iter().cycle().take(kills as usize) {
        let watched = moments.below(regulars.len());
        regulars[watched].plays_on(1).await;
        visit.pay(&folder).await;
        regulars[watched].plays_on(1).await;
        tokio::time::sleep(Duration::from_micros(moments.below(100_000) as u64)).await;
        server.kill().await;
        server = Process::start(folder.path(), &flags).await;
        door.send_replace(Some(server.api.address));
    }
    for regular in &mut regulars {
        regular.plays_on(1).await;
    }
    door.send_replace(None);
    let mut receipts = 0;
    for regular in regulars {
        receipts += regular.audit(&server.api).await;
    }
    println!("{receipts} receipted actions are stored once each, after {kills} kills");
}

#[tokio::test(flavor = "multi_thread")]
async fn no_sleep_or_step_of_the_clock_loses_a_game_a_room_or_a_second() {
    let (rounds, seed) = (setting("CHAOS_JUMPS", 12), setting("CHAOS_SEED", 0));
    let folder = TempDir::new().unwrap();
    let flags = ["--no-rate-limits", "--abandon-after", "1", "--delete-after", "1"];
    let mut time = FakeTime::new(folder.path());
    let mut server = Process::start_build(time.tablee(), folder.path(), &flags).await;
    let timed = |game, seconds| json!({ "game": game, "clock": { "type": "increment", "seconds": seconds, "increment": 0 } });
    let mut seated = Vec::new();
    for game in ["quantum_cat", "boucles_duel"] {
        seated.extend(Duel::open(&server.api, timed(game, 3000)).await.players);
    }
    let mut thinking = Duel::open(&server.api, timed("quantum_cat", 3000)).await;
    let slow = json!({ "game": "quantum_cat", "clock": { "type": "days", "days": 3 } });
    let Duel { room: slow, players: [Client { token, .. }, _] } =
        Duel::open(&server.api, slow).await;
    let listed = server
        .api
        .create("/api/rooms", &token, json!({ "game": "boucles_duel", "listed": true }), "room")
        .await;
    let door = watch::Sender::new(Some(server.api.address));
    let start =
        |(number, player)| Regular::start(player, door.subscribe(), dice(seed << 16 | number), 25);
    let mut regulars: Vec<_> = (1..).zip(seated).map(start).collect();

    let mut luck = dice(seed);
    for round in 0..rounds {
        let step = jump(&mut luck) * if luck.one_in(2) { 1 } else { -1 };
        let (left_before, since) = time_left(&mut thinking.players[0]).await;
        let mut stood_still = Duration::ZERO;
        match round % 4 {
            0 => {
                server.pause().await;
                tokio::time::sleep(PAUSE).await;
                stood_still = PAUSE;
                time.step(step.abs());
                server.signal("CONT").await;
            }
            1 => {
                server.kill().await;
                time.step(step);
                server = Process::start_build(time.tablee(), folder.path(), &flags).await;
                door.send_replace(Some(server.api.address));
                thinking.reconnect(&server.api).await;
            }
            _ => time.step(step),
        }
        let watched = luck.below(regulars.len());
        regulars[watched].plays_on(2).await;
        let (left, _) = time_left(&mut thinking.players[0]).await;
        let most = since.elapsed() - stood_still + Duration::from_millis(5);
        assert!(
            left_before.saturating_sub(left) <= most,
            "round {round} charged for a step of {step} s"
        );
    }
    log_with(folder.path(), "the time jumped by").await;

    // A clock that really runs out still loses, with the wall clock just set back.
    let [_, mut waiting] = Duel::open(&server.api, timed("quantum_cat", 3)).await.players;
    time.step(-366 * 24 * 3600);
    waiting.until(Client::is_over).await;
    assert_eq!(waiting.state["outcome"]["reason"], "out_of_time");

    assert!(!server.api.enter(&slow, &token).await.is_over());
    assert_eq!(server.api.get("/api/rooms", &token).await.1["rooms"][0]["room"], listed);
    door.send_replace(None);
    for regular in regulars {
        regular.audit(&server.api).await;
    }
}
