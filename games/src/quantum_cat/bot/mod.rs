//! The bots for the cat and for the mice.

use tablee_protocol::quantum_cat::CatAction;

use super::QuantumCat;
use crate::{Dice, Sight};

pub fn think(
    sight: &Sight<QuantumCat>,
    dice: &mut Dice,
    _: &mut dyn FnMut() -> bool,
) -> Vec<CatAction> {
    Vec::from_iter(sight.scene.view.suggestion.or_else(|| dice.pick(&sight.scene.legal).copied()))
}
