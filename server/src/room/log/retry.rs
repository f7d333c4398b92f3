//! "Try it again from here": a new room that takes up a finished game, against the computer.

use serde_json::Value;
use tablee_games::{Chance, Game, Seed, Setup};
use tablee_protocol::{ErrorCode, Level, Refusal, Seat};

use super::entry::Entry;
use crate::room::{Context, HOST, Room, RoomCode, StoredRoom};

/// Far more than any game between people has.
const LONGEST_OPENING: usize = 5000;

/// The start of a game. It holds the seed, so it is only ever taken from one that is over.
pub struct Opening {
    pub setup: Setup,
    pub seed: Seed,
    rules: u16,
    actions: Vec<(Seat, Value)>,
}

impl Opening {
    /// The first `step` actions of game `number`.
    pub fn of(
        code: RoomCode,
        stored: &StoredRoom,
        number: u32,
        step: usize,
    ) -> Result<Self, Refusal> {
        let mut opening = None;
        let inspect = |room: &Room, entry: &Entry| match (entry, &mut opening) {
            (&Entry::Started { seed, rules }, _) if room.game_number + 1 == number => {
                opening =
                    Some(Self { setup: room.setup.clone(), seed, rules, actions: Vec::new() });
            }
            (Entry::Acted { seat, action }, Some(opening)) if room.game_number == number => {
                opening.actions.push((*seat, action.clone()));
            }
            _ => {}
        };
        Room::load_inspecting(code, stored, inspect)?;
        let mut opening = opening.ok_or(ErrorCode::NotFound)?;
        if step > opening.actions.len().min(LONGEST_OPENING) {
            return Err(Refusal::about(ErrorCode::BadOption, "step"));
        }
        opening.actions.truncate(step);
        Ok(opening)
    }

    fn turn(&self) -> Result<Seat, Refusal> {
        let mut game = Game::start(&self.setup, self.rules, Chance::new(self.seed))?;
        for (seat, action) in &self.actions {
            game.act(*seat, action)?;
        }
        game.turn().ok_or_else(|| Refusal::about(ErrorCode::BadOption, "step"))
    }
}

impl Room {
    /// In a new room: plays the opening, with the host in the seat whose turn it then is.
    pub fn take_up(
        &mut self,
        opening: Opening,
        level: Level,
        context: &Context,
    ) -> Result<(), Refusal> {
        let own = opening.turn()?;
        let other = self.setup.seats().iter().find(|&&seat| seat != own);
        let &other = other.filter(|_| self.setup.has_bots()).ok_or(ErrorCode::NoBots)?;
        let Opening { seed, rules, actions, .. } = opening;
        let seating = [
            Entry::Sat { member: HOST, seat: own },
            Entry::BotSat { level, seat: other },
            Entry::Started { seed, rules },
        ];
        let play = actions.into_iter().map(|(seat, action)| Entry::Acted { seat, action });
        let mut entries = seating.into_iter().chain(play).chain([Entry::TakenUp]);
        entries.try_for_each(|entry| self.record(entry, context.now))
    }
}
