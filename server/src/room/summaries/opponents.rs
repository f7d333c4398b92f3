//! What a finished game adds to the record between two people.

use tablee_protocol::{LastGame, Outcome};

use crate::room::{GameResult, Millis, PlayedGame, Room, Summary};

impl Room {
    /// One summary for each player. None unless two people have just finished a game.
    /// A ruling `replaces` the outcome that was counted before.
    pub(in crate::room) fn played_summaries(
        &self,
        at: Millis,
        replaces: Option<Outcome>,
    ) -> Vec<Summary> {
        let Some(outcome) = self.outcome() else { return Vec::new() };
        // A rematch on the same board is for once, so the next challenge takes the host's options.
        let chosen = self.hosts_setup.as_deref().filter(|chosen| chosen.game == self.setup.game);
        let setup = chosen.unwrap_or(&self.setup).with_handicap(self.setup.handicap());
        let games = self.setup.seats().iter().filter_map(|&seat| {
            Some(PlayedGame {
                player: self.player_at(seat)?,
                opponent: self.player_at(self.opponent(seat)?)?,
                result: GameResult::of(outcome, seat),
                replaces: replaces.and_then(|before| GameResult::of(before, seat)),
                settings: LastGame {
                    game: setup.game,
                    options: setup.options.clone(),
                    clock: self.clocks.control,
                    seat,
                },
                at,
            })
        });
        let mut games: Vec<_> = games.collect();
        // Two rooms of the same pair then lock their rows in the same order.
        games.sort_by_key(|game| game.player.0);
        games.into_iter().map(|game| Summary::Played(Box::new(game))).collect()
    }
}
