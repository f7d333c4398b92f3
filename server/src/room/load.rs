//! Reads a log back: into a room, or into the replay of one of its games.

use serde_json::{Value, value::to_raw_value};
use tablee_protocol::{ErrorCode, Refusal, ReplayFile, ReplayMove, ReplayPlayer, Seat};

use super::{Entry, News, Room};
use crate::Millis;
use crate::code::RoomCode;
use crate::store::{PlayerId, StoreError, StoredRoom};

impl Room {
    /// Replays a log. A line that cannot be replayed is an error, never a shorter game.
    pub fn load(code: RoomCode, stored: &StoredRoom) -> Result<Self, StoreError> {
        Self::load_watching(code, stored, |_, _| {})
    }

    /// `watch` sees each entry along with the room just before it.
    fn load_watching(
        code: RoomCode,
        stored: &StoredRoom,
        mut watch: impl FnMut(&Self, &Entry),
    ) -> Result<Self, StoreError> {
        let mut loaded: Option<Self> = None;
        for (position, line) in stored.lines.iter().enumerate() {
            let damaged = || {
                let room = code.abridged();
                StoreError::Damaged(format!("an unreadable line {position} in room {room}…"))
            };
            let mut entry = serde_json::from_str(&line.entry).map_err(|_| damaged())?;
            if let (Entry::Configured { setup, .. }, None) = (&entry, &loaded) {
                loaded = Some(Self::empty(code, setup.clone()));
            }
            let room = loaded.as_mut().ok_or_else(damaged)?;
            watch(room, &entry);
            room.apply(&mut entry, line.at).map_err(|_| damaged())?;
            room.saved_at = line.at.wall;
            if matches!(entry, Entry::Entered { .. }) {
                stored.players.iter().for_each(|player| room.rename(player));
            }
        }
        let mut room = loaded.ok_or_else(|| StoreError::Damaged("an empty log".into()))?;
        room.news = News::default();
        Ok(room)
    }

    /// The replay of game `number`, once it is over and if `reader` may see the room.
    pub fn replay(
        code: RoomCode,
        stored: &StoredRoom,
        number: u32,
        reader: Option<PlayerId>,
        now: Millis,
    ) -> Result<ReplayFile, Refusal> {
        let (mut moves, mut file) = (Vec::new(), None);
        let room = Self::load_watching(code, stored, |room, entry| match entry {
            _ if room.game_number != number => {}
            Entry::Acted { seat, action } => moves.extend(replay_move(Some(*seat), action)),
            Entry::Found { finding } => moves.extend(replay_move(None, finding)),
            Entry::Rematched { .. } => file = room.replay_without_moves(),
            _ => {}
        })?;
        room.check_access(reader, now)?;
        if !(1..=room.game_number).contains(&number) {
            return Err(ErrorCode::NotFound.into());
        }
        let file = file.or_else(|| room.replay_without_moves()).ok_or(ErrorCode::NotFinished)?;
        Ok(ReplayFile { moves, ..file })
    }

    fn replay_without_moves(&self) -> Option<ReplayFile> {
        let game = self.game.as_ref()?;
        let players = self.places.iter().filter_map(|place| {
            let member = self.member(place.member?);
            Some(ReplayPlayer {
                seat: place.seat,
                name: member.name.clone(),
                bot: member.who.bot(),
            })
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
        })
    }
}

fn replay_move(seat: Option<Seat>, action: &Value) -> Option<ReplayMove> {
    Some(ReplayMove { seat, action: to_raw_value(action).ok()? })
}
