//! Looking back on a game: the cat's trail, and the times that a mouse came close without knowing.

use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{
    CatEvent, Cell, CloseCall, Footprint, Hindsight, Mouse, NearMiss,
};

use super::maze::Maze;
use super::table::carried;

/// A mouse this many steps from the cat was not close.
const FAR: i32 = 5;

/// Follows the cat's own log from the maze as it was dealt.
pub fn hindsight(mut maze: Maze, cat_log: &[CatEvent]) -> Hindsight {
    let (mut trail, mut calls) = (Vec::<Footprint>::new(), Vec::<CloseCall>::new());
    let (mut mice, mut round) = ([None; 5], 0);
    let mut eaten_in = [None; 5];
    for event in cat_log {
        let cat = trail.last().map(|footprint| footprint.cell);
        match *event {
            CatEvent::Hid { cell } => trail.extend(cell.map(|cell| Footprint { cell, round })),
            CatEvent::CatMoved { ref path } => {
                trail.extend(path[1..].iter().map(|&cell| Footprint { cell, round }));
            }
            CatEvent::MousePlaced { mouse, cell } => mice[mouse as usize] = Some(cell),
            CatEvent::Freed { alive, .. } => {
                mice[Mouse::Schroedinger as usize] = alive.then_some(Cell::CENTRE);
            }
            CatEvent::MouseEaten { mouse, .. } => {
                (mice[mouse as usize], eaten_in[mouse as usize]) = (None, Some(round));
            }
            CatEvent::MouseMoved { mouse, ref path } => {
                mice[mouse as usize] = path.last().copied();
                let trodden = cat.filter(|cat| path[1..].contains(cat));
                calls.extend(trodden.map(|cell| CloseCall { mouse, cell, round, steps: 0 }));
            }
            CatEvent::Rotated { tile, way } => {
                maze.rotate(tile, way);
                let marks = trail.iter_mut().map(|footprint| &mut footprint.cell);
                let marks = marks.chain(calls.iter_mut().map(|call| &mut call.cell));
                marks
                    .chain(mice.iter_mut().flatten())
                    .for_each(|cell| *cell = carried(*cell, tile, way));
            }
            CatEvent::TurnBegan { seat, round: next } => {
                round = next;
                let Some(cat) = cat.filter(|_| seat == Seat::Mice) else { continue };
                let distance = maze.for_cat().distances(cat.into(), FAR);
                calls.extend(Mouse::ALL.into_iter().zip(mice).filter_map(|(mouse, cell)| {
                    let cell = cell.filter(|&cell| distance(cell) < FAR)?;
                    Some(CloseCall { mouse, cell, round, steps: distance(cell) as u8 })
                }));
            }
            _ => {}
        }
    }
    let escaped = |call: &&CloseCall| eaten_in[call.mouse as usize] != Some(call.round + 1);
    let closest_call = calls.iter().rev().filter(escaped).min_by_key(|call| call.steps).copied();
    Hindsight { trail, near_misses: near_misses(&calls), closest_call }
}

/// At most one for each mouse in a round.
fn near_misses(calls: &[CloseCall]) -> Vec<NearMiss> {
    let mut misses = Vec::<NearMiss>::new();
    for &CloseCall { mouse, cell, round, .. } in calls.iter().filter(|call| call.steps <= 1) {
        if !misses.iter().any(|miss| (miss.mouse, miss.round) == (mouse, round)) {
            misses.push(NearMiss { mouse, cell, round });
        }
    }
    misses
}
