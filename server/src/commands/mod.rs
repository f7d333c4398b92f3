//! What `tablee` can be asked to do.

mod arena;
mod log;
mod serve;
mod settings;
mod signals;
mod solve;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use tablee::operator;

pub use self::settings::Arguments;

pub type Failure = Box<dyn std::error::Error>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve a Boucles board with as few changed cells as possible
    Solve(solve::Solve),
    /// Play bots against each other and print their win rates
    Arena(arena::Arena),
    /// Show the players, games, store and last backup, and anything that looks wrong
    Status,
    /// List the players whose name holds this text, with what tells namesakes apart
    Players { name: Option<String> },
    /// Print a private link that lets one device play as this player, within a day
    Link {
        /// Their name, or their id if several have that name
        player: String,
    },
    /// Copy the SQLite store. The server may be running
    Backup {
        /// A new file, or "-" for standard output. By default, it joins the automatic backups
        file: Option<PathBuf>,
    },
    /// List the backups, or put one in place. Stop the server first
    Restore {
        /// A name from the list, a file, a copy of a data folder, or "-" for standard input
        file: Option<PathBuf>,
        /// Replace the store that is there, which is kept among the backups
        #[arg(long)]
        replace: bool,
        /// Take whatever can still be read from a store that is damaged, or has lost its -wal file
        #[arg(long)]
        salvage: bool,
    },
    /// Copy the SQLite store, whole, into the empty database at --database-url
    MoveToPostgres,
    /// Delete a player with their results and chat, and resign their games
    RemovePlayer {
        /// Their name, or their id if several have that name
        player: String,
    },
    /// Give a player a made-up name, everywhere, and keep them from taking the old one again
    RemoveName {
        /// Their name, or their id if several have that name
        player: String,
    },
    /// Exit with 0 if the server at --listen can serve, for a container's health check
    Health,
}

pub fn run(mut arguments: Arguments) -> Result<(), Failure> {
    let Some(command) = arguments.command.take() else { return serve::run(arguments) };
    for warning in settings::unknown_variables() {
        say(format_args!("warning: {warning}"));
    }
    let config = &arguments.config;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match command {
        Command::Solve(solve) => list(solve.run()),
        Command::Arena(arena) => list(arena.run()),
        Command::Status => list(runtime.block_on(operator::status(config))),
        Command::Players { name } => {
            list(runtime.block_on(operator::players(config, &name.unwrap_or_default())))
        }
        Command::Link { player } => list(runtime.block_on(operator::link(config, &player))),
        Command::Backup { file: None } => tell(operator::backup_to_folder(config)),
        Command::Backup { file: Some(file) } => tell(operator::backup(config, &file)),
        Command::Restore { file: None, .. } => list(operator::list_backups(config)),
        Command::Restore { file: Some(file), replace, salvage } => {
            tell(operator::restore(config, &file, replace, salvage))
        }
        Command::MoveToPostgres => tell(runtime.block_on(operator::move_to_postgres(config))),
        Command::RemovePlayer { player } => {
            tell(runtime.block_on(operator::remove_player(config, &player)))
        }
        Command::RemoveName { player } => {
            tell(runtime.block_on(operator::remove_name(config, &player)))
        }
        Command::Health => tell(runtime.block_on(operator::health(config))),
    }
}

/// Says what was done on standard error, since standard output may be carrying a backup.
fn tell(report: operator::Report) -> Result<(), Failure> {
    say(report?);
    Ok(())
}

/// If standard error has gone, there is nowhere left to say so.
pub fn say(line: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "{line}").ok();
}

fn list(report: operator::Report) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{}", report?.trim_end()) {
        // Its reader, such as `head`, has all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
