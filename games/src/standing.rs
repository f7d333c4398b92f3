//! How a solo game is ranked.

/// Which scores lead the leaderboard.
#[derive(Clone, Copy)]
pub enum Order {
    Highest,
    Lowest,
}

impl Order {
    /// A score as a number of which more is always better.
    pub fn merit(self, score: u64) -> i64 {
        match self {
            Self::Highest => score as i64,
            Self::Lowest => -(score as i64),
        }
    }

    pub fn score(self, merit: i64) -> u64 {
        merit.unsigned_abs()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// What the day's leaderboard shows, if the game counts as it stands.
    pub ranked: Option<u64>,
    /// The game goes on, but nothing more can change `ranked`.
    pub is_final: bool,
    /// What stands for a personal best, in games where one board compares with another.
    pub overall: Option<u64>,
}
