//! A room as a synchronous state machine. It knows no game, no socket and no store.
//!
//! A command is checked and turned into log entries, and applying an entry is the only way that
//! a room changes, so replaying the log gives the same room.

mod access;
mod apply;
mod chat;
mod clocks;
mod commands;
mod endings;
mod entry;
mod frames;
mod load;
mod members;
mod presence;
mod rematch;
mod seating;
mod summary;
#[cfg(test)]
mod wear_tests;

use tablee_games::{Chore, Game, Setup};
use tablee_protocol::{Access, ChatLine, Phase, Refusal, RematchTerms, Seat, TimeControl};

use self::clocks::Clocks;
use self::entry::Entry;
pub use self::frames::Told;
pub use self::members::{BOT_NAME, HOST, MemberId, NO_NAME};
use self::members::{Member, Place};
pub use self::presence::Presence;
use self::summary::Summarised;
use crate::Millis;
use crate::code::RoomCode;
use crate::environment::{Context, Moment};
use crate::store::{Append, LogLine, Player, Summary};

/// Who must be sent what, once a commit is on disk.
#[derive(Default)]
pub struct News {
    pub room: bool,
    pub state_for_all: bool,
    /// The one seat whose picture changed.
    pub state_for: Option<Seat>,
    pub chat: Option<Box<ChatLine>>,
}

pub struct Room {
    code: RoomCode,
    /// What the host chose, if a rematch has put something else on the table.
    chosen: Option<Box<Setup>>,
    setup: Setup,
    access: Access,
    members: Vec<Member>,
    places: Vec<Place>,
    game: Option<Game>,
    game_number: u32,
    clocks: Clocks,
    draw_offer: Option<Seat>,
    rematch: Option<RematchTerms>,
    drawn_games: u32,
    chat_lines: u32,
    /// Entries since the game began that are neither play nor chat.
    table_talk: u32,
    /// The length of the log, with the lines not yet saved.
    position: u32,
    /// The time of the last line that has gone to the store.
    saved_at: Millis,
    summarised: Summarised,
    unsaved: Vec<LogLine>,
    summaries: Vec<Summary>,
    news: News,
}

impl Room {
    /// A new room with its host in it, and its first commit waiting.
    pub fn open(
        setup: Setup,
        clock: TimeControl,
        listed: bool,
        host: &Player,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let code = RoomCode::from_bits(context.environment.random_number());
        let (mut room, now) = (Self::empty(code, setup.clone()), context.moment());
        clocks::check(clock, &setup)?;
        room.record(Entry::Configured { setup, clock }, now)?;
        let host = room.admit(host, now)?;
        if listed {
            room.record(Entry::AccessSet { access: Access { listed, ..room.access } }, now)?;
        }
        if let [only] = room.setup.seats() {
            room.sit(host, Some(*only), context)?;
        }
        Ok(room)
    }

    fn empty(code: RoomCode, setup: Setup) -> Self {
        Self {
            code,
            places: setup.seats().iter().map(|&seat| Place::free(seat)).collect(),
            chosen: None,
            setup,
            access: Access { locked: false, spectators: true, listed: false },
            members: Vec::new(),
            game: None,
            game_number: 0,
            clocks: Clocks::default(),
            draw_offer: None,
            rematch: None,
            drawn_games: 0,
            chat_lines: 0,
            table_talk: 0,
            position: 0,
            saved_at: 0,
            summarised: Summarised::default(),
            unsaved: Vec::new(),
            summaries: Vec::new(),
            news: News::default(),
        }
    }

    /// Applies an entry and queues it for the store, or refuses it and changes nothing.
    fn record(&mut self, mut entry: Entry, at: Moment) -> Result<(), Refusal> {
        let before = (self.standing(), self.turn());
        self.apply(&mut entry, at)?;
        self.summarise(&entry, before, at);
        let entry = serde_json::to_string(&entry).expect("an entry is plain data");
        self.unsaved.push(LogLine { at, entry });
        Ok(())
    }

    /// What must reach the store before anyone is told the news.
    pub fn take_unsaved(&mut self) -> Option<Append> {
        let at = self.unsaved.last()?.at;
        self.summarise_commit(at);
        Some(Append {
            room: self.code,
            position: self.position - self.unsaved.len() as u32,
            previous_at: std::mem::replace(&mut self.saved_at, at.wall),
            lines: std::mem::take(&mut self.unsaved),
            summaries: std::mem::take(&mut self.summaries),
        })
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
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

    fn turn(&self) -> Option<Seat> {
        self.game.as_ref()?.turn()
    }

    pub fn phase(&self) -> Phase {
        match &self.game {
            None => Phase::Waiting,
            Some(game) if game.outcome().is_none() => Phase::Playing,
            Some(_) => Phase::Finished,
        }
    }
}
