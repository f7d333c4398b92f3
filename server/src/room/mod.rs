//! A room as a synchronous state machine. It knows no game, no socket and no store.
//!
//! A message is checked and turned into log entries. Names and chat's rate aside, a room changes
//! only by applying an entry, so replaying the log gives the same room. `state.rs` declares [`Room`], and each file
//! that has an `impl Room` adds one group of its behaviour.

mod calendar;
mod code;
mod day;
mod environment;
mod frames;
pub mod limits;
mod messages;
mod state;
#[cfg(test)]
mod tests;
pub mod time;

mod log {
    pub mod apply;
    pub mod entry;
    pub mod lines;
    pub mod load;
    pub mod retry;
}

mod play {
    pub mod arrival;
    pub mod bots;
    pub mod clocks;
    pub mod draft;
    pub mod endings;
    pub mod help;
    pub mod one_device;
    pub mod rematch;
}

mod people {
    pub mod access;
    pub mod challenge;
    pub mod chat;
    pub mod club;
    pub mod members;
    pub mod names;
    pub mod player;
    pub mod presence;
    pub mod seating;
}

mod summaries {
    pub mod alerts;
    pub mod opponents;
    pub mod shelves;
    pub mod summarise;
    pub mod summary;
}

pub use calendar::{Calendar, StoredCalendar};
pub use code::{ClubCode, Code, LinkCode, ProjectorCode, RoomCode, SeatRequestCode};
pub use day::Day;
pub use environment::{Context, Environment};
pub use frames::{SendCursor, Viewer};
pub use log::lines::{Commit, LogLine, StoredRoom, Turn};
pub use log::retry::Opening;
pub use people::challenge::challenge_terms;
pub use people::names;
pub use people::player::{HOST, MemberId, Occupant, Player, PlayerId};
pub use people::presence::Presence;
pub use play::bots::BotDecision;
pub use play::draft::{Draft, FinishedDraft};
pub use state::{PendingBroadcast, Room};
pub use summaries::alerts::NewAlert;
pub use summaries::shelves::Shelf;
pub use summaries::summary::{Card, ChallengeParties, ClubGame, GameResult, PlayedGame, Summary};
pub use time::{Millis, Moment};
