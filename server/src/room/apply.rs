//! What each log entry does to a room, whether it is new or being replayed.

use tablee_games::{Chance, Game, Seen};
use tablee_protocol::{Ending, ErrorCode, Outcome, Phase, Refusal, Seat};

use super::{Entry, Member, MemberId, Place, Room};

impl Room {
    /// Applies an entry, or refuses it and changes nothing. An action is left in canonical form.
    pub(super) fn apply(&mut self, entry: &mut Entry) -> Result<(), Refusal> {
        let phase = self.phase();
        match *entry {
            Entry::Opened { .. } => {}
            Entry::Entered { player } => {
                self.members.push(Member { player, name: String::new(), seq: 0 });
            }
            Entry::Sat { member, seat } => {
                self.require(Phase::Waiting)?;
                self.members.get(member.0 as usize).ok_or(ErrorCode::NotSeated)?;
                if self.place(seat)?.member.is_some() {
                    return Err(ErrorCode::SeatTaken.into());
                }
                self.unseat(member);
                self.place(seat)?.member = Some(member);
            }
            Entry::Stood { member } => {
                self.require(Phase::Waiting)?;
                self.unseat(member);
            }
            Entry::Started { seed, rules } => {
                self.require(Phase::Waiting)?;
                self.game = Some(Game::start(&self.setup, rules, Chance::new(seed))?);
                self.game_number += 1;
                self.news.state_for_all = true;
            }
            Entry::Acted { seat, ref mut action } => {
                let member = self.place(seat)?.member.ok_or(ErrorCode::NotSeated)?;
                let played = self.game_in_play()?.act(seat, action)?;
                *action = played.action;
                self.members[member.0 as usize].seq += 1;
                match played.seen {
                    Seen::Privately => self.news.state_for = Some(seat),
                    Seen::Publicly => self.news.state_for_all = true,
                }
            }
            Entry::Found { ref finding } => {
                self.game.as_mut().ok_or(ErrorCode::NotStarted)?.receive(finding)?;
                self.news.state_for_all = true;
            }
            Entry::Resigned { seat } => self.end_against(seat, Ending::Resigned)?,
            Entry::RematchAsked { seat } => {
                self.require(Phase::Finished)?;
                self.place(seat)?.wants_rematch = true;
            }
            Entry::Rematched => {
                self.require(Phase::Finished)?;
                self.game = None;
                let swapped: Vec<_> = self.places.iter().rev().map(|place| place.member).collect();
                for (place, member) in self.places.iter_mut().zip(swapped) {
                    (place.member, place.wants_rematch) = (member, false);
                }
            }
        }
        // A newcomer shows when they connect, and an action only if it ends the game.
        let quiet =
            matches!(entry, Entry::Acted { .. } | Entry::Found { .. } | Entry::Entered { .. });
        self.news.room |= !quiet || self.phase() != phase;
        self.position += 1;
        Ok(())
    }

    pub(super) fn require(&self, wanted: Phase) -> Result<(), Refusal> {
        let code = match (wanted, self.phase()) {
            (wanted, phase) if wanted == phase => return Ok(()),
            (Phase::Waiting, _) => ErrorCode::AlreadyStarted,
            (_, Phase::Waiting) => ErrorCode::NotStarted,
            (Phase::Playing, _) => ErrorCode::GameOver,
            (Phase::Finished, _) => ErrorCode::NotFinished,
        };
        Err(code.into())
    }

    pub(super) fn place(&mut self, seat: Seat) -> Result<&mut Place, Refusal> {
        let place = self.places.iter_mut().find(|place| place.seat == seat);
        place.ok_or_else(|| ErrorCode::UnknownSeat.into())
    }

    fn game_in_play(&mut self) -> Result<&mut Game, Refusal> {
        self.require(Phase::Playing)?;
        self.game.as_mut().ok_or_else(|| ErrorCode::NotStarted.into())
    }

    fn unseat(&mut self, member: MemberId) {
        for place in &mut self.places {
            place.member.take_if(|seated| *seated == member);
        }
    }

    fn end_against(&mut self, loser: Seat, reason: Ending) -> Result<(), Refusal> {
        let winner = self.places.iter().map(|place| place.seat).find(|&seat| seat != loser);
        self.game_in_play()?.stop(Outcome { winner, reason });
        self.news.state_for_all = true;
        Ok(())
    }
}
