//! Whether Tablée's costs grow with its rooms, with its store, or with the length of a game.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use crate::Fallible;
use crate::contest::{Contender, Contest};
use crate::load::{Depth, Until};
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::{self, SET_UP_ACTIONS, Script};
use crate::server::{Kind, Server};
use crate::stock::stocked;
use crate::tally::median;

/// The largest ratio that counts as flat.
const FLAT: f64 = 1.2;
const LATE_ACTION: usize = 5000;
/// The actions of a long game that are measured, at its start and again around the late one.
const STRETCH: usize = 500;
/// In actions a room.
const SLICE: usize = 25;
const STARTS: usize = 9;

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let (small, few) = stocked(options, scripts, options.stored_games).await?;
    let (large, many) = stocked(options, scripts, few * 10).await?;
    report::section("Tablée as it grows", &["stored games", "start-up ms", "after a kill"]);
    let starts = [start_up_millis(small.path()).await, start_up_millis(large.path()).await];
    report::row(&few.to_string(), &starts[0]);
    report::row(&many.to_string(), &starts[1]);

    report::header(&["load", "CPU µs an action", "actions a second", "bytes an action"]);
    let (spare, _) = stocked(options, scripts, few).await?;
    let loads = [(options.rooms, &small), (options.rooms * 10, &spare), (options.rooms, &large)];
    let mut sizes = Contest::default();
    for (rooms, folder) in loads {
        let server = Server::tablee(folder.path(), &[]).await;
        sizes.enter(server, scripts, rooms, Depth::Anywhere).await?;
    }
    // As many actions are in flight whatever the rooms, or larger commits would hide any growth.
    sizes.run(options).await?;
    for (contender, ((rooms, _), stored)) in sizes.0.iter().zip(loads.iter().zip([few, few, many]))
    {
        print_costs(&format!("{rooms} rooms, {stored} stored games"), contender);
    }
    let [more_rooms, more_stored] = [1, 2].map(|grown| sizes.0[grown].cpu_ratios(&sizes.0[0]));
    sizes.end().await;

    let late = long_games(options).await?;
    let control = median(relay_with_more_rooms(options, scripts).await?);
    println!(
        "\nWith ten times the rooms, the relay's own CPU an action is {control:.2} times as much."
    );
    report::targets([
        Target::median_of("CPU an action, ten times the rooms", more_rooms, FLAT),
        Target::median_of("CPU an action, ten times the stored games", more_stored, FLAT),
        Target::median_of("CPU an action, late in a game", late, FLAT),
        Target::new("start-up, ten times the stored games", starts[1][0] / starts[0][0], FLAT),
    ]);
    Ok(())
}

/// What more sockets cost a server that keeps no game.
async fn relay_with_more_rooms(options: &Options, scripts: &[Arc<Script>]) -> Fallible<Vec<f64>> {
    let mut relays = Contest::default();
    for rooms in [options.rooms, options.rooms * 10] {
        let relay = Server::start(Kind::Relay, options).await?;
        relays.enter(relay, scripts, rooms, Depth::Anywhere).await?;
    }
    relays.run(options).await?;
    let ratios = relays.0[1].cpu_ratios(&relays.0[0]);
    relays.end().await;
    Ok(ratios)
}

/// After a clean stop, and after a kill, when the whole store is checked.
async fn start_up_millis(folder: &Path) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    // The day's backup would compete with the starts.
    let flags = ["--keep-backups", "0"];
    let mut server = Server::tablee(folder, &flags).await;
    for was_killed in [false, true].repeat(STARTS) {
        if was_killed {
            server.kill().await
        } else {
            server.stop().await
        }
        let began = Instant::now();
        server = Server::tablee(folder, &flags).await;
        times[usize::from(was_killed)].push(began.elapsed().as_secs_f64() * 1000.0);
    }
    server.stop().await;
    times.map(median)
}

/// CPU an action around the late action, over that just after the set-up.
async fn long_games(options: &Options) -> Fallible<Vec<f64>> {
    let late_from = LATE_ACTION - STRETCH / 2;
    let scripts = [script::long_game(late_from + STRETCH)?];
    let mut games = Contest::default();
    for depth in [SET_UP_ACTIONS, late_from] {
        let server = Server::start(Kind::Tablee, options).await?;
        games.enter(server, &scripts, options.rooms, Depth::At(depth)).await?;
    }
    games.heat(STRETCH / SLICE, Until::ActionsEach(SLICE), options.rooms).await?;
    print_costs(&format!("{} long games, at the start", options.rooms), &games.0[0]);
    print_costs(&format!("the same, around action {LATE_ACTION}"), &games.0[1]);
    let ratios = games.0[1].cpu_ratios(&games.0[0]);
    games.end().await;
    Ok(ratios)
}

fn print_costs(label: &str, contender: &Contender) {
    let figures = [
        contender.median(|cost| cost.cpu_micros_an_action),
        contender.median(|cost| cost.actions_a_second),
        contender.median(|cost| cost.tally.bytes_an_action()),
    ];
    report::row(label, &figures);
}
