//! Opens a club's tables: a whole round, or one for two chosen members.

use tablee_games::{Dice, Seed, Setup};
use tablee_protocol::{ErrorCode, Level, NewTables, Phase, Refusal, Round, TimeControl};

use super::pairing::{Entrant, pair};
use super::{Clubs, Snapshot};
use crate::limits::{EVENING_TABLES, UNFINISHED_TABLES};
use crate::room::{Commit, Context, Player, Room};
use crate::store::NextRound;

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

impl Snapshot {
    pub fn check_room_for(&self, more: usize) -> Result<(), Refusal> {
        let tables = &self.stored.tables;
        let unfinished = tables.iter().filter(|table| table.card.phase != Phase::Finished).count();
        let this_evening = if self.evening_is_over { 0 } else { tables.len() };
        let fits = unfinished + more <= UNFINISHED_TABLES && this_evening + more <= EVENING_TABLES;
        if fits { Ok(()) } else { Err(ErrorCode::TooManyTables.into()) }
    }

    /// Those who were named, or else those who are present and not playing.
    fn entrants(&self, named: Option<&[i64]>) -> Result<Vec<Entrant>, Refusal> {
        for &id in named.unwrap_or_default() {
            self.member(id)?;
        }
        let chosen = self.members.iter().filter(|member| match named {
            Some(named) => named.contains(&member.id),
            None => member.present && self.live_tables(member.id).next().is_none(),
        });
        let entrants = Vec::from_iter(chosen.map(|member| {
            let evening = self.evenings.get(&member.id).filter(|_| !self.evening_is_over);
            Entrant {
                id: member.id,
                ..evening.map(|evening| evening.entrant.clone()).unwrap_or_default()
            }
        }));
        if entrants.len() < 2 { Err(ErrorCode::TooFewMembers.into()) } else { Ok(entrants) }
    }
}

impl Clubs {
    /// A round that is asked for twice, as by two organisers at once, is paired once.
    pub async fn pair_round(&self, club: &Snapshot, new: &NewTables) -> Result<Round, Refusal> {
        let game = Match::of(new)?;
        let stored = &club.stored;
        let (evening, round) = match club.evening_is_over {
            true => (stored.evening + 1, 1),
            false => (stored.evening, stored.round + 1),
        };
        match new.round {
            Some(wanted) if wanted > 0 && wanted == round - 1 => return Ok(club.last_round()),
            Some(wanted) if wanted != round => return Err(ErrorCode::Stale.into()),
            _ => {}
        }
        let mut entrants = club.entrants(new.members.as_deref())?;
        club.check_room_for(entrants.len().div_ceil(2))?;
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
        let next = NextRound { evening, round, at: self.clock.now().wall, tables, bye };
        let is_saved = self.store.save_round(stored, next).await?;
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
        club: &Snapshot,
        game: &Match,
        ids: [i64; 2],
    ) -> Result<String, Refusal> {
        let mut theirs = club.live_tables(ids[0]);
        if let Some(table) = theirs.find(|table| table.seats.values().any(|&id| id == Some(ids[1])))
        {
            return Ok(table.room.clone());
        }
        club.check_room_for(1)?;
        let table = self.table_for_two(club, game, ids)?;
        let room = table.room;
        self.store.commit(table, None).await?;
        Ok(room.to_string())
    }

    fn table_for_two(
        &self,
        club: &Snapshot,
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
        club: &Snapshot,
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
        club: &Snapshot,
        game: &Match,
        host: &Player,
        seat: impl FnOnce(&mut Room, &Context) -> Result<(), Refusal>,
    ) -> Result<Commit, Refusal> {
        self.rooms.first_commit(game.setup.clone(), game.clock, false, host, |room, context| {
            room.put_in_club(club.stored.code, context.now)?;
            seat(room, context)?;
            self.limits.count_new_room()
        })
    }
}
