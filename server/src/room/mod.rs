//! A room as a synchronous state machine. It knows no game, no socket and no store.
//!
//! A message is checked and turned into log entries. Names and chat's rate aside, a room changes
//! only by applying an entry, so replaying the log gives the same room. `state.rs` declares [`Room`], and each file
//! that has an `impl Room` adds one group of its behaviour.

mod access;
mod alerts;
mod apply;
mod arrival;
mod bots;
mod challenge;
mod chat;
mod clocks;
mod club;
mod code;
mod day;
mod draft;
mod endings;
mod entry;
mod environment;
mod frames;
pub mod limits;
mod load;
mod log;
mod members;
mod messages;
pub mod names;
mod one_device;
mod opponents;
mod player;
mod presence;
mod rematch;
mod retry;
mod seating;
mod shelves;
mod state;
mod summarise;
mod summary;
#[cfg(test)]
mod tests;
pub mod time;

pub use alerts::NewAlert;
pub use bots::BotDecision;
pub use challenge::challenge_terms;
pub use code::{ClubCode, Code, RoomCode, SeatRequestCode};
pub use day::{Day, unmasking_today, with_date};
pub use draft::{Draft, FinishedDraft};
pub use environment::{Context, Environment};
pub use frames::{SendCursor, Viewer};
pub use log::{Commit, LogLine, StoredRoom, Turn};
pub use player::{HOST, MemberId, Occupant, Player, PlayerId};
pub use presence::Presence;
pub use retry::Opening;
pub use shelves::Shelf;
pub use state::{PendingBroadcast, Room};
pub use summary::{Card, ChallengeParties, GameResult, PlayedGame, Summary};
pub use time::{Millis, Moment};
