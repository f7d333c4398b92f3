//! The bots for the cat and for the mice, and the odds and the review that come of their reasoning.
//!
//! The bots' sums use only the four basic operations, which round alike on every machine.

mod belief;
mod cat;
mod judge;
mod lairs;
mod memory;
mod mice;
mod mice_search;
mod odds;
mod placing;
mod race;
mod route;
mod threat;

use tablee_protocol::quantum_cat::{CatAction, CatEvent, CatPhase, CatView};
use tablee_protocol::{Level, Scene};

pub use self::judge::{judge_cat, judge_mice};
pub use self::memory::Memory;
pub use self::odds::Odds;
use crate::Dice;

pub fn think(
    scene: &Scene<CatView, CatAction, CatEvent>,
    level: Level,
    dice: &mut Dice,
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<CatAction> {
    let memory = Memory::recall(&scene.view, &scene.events);
    match memory.position.table.phase {
        CatPhase::CatTurn => cat::turn(&memory, level, dice, keep_going),
        CatPhase::MiceTurn => mice::turn(&memory, level, dice, keep_going),
        _ => Vec::from_iter(placing::choose(&memory.position, level, dice)),
    }
}

/// A number from 0 to 1.
fn fraction(dice: &mut Dice) -> f32 {
    dice.below(1 << 16) as f32 / 65536.0
}

fn best<T>(scored: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))
}
