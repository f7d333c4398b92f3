//! The duel's bot: an alpha-beta search on the difference in score, deeper at each level.

use tablee_protocol::Level;
use tablee_protocol::boucles::{DuelAction, DuelView};

use super::BouclesDuel;
use super::position::Position;
use crate::boucles::Laid;
use crate::{Dice, Sight};

pub const WIN: i32 = 1000;

pub fn think(
    sight: &Sight<BouclesDuel>,
    dice: &mut Dice,
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<DuelAction> {
    let position = position_in(&sight.scene.view);
    let mut choices = distinct(position.legal());
    // Shuffled, so that equal placements are not always met in the same order.
    dice.shuffle(&mut choices);
    let plies = match sight.level {
        Level::Easy => 1,
        Level::Medium => 3,
        Level::Hard => 7,
    };
    let mut best = (-2 * WIN, choices.first().copied());
    for laid in choices {
        let value = -search(&position.after(laid, |_, _| {}), plies - 1, -2 * WIN, -best.0);
        if value > best.0 {
            best = (value, Some(laid));
        }
        if !keep_going() {
            break;
        }
    }
    Vec::from_iter(best.1.map(|Laid { piece, turns }| DuelAction::Place { piece, turns }))
}

/// Everything in a duel is public, so a view gives the whole position.
fn position_in(view: &DuelView) -> Position {
    let mut position = Position {
        cells: [None; 36],
        ends: view.ends.map(|end| (end.cell, end.port)),
        scores: view.ends.map(|end| end.score),
        pieces: [0; 35],
        taken: view.cells.len() - 1,
        closed: false,
    };
    for cell in &view.cells {
        position.cells[cell.cell.index()] = Some(Laid { piece: cell.piece, turns: cell.turns });
    }
    let waiting = view.offer.iter().chain(&view.queue);
    for (slot, unlaid) in position.pieces[position.taken..].iter_mut().zip(waiting) {
        *slot = unlaid.piece;
    }
    position
}

/// Without the turns that leave a symmetric piece as it was.
pub fn distinct(placements: impl IntoIterator<Item = Laid>) -> Vec<Laid> {
    let is_new =
        |laid: &Laid| (0..laid.turns).all(|turns| !laid.looks_like(Laid { turns, ..*laid }));
    placements.into_iter().filter(is_new).collect()
}

fn lead(position: &Position, player: usize) -> i32 {
    i32::from(position.scores[player]) - i32::from(position.scores[1 - player])
}

/// What the position is worth to the player to move.
pub fn search(position: &Position, plies: u8, mut floor: i32, ceiling: i32) -> i32 {
    let mover = position.mover();
    if position.closed {
        return lead(position, mover) + if position.leader() == mover { WIN } else { -WIN };
    }
    if plies == 0 {
        return lead(position, mover);
    }
    let after = |laid| position.after(laid, |_, _| {});
    let mut next: Vec<Position> = distinct(position.placements()).into_iter().map(after).collect();
    if next.iter().any(|next| !next.closed) {
        next.retain(|next| !next.closed);
    }
    // The greediest first, which prunes the most.
    next.sort_by_key(|next| -lead(next, mover));
    for next in &next {
        floor = floor.max(-search(next, plies - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}
