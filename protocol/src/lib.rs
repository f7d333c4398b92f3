//! Every type that crosses the wire. The client's TypeScript types are generated from these.
//!
//! Nothing here can name a game's true state: a view holds only what its viewer may know.

#[macro_use]
mod text;

mod alerts;
mod balance;
pub mod boucles;
mod changes;
mod chat;
mod clock;
mod clubs;
mod daily;
mod devices;
mod error;
mod game;
mod http;
mod lists;
mod opponents;
pub mod quantum_cat;
mod registry;
mod replay;
mod review;
mod room;
pub mod shunt;
mod socket;

pub use alerts::{Alert, AlertKind, EndedSubscription, NewSubscription, SubscriptionKeys};
pub use balance::{Balance, BalanceTest, OptionsToCheck};
pub use changes::{LeanFrames, StateText};
pub use chat::{ChatFrame, ChatLine, Phrase, Words};
pub use clock::{ClockView, TimeControl};
pub use clubs::{
    ClubChallenge, ClubChange, ClubFacts, ClubFound, ClubFrame, ClubLeader, ClubLeaderboard,
    ClubList, ClubLists, ClubMember, ClubTable, ClubYou, Evening, EveningFound, EveningList,
    GoneRows, MemberChange, NewClub, NewMember, NewTables, ProjectorKey, Round, Ruling, Tally,
    TieBreak,
};
pub use daily::{
    Daily, Ladder, Leader, Leaderboard, OwnGame, PersonalRecord, RobotGame, RungResult, Target,
};
pub use devices::{
    Device, DeviceChange, DeviceList, LinkOpening, ListedDevice, NewSeatRequest, OpenedLink,
    PrivateLink, SeatRequest, SeatRequestApproval, SeatRequestState, UnusedLink,
};
pub use error::{ErrorCode, Refusal, RefusedMessage};
pub use game::{Ending, Handicap, Outcome, Scene, Seat};
pub use http::{
    DeviceLink, Me, NewPlayer, NewRoom, PlayerCreated, Rename, RoomFound, ServerInfo, ServerKey,
    TunnelState,
};
pub use lists::{CardSeat, ChatRead, RoomCard, RoomList};
pub use opponents::{Block, CardChallenge, Challenge, LastGame, Opponent, OpponentList};
pub use registry::{GameKind, Picture};
pub use replay::{ReplayFile, ReplayMove, ReplayPage, ReplayPlayer, ReplayStep};
pub use review::{ChancePoint, KeyTurn, NewRetry, Reason, Review, ReviewState};
pub use room::{Access, Level, Member, Phase, RematchTerms, RoomFrame, SeatInfo, You};
pub use socket::{ClientMessage, CloseCode, ServerMessage, StateFrame};
