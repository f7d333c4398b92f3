//! What an organiser does with results: gives or voids one, ends an evening, and opens a past one.

use std::collections::{BTreeSet, HashSet};

use tablee_protocol::{Ending, ErrorCode, Evening, Outcome, Refusal};

use super::Clubs;
use super::picture::read_evening;
use crate::room::{ClubCode, RoomCode};
use crate::runtime::RoomCommand;

impl Clubs {
    /// `result` is the winner's seat, `draw` or `void`. It goes through the room, so that the
    /// table, its replay, the lists and the players' records all agree with the club.
    pub async fn rule(&self, club: ClubCode, room: RoomCode, result: &str) -> Result<(), Refusal> {
        let seats =
            self.store.club_table(club, room).await?.ok_or(ErrorCode::UnknownRoom)?.game.seats;
        let winner = seats.into_iter().find(|seat| serde_json::json!(seat) == result);
        let outcome = match (result, winner) {
            ("void", _) => Outcome::VOID,
            ("draw", _) | (_, Some(_)) => Outcome { winner, reason: Ending::Awarded },
            _ => return Err(Refusal::about(ErrorCode::BadOption, "result")),
        };
        self.rooms.send(room, RoomCommand::Rule(outcome)).await?;
        if !self.store.has_room(room).await? {
            self.store.save_ruling(club, room, seats[0], outcome).await?;
        }
        Ok(())
    }

    /// With `void`, the games in play count for nobody, and challenges are withdrawn.
    pub async fn end_evening(&self, club: ClubCode, void: bool) -> Result<(), Refusal> {
        self.store.end_evening(club).await?;
        if !void {
            return Ok(());
        }
        let picture = self.read(club).await?;
        let challenges = picture.challenges.iter().map(|challenge| challenge.room);
        let rooms = picture.in_play.iter().map(|table| table.room).chain(challenges);
        self.rooms.send_to_each(rooms.collect(), RoomCommand::End).await
    }

    pub async fn evening(&self, club: ClubCode, number: i64) -> Result<Evening, Refusal> {
        let stored = self.store.club(club).await?.ok_or(ErrorCode::UnknownClub)?;
        if !(1..=stored.evening).contains(&number) {
            return Err(ErrorCode::NotFound.into());
        }
        let (in_play, scores) = read_evening(&self.store, &stored, number, None).await?;
        let seated = scores.tables(&in_play).flat_map(|table| table.members).flatten();
        let took_part: HashSet<i64> = seated.chain(scores.byes.iter().map(|&(_, id)| id)).collect();
        let mut members = self.store.club_members(club, true).await?;
        members.retain(|member| took_part.contains(&member.id));
        let rounds = BTreeSet::from_iter(scores.tables(&in_play).map(|table| table.round));
        let now = self.clock.now();
        Ok(Evening {
            members: members.iter().map(|member| scores.member(member, now)).collect(),
            tie_breaks: members.iter().map(|member| scores.tie_break(member.id)).collect(),
            rounds: rounds
                .into_iter()
                .map(|round| scores.round(round, &in_play, &members))
                .collect(),
        })
    }
}
