//! A club at one moment. It is built once for each change, and shared by all who look.
//!
//! It is made from what rooms report to the store, which holds only what is public.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use tablee_protocol::{ClubChallenge, ClubFacts, ClubLists, ClubYou, ErrorCode, Refusal};

use super::SharedFrame;
use super::evening::{Scores, describe};
use crate::room::{Moment, PlayerId};
use crate::store::{
    EVENING_BREAK, Store, StoreError, StoredChallenge, StoredClub, StoredMember, StoredTable,
};

pub struct Picture {
    /// Each picture of a club on this node has the next.
    pub serial: u64,
    pub at: Moment,
    pub(crate) stored: StoredClub,
    /// By id.
    pub(crate) members: Vec<StoredMember>,
    pub(super) in_play: Vec<StoredTable>,
    pub(super) challenges: Vec<StoredChallenge>,
    pub(super) scores: Arc<Scores>,
    pub facts: ClubFacts,
    pub lists: ClubLists,
    yours: HashMap<PlayerId, ClubYou>,
    whole: OnceLock<SharedFrame>,
}

/// The games in play, in the order in which they started, and an evening's scores. `known` are its
/// scores at an earlier version, so that only what has changed since is read.
pub(super) async fn read_evening(
    store: &Store,
    club: &StoredClub,
    evening: i64,
    known: Option<(&Arc<Scores>, i64)>,
) -> Result<(Vec<StoredTable>, Arc<Scores>), StoreError> {
    let tables = store.club_tables(club.code, evening, known.map_or(-1, |it| it.1)).await?;
    let (ended, mut in_play): (Vec<_>, Vec<_>) =
        tables.into_iter().partition(|it| it.outcome.is_some());
    in_play.sort_by_key(|table| table.version);
    let byes = store.club_byes(club.code, evening).await?;
    let scores = match known {
        Some((scores, _)) if ended.is_empty() && byes == scores.byes => scores.clone(),
        Some((scores, _)) => Scores::clone(scores).with(ended, byes).into(),
        None => Scores::of(evening).with(ended, byes).into(),
    };
    Ok((in_play, scores))
}

impl Picture {
    /// `stored` was read first, so the rest is at least that new.
    pub(super) async fn read(
        store: &Store,
        stored: StoredClub,
        last: Option<&Self>,
        at: Moment,
    ) -> Result<Self, StoreError> {
        let known = last.filter(|last| last.stored.evening == stored.evening);
        let known = known.map(|last| (&last.scores, last.stored.version));
        let (in_play, scores) = read_evening(store, &stored, stored.evening, known).await?;
        let challenges = store.club_challenges(stored.code).await?;
        // Last, so that someone who is removed meanwhile is shown nothing from after it.
        let members = store.club_members(stored.code, false).await?;

        let last_round =
            scores.games.values().rev().take_while(|table| table.round >= stored.round);
        let mut shown = Vec::from_iter(last_round.chain(&in_play));
        shown.sort_by_key(|table| table.version);
        let lists = ClubLists {
            members: members.iter().map(|member| scores.member(member, at)).collect(),
            tables: shown.into_iter().map(|table| describe(table, &members)).collect(),
            tie_breaks: members.iter().map(|member| scores.tie_break(member.id)).collect(),
        };
        let facts = ClubFacts {
            club: stored.code.0.to_string(),
            name: stored.name.clone(),
            locked: stored.locked,
            chat: stored.chat,
            challenges_count: stored.challenges_count,
            evening: stored.evening,
            evening_began_at: scores.tables(&in_play).map(|table| table.started_at).min(),
            evening_is_over: stored.played_at < at.wall - EVENING_BREAK,
            round: stored.round,
            bye: scores.bye(stored.round),
        };
        let yours = yours(&members, &in_play, &challenges);
        let serial = last.map_or(0, |last| last.serial + 1);
        let whole = OnceLock::new();
        Ok(Self {
            serial,
            at,
            stored,
            members,
            in_play,
            challenges,
            scores,
            facts,
            lists,
            yours,
            whole,
        })
    }

    pub fn whole(&self) -> &SharedFrame {
        self.whole.get_or_init(|| SharedFrame::whole(self))
    }

    /// `None` for anyone who is not a member.
    pub fn you(&self, player: PlayerId) -> Option<&ClubYou> {
        self.yours.get(&player)
    }

    pub(crate) fn member(&self, id: i64) -> Result<&StoredMember, Refusal> {
        let place = self.members.binary_search_by_key(&id, |member| member.id);
        place.map(|place| &self.members[place]).map_err(|_| {
            Refusal::saying(ErrorCode::UnknownMember, "Nobody in this club has that id.")
        })
    }
}

fn yours(
    members: &[StoredMember],
    in_play: &[StoredTable],
    challenges: &[StoredChallenge],
) -> HashMap<PlayerId, ClubYou> {
    let seated = in_play.iter().flat_map(|table| table.members.map(|id| (id, table.room)));
    let latest_tables: HashMap<_, _> = seated.collect();
    let mut yours = HashMap::from_iter(members.iter().map(|member| {
        let table = latest_tables.get(&Some(member.id)).map(ToString::to_string);
        let you =
            ClubYou { id: member.id, organiser: member.organiser, table, challenges: Vec::new() };
        (member.player.id, you)
    }));
    for StoredChallenge { room, card } in challenges {
        if let Some(parties) = card.challenge.filter(|parties| !parties.declined)
            && let Some(from) = yours.get(&parties.host).map(|host| host.id)
            && let Some(guest) = yours.get_mut(&parties.guest)
        {
            let (game, options) = (card.setup.game, card.setup.options.clone());
            guest.challenges.push(ClubChallenge { room: room.to_string(), game, options, from });
        }
    }
    yours
}
