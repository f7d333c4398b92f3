//! What `tablee` can be asked to do.

mod arena;
mod serve;
mod solve;

use std::path::PathBuf;

use tablee::{Config, operator};

pub type Failure = Box<dyn std::error::Error>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve a Boucles board with as few changed cells as possible
    Solve(solve::Solve),
    /// Play bots against each other and print their win rates
    Arena(arena::Arena),
    /// Copy the SQLite store to a new file, or to standard output with "-". The server may be running
    Backup { file: PathBuf },
    /// Put a backup in place, from a file or from standard input with "-". Stop the server first
    Restore {
        file: PathBuf,
        /// Replace the store that is there
        #[arg(long)]
        replace: bool,
    },
    /// Copy the SQLite store, whole, into the empty database at --database-url
    MoveToPostgres,
    /// Delete a player with their results and chat, and resign their games
    RemovePlayer {
        /// Their name, or their id if several have that name
        player: String,
    },
    /// Give a player a made-up name, on leaderboards and everywhere else
    RemoveName {
        /// Their name, or their id if several have that name
        player: String,
    },
    /// Exit with 0 if the server at --listen can serve, for a container's health check
    Health,
}

pub fn run(command: Option<Command>, config: Config) -> Result<(), Failure> {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
    let report = match command {
        None => return serve::run(config),
        Some(Command::Solve(solve)) => return solve.run(),
        Some(Command::Arena(arena)) => return arena.run(),
        Some(Command::Backup { file }) => operator::backup(&config, &file),
        Some(Command::Restore { file, replace }) => operator::restore(&config, &file, replace),
        Some(Command::MoveToPostgres) => runtime()?.block_on(operator::move_to_postgres(&config)),
        Some(Command::RemovePlayer { player }) => {
            runtime()?.block_on(operator::remove_player(&config, &player))
        }
        Some(Command::RemoveName { player }) => {
            runtime()?.block_on(operator::remove_name(&config, &player))
        }
        Some(Command::Health) => runtime()?.block_on(operator::health(&config)),
    };
    // Standard output may be carrying a backup.
    eprintln!("{}", report?);
    Ok(())
}
