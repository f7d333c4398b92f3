//! The bot whose score is a daily's target. It chooses from the view, as a player does.

use tablee_protocol::shunt::{ShuntAction, ShuntView};

use super::yard::Yard;
use super::{RANKED_ACTIONS, Shunt};
use crate::{Chance, Rules, Seed};

/// As far as a careful player looks. It never reaches past the three wagons in sight.
const ACTIONS_AHEAD: u8 = 2;
/// What two wagons of a colour side by side are worth, and an uncoupling in hand, at Line 1.
const PAIR: i64 = 22;
const UNCOUPLING: i64 = 150;
/// Each wagon past this many costs more than the last.
const SAFE_LENGTH: i64 = 9;
const CROWDING: i64 = 25;

pub fn choose(view: &ShuntView) -> Option<ShuntAction> {
    let yard = Yard {
        train: view.train.clone(),
        queue: view.queue[..].try_into().ok()?,
        score: view.score,
        shipped: view.shipped,
        longest_chain: view.longest_chain,
        history: Vec::new(),
    };
    let imagined = Shunt {
        yard,
        uncouples: view.uncouples,
        actions: view.actions,
        ranked_score: view.ranked_score,
        pace: None,
        outcome: None,
    };
    // It makes up the wagons that are out of sight, which only refilling an empty track brings in.
    let mut guesses = Chance::new(Seed::public(0));
    best(&imagined, ACTIONS_AHEAD, &mut guesses).map(|(_, action)| action)
}

fn best(game: &Shunt, ahead: u8, guesses: &mut Chance) -> Option<(i64, ShuntAction)> {
    let actions = game.legal().into_iter().filter(|&action| action != ShuntAction::Finish);
    let weighed = actions.map(|action| {
        let mut next = game.clone();
        next.apply(&action, guesses);
        let later =
            (ahead > 1 && next.actions < RANKED_ACTIONS).then(|| best(&next, ahead - 1, guesses));
        (later.flatten().map_or_else(|| worth(&next), |(worth, _)| worth), action)
    });
    weighed.max_by_key(|&(worth, _)| worth)
}

fn worth(game: &Shunt) -> i64 {
    let yard = &game.yard;
    if game.actions == RANKED_ACTIONS {
        return yard.score as i64;
    }
    if game.outcome.is_some() {
        return i64::MIN;
    }
    let pairs = yard.train.windows(2).filter(|pair| pair[0].colour == pair[1].colour).count();
    let excess = (yard.train.len() as i64 - SAFE_LENGTH).max(0);
    let promise =
        PAIR * pairs as i64 + UNCOUPLING * i64::from(game.uncouples) - CROWDING * excess * excess;
    yard.score as i64 + promise * yard.line() as i64
}
