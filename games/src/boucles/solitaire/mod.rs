//! The solitaire: swap and turn pieces until the thread is the only loop.

mod advice;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde_json::Value;
use tablee_protocol::boucles::{BouclesAction, BouclesEvent, BouclesOptions, BouclesView};
use tablee_protocol::{Daily, Ending, ErrorCode, Outcome, Refusal, Seat};

use self::advice::Advice;
use super::{Board, ladder};
use crate::erased::{Version, Versions};
use crate::{Chance, Job, Order, Rules, Seen, Standing, Viewer};

/// How many actions back `undo` can go.
const UNDO_DEPTH: usize = 500;
/// The daily's par, from Monday. Sunday's board is wholly shuffled. Past days are dealt from this.
const WEEK: [Option<u8>; 7] = [Some(1), Some(2), Some(2), Some(3), Some(3), Some(4), None];

#[derive(Clone)]
pub struct Boucles {
    start: Board,
    board: Board,
    earlier: VecDeque<Board>,
    advice: Advice,
    hints_used: u32,
    history: Vec<BouclesEvent>,
    outcome: Option<Outcome>,
}

impl Boucles {
    pub(crate) const VERSIONS: Versions = &[Version::of::<Self>()];

    fn changed_board(&mut self, action: BouclesAction) -> Option<(Board, BouclesEvent)> {
        let mut board = self.board;
        let event = match action {
            BouclesAction::Undo => return Some((self.earlier.pop_back()?, BouclesEvent::Undone)),
            BouclesAction::Swap { a, b } if a != b => {
                board.swap(a, b);
                BouclesEvent::Swapped { a, b }
            }
            BouclesAction::Rotate { cell, turns: turns @ 1..=3 } => {
                board[cell] = board[cell].turned(turns);
                BouclesEvent::Rotated { cell, turns }
            }
            BouclesAction::Reset if board != self.start => {
                board = self.start;
                BouclesEvent::Reset
            }
            _ => return None,
        };
        if self.earlier.len() == UNDO_DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.board);
        Some((board, event))
    }
}

impl Rules for Boucles {
    const SEATS: &'static [Seat] = &[Seat::Solo];
    const VERSION: u16 = 1;
    const RANKING: Option<Order> = Some(Order::Lowest);
    const RUNGS: &'static [&'static str] =
        &["turn", "swap", "par1", "par2", "par3", "par4", "classic"];

    type Options = BouclesOptions;
    type Action = BouclesAction;
    type View = BouclesView;
    type Event = BouclesEvent;

    fn check(options: BouclesOptions) -> Result<BouclesOptions, Refusal> {
        let name = options.board.trim().to_lowercase();
        let board = match (name.as_str(), options.daily.is_wanted()) {
            ("classic" | "random", true) => "random".into(),
            (_, true) => return Err(Refusal::about(ErrorCode::BadOption, "board")),
            ("classic" | "random", false) => name,
            (_, false) => match options.board.parse::<Board>()? {
                solved if solved.is_solved() => return Err(ErrorCode::AlreadySolved.into()),
                written => written.to_string(),
            },
        };
        if options.rung.as_ref().is_some_and(|rung| !Self::RUNGS.contains(&&**rung)) {
            return Err(Refusal::about(ErrorCode::BadOption, "rung"));
        }
        if options
            .par
            .is_some_and(|par| board != "random" || !(1..=ladder::HIGHEST_PAR).contains(&par))
        {
            return Err(Refusal::about(ErrorCode::BadOption, "par"));
        }
        Ok(BouclesOptions { board, ..options })
    }

    fn daily(options: &mut BouclesOptions) -> Option<&mut Daily> {
        Some(&mut options.daily)
    }

    fn set_weekday(options: &mut BouclesOptions, weekday: Option<usize>) {
        (options.par, options.rung) = (weekday.and_then(|weekday| WEEK[weekday]), None);
    }

    fn written_board(options: &BouclesOptions) -> Option<String> {
        Some(options.board.parse::<Board>().ok()?.with_least_turns().to_string())
    }

    fn start(options: &BouclesOptions, chance: &mut Chance) -> Result<Self, Refusal> {
        let mut advice = Advice::default();
        let start = match (options.board.as_str(), options.par) {
            ("classic", _) => Board::classic(),
            ("random", None) => Board::random(chance),
            ("random", Some(par)) => {
                let (board, solution) = ladder::deal(par, chance);
                advice = Advice::with_proven(solution);
                board
            }
            (written, _) => written.parse()?,
        };
        Ok(Self {
            start,
            board: start,
            earlier: VecDeque::new(),
            advice,
            hints_used: 0,
            history: Vec::new(),
            outcome: None,
        })
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(Seat::Solo)
    }

    fn legal(&self) -> Vec<BouclesAction> {
        let offers = [
            (BouclesAction::Undo, !self.earlier.is_empty()),
            (BouclesAction::Reset, self.board != self.start),
            (BouclesAction::Hint, !self.advice.is_asked()),
        ];
        let open = offers.into_iter().filter(|&(_, open)| open && self.outcome.is_none());
        open.map(|(action, _)| action).collect()
    }

    fn apply(&mut self, &action: &BouclesAction, _: &mut Chance) -> Option<Seen> {
        if action == BouclesAction::Hint && !self.advice.is_asked() {
            self.advice.ask(&self.start, &self.board);
            self.hints_used += 1;
            self.history.push(BouclesEvent::HintAsked);
            return Some(Seen::Publicly);
        }
        let (board, event) = self.changed_board(action)?;
        self.advice.board_changed(&self.board, &board);
        self.board = board;
        self.history.push(event);
        if board.is_solved() {
            self.advice.consider(&self.start, board, false);
            self.outcome = Some(Outcome { winner: Some(Seat::Solo), reason: Ending::Solved });
        }
        Some(Seen::Publicly)
    }

    fn view(&self, _: Viewer) -> BouclesView {
        let hint = self.advice.hint(&self.board);
        let solution = self.advice.best().filter(|_| self.outcome.is_some());
        BouclesView {
            start: self.start.to_string(),
            layout: self.board.layout(&self.start),
            par: self.advice.par(&self.start),
            hints_used: self.hints_used,
            hint,
            thinking: self.advice.is_asked() && hint.is_none(),
            solution: solution.map(|board| board.layout(&self.start)),
        }
    }

    fn history(&self, _: Viewer) -> &[BouclesEvent] {
        &self.history
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self, outcome: Outcome) {
        self.advice.board_changed(&self.board, &self.board);
        self.outcome = Some(outcome);
    }

    fn board_option(&self) -> Option<(&'static str, Value)> {
        Some(("board", self.start.to_string().into()))
    }

    fn standing(&self) -> Standing {
        let counts = self.hints_used == 0 && self.outcome.is_some_and(|end| end.winner.is_some());
        Standing {
            ranked: counts.then(|| self.board.changes_from(&self.start).into()),
            ..Standing::default()
        }
    }

    fn has_had_help(&self) -> bool {
        self.hints_used > 0
    }

    fn jobs(&self) -> Vec<Job> {
        self.advice.jobs(self.start, self.board)
    }

    fn receive(&mut self, finding: &Value) -> Option<()> {
        self.advice.receive(&self.start, &self.board, finding)
    }
}
