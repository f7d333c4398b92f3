//! A room as a synchronous state machine. It knows no game, no socket and no store.
//!
//! A command is checked and turned into log entries, and applying an entry is the only way that
//! a room changes, so replaying the log gives the same room.

mod apply;
mod commands;
mod entry;
mod frames;
mod summary;

use serde::{Deserialize, Serialize};
use tablee_games::{Chore, Game, Setup};
use tablee_protocol::{Phase, Refusal, Seat};

use self::entry::Entry;
pub use self::frames::Told;
use crate::code::RoomCode;
use crate::store::{Append, LogLine, Player, PlayerId, StoreError, StoredRoom, Summary};
use crate::{Millis, environment::Context};

/// Someone who has entered this room, numbered in order of arrival.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(u32);

const HOST: MemberId = MemberId(0);

struct Member {
    player: PlayerId,
    name: String,
    /// How many of their actions the room has accepted.
    seq: u32,
}

struct Place {
    seat: Seat,
    member: Option<MemberId>,
    wants_rematch: bool,
}

/// Who must be sent what, once a commit is on disk.
#[derive(Clone, Copy, Default)]
pub struct News {
    pub room: bool,
    pub state_for_all: bool,
    /// The one seat whose picture changed.
    pub state_for: Option<Seat>,
}

pub struct Room {
    code: RoomCode,
    setup: Setup,
    members: Vec<Member>,
    places: Vec<Place>,
    game: Option<Game>,
    game_number: u32,
    /// The length of the log, with the lines not yet saved.
    position: u32,
    unsaved: Vec<LogLine>,
    summaries: Vec<Summary>,
    news: News,
}

impl Room {
    /// A new room with its host in it, and its first commit waiting.
    pub fn open(setup: Setup, host: &Player, context: &Context) -> Result<Self, Refusal> {
        let mut room =
            Self::empty(RoomCode::from_bits(context.environment.random_number()), setup.clone());
        room.record(Entry::Opened { setup }, context.now())?;
        let host = room.admit(host, context.now())?;
        if let [only] = room.setup.seats() {
            room.sit(host, Some(*only), context)?;
        }
        Ok(room)
    }

    /// Replays a log. A line that cannot be replayed is an error, never a shorter game.
    pub fn load(code: RoomCode, stored: StoredRoom) -> Result<Self, StoreError> {
        let mut room: Option<Self> = None;
        for (position, line) in stored.lines.iter().enumerate() {
            let damaged = || {
                let room = code.abridged();
                StoreError::Damaged(format!("an unreadable line {position} in room {room}…"))
            };
            let mut entry = serde_json::from_str(&line.entry).map_err(|_| damaged())?;
            if let (Entry::Opened { setup }, None) = (&entry, &room) {
                room = Some(Self::empty(code, setup.clone()));
            }
            room.as_mut().ok_or_else(damaged)?.apply(&mut entry).map_err(|_| damaged())?;
        }
        let mut room = room.ok_or_else(|| StoreError::Damaged("an empty log".into()))?;
        stored.players.iter().for_each(|player| room.rename(player));
        room.news = News::default();
        Ok(room)
    }

    fn empty(code: RoomCode, setup: Setup) -> Self {
        let places =
            setup.seats().iter().map(|&seat| Place { seat, member: None, wants_rematch: false });
        Self {
            code,
            places: places.collect(),
            setup,
            members: Vec::new(),
            game: None,
            game_number: 0,
            position: 0,
            unsaved: Vec::new(),
            summaries: Vec::new(),
            news: News::default(),
        }
    }

    /// Applies an entry and queues it for the store, or refuses it and changes nothing.
    fn record(&mut self, mut entry: Entry, at: Millis) -> Result<(), Refusal> {
        let standing = self.standing();
        self.apply(&mut entry)?;
        self.summarise(&entry, standing, at);
        let entry = serde_json::to_string(&entry).expect("an entry is plain data");
        self.unsaved.push(LogLine { at, entry });
        Ok(())
    }

    /// What must reach the store before anyone is told the news.
    pub fn take_unsaved(&mut self) -> Option<Append> {
        (!self.unsaved.is_empty()).then(|| Append {
            room: self.code,
            position: self.position - self.unsaved.len() as u32,
            lines: std::mem::take(&mut self.unsaved),
            summaries: std::mem::take(&mut self.summaries),
        })
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// Names live with the players, outside the log, so that they can change or be erased.
    pub fn rename(&mut self, player: &Player) {
        let member = self.members.iter_mut().find(|member| member.player == player.id);
        if let Some(member) = member.filter(|member| member.name != player.name) {
            member.name.clone_from(&player.name);
            self.news.room = true;
        }
    }

    pub fn chores(&self) -> Vec<Chore> {
        self.game.as_ref().map(Game::chores).unwrap_or_default()
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn position(&self) -> u32 {
        self.position
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.places.iter().find(|place| place.member == Some(member)).map(|place| place.seat)
    }

    fn member(&self, id: MemberId) -> &Member {
        &self.members[id.0 as usize]
    }

    fn phase(&self) -> Phase {
        match &self.game {
            None => Phase::Waiting,
            Some(game) if game.outcome().is_none() => Phase::Playing,
            Some(_) => Phase::Finished,
        }
    }
}
