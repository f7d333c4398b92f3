//! The one trait that every game's rules implement.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tablee_protocol::{Daily, Outcome, Reason, Refusal, Seat};

use crate::{Bot, Chance, Job, Order, Standing};

/// A seat, or `None` for a spectator, who knows only what every player knows.
pub type Viewer = Option<Seat>;

/// Whose picture an action changed. A private one is a draft, which only its player's socket holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Privately,
    Publicly,
}

/// What may be added to a view, at a cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Plain,
    /// Help that follows from what the viewer already knows.
    Aids,
    /// Notes on a finished game, for its replay.
    Hindsight,
}

/// What a review says of a turn.
pub struct Verdict<Action> {
    /// The player's chance of winning, by what they could know, with the best turn that was found.
    pub best: f32,
    /// The same with the turn that they played.
    pub played: f32,
    /// Why it was a mistake or, for a sound turn, why it may still have gone badly.
    pub reason: Reason,
    /// A whole turn to play in its place. Empty for a sound turn.
    pub better: Vec<Action>,
}

/// One version of one game. The type that implements it is the game's true state.
pub trait Rules: Clone + Send + Sync + 'static {
    /// One or two. Every version of a game has the same seats.
    const SEATS: &'static [Seat];
    /// Stored with each game. If the same actions would play out differently, add a type with the
    /// next number to the game's `VERSIONS`, and leave this one as it is.
    const VERSION: u16;
    /// For a solo game with a daily puzzle: how its leaderboard is sorted.
    const RANKING: Option<Order> = None;
    /// The seat that knows what the others do not, if there is one.
    const KEEPER: Option<Seat> = None;
    const BOT: Option<Bot<Self>> = None;
    /// Whether its options have a `handicap`, which a rematch then keeps with its person.
    const HANDICAPS: bool = false;
    /// The names of its ladder's rungs, on which the server keeps each player's results.
    const RUNGS: &'static [&'static str] = &[];

    type Options: Default + Serialize + DeserializeOwned;
    type Action: Serialize + DeserializeOwned + Send;
    type View: Send;
    type Event: Clone + Send;

    /// Refuses options that have the right types but make no game, and tidies the rest.
    fn check(options: Self::Options) -> Result<Self::Options, Refusal> {
        Ok(options)
    }

    /// For a new game's checked options: writes out what a later release may work out otherwise.
    fn settle(options: Self::Options) -> Self::Options {
        options
    }

    /// For a game with a daily puzzle: the option that asks for it. The server puts the date in
    /// it, and gives every game of that date the same seed.
    fn daily(_options: &mut Self::Options) -> Option<&mut Daily> {
        None
    }

    /// Makes a daily as hard as its weekday is, from 0 for Monday. A day that a store has from
    /// before weekdays differed has `None`, and keeps its puzzle.
    fn set_weekday(_options: &mut Self::Options, _weekday: Option<usize>) {}

    /// If the options write a board out: one text for all the ways of writing that board.
    fn written_board(_options: &Self::Options) -> Option<String> {
        None
    }

    fn start(options: &Self::Options, chance: &mut Chance) -> Result<Self, Refusal>;

    /// Who may act. `None` exactly when the game has an outcome.
    fn turn(&self) -> Option<Seat>;

    /// What the seat to play may do. It depends only on what that seat may know.
    fn legal(&self) -> Vec<Self::Action>;

    /// Plays an action for the seat to play, or returns `None` and changes nothing.
    fn apply(&mut self, action: &Self::Action, chance: &mut Chance) -> Option<Seen>;

    /// Holds only what this viewer may know.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Adds to a view what is too costly to work out for every frame.
    fn enrich(&self, _view: &mut Self::View, _viewer: Viewer, _detail: Detail) {}

    /// What this viewer was told. One action either appends to it or shortens it, never both.
    fn history(&self, viewer: Viewer) -> &[Self::Event];

    fn outcome(&self) -> Option<Outcome>;

    /// Ends the game from outside the rules, as a resignation does.
    fn stop(&mut self, outcome: Outcome);

    /// The option, and its value, that deals this board again.
    fn board_option(&self) -> Option<(&'static str, Value)> {
        None
    }

    /// How many rounds have begun, in a game that has them.
    fn round(&self) -> u32 {
        0
    }

    /// The scores for leaderboards and personal bests, in a game with a [`Self::RANKING`].
    fn standing(&self) -> Standing {
        Standing::default()
    }

    /// Whether the player has had help that ends their ranking.
    fn has_had_help(&self) -> bool {
        false
    }

    /// For a solo game with a target: what the bot that sets it plays here, until the game ends.
    fn target_action(&self) -> Option<Self::Action> {
        None
    }

    /// A replay skips the set-up, and a review does not judge it.
    fn is_being_set_up(&self) -> bool {
        false
    }

    /// For a review: judges the whole turn that was `played` from here, by what its player could
    /// know. `reply` is the next turn, and serves only to tell of bad luck.
    fn judge(
        &self,
        _played: &[Self::Action],
        _reply: &[Self::Action],
    ) -> Option<Verdict<Self::Action>> {
        None
    }

    /// The background jobs whose findings the game is waiting for.
    fn jobs(&self) -> Vec<Job> {
        Vec::new()
    }

    /// Takes a job's finding, which all may see, or returns `None` and changes nothing.
    fn receive(&mut self, _finding: &Value) -> Option<()> {
        None
    }
}
