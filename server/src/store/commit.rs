//! One room's new lines and summaries, as a database takes them.

use super::Statement;
use super::summary::push_statements;
use crate::room::{Commit, LogLine, Turn};

pub struct RoomCommit {
    pub(super) room: i64,
    /// The fence: the log must have this many lines, and the room must be at this epoch.
    pub(super) position: i64,
    pub(super) epoch: Option<i64>,
    /// At least one.
    pub(super) lines: Vec<Line>,
    /// Written last, since it has the last word on when the room is due.
    pub(super) turn: Option<Turn>,
    /// The rarer summaries.
    pub(super) others: Vec<Statement>,
}

/// A row of `log`.
pub(super) struct Line {
    pub at: i64,
    pub position: i64,
    pub previous_at: i64,
    pub downtime: i64,
    pub entry: String,
}

impl RoomCommit {
    pub(super) fn new(commit: Commit, epoch: Option<i64>) -> Self {
        let Commit { room, position, mut previous_at, lines, summaries, turn } = commit;
        let lines = (position.into()..).zip(lines).map(|(position, LogLine { at, entry })| {
            let previous_at = std::mem::replace(&mut previous_at, at.wall);
            Line { at: at.wall, position, previous_at, downtime: at.wall - at.uptime, entry }
        });
        let mut others = Vec::new();
        summaries.into_iter().for_each(|summary| push_statements(summary, room, &mut others));
        Self {
            room: room.number(),
            position: position.into(),
            epoch,
            lines: lines.collect(),
            turn,
            others,
        }
    }

    /// The log's new length, and the time of its last line.
    pub(super) fn end(&self) -> (i64, i64) {
        (self.position + self.lines.len() as i64, self.lines.last().map_or(0, |last| last.at))
    }

    /// For a transaction of its own.
    pub fn statements(&self) -> Vec<Statement> {
        let (room, (length, last_at)) = (self.room, self.end());
        let create =
            (self.position == 0).then(|| sql!("INSERT INTO rooms (code) VALUES ($1)", room));
        let lengthen = "UPDATE rooms SET lines = $4, last_at = $5
                        WHERE code = $1 AND lines = $2 AND epoch = COALESCE($3, epoch)";
        let lengthen =
            sql!(lengthen, room, self.position, self.epoch, length, last_at).or_conflict();
        let lines = self.lines.iter().map(|line| {
            let add = "INSERT INTO log (at, room, position, previous_at, downtime, entry)
                       VALUES ($1, $2, $3, $4, $5, $6)";
            sql!(add, line.at, room, line.position, line.previous_at, line.downtime, &*line.entry)
        });
        let turn = self.turn.as_ref().map(|turn| {
            let set = "UPDATE rooms SET mover = $2, due = $3, touched_at = $4, touched_uptime = $5
                       WHERE code = $1";
            sql!(set, room, turn.mover, turn.due, turn.at.wall, turn.at.uptime)
        });
        let others = self.others.iter().cloned();
        create.into_iter().chain([lengthen]).chain(lines).chain(others).chain(turn).collect()
    }
}
