//! Shunt: reverse sections of a train until blocks of one colour can ship.

mod target;
#[cfg(test)]
mod tests;
mod yard;

use tablee_protocol::shunt::{ShuntAction, ShuntEvent, ShuntOptions, ShuntView};
use tablee_protocol::{Daily, Ending, Outcome, Refusal, Seat};

use self::yard::{PLACES, WAGONS_PER_LINE, Yard};
use crate::erased::{Version, Versions};
use crate::{Chance, Order, Rules, Seen, Standing, Viewer};

const UNCOUPLES: u8 = 3;
/// A careful player never loses, so a leaderboard takes the score after so many actions.
const RANKED_ACTIONS: u32 = 100;
const LAST_ACTION: u32 = 5000;

#[derive(Clone)]
pub struct Shunt {
    yard: Yard,
    uncouples: u8,
    actions: u32,
    ranked_score: u64,
    /// In a daily: the score after each ranked action.
    pace: Option<Vec<u64>>,
    outcome: Option<Outcome>,
}

impl Shunt {
    pub(crate) const VERSIONS: Versions = &[
        #[cfg(test)]
        Version::of::<crate::version_tests::ShortShunt>(),
        Version::of::<Self>(),
    ];

    fn allows(&self, action: ShuntAction) -> bool {
        let wagons = self.yard.train.len();
        self.outcome.is_none()
            && match action {
                ShuntAction::Shunt { index } => (1..wagons).contains(&index.into()),
                ShuntAction::Uncouple { index } => {
                    self.uncouples > 0 && usize::from(index) < wagons
                }
                ShuntAction::Call => wagons == 1,
                ShuntAction::Finish => true,
            }
    }

    /// Plays an action, and says how it ends the game if it does.
    fn play(&mut self, action: ShuntAction, chance: &mut Chance) -> Option<Ending> {
        let yard = &mut self.yard;
        match action {
            ShuntAction::Shunt { index } => {
                yard.reverse(index);
                if !yard.ship(chance) {
                    if yard.is_full() {
                        return Some(Ending::TrackFull);
                    }
                    yard.bring_next(chance);
                }
            }
            ShuntAction::Uncouple { index } => {
                self.uncouples -= 1;
                yard.uncouple(index);
                yard.ship(chance);
            }
            ShuntAction::Call => yard.bring_next(chance),
            ShuntAction::Finish => return Some(Ending::Finished),
        }
        (self.actions == LAST_ACTION).then_some(Ending::LastAction)
    }
}

impl Rules for Shunt {
    const SEATS: &'static [Seat] = &[Seat::Solo];
    const VERSION: u16 = 1;
    const RANKING: Option<Order> = Some(Order::Highest);

    type Options = ShuntOptions;
    type Action = ShuntAction;
    type View = ShuntView;
    type Event = ShuntEvent;

    fn daily(options: &mut ShuntOptions) -> Option<&mut Daily> {
        Some(&mut options.daily)
    }

    fn start(options: &ShuntOptions, chance: &mut Chance) -> Result<Self, Refusal> {
        let yard = Yard::open(chance);
        let pace = options.daily.is_wanted().then(Vec::new);
        Ok(Self { yard, uncouples: UNCOUPLES, actions: 0, ranked_score: 0, pace, outcome: None })
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(Seat::Solo)
    }

    fn legal(&self) -> Vec<ShuntAction> {
        let shunts = (0..PLACES).map(|index| ShuntAction::Shunt { index });
        let uncouplings = (0..PLACES).map(|index| ShuntAction::Uncouple { index });
        let all = shunts.chain([ShuntAction::Call]).chain(uncouplings).chain([ShuntAction::Finish]);
        all.filter(|&action| self.allows(action)).collect()
    }

    fn apply(&mut self, &action: &ShuntAction, chance: &mut Chance) -> Option<Seen> {
        if !self.allows(action) {
            return None;
        }
        self.actions += 1;
        self.outcome = self.play(action, chance).map(|reason| Outcome { winner: None, reason });
        if self.actions <= RANKED_ACTIONS {
            self.ranked_score = self.yard.score;
            self.pace.iter_mut().for_each(|pace| pace.push(self.yard.score));
        }
        Some(Seen::Publicly)
    }

    fn view(&self, _: Viewer) -> ShuntView {
        let yard = &self.yard;
        ShuntView {
            train: yard.train.clone(),
            queue: yard.queue.into(),
            score: yard.score,
            line: yard.line(),
            uncouples: self.uncouples,
            places: PLACES,
            ready: yard.blocks().flatten().map(|index| index as u8).collect(),
            last_chance: yard.is_full() && self.outcome.is_none(),
            shipped: yard.shipped,
            to_next_line: WAGONS_PER_LINE - yard.shipped % WAGONS_PER_LINE,
            longest_chain: yard.longest_chain,
            actions: self.actions,
            ranked_score: self.ranked_score,
            ranked_actions_left: RANKED_ACTIONS.saturating_sub(self.actions),
            pace: self
                .pace
                .as_ref()
                .filter(|_| self.outcome.is_some() || self.actions == RANKED_ACTIONS)
                .cloned(),
        }
    }

    fn history(&self, _: Viewer) -> &[ShuntEvent] {
        &self.yard.history
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    fn target_action(&self) -> Option<ShuntAction> {
        if self.actions < RANKED_ACTIONS {
            target::choose(&self.view(None))
        } else {
            Some(ShuntAction::Finish)
        }
    }

    fn standing(&self) -> Standing {
        Standing {
            ranked: Some(self.ranked_score),
            is_final: self.actions >= RANKED_ACTIONS,
            overall: Some(self.yard.score),
        }
    }
}
