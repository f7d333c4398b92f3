//! The `tablee` command.

mod commands;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use tablee::Config;

// Each frame is many small allocations, often freed on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A game server for Quantum Cat, Boucles and Shunt. With no command, it serves.
#[derive(Parser)]
#[command(name = "tablee", version)]
struct Arguments {
    #[command(flatten)]
    config: Config,

    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let Arguments { config, command } = match arguments() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            let text = mistake.to_string();
            let first_paragraph = text.lines().take_while(|line| !line.is_empty()).map(str::trim);
            eprintln!("{} (see --help)", first_paragraph.collect::<Vec<_>>().join(" "));
            return ExitCode::from(2);
        }
    };
    match commands::run(command, config) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn arguments() -> Result<Arguments, clap::Error> {
    // Compose and systemd pass a variable that nobody set as an empty one.
    let command = Arguments::command().mut_args(|argument| {
        let value = argument.get_env().and_then(std::env::var_os);
        if value.is_some_and(|value| value.is_empty()) { argument.env(None) } else { argument }
    });
    Arguments::from_arg_matches(&command.try_get_matches()?)
}
