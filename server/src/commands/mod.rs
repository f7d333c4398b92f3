//! What `tablee` does besides serving.

mod solve;

pub type Failure = Box<dyn std::error::Error>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve a Boucles board with as few changed cells as possible
    Solve(solve::Solve),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(solve) => solve.run(),
        }
    }
}
