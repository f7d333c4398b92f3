//! Every type that crosses the wire. The client's TypeScript types are generated from these.
//!
//! Nothing here can name a game's true state: a view holds only what its viewer may know.

#[macro_use]
mod text;

pub mod boucles;
mod daily;
mod error;
mod game;
mod http;
pub mod quantum_cat;
mod replay;
mod room;
pub mod shunt;
mod socket;

pub use daily::{Daily, Leader, Leaderboard, OwnGame, Record};
pub use error::{ErrorCode, Refusal};
pub use game::{Ending, GameKind, Outcome, Picture, Scene, Seat};
pub use http::{Me, NewPlayer, NewRoom, PlayerCreated, Rename, RoomFound, ServerInfo};
pub use replay::{ReplayFile, ReplayMove, ReplayPage, ReplayPlayer, ReplayStep};
pub use room::{Level, Member, Phase, RoomFrame, SeatInfo, You};
pub use socket::{ClientMessage, CloseCode, ServerMessage, StateFrame};
