//! Opens a club's tables: a whole round, or one for two chosen members.

use std::collections::{HashMap, HashSet};

use tablee_games::{Dice, Seed, Setup};
use tablee_protocol::{ErrorCode, Level, NewTables, Refusal, Round, TimeControl};

use super::pairing::{Entrant, pair};
use super::{Clubs, Picture};
use crate::limits::{EVENING_TABLES, UNFINISHED_TABLES};
use crate::room::{Commit, Context, Player, Room};
use crate::store::{NextRound, StoreError};

/// What is to be played at a table.
#[derive(Clone)]
pub struct Match {
    pub setup: Setup,
    pub clock: TimeControl,
}

impl Match {
    pub fn of(new: &NewTables) -> Result<Self, Refusal> {
        let setup = Setup::named(&new.game, &new.options.clone().unwrap_or_default())?;
        Ok(Self { setup, clock: new.clock.unwrap_or_default() })
    }
}

impl Picture {
    /// Tables that count and those that do not have limits of their own.
    pub fn check_room_for(&self, more: usize, counts: bool) -> Result<(), Refusal> {
        let in_play = self.in_play.iter().filter(|table| table.counts == counts).count();
        let this_evening =
            if counts && !self.facts.evening_is_over { self.scores.games.len() } else { 0 };
        let fits =
            in_play + more <= UNFINISHED_TABLES && this_evening + in_play + more <= EVENING_TABLES;
        if fits { Ok(()) } else { Err(ErrorCode::TooManyTables.into()) }
    }

    pub fn check_room_for_challenge(&self) -> Result<(), Refusal> {
        self.check_room_for(self.challenges.len() + 1, self.stored.challenges_count)
    }

    fn last_round(&self) -> Round {
        self.scores.round(self.stored.round, &self.in_play, &self.members)
    }

    /// Those who were named, or else the players who are present and not in a game.
    fn entrants(&self, named: Option<&[i64]>) -> Result<Vec<Entrant>, Refusal> {
        for &id in named.unwrap_or_default() {
            self.member(id)?;
        }
        let busy =
            HashSet::<i64>::from_iter(self.in_play.iter().flat_map(|it| it.members).flatten());
        let chosen = self.lists.members.iter().filter(|member| match named {
            Some(named) => named.contains(&member.id),
            None => member.plays && member.present && !busy.contains(&member.id),
        });
        let mut so_far = match self.facts.evening_is_over {
            true => HashMap::new(),
            false => self.scores.entrants(&self.in_play),
        };
        let entrant = |id| Entrant { id, ..so_far.remove(&id).unwrap_or_default() };
        let entrants = Vec::from_iter(chosen.map(|member| member.id).map(entrant));
        if entrants.len() < 2 { Err(ErrorCode::TooFewMembers.into()) } else { Ok(entrants) }
    }

    fn table_between(&self, [one, other]: [i64; 2]) -> Option<String> {
        let is_theirs =
            |seated| seated == [Some(one), Some(other)] || seated == [Some(other), Some(one)];
        self.in_play
            .iter()
            .find(|table| is_theirs(table.members))
            .map(|table| table.room.to_string())
    }
}

impl Clubs {
    /// A round that is asked for twice, as by two organisers at once, is paired once.
    pub async fn pair_round(&self, club: &Picture, new: &NewTables) -> Result<Round, Refusal> {
        let game = Match::of(new)?;
        let stored = &club.stored;
        let (evening, round) = match club.facts.evening_is_over {
            true => (stored.evening + 1, 1),
            false => (stored.evening, stored.round + 1),
        };
        match new.round {
            Some(wanted) if wanted > 0 && wanted == round - 1 => return Ok(club.last_round()),
            Some(wanted) if wanted != round => return Err(ErrorCode::Stale.into()),
            _ => {}
        }
        let mut entrants = club.entrants(new.members.as_deref())?;
        club.check_room_for(entrants.len().div_ceil(2), true)?;
        Dice::new(Seed(self.environment.random()), "pairing").shuffle(&mut entrants);
        let paired = tokio::task::spawn_blocking(move || (pair(&entrants), entrants)).await;
        let (pairing, entrants) = paired.map_err(|_panicked| ErrorCode::Unavailable)?;

        let mut tables = Vec::new();
        for ids in pairing.pairs {
            tables.push(self.table_for_two(club, &game, ids)?);
        }
        let left_out = entrants.iter().find(|entrant| Some(entrant.id) == pairing.left_out);
        if let Some((entrant, level)) = left_out.zip(new.bot) {
            tables.push(self.table_with_bot(club, &game, entrant, level)?);
        }
        let bye = pairing.left_out.filter(|_| new.bot.is_none());
        let rooms = tables.len();
        let next = NextRound { evening, round, at: self.clock.now().wall, tables, bye };
        let is_saved = self.counting_rooms(rooms, self.store.save_round(stored, next)).await?;
        let now = self.read(stored.code).await?;
        if is_saved || now.stored.round == round {
            Ok(now.last_round())
        } else {
            Err(ErrorCode::Stale.into())
        }
    }

    /// Gives the room's code. Two who are already playing each other are not seated again.
    pub async fn seat_two(
        &self,
        club: &Picture,
        game: &Match,
        ids: [i64; 2],
    ) -> Result<String, Refusal> {
        club.check_room_for(1, true)?;
        let table = self.table_for_two(club, game, ids)?;
        let (code, room) = (club.stored.code, table.room);
        if self.counting_rooms(1, self.store.save_table(code, ids, table)).await? {
            return Ok(room.to_string());
        }
        Ok(self.read(code).await?.table_between(ids).ok_or(ErrorCode::StillPlaying)?)
    }

    /// Rooms that are not saved do not count against the server's limit.
    async fn counting_rooms(
        &self,
        count: usize,
        save: impl Future<Output = Result<bool, StoreError>>,
    ) -> Result<bool, Refusal> {
        self.limits.count_new_rooms(count as u64)?;
        let saved = save.await;
        if !matches!(saved, Ok(true)) {
            self.limits.uncount_rooms(count as u64);
        }
        Ok(saved?)
    }

    fn table_for_two(
        &self,
        club: &Picture,
        game: &Match,
        [first, second]: [i64; 2],
    ) -> Result<Commit, Refusal> {
        let guest = &club.member(second)?.player;
        self.table(club, game, &club.member(first)?.player, |room, context| {
            room.seat_pair(guest, context)
        })
    }

    fn table_with_bot(
        &self,
        club: &Picture,
        game: &Match,
        entrant: &Entrant,
        level: Level,
    ) -> Result<Commit, Refusal> {
        let seat = game.setup.seats().get(usize::from(entrant.side_balance > 0)).copied();
        let host = &club.member(entrant.id)?.player;
        self.table(club, game, host, |room, context| room.seat_with_bot(seat, level, context))
    }

    fn table(
        &self,
        club: &Picture,
        game: &Match,
        host: &Player,
        seat: impl FnOnce(&mut Room, &Context) -> Result<(), Refusal>,
    ) -> Result<Commit, Refusal> {
        self.rooms.first_commit(game.setup.clone(), game.clock, false, host, |room, context| {
            room.put_in_club(club.stored.code, context.now)?;
            seat(room, context)
        })
    }
}
