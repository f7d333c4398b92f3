//! A handicap stays with its person from game to game, and a run of wins proposes another step.

use tablee_games::Setup;
use tablee_protocol::{Handicap, Phase, Seat};

use crate::room::{MemberId, Room};

const WINS_FOR_A_STEP: u8 = 2;

/// It outlasts a game of another kind in the same room.
#[derive(Default)]
pub(in crate::room) struct Help {
    /// Who is helped, and by how many steps.
    given: Option<(MemberId, u8)>,
    /// Who has won the last games at that handicap, and how many.
    run: Option<(MemberId, u8)>,
}

impl Room {
    /// As a game starts.
    pub(in crate::room) fn note_handicap(&mut self) {
        let handicap = self.setup.handicap();
        let given = handicap.and_then(|it| Some((self.occupant(it.seat)?, it.steps)));
        if self.setup.has_handicaps() && given != self.help.given {
            self.help = Help { given, run: None };
        }
    }

    /// As a game ends.
    pub(in crate::room) fn note_winner(&mut self, winner: Option<MemberId>) {
        if self.setup.has_handicaps() {
            let run = self.help.run.filter(|&(member, _)| Some(member) == winner);
            self.help.run =
                winner.map(|it| (it, run.map_or(1, |(_, wins)| wins.saturating_add(1))));
        }
    }

    /// The seat for which a step is proposed.
    pub(in crate::room) fn step_for(&self) -> Option<Seat> {
        let (winner, _) = self.help.run.filter(|&(_, wins)| wins >= WINS_FOR_A_STEP)?;
        let seat = self.opponent(self.seat_of(winner)?)?;
        let has_all = self.help.given == Some((self.occupant(seat)?, Handicap::MOST_STEPS));
        (self.phase() == Phase::Finished && self.setup.has_handicaps() && !has_all).then_some(seat)
    }

    /// For the next game, in which sides are swapped. A step first takes back the winner's own help.
    pub(in crate::room) fn with_help_carried_over(&self, next: &Setup, step: bool) -> Setup {
        let loser = self.step_for().filter(|_| step).and_then(|seat| self.occupant(seat));
        let given = match (self.help.given, loser) {
            (given, None) => given,
            (None, Some(loser)) => Some((loser, 1)),
            (Some((helped, steps)), Some(loser)) if helped == loser => Some((helped, steps + 1)),
            (Some((helped, steps)), Some(_)) => (steps > 1).then(|| (helped, steps - 1)),
        };
        next.with_handicap(given.and_then(|(helped, steps)| {
            let place = self.slots.iter().rev().position(|slot| slot.member == Some(helped))?;
            Some(Handicap { seat: *next.seats().get(place)?, steps })
        }))
    }
}
