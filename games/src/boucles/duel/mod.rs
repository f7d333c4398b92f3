//! The duel: each player leads one end of the thread, and scores the segments that it runs.

mod bot;
mod position;
mod review;
#[cfg(test)]
mod tests;

use tablee_protocol::boucles::{
    DuelAction, DuelCell, DuelEnd, DuelEvent, DuelOptions, DuelSegment, DuelView, Ghost, Run,
    Square, Unlaid,
};
use tablee_protocol::{Ending, Outcome, Refusal, Seat};

use self::position::{Position, SEATS};
use super::Laid;
use crate::erased::{Version, Versions};
use crate::{Bot, Chance, Rules, Seen, Verdict, Viewer};

#[derive(Clone)]
pub struct BouclesDuel {
    position: Position,
    /// By cell and port: whose end has run there.
    run_by: [[Option<Seat>; 8]; 36],
    history: Vec<DuelEvent>,
    outcome: Option<Outcome>,
}

impl BouclesDuel {
    pub(crate) const VERSIONS: Versions = &[Version::of::<Self>()];

    fn try_out(&self, laid: Laid) -> (Position, Vec<Run>) {
        let mut runs = SEATS.map(|seat| Run { seat, steps: Vec::new(), points: 0 });
        let next = self.position.after(laid, |player, step| runs[player].steps.push(step));
        for (player, run) in runs.iter_mut().enumerate() {
            run.points = next.scores[player] - self.position.scores[player];
        }
        (next, runs.into_iter().filter(|run| !run.steps.is_empty()).collect())
    }

    fn ghost(&self, laid: Laid) -> Ghost {
        let (next, runs) = self.try_out(laid);
        let Laid { piece, turns } = laid;
        Ghost { piece, turns, segments: laid.segments(), runs, closes: next.closed }
    }

    fn cell(&self, cell: Square) -> Option<DuelCell> {
        let laid = self.position.cells[cell.index()]?;
        let segments = laid.segments().map(|ports| DuelSegment {
            ports,
            run_by: self.run_by[cell.index()][usize::from(ports[0].0)],
        });
        Some(DuelCell { cell, piece: laid.piece, turns: laid.turns, segments })
    }
}

fn unlaid(pieces: &[u8]) -> Vec<Unlaid> {
    let show = |&piece| Unlaid { piece, segments: Laid { piece, turns: 0 }.segments() };
    pieces.iter().map(show).collect()
}

impl Rules for BouclesDuel {
    const SEATS: &'static [Seat] = &SEATS;
    const VERSION: u16 = 1;
    const BOT: Option<Bot<Self>> = Some(bot::think);

    type Options = DuelOptions;
    type Action = DuelAction;
    type View = DuelView;
    type Event = DuelEvent;

    fn start(_: &DuelOptions, chance: &mut Chance) -> Result<Self, Refusal> {
        let position = Position::deal(chance);
        Ok(Self { position, run_by: [[None; 8]; 36], history: Vec::new(), outcome: None })
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| SEATS[self.position.mover()])
    }

    fn legal(&self) -> Vec<DuelAction> {
        let legal = self.position.legal().into_iter().filter(|_| self.outcome.is_none());
        legal.map(|Laid { piece, turns }| DuelAction::Place { piece, turns }).collect()
    }

    fn apply(&mut self, action: &DuelAction, _: &mut Chance) -> Option<Seen> {
        let &DuelAction::Place { piece, turns } = action;
        let laid = self.position.legal().into_iter().find(|&laid| laid == Laid { piece, turns })?;
        let (mover, (next, runs)) = (self.position.mover(), self.try_out(laid));
        for run in &runs {
            for (cell, port) in run.steps.iter().flat_map(|s| [(s.cell, s.from), (s.cell, s.to)]) {
                self.run_by[cell.index()][usize::from(port.0)] = Some(run.seat);
            }
        }
        let (seat, cell) = (SEATS[mover], self.position.ends[mover].0);
        self.history.push(DuelEvent::Placed {
            seat,
            cell,
            piece,
            turns,
            runs,
            closes: next.closed,
        });
        self.position = next;
        let winner = Some(SEATS[next.leader()]);
        self.outcome = next.closed.then_some(Outcome { winner, reason: Ending::ThreadClosed });
        Some(Seen::Publicly)
    }

    fn view(&self, viewer: Viewer) -> DuelView {
        let position = &self.position;
        let to_move = viewer.is_some() && viewer == self.turn();
        DuelView {
            cells: Square::all().filter_map(|cell| self.cell(cell)).collect(),
            ends: [0, 1].map(|player| {
                let (cell, port) = position.ends[player];
                DuelEnd { seat: SEATS[player], cell, port, score: position.scores[player] }
            }),
            offer: unlaid(position.offer()),
            queue: unlaid(position.queue()),
            ghosts: position
                .placements()
                .filter(|_| to_move)
                .map(|laid| self.ghost(laid))
                .collect(),
        }
    }

    fn history(&self, _: Viewer) -> &[DuelEvent] {
        &self.history
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn judge(&self, played: &[DuelAction], _: &[DuelAction]) -> Option<Verdict<DuelAction>> {
        let &[DuelAction::Place { piece, turns }] = played else { return None };
        Some(review::judge(&self.position, Laid { piece, turns }))
    }

    fn round(&self) -> u32 {
        self.position.taken.div_ceil(2) as u32
    }

    fn stop(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }
}
