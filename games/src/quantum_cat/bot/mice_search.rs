//! A beam search over the mice's turn, against a belief about the cat.

use tablee_protocol::quantum_cat::{CatAction, CatPhase, Mouse, Power};

use super::belief::Belief;
use super::race::Race;
use super::threat;
use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::house::MOST_POINTS;
use crate::quantum_cat::position::Position;
use crate::quantum_cat::table::Table;

/// Risk counts for less as a draw nears, and for nothing after this share of its rounds, in tenths.
const NO_FEAR_AFTER: f32 = 7.0;
/// What a rotation costs more for each round with no meal, which ends a tug of war over a tile.
const ROTATION_PENALTY: f32 = 0.3;
/// The risk counted for a cat that is only just out of reach.
const NEARBY_RISK: f32 = 0.04;

#[derive(Clone)]
pub struct Plan {
    pub actions: Vec<CatAction>,
    pub end: Position,
    /// The mice's chance of winning.
    pub win_chance: f32,
    /// The last action, if the plan is better for fixing the cat's token.
    pub force: Option<CatAction>,
}

#[derive(Clone, Copy)]
pub struct MiceSearch<'a> {
    pub belief: &'a Belief,
    /// How many part-made turns are carried on, for each number of points left.
    pub width: usize,
    /// How much of the risk the mice heed, from 0 to 1.
    pub risk_weight: f32,
    pub rotates: bool,
}

impl MiceSearch<'_> {
    /// At most `count` different ways to finish the turn, the best first.
    pub fn plans(&self, start: &Position, count: usize) -> Vec<Plan> {
        let mut by_points: [Vec<Plan>; MOST_POINTS as usize + 1] = Default::default();
        let nothing = Plan { actions: Vec::new(), end: *start, win_chance: 0.0, force: None };
        by_points[usize::from(start.points)].push(self.extended(&nothing, &[]));
        let mut finished = Vec::new();
        for points in (0..=usize::from(start.points)).rev() {
            let width = if points == 0 { count } else { self.width };
            let mut beam = keep_best(std::mem::take(&mut by_points[points]), width);
            let with_free_action = beam.iter().take(self.width).flat_map(|plan| {
                free_actions(&plan.end).map(move |action| self.extended(plan, &[action]))
            });
            beam.extend(keep_best(with_free_action.collect(), self.width));
            for plan in beam.iter().filter(|plan| points > 0 && plan.end.table.outcome.is_none()) {
                self.spend_points(plan, |next| by_points[usize::from(next.end.points)].push(next));
            }
            finished.append(&mut beam);
        }
        keep_best(finished, count)
    }

    fn spend_points(&self, plan: &Plan, mut offer: impl FnMut(Plan)) {
        let (end, passages) = (&plan.end, plan.end.passages());
        for mouse in Mouse::ALL {
            let Some(from) = end.walker(Some(mouse)) else { continue };
            for (to, _) in passages.reach(from, end.points) {
                let walk = [CatAction::Move { mouse: Some(mouse), to }, CatAction::Eat { mouse }];
                offer(
                    self.extended(
                        plan,
                        &walk[..if end.table.cheeses.contains(to) { 2 } else { 1 }],
                    ),
                );
            }
        }
        let rotations = threat::rotations().map(|(tile, way)| CatAction::Rotate { tile, way });
        for rotation in rotations.filter(|&rotation| self.rotates && end.allows(rotation)) {
            offer(self.extended(plan, &[rotation]));
        }
    }

    fn extended(&self, plan: &Plan, actions: &[CatAction]) -> Plan {
        let mut next = Plan { actions: [&plan.actions, actions].concat(), ..*plan };
        actions.iter().for_each(|&action| next.end.play(action, None));
        self.judge(&mut next, threat::walks);
        next
    }

    /// Sets a plan's `win_chance` and `force`. `threat` gives the cells from which an unforced cat eats.
    pub fn judge(&self, plan: &mut Plan, threat: impl Fn(&Table) -> Cells) {
        let table = &plan.end.table;
        let mut race = Race::on(table);
        if plan.actions.iter().any(|action| matches!(action, CatAction::Free { .. })) {
            race = race.with_box_opened();
        }
        let quiet = f32::from(table.quiet_rounds());
        let rotations = plan.actions.iter().filter(|it| matches!(it, CatAction::Rotate { .. }));
        if table.outcome.is_none() {
            race.work += ROTATION_PENALTY * quiet * rotations.count() as f32;
        }
        let fearless = NO_FEAR_AFTER * f32::from(table.rules.quiet_rounds) / 10.0;
        let risk_weight = self.risk_weight * (1.0 - quiet / fearless).max(0.0);
        let cat = table.maze.for_cat();
        let near = cat
            .rings(table.mouse_cells())
            .take(usize::from(table.paws.largest().0) + 2)
            .fold(Cells::NONE, |all, ring| all | ring);
        let nearby_risk = NEARBY_RISK * self.chance(plan, near);
        let risk =
            |cells| risk_weight * (nearby_risk + (1.0 - NEARBY_RISK) * self.chance(plan, cells));
        let mut choice = (race.win_chance_at_risk(risk(threat(table))), None);
        if let (None, Some(price)) = (table.obstacle_to(Power::Force), table.price(Power::Force)) {
            let race = race.after_spending(price);
            for paws in table.paws.face_up() {
                let forced = Table { forced: Some(paws), ..*table };
                let win_chance = race.win_chance_at_risk(risk(threat::walks(&forced)));
                if win_chance > choice.0 {
                    choice = (win_chance, Some(CatAction::Force { paws }));
                }
            }
        }
        (plan.win_chance, plan.force) = choice;
    }

    /// The chance that the cat is on one of these cells, as they lie after the plan.
    fn chance(&self, plan: &Plan, cells: Cells) -> f32 {
        self.belief.chance(plan.actions.iter().fold(cells, |cells, action| match *action {
            CatAction::Rotate { tile, way } => cells.turned(tile, way.opposite()),
            _ => cells,
        }))
    }
}

fn free_actions(position: &Position) -> impl Iterator<Item = CatAction> {
    let table = &position.table;
    let bites = table.living_mice().map(|(mouse, _)| mouse);
    let bites = bites.flat_map(|mouse| [CatAction::Eat { mouse }, CatAction::Free { mouse }]);
    let can_dig = table.phase == CatPhase::MiceTurn && table.can_afford(Power::Dig);
    let walls = can_dig.then(|| table.diggable_walls()).into_iter().flatten();
    bites.chain(walls.map(|wall| CatAction::Dig { wall })).filter(|&action| position.allows(action))
}

/// Of plans that end alike, the one with the fewest actions stays.
fn keep_best(plans: Vec<Plan>, count: usize) -> Vec<Plan> {
    let mut ranked: Vec<&Plan> = plans.iter().collect();
    ranked.sort_by(|a, b| {
        b.win_chance.total_cmp(&a.win_chance).then(a.actions.len().cmp(&b.actions.len()))
    });
    let mut kept: Vec<Plan> = Vec::with_capacity(count);
    for plan in ranked {
        if kept.len() == count {
            break;
        }
        if !kept
            .iter()
            .any(|other| other.win_chance == plan.win_chance && other.end.table == plan.end.table)
        {
            kept.push(plan.clone());
        }
    }
    kept
}
