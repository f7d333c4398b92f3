//! The summaries that are written along with a room's log, for lists and leaderboards.

use serde_json::json;
use tablee_protocol::{ChatLine, GameKind};

use super::{Card, PlayerId, Statement};
use crate::Millis;
use crate::code::RoomCode;
use crate::daily::Day;
use crate::environment::Moment;

pub enum Summary {
    Newcomer {
        player: PlayerId,
        host: bool,
    },
    Seated {
        player: PlayerId,
        seated: bool,
    },
    Removed(PlayerId),
    Card(Box<Card>),
    Listing {
        is_open: bool,
        finished: bool,
        solo: bool,
    },
    /// `due` is the uptime at which the room has something to do by itself.
    Turn {
        mover: Option<PlayerId>,
        due: Option<Millis>,
        at: Moment,
    },
    Said(PlayerId, Box<ChatLine>),
    /// It becomes the ranked game if it is the player's first of that day.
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
    Best {
        game: GameKind,
        player: PlayerId,
        merit: i64,
    },
}

impl Summary {
    pub(super) fn statement(self, room: RoomCode) -> Statement {
        match self {
            Self::Newcomer { player, host } => {
                sql!(
                    "INSERT INTO members (room, player, host) VALUES ($1, $2, $3)",
                    room,
                    player,
                    host
                )
            }
            Self::Seated { player, seated } => {
                sql!(
                    "UPDATE members SET seated = $3 WHERE room = $1 AND player = $2",
                    room,
                    player,
                    seated
                )
            }
            Self::Removed(player) => {
                sql!("UPDATE members SET removed = 1 WHERE room = $1 AND player = $2", room, player)
            }
            Self::Card(card) => sql!(
                "INSERT INTO cards (room, card) VALUES ($1, $2) ON CONFLICT (room) DO UPDATE SET card = $2",
                room,
                json!(card).to_string()
            ),
            Self::Listing { is_open, finished, solo } => sql!(
                "UPDATE rooms SET is_open = $2, finished = $3, solo = $4 WHERE code = $1",
                room,
                is_open,
                finished,
                solo
            ),
            Self::Turn { mover, due, at } => {
                sql!(
                    "UPDATE rooms SET mover = $2, due = $3, touched_at = $4, touched_uptime = $5
                 WHERE code = $1",
                    room,
                    mover,
                    due,
                    at.wall,
                    at.uptime()
                )
            }
            Self::Said(player, line) => sql!(
                "INSERT INTO chat (room, number, member, player, words) VALUES ($1, $2, $3, $4, $5)",
                room,
                line.number,
                line.member,
                player,
                json!(line.words).to_string()
            ),
            Self::DailyBegun { game, day, player, game_number, at } => sql!(
                "INSERT INTO results (game, day, player, room, game_number, at)
                 VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
                game.name(),
                day.0,
                player,
                room,
                game_number,
                at
            ),
            Self::DailyScore { game, day, player, game_number, merit, at } => sql!(
                "UPDATE results SET merit = $6, at = $7
                 WHERE game = $1 AND day = $2 AND player = $3 AND room = $4 AND game_number = $5",
                game.name(),
                day.0,
                player,
                room,
                game_number,
                merit,
                at
            ),
            Self::Best { game, player, merit } => sql!(
                "INSERT INTO bests (player, game, merit) VALUES ($1, $2, $3)
                 ON CONFLICT (player, game) DO UPDATE SET merit = $3 WHERE bests.merit < $3",
                player,
                game.name(),
                merit
            ),
        }
    }
}
