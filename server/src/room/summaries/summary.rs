//! What a room reports for lists and leaderboards, so that those need not replay any log.

use serde::{Deserialize, Serialize};
use tablee_games::Setup;
use tablee_protocol::{ChatLine, GameKind, LastGame, Level, Outcome, Phase, Seat, TimeControl};

use super::alerts::NewAlert;
use super::shelves::Shelf;
use crate::room::code::ClubCode;
use crate::room::day::Day;
use crate::room::people::player::{Occupant, PlayerId};
use crate::room::time::Millis;

/// What a list shows of a room. It is stored as JSON, so a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct Card {
    pub setup: Setup,
    pub clock: TimeControl,
    pub phase: Phase,
    pub game_number: u32,
    pub seats: Vec<(Seat, Option<Occupant>)>,
    pub outcome: Option<Outcome>,
    #[serde(default)]
    pub is_open_to_strangers: bool,
    #[serde(default)]
    pub challenge: Option<ChallengeParties>,
    #[serde(default)]
    pub wants_rematch: Vec<Seat>,
    #[serde(default)]
    pub is_in_club: bool,
    #[serde(default)]
    pub is_retry: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ChallengeParties {
    pub host: PlayerId,
    pub guest: PlayerId,
    pub declined: bool,
}

/// What a club keeps of a table's card. It is stored as JSON.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ClubGame {
    pub game: GameKind,
    pub seats: [Seat; 2],
    pub bot: Option<Level>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GameResult {
    Won,
    Lost,
    Drew,
}

impl GameResult {
    /// What it adds to the wins, the losses and the draws.
    pub fn counts(result: Option<Self>) -> [u32; 3] {
        [Self::Won, Self::Lost, Self::Drew].map(|kind| u32::from(result == Some(kind)))
    }

    /// An abandoned or void game has none.
    pub fn of(outcome: Outcome, seat: Seat) -> Option<Self> {
        match outcome.winner {
            Some(winner) if winner == seat => Some(Self::Won),
            Some(_) => Some(Self::Lost),
            None => outcome.has_result().then_some(Self::Drew),
        }
    }
}

/// A finished game between two people, from one side.
pub struct PlayedGame {
    pub player: PlayerId,
    pub opponent: PlayerId,
    pub result: Option<GameResult>,
    pub replaces: Option<GameResult>,
    pub settings: LastGame,
    pub at: Millis,
}

impl Card {
    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.seats.iter().find(|(other, _)| *other == seat)?.1?.player()
    }

    pub fn club_game(&self) -> Option<ClubGame> {
        let [(first, _), (second, _)] = self.seats[..] else { return None };
        let bot = self.seats.iter().find_map(|(_, occupant)| (*occupant)?.bot());
        Some(ClubGame { game: self.setup.game, seats: [first, second], bot })
    }
}

/// A change to the summary tables, saved in the same transaction as the log lines that caused it.
pub enum Summary {
    Entered {
        player: PlayerId,
        host: bool,
    },
    Seated {
        player: PlayerId,
        seated: bool,
    },
    Removed {
        player: PlayerId,
        removed: bool,
    },
    Card(Box<Card>),
    Listing {
        is_open: bool,
        finished: bool,
        solo: bool,
    },
    Due(Option<Millis>),
    Unshelved,
    Shelved {
        player: PlayerId,
        shelf: Shelf,
        at: Millis,
    },
    /// The room awaits the guest's answer.
    Challenged {
        host: PlayerId,
        guest: PlayerId,
        terms: String,
    },
    ChallengeChanged,
    ChallengeAnswered,
    Played(Box<PlayedGame>),
    ClubTableAdded(ClubCode),
    ClubChallenged(ClubCode),
    ClubChallengeDeclined(ClubCode),
    ClubGameStarted {
        club: ClubCode,
        card: Box<Card>,
        at: Millis,
    },
    /// It replaces any earlier outcome.
    ClubGameEnded {
        club: ClubCode,
        first: Seat,
        outcome: Outcome,
    },
    /// It replaces any of this room's that the player has yet to be sent.
    Alert(NewAlert),
    Said(PlayerId, Box<ChatLine>),
    /// It becomes the ranked game if it is the player's first of that day. If not, it shows them
    /// the puzzle, so their ranked game stops counting.
    DailyBegun {
        game: GameKind,
        day: Day,
        player: PlayerId,
        game_number: u32,
        at: Millis,
    },
    /// It counts only if this is the ranked game.
    DailyScore {
        game: GameKind,
        day: Day,
        player: PlayerId,
        game_number: u32,
        merit: i64,
        at: Millis,
    },
    /// If this is the ranked game, it stops counting.
    DailyClosed {
        game: GameKind,
        day: Day,
        player: PlayerId,
        game_number: u32,
        had_help: bool,
    },
    Best {
        game: GameKind,
        player: PlayerId,
        merit: i64,
    },
}
