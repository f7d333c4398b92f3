//! A room's log as it goes to the store and comes back.

use crate::room::code::RoomCode;
use crate::room::people::player::{Player, PlayerId};
use crate::room::summaries::summary::Summary;
use crate::room::time::{Millis, Moment};

pub struct LogLine {
    pub at: Moment,
    /// An [`Entry`](super::entry::Entry), as JSON.
    pub entry: String,
}

/// What one room saves in one transaction.
pub struct Commit {
    pub room: RoomCode,
    /// The position in the log of the first line. Position 0 creates the room.
    pub position: u32,
    /// The wall time of the line before it.
    pub previous_at: Millis,
    pub lines: Vec<LogLine>,
    pub summaries: Vec<Summary>,
    /// The summary that changes most often.
    pub turn: Option<Turn>,
}

/// Who is to play, and when the room was last touched.
pub struct Turn {
    pub mover: Option<PlayerId>,
    /// The uptime at which the room has something to do by itself.
    pub due: Option<Millis>,
    pub at: Moment,
}

impl Commit {
    pub fn has_alerts(&self) -> bool {
        self.summaries.iter().any(|summary| matches!(summary, Summary::Alert(_)))
    }
}

pub struct StoredRoom {
    pub lines: Vec<LogLine>,
    /// Those of its members who have not deleted their data.
    pub players: Vec<Player>,
}
