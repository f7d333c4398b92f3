//! Plays Quantum Cat against Tablée and two peers, and prints Markdown. See `tests/benchmark/run`.

mod contest;
mod line;
mod load;
mod options;
mod report;
mod scenarios;
mod script;
mod seating;
mod server;
mod stock;
mod table;
mod tally;

use std::process::ExitCode;

use clap::Parser;
use tokio::signal::unix::{SignalKind, signal};

use self::options::Options;

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

// One thread, since the generator shares the machine with the server that it measures.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match run(&Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("the run failed: {fault}");
            ExitCode::FAILURE
        }
    }
}

/// However a scenario ends, dropping it kills its servers.
async fn run(options: &Options) -> Fallible {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let scripts = script::ordinary_games()?;
    report::preamble(&scripts)?;
    for &scenario in &options.scenarios {
        tokio::select! {
            ended = scenario.run(options, &scripts) => ended?,
            () = tokio::time::sleep(options.time_limit) => Err("a scenario passed --time-limit")?,
            _ = terminate.recv() => Err("terminated")?,
            _ = interrupt.recv() => Err("interrupted")?,
        }
    }
    Ok(())
}
