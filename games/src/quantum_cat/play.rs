//! What each action does to the position.

use tablee_protocol::quantum_cat::{
    BoxView, CatAction, CatEvent, CatPhase, Cell, LastSeen, Mouse, Paw, Power,
};
use tablee_protocol::{Ending, Outcome, Seat};

use super::position::Position;
use super::table::{CORNERS, Table, carried};

/// Where events go. A search that wants none passes `None`.
pub type Log<'a> = Option<&'a mut Vec<CatEvent>>;

fn tell(log: &mut Log, event: CatEvent) {
    if let Some(log) = log {
        log.push(event);
    }
}

impl Position {
    /// Plays an action that the position allows, and logs it whole, secrets included.
    pub fn play(&mut self, action: CatAction, mut log: Log) {
        let log = &mut log;
        match action {
            CatAction::Hide { cell } => {
                self.cat = cell;
                self.table.phase = CatPhase::PlaceMice;
                tell(log, CatEvent::Hid { cell: Some(cell) });
            }
            CatAction::PlaceMouse { cell } => self.place_mouse(cell, log),
            CatAction::PlaceCheese { cell } => self.place_cheese(cell, log),
            CatAction::Token { paws } => self.take_token(paws, log),
            CatAction::Move { mouse, to } => self.walk(mouse, to, log),
            CatAction::Rotate { tile, way } => {
                self.points -= 1;
                self.table.rotate(tile, way);
                self.cat = carried(self.cat, tile, way);
                tell(log, CatEvent::Rotated { tile, way });
            }
            CatAction::Eat { mouse } if self.token.is_some() => self.eat_mouse(mouse, log),
            CatAction::Eat { mouse } => self.eat_cheese(mouse, log),
            CatAction::Dig { wall } => {
                self.table.pay_for(Power::Dig);
                self.table.maze.dig(wall);
                tell(log, CatEvent::Dug { wall });
            }
            CatAction::Force { paws } => {
                self.table.pay_for(Power::Force);
                self.table.forced = Some(paws);
                tell(log, CatEvent::Forced { paws });
            }
            CatAction::Reveal => {
                self.table.pay_for(Power::Reveal);
                self.mark_cat_seen();
                tell(log, CatEvent::Revealed { cell: self.cat });
            }
            CatAction::Free { mouse } => self.open_box(mouse, log),
            CatAction::EndTurn if self.token.is_some() => self.end_cat_turn(log),
            CatAction::EndTurn => self.end_mice_turn(log),
            // A position has no past. The game that holds it takes actions back.
            CatAction::Undo => {}
        }
    }

    fn place_mouse(&mut self, cell: Cell, log: &mut Log) {
        let Some(corner) = CORNERS.iter().position(|&tile| tile == cell.tile()) else { return };
        self.table.mice[corner] = Some(cell);
        tell(log, CatEvent::MousePlaced { mouse: Mouse::ALL[corner], cell });
        if self.table.living_mice().count() == usize::from(self.table.rules.mice) {
            self.table.phase = CatPhase::PlaceCheese;
        }
    }

    fn place_cheese(&mut self, cell: Cell, log: &mut Log) {
        let Some(seat) = self.table.turn() else { return };
        self.table.cheeses |= cell.into();
        tell(log, CatEvent::CheesePlaced { seat, cell });
        if self.table.cheeses.len() == usize::from(self.table.rules.cheeses) {
            self.begin_round(log);
        }
    }

    fn take_token(&mut self, paws: Paw, log: &mut Log) {
        self.token = Some(paws);
        self.points = paws.0;
        tell(log, CatEvent::Token { paws, forced: self.table.forced.is_some() });
    }

    fn walk(&mut self, mouse: Option<Mouse>, to: Cell, log: &mut Log) {
        let (Some(from), Some(cost)) = (self.walker(mouse), self.cost_of_move(mouse, to)) else {
            return;
        };
        self.points -= cost;
        match mouse {
            Some(mouse) => self.table.mice[mouse as usize] = Some(to),
            None => self.cat = to,
        }
        if let Some(log) = log {
            let path = self.passages().path(from, to);
            log.push(match mouse {
                Some(mouse) => CatEvent::MouseMoved { mouse, path },
                None => CatEvent::CatMoved { path },
            });
        }
    }

    fn mark_cat_seen(&mut self) {
        self.table.last_seen = Some(LastSeen { cell: self.cat, round: self.table.round });
    }

    fn eat_mouse(&mut self, mouse: Mouse, log: &mut Log) {
        self.mark_cat_seen();
        let table = &mut self.table;
        table.mice[mouse as usize] = None;
        table.eaten[mouse as usize] = true;
        table.last_meal_round = table.round;
        tell(log, CatEvent::MouseEaten { mouse, cell: self.cat });
        // Gained before the token is spent, so that it joins the current cycle.
        if table.eaten.iter().filter(|&&eaten| eaten).count() == 2
            && !table.mouse_cells().is_empty()
            && table.paws.gain_the_bonus()
        {
            tell(log, CatEvent::PawGained);
        }
        self.end_cat_turn(log);
    }

    fn eat_cheese(&mut self, mouse: Mouse, log: &mut Log) {
        let table = &mut self.table;
        let Some(cell) = table.mice[mouse as usize] else { return };
        table.cheeses = table.cheeses.without(cell);
        table.cheeses_eaten += 1;
        table.bank += 1;
        table.resting[mouse as usize] = true;
        table.last_meal_round = table.round;
        tell(log, CatEvent::CheeseEaten { mouse, cell });
        if table.cheeses_eaten == table.rules.cheeses {
            table.end(Outcome { winner: Some(Seat::Mice), reason: Ending::CheeseEaten });
        }
    }

    fn open_box(&mut self, mouse: Mouse, log: &mut Log) {
        let alive = self.boxed_mouse_lives;
        self.table.resting[mouse as usize] = true;
        self.table.mouse_box = Some(if alive { BoxView::Alive } else { BoxView::Dead });
        self.table.mice[Mouse::Schroedinger as usize] = alive.then_some(Cell::CENTRE);
        tell(log, CatEvent::Freed { mouse, alive });
    }

    fn end_cat_turn(&mut self, log: &mut Log) {
        if let Some(token) = self.token.take() {
            self.table.paws.spend(token);
        }
        self.table.forced = None;
        if self.table.mouse_cells().is_empty() {
            self.table.end(Outcome { winner: Some(Seat::Cat), reason: Ending::MiceEaten });
        } else {
            self.begin_turn(Seat::Mice, log);
        }
    }

    fn end_mice_turn(&mut self, log: &mut Log) {
        self.table.resting = [false; 5];
        let Table { rules, round, last_meal_round, .. } = self.table;
        if round - last_meal_round >= u16::from(rules.quiet_rounds) {
            return self.table.end(Outcome { winner: None, reason: Ending::NothingEaten });
        }
        if rules.seen_every.is_some_and(|every| round.is_multiple_of(every.into())) {
            self.mark_cat_seen();
            tell(log, CatEvent::Shown { cell: self.cat });
        }
        self.begin_round(log);
    }

    fn begin_round(&mut self, log: &mut Log) {
        self.table.round += 1;
        self.begin_turn(Seat::Cat, log);
        if let Some(paws) = self.table.forced {
            self.take_token(paws, log);
        }
    }

    fn begin_turn(&mut self, seat: Seat, log: &mut Log) {
        (self.table.phase, self.points) = match seat {
            Seat::Cat => (CatPhase::CatTurn, 0),
            _ => (CatPhase::MiceTurn, self.table.rules.points),
        };
        self.table.opponent_turned = std::mem::take(&mut self.table.turned);
        tell(log, CatEvent::TurnBegan { seat, round: self.table.round });
    }
}
