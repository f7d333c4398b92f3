//! What a room tells the store's summary tables, in the same commit as its log.

use tablee_games::{Game, Standing};

use super::{Entry, Room};
use crate::Millis;
use crate::daily::Day;
use crate::store::Summary;

impl Room {
    pub(super) fn standing(&self) -> Standing {
        self.game.as_ref().map(Game::standing).unwrap_or_default()
    }

    /// Notes what a new entry changed, given the standing before it.
    pub(super) fn summarise(&mut self, entry: &Entry, before: Standing, at: Millis) {
        if let Entry::Entered { player } = *entry {
            self.summaries.push(Summary::Newcomer(player));
        }
        let (Some(order), Some(soloist)) = (self.setup.ranking(), self.places[0].member) else {
            return;
        };
        let (player, game, game_number) =
            (self.member(soloist).player, self.setup.game, self.game_number);
        let standing = self.standing();
        if let Some(day) = Day::of(&self.setup) {
            if matches!(entry, Entry::Started { .. }) && day == Day::at(at) {
                self.summaries.push(Summary::DailyBegun { game, day, player, game_number, at });
            }
            if let Some(score) = standing.ranked.filter(|_| standing.ranked != before.ranked) {
                let merit = order.merit(score);
                self.summaries.push(Summary::DailyScore {
                    game,
                    day,
                    player,
                    game_number,
                    merit,
                    at,
                });
            }
        }
        if let Some(score) = standing.overall.filter(|_| standing.overall != before.overall) {
            self.summaries.push(Summary::Best { game, player, merit: order.merit(score) });
        }
    }
}
