//! The game of the bot whose score is a solo game's target.

use serde_json::value::to_raw_value;
use tablee_protocol::{Level, ReplayFile, ReplayMove, ReplayPlayer, RobotGame};

use crate::{Chance, Game, Seed, Setup};

impl Setup {
    /// `None` for a game that has no such bot.
    pub fn robot_game(&self, seed: Seed, name: &str) -> Option<RobotGame> {
        let mut game = Game::start(self, self.rules_version(), Chance::new(seed)).ok()?;
        let (mut moves, mut pace) = (Vec::new(), Vec::new());
        while let Some(seat) = game.turn() {
            let counts = !game.standing().is_final;
            let action = game.act(seat, &game.target_action()?).ok()?.action;
            moves.push(ReplayMove { seat: Some(seat), action: to_raw_value(&action).ok()? });
            pace.extend(game.standing().ranked.filter(|_| counts));
        }
        let player = |&seat| ReplayPlayer { seat, name: name.into(), bot: Some(Level::Hard) };
        let replay = ReplayFile {
            format: ReplayFile::FORMAT.into(),
            version: ReplayFile::VERSION,
            game: self.game,
            rules: game.rules_version(),
            options: self.options.clone(),
            players: self.seats().iter().map(player).collect(),
            draws: game.chance().draws(),
            moves,
            taken_up_at: None,
            outcome: game.outcome()?,
        };
        Some(RobotGame { pace, replay })
    }
}
