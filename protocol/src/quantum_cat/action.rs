//! What Quantum Cat's players choose, and what they are told happened.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Edge, House, Preset, Tile, Way};
use crate::{Handicap, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct CatOptions {
    /// The maze's number, from 0 to 4294967295. Null deals a new maze.
    pub maze: Option<u32>,
    pub schroedinger: bool,
    pub tunnelling: bool,
    /// Whether views show where the cat can be.
    pub cloud: bool,
    /// Absent unless it was given. The players then set up by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub setup: Option<CatSetup>,
    /// The page shows its coach. It changes nothing in the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub coach: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub house: Option<House>,
    /// In place of `house`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub preset: Option<Preset>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub handicap: Option<Handicap>,
    /// Written by the server: the numbers that a preset or a handicap came to. Stored games play by
    /// these, so that both can be tuned again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub in_force: Option<House>,
}

impl Default for CatOptions {
    fn default() -> Self {
        Self {
            maze: None,
            schroedinger: false,
            tunnelling: false,
            cloud: true,
            setup: None,
            coach: None,
            house: None,
            preset: None,
            handicap: None,
            in_force: None,
        }
    }
}

/// Who puts down the mice and the cheese. Either way, the cat first chooses where to hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CatSetup {
    /// The players, in turns.
    Manual,
    /// The server, as soon as the cat has hidden.
    Instant,
}

/// The first four start on the nw, ne, sw and se tiles. The fifth is the one in the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mouse {
    Mee,
    Kemorty,
    Golott,
    RatBien,
    Schroedinger,
}

impl Mouse {
    pub const ALL: [Self; 5] =
        [Self::Mee, Self::Kemorty, Self::Golott, Self::RatBien, Self::Schroedinger];
}

/// A paw token, named by the points that it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Paw(pub u8);

// In play, actions are secrets. `Debug` is for tests: the server only handles them as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CatAction {
    Hide {
        cell: Cell,
    },
    PlaceMouse {
        cell: Cell,
    },
    PlaceCheese {
        cell: Cell,
    },
    Token {
        paws: Paw,
    },
    /// The mice name the mouse that moves. The cat names none.
    Move {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        mouse: Option<Mouse>,
        to: Cell,
    },
    Rotate {
        tile: Tile,
        way: Way,
    },
    /// The cat eats this mouse, or this mouse eats the cheese under it.
    Eat {
        mouse: Mouse,
    },
    /// `wall` is a side of the digging mouse's cell.
    Dig {
        wall: Edge,
    },
    Force {
        paws: Paw,
    },
    Reveal,
    Free {
        mouse: Mouse,
    },
    Undo,
    EndTurn,
}

/// The cell that was left, and up to six steps. Inline, since a game in memory keeps its events.
pub type Path = tinyvec::ArrayVec<[Cell; 7]>;

/// The turn log. The cat's own log also holds its hiding place and its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CatEvent {
    /// `cell` is null for all but the cat.
    Hid {
        cell: Option<Cell>,
    },
    MousePlaced {
        mouse: Mouse,
        cell: Cell,
    },
    CheesePlaced {
        seat: Seat,
        cell: Cell,
    },
    TurnBegan {
        seat: Seat,
        round: u16,
    },
    Token {
        paws: Paw,
        forced: bool,
    },
    /// Told to the cat alone. A path starts on the cell that was left.
    CatMoved {
        #[ts(as = "Vec<Cell>")]
        path: Path,
    },
    MouseMoved {
        mouse: Mouse,
        #[ts(as = "Vec<Cell>")]
        path: Path,
    },
    Rotated {
        tile: Tile,
        way: Way,
    },
    MouseEaten {
        mouse: Mouse,
        cell: Cell,
    },
    CheeseEaten {
        mouse: Mouse,
        cell: Cell,
    },
    /// The cat gains its bonus token.
    PawGained,
    Dug {
        wall: Edge,
    },
    Forced {
        paws: Paw,
    },
    Revealed {
        cell: Cell,
    },
    /// By the house rule `seen_every`.
    Shown {
        cell: Cell,
    },
    Freed {
        mouse: Mouse,
        alive: bool,
    },
}
