//! A game in play, of any kind and under any version of its rules.

use serde_json::Value;
use tablee_protocol::{ErrorCode, Level, Outcome, Picture, Refusal, Seat};

use crate::erased::AnyState;
use crate::{Chance, Detail, Job, Seen, Setup, Standing, Thinker, Verdict, Viewer, registry};

/// An accepted action.
pub struct Played {
    /// In its canonical form, without whatever else the sender put in.
    pub action: Value,
    pub seen: Seen,
}

#[derive(Clone)]
pub struct Game {
    state: Box<dyn AnyState>,
    rules_version: u16,
    chance: Chance,
    /// It stands in place of the way in which the game ended.
    ruling: Option<Outcome>,
}

impl Game {
    /// A new game takes [`Setup::rules_version`], and a stored one the version that it names.
    /// A version that this build lacks is refused with [`ErrorCode::UnknownRules`].
    pub fn start(setup: &Setup, rules_version: u16, mut chance: Chance) -> Result<Self, Refusal> {
        let version = registry::version(setup.game, rules_version)?;
        let state = (version.start)(&setup.options, &mut chance)?;
        Ok(Self { state, rules_version, chance, ruling: None })
    }

    /// Plays a seat's action, or refuses it and changes nothing.
    pub fn act(&mut self, seat: Seat, action: &Value) -> Result<Played, Refusal> {
        if self.turn().ok_or(ErrorCode::GameOver)? != seat {
            return Err(ErrorCode::NotYourTurn.into());
        }
        let applied = self.state.apply(action, &mut self.chance);
        let (action, seen) = applied.ok_or(ErrorCode::IllegalAction)?;
        Ok(Played { action, seen })
    }

    /// What `viewer` sees, with their history from event `from` on.
    pub fn picture(&self, viewer: Viewer, from: usize) -> Picture {
        self.detailed_picture(viewer, from, Detail::Plain)
    }

    pub fn detailed_picture(&self, viewer: Viewer, from: usize, detail: Detail) -> Picture {
        self.state.picture(viewer, from, detail)
    }

    /// A bot for the seat to play, holding what that seat sees and no more.
    pub fn thinker(&self, level: Level) -> Option<Thinker> {
        self.state.thinker(self.turn()?, level)
    }

    /// The setup that deals this game's board again, with all its secrets new.
    pub fn on_the_same_board(&self, setup: &Setup) -> Setup {
        let mut options = setup.options.clone();
        if let Some((name, value)) = self.state.board_option() {
            options.insert(name.into(), value);
        }
        // A daily refuses to be given a board, and has the same one anyway.
        Setup::new(setup.game, &options).unwrap_or_else(|_| setup.clone())
    }

    pub(crate) fn target_action(&self) -> Option<Value> {
        self.state.target_action()
    }

    pub fn rules_version(&self) -> u16 {
        self.rules_version
    }

    pub fn round(&self) -> u32 {
        self.state.round()
    }

    /// What the seat to play may do, as it would be sent.
    pub fn legal(&self) -> Vec<Value> {
        self.state.legal()
    }

    /// Ends a game in progress from outside its rules. A ruling also changes a finished game's result.
    pub fn stop(&mut self, outcome: Outcome) {
        match self.state.outcome() {
            None => self.state.stop(outcome),
            Some(played) if outcome.reason.is_a_ruling() => {
                self.ruling = (!outcome.has_same_result(played)).then_some(outcome);
            }
            Some(_) => {}
        }
    }

    pub fn standing(&self) -> Standing {
        self.state.standing()
    }

    pub fn has_had_help(&self) -> bool {
        self.state.has_had_help()
    }

    pub(crate) fn is_being_set_up(&self) -> bool {
        self.state.is_being_set_up()
    }

    pub(crate) fn judge(&self, played: &[Value], reply: &[Value]) -> Option<Verdict<Value>> {
        self.state.judge(played, reply)
    }

    pub fn jobs(&self) -> Vec<Job> {
        self.state.jobs()
    }

    /// Takes a job's finding, unless the game has no more use for it.
    pub fn receive(&mut self, finding: &Value) -> Result<(), Refusal> {
        self.state.receive(finding).ok_or(ErrorCode::Stale.into())
    }

    pub fn turn(&self) -> Option<Seat> {
        self.state.turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ruling.or_else(|| self.state.outcome())
    }

    /// How many events `viewer` has been told.
    pub fn history_length(&self, viewer: Viewer) -> usize {
        self.state.history_length(viewer)
    }

    pub fn chance(&self) -> &Chance {
        &self.chance
    }
}
