//! The statements that save each kind of summary.

use serde_json::json;

use super::Statement;
use super::tables::{alerts, chat, clubs, opponents};
use crate::room::{RoomCode, Summary};

pub fn push_statements(summary: Summary, room: RoomCode, statements: &mut Vec<Statement>) {
    let statement = match summary {
        Summary::Entered { player, host } => {
            sql!("INSERT INTO members (room, player, host) VALUES ($1, $2, $3)", room, player, host)
        }
        Summary::Seated { player, seated } => {
            sql!(
                "UPDATE members SET seated = $3 WHERE room = $1 AND player = $2",
                room,
                player,
                seated
            )
        }
        Summary::Removed { player, removed } => {
            sql!("UPDATE members SET removed = $3 WHERE room = $1 AND player = $2", room, player, removed)
        }
        Summary::Card(card) => sql!(
            "INSERT INTO cards (room, card) VALUES ($1, $2) ON CONFLICT (room) DO UPDATE SET card = $2",
            room,
            json!(card).to_string()
        ),
        Summary::Listing { is_open, finished, solo } => sql!(
            "UPDATE rooms SET is_open = $2, finished = $3, solo = $4 WHERE code = $1",
            room,
            is_open,
            finished,
            solo
        ),
        Summary::Due(due) => sql!("UPDATE rooms SET due = $2 WHERE code = $1", room, due),
        Summary::Unshelved => sql!(
            "UPDATE members SET shelf = NULL, shelf_if_read = NULL WHERE room = $1 AND shelf IS NOT NULL",
            room
        ),
        Summary::Shelved { player, shelf, at } => sql!(
            "UPDATE members SET shelf = CASE WHEN unread > 0 THEN 0 ELSE $3 END, shelf_if_read = $3, age = $4
             WHERE room = $1 AND player = $2",
            room,
            player,
            shelf as i64,
            -at
        ),
        Summary::Challenged { host, guest, terms } => sql!(
            "UPDATE members SET challenger = $3, terms = $4 WHERE room = $1 AND player = $2",
            room,
            guest,
            host,
            terms
        ),
        Summary::ChallengeChanged => sql!("UPDATE members SET terms = NULL WHERE room = $1", room),
        Summary::ChallengeAnswered => sql!(
            "UPDATE members SET challenger = NULL, terms = NULL WHERE room = $1 AND challenger IS NOT NULL",
            room
        ),
        Summary::Played(game) => opponents::add_game(room, *game),
        Summary::ClubTableAdded(club) => return statements.extend(clubs::tables::add(club, room)),
        Summary::ClubChallenged(club) => return statements.extend(clubs::tables::challenge(club, room)),
        Summary::ClubChallengeDeclined(club) => return statements.extend(clubs::tables::decline(club, room)),
        Summary::ClubGameStarted { club, card, at } => return statements.extend(clubs::tables::start_game(club, room, &card, at)),
        Summary::ClubGameEnded { club, first, outcome } => return statements.extend(clubs::tables::end_game(club, room, first, outcome)),
        Summary::Alert(alert) => alerts::queue(room, alert),
        Summary::Said(player, line) => return statements.extend(chat::add(room, player, &line)),
        Summary::DailyBegun { game, day, player, game_number, at } => sql!(
            "INSERT INTO results (game, day, player, room, game_number, at)
                 VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (game, day, player) DO UPDATE SET had_help = COALESCE(results.had_help, 1)",
            game.name(),
            day.0,
            player,
            room,
            game_number,
            at
        ),
        Summary::DailyScore { game, day, player, game_number, merit, at } => sql!(
            "UPDATE results SET merit = $6, at = $7
                 WHERE game = $1 AND day = $2 AND player = $3 AND room = $4 AND game_number = $5
                 AND had_help IS NULL",
            game.name(),
            day.0,
            player,
            room,
            game_number,
            merit,
            at
        ),
        Summary::DailyClosed { game, day, player, game_number, had_help } => sql!(
            "UPDATE results SET had_help = $6
                 WHERE game = $1 AND day = $2 AND player = $3 AND room = $4 AND game_number = $5
                 AND had_help IS NULL",
            game.name(),
            day.0,
            player,
            room,
            game_number,
            had_help
        ),
        Summary::Best { game, player, merit } => sql!(
            "INSERT INTO bests (player, game, merit) VALUES ($1, $2, $3)
                 ON CONFLICT (player, game) DO UPDATE SET merit = $3 WHERE bests.merit < $3",
            player,
            game.name(),
            merit
        ),
    };
    statements.push(statement);
}
