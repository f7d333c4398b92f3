//! Any game behind one type, so that the room need know none of them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablee_protocol::{ErrorCode, GameKind, Level, Outcome, Picture, Refusal, Scene, Seat};

use crate::bot::{Sight, Thinker, as_sent};
use crate::boucles::{Boucles, BouclesDuel};
use crate::options::{self, Options};
use crate::quantum_cat::QuantumCat;
use crate::shunt::Shunt;
use crate::{Chance, Chore, Detail, Order, Rules, Seen, Standing, Viewer};

/// Declares the list of games. Each name is that of its rules, its kind and its picture.
macro_rules! games {
    ($($game:ident),+) => {
        #[derive(Clone)]
        enum AnyRules {
            $($game(Box<$game>)),+
        }

        /// Runs `$body` with `$rules` standing for the rules of `$kind`.
        macro_rules! for_kind {
            ($kind:expr, $rules:ident => $body:expr) => {
                match $kind {
                    $(GameKind::$game => {
                        type $rules = $game;
                        $body
                    })+
                }
            };
        }

        /// Runs `$body` on whichever game `$any` holds.
        macro_rules! for_game {
            ($any:expr, $rules:ident => $body:expr) => {
                match $any {
                    $(AnyRules::$game($rules) => $body),+
                }
            };
        }

        $(impl From<$game> for AnyRules {
            fn from(rules: $game) -> Self {
                Self::$game(Box::new(rules))
            }
        })+

        impl Game {
            pub fn detailed_picture(&self, viewer: Viewer, from: usize, detail: Detail) -> Picture {
                match &self.rules {
                    $(AnyRules::$game(rules) => {
                        Picture::$game(scene(&**rules, viewer, from, detail))
                    })+
                }
            }
        }
    };
}

games!(QuantumCat, BouclesDuel, Boucles, Shunt);

/// A game and its options, checked and with defaults filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub options: Options,
}

impl Setup {
    pub fn new(game: GameKind, given: &Options) -> Result<Self, Refusal> {
        let options = for_kind!(game, R => options::write(&R::check(options::read(given)?)?));
        Ok(Self { game, options })
    }

    /// As [`Self::new`], from the game's name on the wire.
    pub fn named(name: &str, given: &Options) -> Result<Self, Refusal> {
        Self::new(Self::kind_named(name)?, given)
    }

    pub fn kind_named(name: &str) -> Result<GameKind, Refusal> {
        let kind = GameKind::deserialize(Value::from(name));
        kind.map_err(|_| Refusal::about(ErrorCode::UnknownGame, name))
    }

    pub fn seats(&self) -> &'static [Seat] {
        for_kind!(self.game, R => R::SEATS)
    }

    pub fn keeper(&self) -> Option<Seat> {
        for_kind!(self.game, R => R::KEEPER)
    }

    pub fn has_bots(&self) -> bool {
        for_kind!(self.game, R => R::BOT.is_some())
    }

    pub fn ranking(&self) -> Option<Order> {
        for_kind!(self.game, R => R::RANKING)
    }

    /// The version of the rules under which a new game starts.
    pub fn rules_version(&self) -> u16 {
        for_kind!(self.game, R => R::VERSION)
    }
}

/// An accepted action.
pub struct Played {
    /// In its canonical form, without whatever else the sender put in.
    pub action: Value,
    pub seen: Seen,
}

#[derive(Clone)]
pub struct Game {
    rules: AnyRules,
    rules_version: u16,
    chance: Chance,
}

impl Game {
    pub fn start(setup: &Setup, rules_version: u16, mut chance: Chance) -> Result<Self, Refusal> {
        if rules_version != setup.rules_version() {
            return Err(Refusal::about(ErrorCode::UnknownRules, &rules_version.to_string()));
        }
        let rules = for_kind!(setup.game, R => {
            R::start(&options::read(&setup.options)?, &mut chance)?.into()
        });
        Ok(Self { rules, rules_version, chance })
    }

    /// Plays a seat's action, or refuses it and changes nothing.
    pub fn act(&mut self, seat: Seat, action: &Value) -> Result<Played, Refusal> {
        match self.turn() {
            None => Err(ErrorCode::GameOver.into()),
            Some(turn) if turn != seat => Err(ErrorCode::NotYourTurn.into()),
            Some(_) => {
                for_game!(&mut self.rules, rules => act(&mut **rules, action, &mut self.chance))
                    .ok_or_else(|| ErrorCode::IllegalAction.into())
            }
        }
    }

    /// What `viewer` sees, with their history from event `from` on.
    pub fn picture(&self, viewer: Viewer, from: usize) -> Picture {
        self.detailed_picture(viewer, from, Detail::Plain)
    }

    /// A bot for the seat to play, holding what that seat sees and no more.
    pub fn thinker(&self, level: Level) -> Option<Thinker> {
        let seat = self.turn()?;
        for_game!(&self.rules, rules => thinker(&**rules, seat, level))
    }

    /// The setup that deals this game's board again, with all its secrets new.
    pub fn on_the_same_board(&self, setup: &Setup) -> Setup {
        let mut options = setup.options.clone();
        let board = for_game!(&self.rules, rules => rules.board_option());
        options.extend(board.map(|(name, value)| (name.into(), value)));
        // A daily refuses to be given a board, and has the same one anyway.
        Setup::new(setup.game, &options).unwrap_or_else(|_| setup.clone())
    }

    pub fn rules_version(&self) -> u16 {
        self.rules_version
    }

    pub fn round(&self) -> u32 {
        for_game!(&self.rules, rules => rules.round())
    }

    /// What the seat to play may do, as it would be sent.
    pub fn legal(&self) -> Vec<Value> {
        for_game!(&self.rules, rules => as_sent(&rules.legal()))
    }

    /// Ends a game in progress from outside its rules.
    pub fn stop(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            for_game!(&mut self.rules, rules => rules.stop(outcome));
        }
    }

    pub fn standing(&self) -> Standing {
        for_game!(&self.rules, rules => rules.standing())
    }

    pub fn chores(&self) -> Vec<Chore> {
        for_game!(&self.rules, rules => rules.chores())
    }

    /// Takes a chore's finding, unless the game has no more use for it.
    pub fn receive(&mut self, finding: &Value) -> Result<(), Refusal> {
        for_game!(&mut self.rules, rules => rules.receive(finding)).ok_or(ErrorCode::Stale.into())
    }

    pub fn turn(&self) -> Option<Seat> {
        for_game!(&self.rules, rules => rules.turn())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        for_game!(&self.rules, rules => rules.outcome())
    }

    /// How many events `viewer` has been told.
    pub fn history_length(&self, viewer: Viewer) -> usize {
        for_game!(&self.rules, rules => rules.history(viewer).len())
    }

    pub fn chance(&self) -> &Chance {
        &self.chance
    }
}

fn act<R: Rules>(rules: &mut R, action: &Value, chance: &mut Chance) -> Option<Played> {
    // serde's complaint would quote the action, so it is dropped.
    let action = R::Action::deserialize(action).ok()?;
    let canonical = serde_json::to_value(&action).ok()?;
    Some(Played { seen: rules.apply(&action, chance)?, action: canonical })
}

fn thinker<R: Rules>(rules: &R, seat: Seat, level: Level) -> Option<Thinker> {
    let scene = scene(rules, Some(seat), 0, Detail::Plain);
    Some(Thinker::new(R::BOT?, Sight { seat, level, scene }))
}

fn scene<R: Rules>(
    rules: &R,
    viewer: Viewer,
    from: usize,
    detail: Detail,
) -> Scene<R::View, R::Action, R::Event> {
    let history = rules.history(viewer);
    let from = from.min(history.len());
    let mut view = rules.view(viewer);
    rules.enrich(&mut view, viewer, detail);
    Scene {
        view,
        legal: if viewer.is_some() && viewer == rules.turn() { rules.legal() } else { Vec::new() },
        events_from: from as u32,
        events: history[from..].to_vec(),
    }
}
