//! Reads a log back: into a room, the replay of one of its games, or its summaries.

use serde_json::Value;
use serde_json::value::to_raw_value;
use tablee_protocol::{ErrorCode, Phase, Refusal, ReplayFile, ReplayMove, ReplayPlayer, Seat};

use super::entry::Entry;
use crate::room::{Moment, PendingBroadcast, PlayerId, Room, RoomCode, StoredRoom, Summary};

/// These are logged, so none may quote an entry.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LoadError {
    #[error("the room's log has an unreadable line {0}")]
    Damaged(usize),
    #[error("the room is played under version {0} of its rules, which needs a newer Tablée")]
    UnknownRules(u16),
}

impl From<LoadError> for Refusal {
    /// Logs the cause. Unknown rules are final, since dialling again would not help.
    fn from(error: LoadError) -> Self {
        tracing::error!("{error}");
        match error {
            LoadError::Damaged(_) => ErrorCode::Unavailable.into(),
            LoadError::UnknownRules(rules) => {
                Refusal::about(ErrorCode::UnknownRules, &rules.to_string())
            }
        }
    }
}

impl Room {
    /// Replays a log. A line that cannot be replayed is an error, never a shorter game.
    pub fn load(code: RoomCode, stored: &StoredRoom) -> Result<Self, LoadError> {
        Self::load_inspecting(code, stored, |_, _| {})
    }

    /// `inspect` sees each entry along with the room just before it.
    pub(in crate::room) fn load_inspecting(
        code: RoomCode,
        stored: &StoredRoom,
        mut inspect: impl FnMut(&Self, &Entry),
    ) -> Result<Self, LoadError> {
        let mut loaded: Option<Self> = None;
        for (position, line) in stored.lines.iter().enumerate() {
            let damaged = || LoadError::Damaged(position);
            let mut entry = serde_json::from_str(&line.entry).map_err(|_| damaged())?;
            if let (Entry::Configured { setup, .. }, None) = (&entry, &loaded) {
                loaded = Some(Self::empty(code, setup.clone()));
            }
            let room = loaded.as_mut().ok_or_else(damaged)?;
            inspect(room, &entry);
            room.apply(&mut entry, line.at).map_err(|refusal| match (&entry, refusal.code) {
                (Entry::Started { rules, .. }, ErrorCode::UnknownRules) => {
                    LoadError::UnknownRules(*rules)
                }
                _ => damaged(),
            })?;
            room.saved_at = line.at.wall;
            if let Entry::Entered { player } = entry
                && let Some(player) = stored.players.iter().find(|known| known.id == player)
            {
                room.rename(player);
            }
        }
        let mut room = loaded.ok_or(LoadError::Damaged(0))?;
        room.broadcast = PendingBroadcast::default();
        Ok(room)
    }

    /// The summaries that a store of before version 3 lacks, for a room with two people.
    pub fn recount(code: RoomCode, stored: &StoredRoom) -> Result<Vec<Summary>, LoadError> {
        let mut summaries = Vec::new();
        let mut counted = 0;
        let mut count = |room: &Self| {
            if room.phase() == Phase::Finished && room.game_number > counted {
                counted = room.game_number;
                summaries.extend(room.played_summaries(room.saved_at, None));
            }
        };
        let room = Self::load_inspecting(code, stored, |room, _| count(room))?;
        count(&room);
        let at = stored.lines.last().ok_or(LoadError::Damaged(0))?.at;
        summaries.extend(room.shelf_summaries(at.wall));
        summaries.extend([Summary::Card(Box::new(room.card(at))), Summary::Due(room.next_due())]);
        Ok(summaries)
    }

    /// The replay of game `number`, once it is over and if `reader` may see the room.
    pub fn replay(
        code: RoomCode,
        stored: &StoredRoom,
        number: u32,
        reader: Option<PlayerId>,
        now: Moment,
    ) -> Result<ReplayFile, Refusal> {
        let mut moves = Vec::new();
        let (mut file, mut taken_up_at) = (None, None);
        let room = Self::load_inspecting(code, stored, |room, entry| match entry {
            _ if room.game_number != number => {}
            Entry::Acted { seat, action } => moves.extend(replay_move(Some(*seat), action)),
            Entry::Found { finding } => moves.extend(replay_move(None, finding)),
            Entry::TakenUp => taken_up_at = Some(moves.len() as u32),
            Entry::Rematched { .. } => file = room.replay_without_moves(),
            _ => {}
        })?;
        room.check_access(reader, now)?;
        if !(1..=room.game_number).contains(&number) {
            return Err(ErrorCode::NotFound.into());
        }
        let file = file.or_else(|| room.replay_without_moves()).ok_or(ErrorCode::NotFinished)?;
        Ok(ReplayFile { moves, taken_up_at, ..file })
    }

    fn replay_without_moves(&self) -> Option<ReplayFile> {
        let game = self.game.as_ref()?;
        let players = self.slots.iter().filter_map(|slot| {
            let member = self.member(slot.member?);
            Some(ReplayPlayer { seat: slot.seat, name: member.shown_name(), bot: member.who.bot() })
        });
        Some(ReplayFile {
            outcome: game.outcome()?,
            format: ReplayFile::FORMAT.into(),
            version: ReplayFile::VERSION,
            game: self.setup.game,
            rules: game.rules_version(),
            options: self.setup.options.clone(),
            players: players.collect(),
            draws: game.chance().draws(),
            moves: Vec::new(),
            taken_up_at: None,
        })
    }
}

fn replay_move(seat: Option<Seat>, action: &Value) -> Option<ReplayMove> {
    Some(ReplayMove { seat, action: to_raw_value(action).ok()? })
}
