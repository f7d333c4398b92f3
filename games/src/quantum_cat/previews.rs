//! What the side to play could do, worked out so that a page can show it before it is played.

use std::collections::BTreeMap;

use tablee_protocol::quantum_cat::{
    CatAction, CatPhase, Mouse, Reach, RotationPreview, Route, Tile, Way,
};

use super::position::Position;

/// A third quarter turn is seldom wanted, and can follow as a rotation of its own.
const MOST_QUARTER_TURNS: u8 = 2;

/// A cat that has yet to pick a token is given its largest.
fn with_a_token(position: &Position) -> Position {
    let mut position = *position;
    if position.table.phase == CatPhase::CatTurn && position.token.is_none() {
        position.play(CatAction::Token { paws: position.table.paws.largest_face_up() }, None);
    }
    position
}

pub fn routes(position: &Position) -> Vec<Route> {
    let had_a_token = position.token.is_some();
    let position = with_a_token(position);
    let staying = (position.token.is_some() && !had_a_token).then(|| {
        let can_eat = |mouse| position.allows(CatAction::Eat { mouse });
        Reach { mouse: None, to: position.cat, cost: 0, meal: Mouse::ALL.into_iter().any(can_eat) }
    });
    let passages = position.passages();
    let routes = staying.into_iter().chain(position.reach()).filter_map(|reach| {
        Some(Route { reach, path: passages.path(position.walker(reach.mouse)?, reach.to) })
    });
    routes.collect()
}

pub fn rotations(position: &Position) -> Vec<RotationPreview> {
    let start = with_a_token(position);
    let mut previews = Vec::new();
    for (tile, way) in Tile::ALL.into_iter().flat_map(|tile| Way::BOTH.map(|way| (tile, way))) {
        let (mut position, rotation) = (start, CatAction::Rotate { tile, way });
        for times in 1..=MOST_QUARTER_TURNS {
            if !position.allows(rotation) {
                break;
            }
            position.play(rotation, None);
            let mut reach = BTreeMap::new();
            for step in position.reach() {
                let cost = reach.entry(step.to).or_insert(u8::MAX);
                *cost = (step.cost + times).min(*cost);
            }
            previews.push(RotationPreview { tile, way, times, reach });
        }
    }
    previews
}
