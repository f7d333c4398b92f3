//! Refusals: a stable code for programs and a sentence for people.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why a request or a message was refused. Codes are added, never changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    Malformed,
    UnknownType,
    TooLarge,
    TooFast,
    NotFound,
    MethodNotAllowed,
    BadToken,
    BadName,
    HelloFirst,
    UnknownRoom,
    UnknownGame,
    UnknownRules,
    UnknownOption,
    BadOption,
    UnknownSeat,
    SeatTaken,
    NotSeated,
    NotStarted,
    AlreadyStarted,
    NotFinished,
    GameOver,
    NotYourTurn,
    IllegalAction,
    Stale,
    MissingPiece,
    RepeatedPiece,
    UnknownPiece,
    AlreadySolved,
    FutureDay,
    DailyIsPrivate,
    HostOnly,
    NoBots,
    NotAReplay,
    NewerReplay,
    DamagedReplay,
    RoomLocked,
    Removed,
    NoSpectators,
    RoomFull,
    RoomWornOut,
    UnknownMember,
    NotASpectator,
    NoDraw,
    NothingToClaim,
    BadChat,
    ChatFull,
    TooManyLinks,
    TooManySockets,
    TooManyRooms,
    BadKey,
    BadOrigin,
    StoreFailed,
    Unavailable,
    ComputerFailed,
    OpponentDeleted,
    UnknownPairing,
    NotYourSeat,
    TooManyPlayers,
    PrivateServer,
    NameRemoved,
    NoPush,
    UnknownPushService,
    BadPushKeys,
    TooManySubscriptions,
    UnknownOpponent,
    ChallengeBlocked,
    TooManyChallenges,
    SeatKept,
    UnknownClub,
    NotInClub,
    RemovedFromClub,
    ClubLocked,
    ClubFull,
    BadClubName,
    OrganiserOnly,
    LastOrganiser,
    TooManyClubs,
    TooFewMembers,
    TooManyTables,
    StillPlaying,
    UnknownProjector,
    ChatIsOff,
    RunByClub,
    UnknownLink,
    LinkUsed,
    LinkLapsed,
    LinkRevoked,
    ClosedTile,
}

impl ErrorCode {
    /// Whether the same request may well succeed a little later.
    pub fn is_passing(self) -> bool {
        matches!(
            self,
            Self::TooFast
                | Self::TooManySockets
                | Self::TooManyRooms
                | Self::StoreFailed
                | Self::Unavailable
                | Self::ComputerFailed
        )
    }

    fn sentence(self) -> &'static str {
        match self {
            Self::Malformed => "The server could not read that message.",
            Self::UnknownType => "The server does not know that type of message.",
            Self::TooLarge => "That is too large for the server to accept.",
            Self::TooFast => "That was too much at once. Wait a moment and try again.",
            Self::NotFound => "There is nothing at this address.",
            Self::MethodNotAllowed => "This address does not take that kind of request.",
            Self::BadToken => "The server does not recognise you.",
            Self::BadName => "A name needs 1 to 24 visible characters.",
            Self::HelloFirst => "The first message must be hello, with your token.",
            Self::UnknownRoom => "No room has this code. Check it with whoever invited you.",
            Self::UnknownGame => "This server does not host that game.",
            Self::UnknownRules => "This server does not know that version of the rules.",
            Self::UnknownOption => "This game has no such option.",
            Self::BadOption => "That option cannot take this value.",
            Self::UnknownSeat => "This game has no such seat.",
            Self::SeatTaken => "Someone else took that seat.",
            Self::NotSeated => "You are watching: only a seated player can do that.",
            Self::NotStarted => "The game has not started yet.",
            Self::AlreadyStarted => "The game has already started.",
            Self::NotFinished => "The game is not over yet.",
            Self::GameOver => "The game is over.",
            Self::NotYourTurn => "It is not your turn.",
            Self::IllegalAction => "The rules do not allow that now.",
            Self::Stale => "The game had moved on, so that was not played again.",
            Self::MissingPiece => "The board lacks a piece.",
            Self::RepeatedPiece => "The board has a piece twice.",
            Self::UnknownPiece => {
                "A piece is 0 to 35, then a dot and 0 to 3 turns. This is not one."
            }
            Self::AlreadySolved => "That board is already a single thread.",
            Self::FutureDay => "That day's puzzle is not out yet.",
            Self::DailyIsPrivate => {
                "Nobody can watch a game of today's puzzle until the day is over."
            }
            Self::HostOnly => "Only the host can do that.",
            Self::NoBots => "This game has no computer player.",
            Self::NotAReplay => "That file is not a Tablée replay.",
            Self::NewerReplay => "That replay comes from another version of Tablée.",
            Self::DamagedReplay => "That replay is damaged.",
            Self::RoomLocked => "The host has locked this room.",
            Self::Removed => "The host has removed you from this room.",
            Self::NoSpectators => "This room does not allow spectators.",
            Self::RoomFull => "This room cannot take anyone else.",
            Self::RoomWornOut => "This room has had as much play as it can hold. Open a new one.",
            Self::UnknownMember => "Nobody in this room has that id.",
            Self::NotASpectator => "Only a spectator can be removed.",
            Self::NoDraw => "There is no person here to agree a draw with.",
            Self::NothingToClaim => {
                "You can claim the win only once your opponent has left a timed game for a minute."
            }
            Self::BadChat => "A message needs 1 to 300 visible characters.",
            Self::ChatFull => "This room's chat is full.",
            Self::TooManyLinks => "You have too many devices and links. Remove some first.",
            Self::TooManySockets => "Too many connections are open. Close a tab and try again.",
            Self::TooManyRooms => "The server cannot take more rooms just now.",
            Self::BadKey => "This server needs its key to create a room. Ask whoever runs it.",
            Self::BadOrigin => "This page does not come from the server's own address.",
            Self::StoreFailed => "The server could not save that, so nothing changed. Try again.",
            Self::Unavailable => "The server cannot answer just now. Try again in a moment.",
            Self::ComputerFailed => "The computer could not work that out. It is trying again.",
            Self::OpponentDeleted => "Your opponent has deleted their data, so cannot play again.",
            Self::UnknownPairing => {
                "That code is wrong or has lapsed. Check it on the other browser."
            }
            Self::NotYourSeat => "That code asks for a seat that is not yours.",
            Self::PrivateServer => "This server is private. You need an invite, or its key.",
            Self::NameRemoved => "Whoever runs this server has removed that name. Choose another.",
            Self::TooManyPlayers => "This device has as many players as it can keep.",
            Self::NoPush => "This server sends no alerts.",
            Self::UnknownPushService => "This server sends no alerts to that push service.",
            Self::BadPushKeys => {
                "A subscription needs a P-256 point and a 16-byte secret, in base64url."
            }
            Self::TooManySubscriptions => {
                "You have alerts on too many devices. Turn some off, or remove a device."
            }
            Self::UnknownOpponent => "That is not someone whom you have played.",
            Self::ChallengeBlocked => "That player takes no challenge from you.",
            Self::TooManyChallenges => "That player has yet to answer your other challenges.",
            Self::SeatKept => "That seat is kept for the player who was challenged.",
            Self::UnknownClub => "No club has this code. Check it with whoever invited you.",
            Self::NotInClub => "That is only for the members of its club.",
            Self::RemovedFromClub => "An organiser has removed you from this club.",
            Self::ClubLocked => "This club is locked, so nobody new can join.",
            Self::ClubFull => "This club cannot take anyone else.",
            Self::BadClubName => "A club's name needs 1 to 40 visible characters.",
            Self::OrganiserOnly => "Only an organiser of the club can do that.",
            Self::LastOrganiser => {
                "A club needs an organiser. Add another first, or delete the club."
            }
            Self::TooManyClubs => "You are in too many clubs. Leave one first.",
            Self::TooFewMembers => "That needs two members of the club.",
            Self::TooManyTables => {
                "The club has too many tables. End the evening, and void the games in play."
            }
            Self::StillPlaying => {
                "One of those two is still playing. Give that game a result first."
            }
            Self::UnknownProjector => {
                "This projector link is wrong or revoked. Ask an organiser for a new one."
            }
            Self::ChatIsOff => "The club has switched chat off.",
            Self::UnknownLink => "That is not a private link of this server.",
            Self::LinkUsed => "That link has been used, and works only once.",
            Self::LinkLapsed => "That link has lapsed.",
            Self::LinkRevoked => "That link has been revoked.",
            Self::ClosedTile => "This tile shuts the cat out of part of nearly every maze.",
            Self::RunByClub => "A club's table is run from the club's page.",
        }
    }
}

/// The body of every HTTP refusal and of every `error` frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Refusal {
    pub code: ErrorCode,
    /// In English. Clients translate by `code`.
    pub message: String,
    /// The option, field or piece at fault, when there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub subject: Option<String>,
    /// On a socket: set if this answers an `act` or a `chat`, which a client may be waiting on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub refused: Option<RefusedMessage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RefusedMessage {
    Act,
    Chat,
}

impl Refusal {
    /// A refusal that names what is at fault. A long subject is cut, since it is the sender's text.
    pub fn about(code: ErrorCode, subject: &str) -> Self {
        let subject: String = subject.chars().take(120).collect();
        let sentence = code.sentence().trim_end_matches('.');
        let message = format!("{sentence}: {subject}.");
        Self { subject: Some(subject), ..Self::saying(code, message) }
    }

    /// A refusal with a more precise sentence than its code's own.
    pub fn saying(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), subject: None, refused: None }
    }
}

impl From<ErrorCode> for Refusal {
    fn from(code: ErrorCode) -> Self {
        Self::saying(code, code.sentence())
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
