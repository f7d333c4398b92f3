//! Judges a placement for a review, with the bot's search.

use tablee_protocol::Reason;
use tablee_protocol::boucles::DuelAction;

use super::bot::{WIN, distinct, search};
use super::position::Position;
use crate::Verdict;
use crate::boucles::Laid;

/// Even, so that both sides get as many placements.
const PLIES: u8 = 6;
const LEAST_COST: f32 = 0.08;
/// How far the lead tends to move with each piece that is still to be laid, squared.
const SWING: f32 = 7.0;
/// The search underrates the second seat's odds by this factor, going by the results of bots' games.
const SECONDS_ODDS: f32 = 2.2;

/// The mover's chance of winning, from what the search says that the position is worth.
fn chance(position: &Position, worth: i32) -> f32 {
    if worth.abs() > WIN / 2 {
        return f32::from(worth > 0);
    }
    let unseen = (position.pieces.len() - position.taken).saturating_sub(PLIES.into()).max(1);
    let lead = worth as f32;
    let chance = 0.5 + 0.5 * lead / (lead * lead + SWING * unseen as f32).sqrt();
    let wins = chance * [1.0, SECONDS_ODDS][position.mover()];
    wins / (wins + 1.0 - chance)
}

/// What the mover scores with a placement, and what the opponent does with it and their greediest reply.
fn points(position: &Position, laid: Laid) -> (u8, u8) {
    let mover = position.mover();
    let next = position.after(laid, |_, _| {});
    let replies = next.legal().into_iter().map(|reply| next.after(reply, |_, _| {}));
    let theirs = replies.chain([next]).map(|later| later.scores[1 - mover]).max();
    let gift = theirs.unwrap_or_default() - position.scores[1 - mover];
    (next.scores[mover] - position.scores[mover], gift)
}

pub fn judge(position: &Position, played: Laid) -> Verdict<DuelAction> {
    let worth =
        |laid, floor: i32| -search(&position.after(laid, |_, _| {}), PLIES - 1, -2 * WIN, -floor);
    let played_worth = worth(played, -2 * WIN);
    let mut better = played;
    let mut better_worth = played_worth;
    for laid in distinct(position.legal()) {
        let value = worth(laid, better_worth);
        if value > better_worth {
            (better, better_worth) = (laid, value);
        }
    }
    let (best, as_played) = (chance(position, better_worth), chance(position, played_worth));
    if best - as_played < LEAST_COST {
        let reason = Reason::StrongReply;
        return Verdict { best, played: as_played, reason, better: Vec::new() };
    }
    let gap = better_worth - played_worth;
    let (scored, given) = points(position, played);
    let (scored_instead, given_instead) = points(position, better);
    let more = i32::from(scored_instead) - i32::from(scored);
    let spared = i32::from(given) - i32::from(given_instead);
    let reason = if gap > WIN / 2 {
        Reason::Decisive
    } else if 3 * more.max(spared) < gap {
        Reason::LaterPoints { points: gap as u8 }
    } else if more >= spared {
        Reason::Points { played: scored, better: scored_instead }
    } else {
        Reason::Gift { played: given, better: given_instead }
    };
    let better = vec![DuelAction::Place { piece: better.piece, turns: better.turns }];
    Verdict { best, played: as_played, reason, better }
}
