//! Reduces a turn as it was played, undos and all, to what the bots can judge.

use tablee_protocol::quantum_cat::CatAction;
use tablee_protocol::{Reason, Seat};

use super::{QuantumCat, bot};
use crate::{Chance, Rules, Seed, Verdict};

pub fn judge(
    start: &QuantumCat,
    played: &[CatAction],
    reply: &[CatAction],
) -> Option<Verdict<CatAction>> {
    let seat = start.turn()?;
    let (last, earlier) = played.split_last()?;
    // A reveal or the box teaches the mice something, so their turn is judged from there on.
    let learnt = |action: &CatAction| matches!(action, CatAction::Reveal | CatAction::Free { .. });
    let (kept, undoable) =
        earlier.split_at(earlier.iter().rposition(learnt).map_or(0, |at| at + 1));
    let mut game = start.clone();
    let mut no_chance = Chance::new(Seed::public(0));
    let mut play = |game: &mut QuantumCat, actions: &[CatAction]| {
        actions.iter().try_for_each(|action| game.apply(action, &mut no_chance).map(drop))
    };
    play(&mut game, kept)?;
    let memory = bot::Memory::recall(&game.view(Some(seat)), game.history(Some(seat)));
    play(&mut game, undoable)?;
    let turn = [&game.undoable[..], &[*last]].concat();
    play(&mut game, &[*last])?;
    if game.turn() == Some(seat) {
        return None;
    }
    if game.outcome().is_some_and(|end| end.winner == Some(seat)) {
        let reason = Reason::StrongReply;
        return Some(Verdict { best: 1.0, played: 1.0, reason, better: Vec::new() });
    }
    let mut verdict = match seat {
        Seat::Cat => bot::judge_cat(&memory, &turn)?,
        _ => bot::judge_mice(&memory, &turn, matches!(reply, [.., CatAction::Eat { .. }]))?,
    };
    if !verdict.better.is_empty() {
        verdict.better.splice(..0, kept.iter().copied());
    }
    Some(verdict)
}
