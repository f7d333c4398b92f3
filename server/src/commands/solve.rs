//! `tablee solve`

use std::fmt::Write;
use std::time::{Duration, Instant};

use tablee_games::boucles::{Board, solver};
use tablee_protocol::boucles::{Solved, Square};

use super::Failure;

#[derive(clap::Args)]
pub struct Solve {
    /// "classic", or 36 piece.turns in reading order, such as "15.2 4.1 30.1 …"
    #[arg(required = true)]
    board: Vec<String>,

    /// Print {"board":…,"changed":…,"proven":…}
    #[arg(long)]
    json: bool,

    /// How long to look for a better solution, or for the proof that there is none
    #[arg(long, default_value = "4.5", value_parser = seconds)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.ok_or("write a number of seconds, such as 2.5")
}

impl Solve {
    pub fn run(self) -> Result<String, Failure> {
        let start = match self.board.join(" ") {
            name if name.trim().eq_ignore_ascii_case("classic") => Board::classic(),
            written => written.parse()?,
        };
        let began = Instant::now();
        let solver::Solution { board, changed, proven } =
            solver::solve(&start, &mut || began.elapsed() < self.seconds);
        if self.json {
            let solved = Solved { board: board.to_string(), changed, proven };
            return Ok(serde_json::to_string(&solved)?);
        }
        let mut out = String::new();
        writeln!(out, "{board}\n{}: {changed} changed", if proven { "Par" } else { "Best known" })?;
        for cell in Square::all().filter(|&cell| !board[cell].looks_like(start[cell])) {
            let (old, new) = (start[cell], board[cell]);
            writeln!(
                out,
                "  {cell}: {}.{} becomes {}.{}",
                old.piece, old.turns, new.piece, new.turns
            )?;
        }
        Ok(out)
    }
}
