//! The list of scenarios.

mod bots;
mod changes;
mod closed;
mod club;
mod erasure;
mod flat;
mod lists;
mod memory;
mod paced;
mod postgres;
mod timing;

use std::sync::Arc;

use crate::Fallible;
use crate::options::Options;
use crate::script::Script;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Scenario {
    /// CPU an action, actions a second and bytes a frame, in closed loop
    Closed,
    /// Resident memory for each idle socket
    Memory,
    /// Latency with many sockets, in open loop
    Paced,
    /// Tablée with more rooms, more stored games and longer games
    Flat,
    /// A player's lists, with ten times the rooms
    Lists,
    /// The time to pair and seat a club of 120
    Club,
    /// Another game's latency while fifty players are deleted, here and in the builds named by --against
    Erasure,
    /// A human room's latency beside games of hard bots
    Bots,
    /// An action's cost on PostgreSQL, to Tablée and to the database
    Postgres,
    /// Whether answers' timing gives the cat's draft away, here and in the builds named by --against
    Timing,
    /// CPU an action of the builds named by --against, over this one's
    Changes,
}

impl Scenario {
    pub async fn run(self, options: &Options, scripts: &[Arc<Script>]) -> Fallible {
        match self {
            Self::Closed => closed::run(options, scripts).await,
            Self::Memory => memory::run(options, scripts).await,
            Self::Paced => paced::run(options, scripts).await,
            Self::Flat => flat::run(options, scripts).await,
            Self::Lists => lists::run(options).await,
            Self::Club => club::run(options).await,
            Self::Erasure => erasure::run(options, scripts).await,
            Self::Bots => bots::run(options, scripts).await,
            Self::Postgres => postgres::run(options, scripts).await,
            Self::Timing => timing::run(options).await,
            Self::Changes => changes::run(options, scripts).await,
        }
    }
}
