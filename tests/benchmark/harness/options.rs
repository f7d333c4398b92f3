//! The benchmark's command line. The defaults are the sizes at which the targets are stated.

use std::path::PathBuf;
use std::time::Duration;

use crate::scenarios::Scenario;
use crate::server::Kind;

/// Measures Tablée on loopback. A fault fails the run; a missed target is only reported.
#[derive(clap::Parser)]
#[command(bin_name = "tests/benchmark/run")]
pub struct Options {
    #[arg(default_values = ["closed", "memory", "paced", "flat", "lists", "club", "erasure", "bots", "postgres", "timing"])]
    pub scenarios: Vec<Scenario>,

    /// The servers to compare in closed, memory and paced
    #[arg(long, value_delimiter = ',', default_value = "tablee,relay,colyseus")]
    pub servers: Vec<Kind>,

    /// Other builds of Tablée, which changes, erasure and timing compare with this one
    #[arg(long, value_name = "BINARY")]
    pub against: Vec<PathBuf>,

    /// How long each server plays in a heat. A measurement of latency lasts twice as long
    #[arg(long, default_value = "4", value_parser = seconds)]
    pub seconds: Duration,

    /// How many heats make a median of CPU
    #[arg(long, default_value = "3", value_parser = count)]
    pub repeats: usize,

    /// Rooms in closed loop
    #[arg(long, default_value = "200", value_parser = count)]
    pub rooms: usize,

    /// Sockets whose memory is measured
    #[arg(long, default_value = "4000", value_parser = count)]
    pub idle_sockets: usize,

    /// Sockets under paced load
    #[arg(long, default_value = "10000", value_parser = count)]
    pub sockets: usize,

    /// Actions a second under paced load
    #[arg(long, default_value = "2000", value_parser = count)]
    pub rate: usize,

    /// Finished games in the smaller store
    #[arg(long, default_value = "2000", value_parser = count)]
    pub stored_games: usize,

    /// Games between hard bots
    #[arg(long, default_value = "20", value_parser = count)]
    pub bot_games: usize,

    /// The seconds after which a scenario is given up
    #[arg(long, default_value = "900", value_parser = seconds)]
    pub time_limit: Duration,

    /// An existing folder on disk, for the stores
    #[arg(long, hide = true)]
    pub scratch: PathBuf,
}

fn count(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("give a whole number above zero")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    count(text).map(|seconds| Duration::from_secs(seconds as u64))
}
