//! What one viewer sees of a game of Quantum Cat.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CatAction, Cell, Edge, House, Mouse, Path, Paw, Tile, Way};

/// While the cat drafts its turn, only its own view moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CatView {
    pub phase: CatPhase,
    /// 0 during set-up.
    pub round: u16,
    pub maze: u32,
    pub tunnelling: bool,
    /// The rules in force. Absent in the usual game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub house: Option<Box<House>>,
    /// A wall inside a tile is listed once, on the north or east of a cell. A wall on a rim is
    /// listed from its own tile's cell, so two can stand back to back.
    pub walls: Vec<Edge>,
    /// Those of `walls` that have a mouse hole.
    pub holes: Vec<Edge>,
    /// Those of `walls` that the cat can tunnel through. Empty without the variant.
    pub barriers: Vec<Edge>,
    /// The cat's cell: for the cat, and for everyone once the game is over.
    pub cat: Option<Cell>,
    /// Where the cat was last revealed or last ate. It turns with its tile.
    pub last_seen: Option<LastSeen>,
    /// The mice in the maze.
    pub mice: Vec<MouseView>,
    pub eaten_mice: Vec<Mouse>,
    pub cheeses: Vec<Cell>,
    pub cheeses_eaten: u8,
    /// Eaten cheeses not yet spent on powers.
    pub bank: u8,
    /// Null without the variant.
    #[serde(rename = "box")]
    pub mouse_box: Option<BoxView>,
    /// The tokens that the cat owns. The bonus one is absent until it is won.
    pub paws: Vec<PawView>,
    /// The token that the mice have fixed for the cat's current or next turn.
    pub forced: Option<Paw>,
    /// The token in play, for the cat.
    pub token: Option<Paw>,
    /// Points left in this turn. Null when unknown to this viewer, or before a token is picked.
    pub points: Option<u8>,
    /// Rotations that the side to play may not make, since they would undo the opponent's.
    pub banned: Vec<Rotation>,
    /// Those that the rules have.
    pub powers: Vec<PowerView>,
    /// Each legal `move`, with its cost.
    pub reach: Vec<Reach>,
    /// Why the cat may not eat on this turn, or not yet. For the cat.
    pub no_eating: Option<Obstacle>,
    /// In set-up, a good legal placement for this viewer. Never a hiding place.
    pub suggestion: Option<CatAction>,
    /// Rounds left before a draw, once it is near enough to show.
    pub draw_in: Option<u8>,
    /// For the side to play: this turn has used all the undos that a turn may have.
    pub out_of_undos: bool,
    /// Every cell where the cat can be, from public facts alone. Null if the room has it off.
    pub cloud: Option<Vec<Cell>>,
    /// The cells where a mouse could be eaten in the cat's coming turn, as far as the cloud can
    /// tell. Against a token over 4 it may list a few more. Only for a socket that has asked for `aids`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub danger: Option<Vec<Cell>>,
    /// With `aids`: for each cell of `danger`, the chance that a mouse left there is eaten in the
    /// cat's coming turn, from public facts alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Record<Cell, number>")]
    pub risk: Option<BTreeMap<Cell, f32>>,
    /// With `aids`: for each cell of `cloud`, the chance that the cat is there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Record<Cell, number>")]
    pub likelihood: Option<BTreeMap<Cell, f32>>,
    /// With `aids`: each move of the side to play, with its path. Before the cat has picked a
    /// token, those that its largest would allow, and one of no steps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub routes: Option<Vec<Route>>,
    /// With `aids`: what each rotation would leave in reach of the side to play, on the same terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub previews: Option<Vec<RotationPreview>>,
    /// With `aids`, in a replay too, and until the mice next act: the cells that the cloud gained at
    /// each step of the cat's last turn, before any meal. Empty at other times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub spread: Option<Vec<Vec<Cell>>>,
    /// In the truth of a replay, and with `aids` once the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hindsight: Option<Hindsight>,
}

/// What happened so far. Its cells have turned with their tiles since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Hindsight {
    /// Each cell that the cat has stood on, in order.
    pub trail: Vec<Footprint>,
    pub near_misses: Vec<NearMiss>,
    /// The nearest that a mouse came to the cat, and lived through the cat's next turn.
    pub closest_call: Option<CloseCall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CloseCall {
    pub mouse: Mouse,
    pub cell: Cell,
    pub round: u16,
    /// The cat's steps from the mouse. 0 is the same cell.
    pub steps: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Footprint {
    pub cell: Cell,
    pub round: u16,
}

/// A mouse ran over the cat, or the cat ended its turn within a step of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct NearMiss {
    pub mouse: Mouse,
    pub cell: Cell,
    pub round: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CatPhase {
    Hide,
    PlaceMice,
    PlaceCheese,
    CatTurn,
    MiceTurn,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LastSeen {
    pub cell: Cell,
    pub round: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MouseView {
    pub mouse: Mouse,
    pub cell: Cell,
    /// It ate or opened the box, and takes no more steps this turn.
    pub resting: bool,
}

/// The box on `e5`: closed, or what it turned out to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BoxView {
    Closed,
    Alive,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PawView {
    pub paws: Paw,
    pub face_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rotation {
    pub tile: Tile,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Dig,
    Force,
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PowerView {
    pub power: Power,
    pub price: u8,
    /// Null when the mice can use it now.
    pub obstacle: Option<Obstacle>,
}

/// Why something is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    NotEnoughCheese,
    NotMiceTurn,
    NoWallToDig,
    AlreadyForced,
    FirstRound,
    ForcedStepsLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Reach {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub mouse: Option<Mouse>,
    pub to: Cell,
    pub cost: u8,
    /// The cat could eat a mouse, or this mouse a cheese, on arriving.
    pub meal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Route {
    #[serde(flatten)]
    pub reach: Reach,
    /// It starts on the cell that is left.
    #[ts(as = "Vec<Cell>")]
    pub path: Path,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RotationPreview {
    pub tile: Tile,
    pub way: Way,
    /// The same rotation, once or twice.
    pub times: u8,
    /// The points that it takes to get to each cell, the rotations included.
    #[ts(type = "Record<Cell, number>")]
    pub reach: BTreeMap<Cell, u8>,
}
