//! Quantum Cat: an invisible cat hunts mice through a maze whose tiles turn.
//!
//! The cat's turn is a private draft. Everyone else is shown the table as it last stood in
//! public, a type with no place for the cat's cell.

mod bot;
mod cells;
mod cloud;
mod hindsight;
mod house;
mod layout;
mod maze;
mod passages;
mod paws;
mod play;
mod position;
mod previews;
mod review;
mod suggestion;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

use tablee_protocol::quantum_cat::{
    CatAction, CatEvent, CatOptions, CatPhase, CatSetup, CatView, Cell, House,
};
use tablee_protocol::{Outcome, Refusal, Seat};

use self::cloud::Cloud;
use self::position::Position;
use self::table::Table;
use self::tiles::TileSet;
use crate::erased::{Version, Versions};
use crate::{Bot, Chance, Detail, Rules, Seen, Verdict, Viewer};

/// Every other action spends something, so this bounds the length of a turn.
const UNDOS_PER_TURN: u8 = 30;

#[derive(Clone)]
pub struct QuantumCat {
    maze_number: u32,
    tunnelling: bool,
    /// `None` in the usual game.
    house: Option<Box<House>>,
    shows_cloud: bool,
    instant_setup: bool,
    /// The truth, with the cat's draft so far.
    position: Position,
    /// The table as of the last public action.
    shown: Table,
    cloud: Cloud,
    /// What the cat was told, which is everything.
    cat_log: Vec<CatEvent>,
    public_log: Vec<CatEvent>,
    /// How much of the cat's log the public one covers.
    published: usize,
    /// The actions of this turn that can be taken back.
    undoable: Vec<CatAction>,
    /// How things stood before the first of them.
    before_undoable: Bookmark,
    undos_left: u8,
}

#[derive(Clone, Copy)]
struct Bookmark {
    position: Position,
    cloud: Cloud,
    cat_log: usize,
    public_log: usize,
}

/// What the mice and the spectators are told of an event.
fn in_public(event: &CatEvent) -> Option<CatEvent> {
    match event {
        CatEvent::Hid { .. } => Some(CatEvent::Hid { cell: None }),
        CatEvent::CatMoved { .. } => None,
        // Listed one by one, so that a new event cannot become public by default.
        CatEvent::MousePlaced { .. }
        | CatEvent::CheesePlaced { .. }
        | CatEvent::TurnBegan { .. }
        | CatEvent::Token { .. }
        | CatEvent::MouseMoved { .. }
        | CatEvent::Rotated { .. }
        | CatEvent::MouseEaten { .. }
        | CatEvent::CheeseEaten { .. }
        | CatEvent::PawGained
        | CatEvent::Dug { .. }
        | CatEvent::Forced { .. }
        | CatEvent::Revealed { .. }
        | CatEvent::Shown { .. }
        | CatEvent::Freed { .. } => Some(*event),
    }
}

impl QuantumCat {
    pub(crate) const VERSIONS: Versions = &[Version::of::<Self>()];

    fn has_hidden(&self) -> bool {
        !self.public_log.is_empty()
    }

    fn can_undo(&self) -> bool {
        !self.undoable.is_empty() && self.undos_left > 0
    }

    fn publish(&mut self) {
        let told = self.public_log.len();
        self.public_log.extend(self.cat_log[self.published..].iter().filter_map(in_public));
        self.cloud.hear(&self.public_log[told..]);
        self.published = self.cat_log.len();
        self.shown = self.position.table;
    }

    /// Makes all that has been played final.
    fn settle(&mut self) {
        self.undoable.clear();
        self.before_undoable = Bookmark {
            position: self.position,
            cloud: self.cloud,
            cat_log: self.cat_log.len(),
            public_log: self.public_log.len(),
        };
    }

    /// Goes back to just after the first `kept` undoable actions.
    fn rewind(&mut self, kept: usize) {
        let bookmark = self.before_undoable;
        (self.position, self.cloud) = (bookmark.position, bookmark.cloud);
        self.cat_log.truncate(bookmark.cat_log);
        self.public_log.truncate(bookmark.public_log);
        self.published = bookmark.cat_log;
        self.undoable.truncate(kept);
        for &action in &self.undoable {
            self.position.play(action, Some(&mut self.cat_log));
        }
    }
}

impl Rules for QuantumCat {
    const SEATS: &'static [Seat] = &[Seat::Cat, Seat::Mice];
    const VERSION: u16 = 1;
    const KEEPER: Option<Seat> = Some(Seat::Cat);
    const BOT: Option<Bot<Self>> =
        Some(|sight, dice, keep_going| bot::think(&sight.scene, sight.level, dice, keep_going));
    const HANDICAPS: bool = true;

    type Options = CatOptions;
    type Action = CatAction;
    type View = CatView;
    type Event = CatEvent;

    fn check(options: CatOptions) -> Result<CatOptions, Refusal> {
        house::check(options)
    }

    fn settle(options: CatOptions) -> CatOptions {
        house::settle(options)
    }

    fn start(options: &CatOptions, chance: &mut Chance) -> Result<Self, Refusal> {
        // Six digits are few enough to read out, and far more mazes than anyone will play.
        let maze_number = options.maze.unwrap_or_else(|| chance.below("maze", 1_000_000) as u32);
        let house = house::in_force(options);
        let maze = TileSet::of(house.as_ref()).deal(maze_number, options.tunnelling);
        let position = Position {
            table: Table::new(maze, options.schroedinger, house.as_ref()),
            cat: Cell::CENTRE,
            boxed_mouse_lives: options.schroedinger && chance.below("box", 2) == 1,
            token: None,
            points: 0,
        };
        let cloud = Cloud::new(position.table.maze);
        Ok(Self {
            maze_number,
            tunnelling: options.tunnelling,
            house: house.map(Box::new),
            shows_cloud: options.cloud,
            instant_setup: options.setup == Some(CatSetup::Instant),
            cloud,
            position,
            shown: position.table,
            cat_log: Vec::new(),
            public_log: Vec::new(),
            published: 0,
            undoable: Vec::new(),
            before_undoable: Bookmark { position, cloud, cat_log: 0, public_log: 0 },
            undos_left: UNDOS_PER_TURN,
        })
    }

    fn turn(&self) -> Option<Seat> {
        self.shown.turn()
    }

    fn legal(&self) -> Vec<CatAction> {
        let mut legal = self.position.legal();
        legal.extend(self.can_undo().then_some(CatAction::Undo));
        legal
    }

    fn apply(&mut self, &action: &CatAction, _: &mut Chance) -> Option<Seen> {
        let phase = self.position.table.phase;
        if action == CatAction::Undo && self.can_undo() {
            self.undos_left -= 1;
            self.rewind(self.undoable.len() - 1);
        } else if self.position.allows(action) {
            self.position.play(action, Some(&mut self.cat_log));
            self.undoable.push(action);
        } else {
            return None;
        }
        if phase == CatPhase::Hide && self.instant_setup {
            // Logged as the players' own placements are, so that clients and bots need nothing new.
            for placement in layout::draw(&self.shown, self.maze_number).placements() {
                self.position.play(placement, Some(&mut self.cat_log));
            }
        }
        let same_turn = matches!(phase, CatPhase::CatTurn | CatPhase::MiceTurn)
            && self.position.table.phase == phase;
        if same_turn && phase == CatPhase::CatTurn {
            return Some(Seen::Privately);
        }
        self.publish();
        if !same_turn {
            self.undos_left = UNDOS_PER_TURN;
        }
        if !same_turn || matches!(action, CatAction::Reveal | CatAction::Free { .. }) {
            self.settle();
        }
        Some(Seen::Publicly)
    }

    fn view(&self, viewer: Viewer) -> CatView {
        self.view_for(viewer)
    }

    fn enrich(&self, view: &mut CatView, viewer: Viewer, detail: Detail) {
        self.add_detail(view, viewer, detail);
    }

    fn is_being_set_up(&self) -> bool {
        self.shown.round == 0
    }

    fn judge(&self, played: &[CatAction], reply: &[CatAction]) -> Option<Verdict<CatAction>> {
        review::judge(self, played, reply)
    }

    fn board_option(&self) -> Option<(&'static str, serde_json::Value)> {
        Some(("maze", self.maze_number.into()))
    }

    fn round(&self) -> u32 {
        self.shown.round.into()
    }

    fn history(&self, viewer: Viewer) -> &[CatEvent] {
        if viewer == Some(Seat::Cat) { &self.cat_log } else { &self.public_log }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.shown.outcome
    }

    fn stop(&mut self, outcome: Outcome) {
        // A draft was never played.
        if self.shown.phase == CatPhase::CatTurn {
            self.rewind(0);
        }
        self.position.table.end(outcome);
        self.publish();
        self.settle();
    }
}
