//! The summaries that are written along with a room's log, for lists and leaderboards.

use tablee_protocol::GameKind;

use super::{PlayerId, Statement};
use crate::Millis;
use crate::code::RoomCode;
use crate::daily::Day;

pub enum Summary {
    Newcomer(PlayerId),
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
            Self::Newcomer(player) => {
                sql!("INSERT INTO members (room, player) VALUES ($1, $2)", room, player)
            }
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
