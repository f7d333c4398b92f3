//! Finds twin games of Shunt: seeds that deal the same wagons for a while, and then others.

use std::collections::HashMap;

use serde_json::{Value, json};
use tablee_games::shunt::Shunt;
use tablee_games::{Chance, Rules, Seed};
use tablee_protocol::shunt::ShuntAction;

/// The twins show the same three coming wagons until after these, and differ in the very next.
const SHARED: [ShuntAction; 3] = [
    ShuntAction::Shunt { index: 1 },
    ShuntAction::Uncouple { index: 0 },
    ShuntAction::Shunt { index: 2 },
];

pub fn shared_actions() -> Vec<Value> {
    SHARED.iter().map(|action| json!(action)).collect()
}

/// Each wagon that the shared actions bring into sight, and the next. A draw's last two bits are
/// the colour and a draw under 4 is gold, so the twins are chosen without looking at any view.
fn wagons(seed: Seed) -> Option<(Vec<u32>, u32)> {
    let mut chance = Chance::new(seed);
    let mut game = Shunt::start(&Default::default(), &mut chance).ok()?;
    for action in &SHARED {
        game.apply(action, &mut chance)?;
    }
    let wagon = |draw: u32| draw % 4 + 4 * u32::from(draw < 4);
    let seen = chance.draws()["wagons"].iter().copied().map(wagon).collect();
    Some((seen, wagon(chance.below("wagons", 40) as u32)))
}

/// Among some thousands of seeds, a few pairs agree so far by chance.
pub fn twin_seeds() -> impl Iterator<Item = [Seed; 2]> {
    let mut first_with = HashMap::new();
    (0..1_000_000).map(Seed::public).filter_map(move |seed| {
        let (seen, next) = wagons(seed)?;
        let (twin, twins_next) = *first_with.entry(seen).or_insert((seed, next));
        (twins_next != next).then_some([twin, seed])
    })
}
