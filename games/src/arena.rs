//! Seeded games between bots or random play, and what a run of them adds up to.

use std::time::Duration;

use serde_json::Value;
use tablee_protocol::{ErrorCode, Level, Refusal, Seat};

use crate::{Chance, Dice, Game, Seed, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Any legal action but `undo`, each as likely.
    Random,
    Bot(Level),
}

impl Player {
    fn choose(self, game: &Game, dice: &mut Dice) -> Option<Vec<Value>> {
        let actions = match self {
            Self::Bot(level) => game.thinker(level)?.think(dice, &mut || true),
            Self::Random => {
                let mut legal = game.legal();
                legal.retain(|action| action["type"] != "undo");
                vec![dice.pick(&legal)?.clone()]
            }
        };
        (!actions.is_empty()).then_some(actions)
    }
}

/// Two players at a game for two.
pub struct Matchup {
    pub setup: Setup,
    pub players: [Player; 2],
    pub seed: u32,
}

/// One finished game. Arrays and the winner go by the players' order in the matchup.
pub struct Bout {
    pub seats: [Seat; 2],
    pub winner: Option<usize>,
    pub rounds: u32,
    /// The thinking time of each turn.
    pub turns: [Vec<Duration>; 2],
}

impl Matchup {
    /// Plays game `number`. The players change seats from each game to the next.
    ///
    /// `clock` is read only to time the players. Any action of theirs that is refused is an error.
    pub fn play(&self, number: u32, clock: impl Fn() -> Duration) -> Result<Bout, Refusal> {
        let &[first, second] = self.setup.seats() else {
            return Err(Refusal::about(ErrorCode::UnknownGame, &self.setup.game.name()));
        };
        let seats = if number.is_multiple_of(2) { [first, second] } else { [second, first] };
        let seed = Seed::public(u64::from(self.seed) << 32 | u64::from(number));
        let mut game = Game::start(&self.setup, self.setup.rules_version(), Chance::new(seed))?;
        let mut dice = ["player 1", "player 2"].map(|purpose| Dice::new(seed, purpose));
        let mut turns = [Vec::new(), Vec::new()];
        while let Some(seat) = game.turn() {
            let (player, mut thinking) = (usize::from(seat == seats[1]), Duration::ZERO);
            while game.turn() == Some(seat) {
                let began = clock();
                let actions = self.players[player].choose(&game, &mut dice[player]);
                thinking += clock().saturating_sub(began);
                for action in actions.ok_or(ErrorCode::IllegalAction)? {
                    game.act(seat, &action)?;
                }
            }
            turns[player].push(thinking);
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let winner = winner.map(|seat| usize::from(seat == seats[1]));
        Ok(Bout { seats, winner, rounds: game.round(), turns })
    }
}

/// So many games out of so many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

impl Share {
    /// `None` out of no games.
    pub fn rate(self) -> Option<f64> {
        (self.of > 0).then(|| self.count as f64 / self.of as f64)
    }

    /// Wilson's 95% interval for the true rate.
    pub fn interval(self) -> Option<[f64; 2]> {
        const Z: f64 = 1.959_964;
        let (rate, games) = (self.rate()?, self.of as f64);
        let doubt = Z * Z / games;
        let margin = Z * ((rate * (1.0 - rate) + doubt / 4.0) / games).sqrt();
        let bound = |margin: f64| ((rate + doubt / 2.0 + margin) / (1.0 + doubt)).clamp(0.0, 1.0);
        Some([bound(-margin), bound(margin)])
    }
}

/// The games of one matchup, in any order.
pub struct Tally(pub Vec<Bout>);

impl Tally {
    fn share(&self, among: impl Fn(&Bout) -> bool, counts: impl Fn(&Bout) -> bool) -> Share {
        let bouts = || self.0.iter().filter(|bout| among(bout));
        Share { count: bouts().filter(|bout| counts(bout)).count(), of: bouts().count() }
    }

    /// A player's wins, in one seat or in both. A draw counts as a game not won.
    pub fn wins(&self, player: usize, seat: Option<Seat>) -> Share {
        let in_seat = |bout: &Bout| seat.is_none_or(|seat| bout.seats[player] == seat);
        self.share(in_seat, |bout| bout.winner == Some(player))
    }

    /// A seat's wins among the decided games, whoever sat in it.
    pub fn seat_wins(&self, seat: Seat) -> Share {
        let won = |bout: &Bout| bout.winner.is_some_and(|player| bout.seats[player] == seat);
        self.share(|bout| bout.winner.is_some(), won)
    }

    pub fn draws(&self) -> Share {
        self.share(|_| true, |bout| bout.winner.is_none())
    }

    pub fn median_rounds(&self) -> Option<f64> {
        let mut rounds: Vec<u32> = self.0.iter().map(|bout| bout.rounds).collect();
        rounds.sort_unstable();
        let lower = rounds.get(rounds.len().checked_sub(1)? / 2)?;
        Some(f64::from(lower + rounds[rounds.len() / 2]) / 2.0)
    }

    /// A player's mean and longest thinking time for a turn.
    pub fn thinking(&self, player: usize) -> Option<[Duration; 2]> {
        let turns = || self.0.iter().flat_map(|bout| &bout.turns[player]);
        let longest = *turns().max()?;
        Some([turns().sum::<Duration>().div_f64(turns().count() as f64), longest])
    }
}
