//! Whether Tablée's costs grow with its rooms, with its store, or with the length of a game.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use crate::Fallible;
use crate::load::{Cost, Depth, Tables, Until};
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
const STARTS: usize = 9;

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let (small, few) = stocked(options, scripts, options.stored_games).await?;
    let (large, many) = stocked(options, scripts, few * 10).await?;
    let (mut small_starts, mut large_starts) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        small_starts.push(start_up_millis(small.path()).await?);
        large_starts.push(start_up_millis(large.path()).await?);
    }
    let starts = [median(small_starts), median(large_starts)];
    report::section("Tablée as it grows", &["stored games", "start-up ms"]);
    report::row(&few.to_string(), &starts[..1]);
    report::row(&many.to_string(), &starts[1..]);

    report::header(&["load", "CPU µs an action", "actions a second", "bytes an action"]);
    let cpu_with = async |rooms: usize, folder: &Path, stored: usize| -> Fallible<f64> {
        let costs = costs_with(options, scripts, rooms, folder).await?;
        Ok(print_cpu(&format!("{rooms} rooms, {stored} stored games"), &costs))
    };
    let base = cpu_with(options.rooms, small.path(), few).await?;
    let more_stored = cpu_with(options.rooms, large.path(), many).await?;
    let more_rooms = cpu_with(options.rooms * 10, small.path(), few).await?;
    let (early, late) = long_games(options).await?;
    report::targets([
        Target::new("CPU an action, ten times the rooms", more_rooms / base, FLAT),
        Target::new("CPU an action, ten times the stored games", more_stored / base, FLAT),
        Target::new("CPU an action, late in a game", late / early, FLAT),
        Target::new("start-up, ten times the stored games", starts[1] / starts[0], FLAT),
    ]);
    Ok(())
}

/// From launch to a healthy answer.
async fn start_up_millis(folder: &Path) -> Fallible<f64> {
    let launched = Instant::now();
    let server = Server::tablee(folder, &[]).await;
    let (status, _) = server.door.api.get("/healthz", "").await;
    let took = launched.elapsed();
    server.kill().await;
    if status != 200 {
        return Err(format!("/healthz answered {status}").into());
    }
    Ok(took.as_secs_f64() * 1e3)
}

/// As many actions are in flight whatever the rooms, or larger commits would hide any growth.
async fn costs_with(
    options: &Options,
    scripts: &[Arc<Script>],
    rooms: usize,
    folder: &Path,
) -> Fallible<Vec<Cost>> {
    let server = Server::tablee(folder, &[]).await;
    let mut tables = Tables::open(&server, scripts, 0..rooms, Depth::Anywhere).await?;
    let mut costs = Vec::new();
    for _ in 0..options.repeats {
        let until = Until::Elapsed(options.seconds);
        costs.push(tables.closed_loop(&server, options.rooms, until).await?);
    }
    server.kill().await;
    Ok(costs)
}

/// CPU an action just after the set-up, and around the late action.
async fn long_games(options: &Options) -> Fallible<(f64, f64)> {
    let late_from = LATE_ACTION - STRETCH / 2;
    let script = script::long_game(late_from + STRETCH)?;
    let rooms = options.rooms.div_ceil(5);
    let server = Server::start(Kind::Tablee, options).await?;
    let mut tables = Tables::open(&server, &[script], 0..rooms, Depth::Early(0)).await?;
    let mut play =
        async |count| tables.closed_loop(&server, rooms, Until::ActionsEach(count)).await;
    let early = print_cpu(&format!("{rooms} long games, at the start"), &[play(STRETCH).await?]);
    play(late_from - SET_UP_ACTIONS - STRETCH).await?;
    let late =
        print_cpu(&format!("the same, around action {LATE_ACTION}"), &[play(STRETCH).await?]);
    server.kill().await;
    Ok((early, late))
}

/// Prints the medians of these costs, and gives that of the CPU.
fn print_cpu(label: &str, costs: &[Cost]) -> f64 {
    let of = |figure: fn(&Cost) -> f64| median(costs.iter().map(figure));
    let cpu = of(|cost| cost.cpu_micros_an_action);
    let (rate, bytes) = (of(|cost| cost.actions_a_second), of(|cost| cost.tally.bytes_an_action()));
    report::row(label, &[cpu, rate, bytes]);
    cpu
}
