//! One test for each rule, on boards set up by hand.

mod aids;
mod board;
mod cat;
mod cloud;
mod ending;
mod mice;
mod rotation;
mod set_up;
mod variants;

use serde_json::json;
use tablee_protocol::quantum_cat::{CatAction::*, Mouse::*, Tile, Way::*, *};
use tablee_protocol::{Ending, Seat};

use super::maze::{Edges, Maze};
use super::*;
use crate::Seed;

const CAT: Viewer = Some(Seat::Cat);
const MICE: Viewer = Some(Seat::Mice);

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

fn edges(names: &str) -> Edges {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn step(to: &str) -> CatAction {
    Move { mouse: None, to: cell(to) }
}

fn run(mouse: Mouse, to: &str) -> CatAction {
    Move { mouse: Some(mouse), to: cell(to) }
}

fn token(paws: u8) -> CatAction {
    Token { paws: Paw(paws) }
}

fn turn(tile: Tile, way: Way) -> CatAction {
    Rotate { tile, way }
}

fn dig(wall: &str) -> CatAction {
    Dig { wall: wall.parse().unwrap() }
}

fn new_game(options: serde_json::Value, seed: u64) -> QuantumCat {
    let options = serde_json::from_value(options).unwrap();
    QuantumCat::start(&options, &mut Chance::new(Seed::public(seed))).unwrap()
}

/// The cat's turn in round 2, on a board with no walls.
fn board(cat: &str, mice: &str, cheeses: &str) -> QuantumCat {
    let mut game = new_game(json!({}), 0);
    game.play([Hide { cell: Cell::CENTRE }]);
    game.position.cat = cell(cat);
    game.cat_log.push(CatEvent::TurnBegan { seat: Seat::Cat, round: 2 });
    game.with(|table| {
        (table.maze, table.phase, table.round) = (Maze::default(), CatPhase::CatTurn, 2);
        table.cheeses = cells(cheeses).into_iter().collect();
        cells(mice).into_iter().enumerate().for_each(|(mouse, at)| table.mice[mouse] = Some(at));
    })
}

impl QuantumCat {
    fn with(mut self, change: impl FnOnce(&mut Table)) -> Self {
        change(&mut self.position.table);
        let cells = self.cloud.cells;
        self.cloud = Cloud::new(self.position.table.maze);
        self.cloud.cells = cells;
        self.publish();
        self.settle();
        self
    }

    fn walls(self, walls: &str, holes: &str, barriers: &str) -> Self {
        let maze = Maze { walls: edges(walls), holes: edges(holes), barriers: edges(barriers) };
        self.with(|table| table.maze = maze)
    }

    /// The cat passes, and the mice have so many cheeses to spend.
    fn mice_to_play(mut self, bank: u8) -> Self {
        self.play([token(1), EndTurn]);
        self.with(|table| table.bank = bank)
    }

    #[track_caller]
    fn play(&mut self, actions: impl IntoIterator<Item = CatAction>) {
        for action in actions {
            assert!(self.legal().contains(&action), "{action:?} is not listed");
            self.apply(&action, &mut Chance::new(Seed::public(0))).unwrap();
        }
    }

    #[track_caller]
    fn refuses(&mut self, action: CatAction) {
        assert!(!self.legal().contains(&action), "{action:?} is listed");
        assert_eq!(self.apply(&action, &mut Chance::new(Seed::public(0))), None);
    }

    fn face_up(&self) -> Vec<u8> {
        self.view(None).paws.iter().filter(|paw| paw.face_up).map(|paw| paw.paws.0).collect()
    }

    fn cost(&self, mouse: Option<Mouse>, to: &str) -> Option<u8> {
        let reach = self.view(self.turn()).reach;
        reach.iter().find(|reach| (reach.mouse, reach.to) == (mouse, cell(to))).map(|r| r.cost)
    }
}
