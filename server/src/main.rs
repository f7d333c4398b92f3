//! The `tablee` command.

// These panic when their reader has gone.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod commands;

use std::process::ExitCode;

use commands::{Arguments, say};

fn main() -> ExitCode {
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            let text = mistake.to_string();
            let first_paragraph = text.lines().take_while(|line| !line.is_empty()).map(str::trim);
            say(format_args!("{} (see --help)", first_paragraph.collect::<Vec<_>>().join(" ")));
            return ExitCode::from(2);
        }
    };
    match commands::run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            say(format_args!("error: {problem}"));
            ExitCode::FAILURE
        }
    }
}
