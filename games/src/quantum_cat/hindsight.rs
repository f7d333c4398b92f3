//! For replays: the cat's trail, and the times that a mouse came close without knowing.

use tablee_protocol::quantum_cat::{CatEvent, Cell, Footprint, Hindsight, Mouse, NearMiss};

use super::maze::Maze;
use super::table::carried;

/// Follows the cat's own log from the maze as it was dealt.
pub fn hindsight(mut maze: Maze, cat_log: &[CatEvent]) -> Hindsight {
    let (mut trail, mut near_misses) = (Vec::<Footprint>::new(), Vec::<NearMiss>::new());
    let (mut mice, mut round) = ([None; 5], 0);
    for event in cat_log {
        let cat = trail.last().map(|footprint| footprint.cell);
        let mut close_calls: Vec<(Mouse, Cell)> = Vec::new();
        match *event {
            CatEvent::Hid { cell } => trail.extend(cell.map(|cell| Footprint { cell, round })),
            CatEvent::CatMoved { ref path } => {
                trail.extend(path[1..].iter().map(|&cell| Footprint { cell, round }));
            }
            CatEvent::MousePlaced { mouse, cell } => mice[mouse as usize] = Some(cell),
            CatEvent::Freed { alive, .. } => {
                mice[Mouse::Schroedinger as usize] = alive.then_some(Cell::CENTRE);
            }
            CatEvent::MouseEaten { mouse, .. } => mice[mouse as usize] = None,
            CatEvent::MouseMoved { mouse, ref path } => {
                mice[mouse as usize] = path.last().copied();
                close_calls
                    .extend(cat.filter(|cat| path[1..].contains(cat)).map(|cat| (mouse, cat)));
            }
            CatEvent::Rotated { tile, way } => {
                maze.rotate(tile, way);
                let marks = trail.iter_mut().map(|footprint| &mut footprint.cell);
                let marks = marks.chain(near_misses.iter_mut().map(|miss| &mut miss.cell));
                marks
                    .chain(mice.iter_mut().flatten())
                    .for_each(|cell| *cell = carried(*cell, tile, way));
            }
            CatEvent::TurnBegan { seat, round: next } => {
                round = next;
                if let Some(cat) = cat.filter(|_| seat == tablee_protocol::Seat::Mice) {
                    let near = maze.for_cat().step(cat.into()) | cat.into();
                    let placed =
                        Mouse::ALL.into_iter().zip(mice).filter_map(|(m, at)| Some((m, at?)));
                    close_calls.extend(placed.filter(|&(_, cell)| near.contains(cell)));
                }
            }
            _ => {}
        }
        for (mouse, cell) in close_calls {
            if !near_misses.iter().any(|miss| (miss.mouse, miss.round) == (mouse, round)) {
                near_misses.push(NearMiss { mouse, cell, round });
            }
        }
    }
    Hindsight { trail, near_misses }
}
