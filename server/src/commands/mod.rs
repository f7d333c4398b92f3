//! What `tablee` does besides serving.

mod arena;
mod solve;

pub type Failure = Box<dyn std::error::Error>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play bots against each other and print their win rates
    Arena(arena::Arena),
    /// Solve a Boucles board with as few changed cells as possible
    Solve(solve::Solve),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Arena(arena) => arena.run(),
            Self::Solve(solve) => solve.run(),
        }
    }
}
