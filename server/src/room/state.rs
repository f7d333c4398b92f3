//! The data of a room, and how a new entry is recorded in it.

use std::sync::Arc;

use tablee_games::{Game, Job, Setup};
use tablee_protocol::{Access, ChatLine, Phase, Refusal, RematchTerms, Seat, TimeControl};

use super::log::entry::Entry;
use super::people::challenge::Challenge;
use super::play::clocks::{self, Clocks};
use super::play::help::Help;
use super::summaries::alerts::{NewAlert, PendingAlert};
use super::{
    ClubCode, Commit, Context, Day, LogLine, MemberId, Millis, Moment, Occupant, Player, Presence,
    RoomCode, Summary,
};

pub struct Room {
    pub(super) code: RoomCode,
    /// The game that is being played, or is next.
    pub(super) setup: Setup,
    /// What the host chose, if a rematch has replaced it in `setup`.
    pub(super) hosts_setup: Option<Box<Setup>>,
    /// The date of `setup`, if it is a daily puzzle.
    pub(super) day: Option<Day>,
    pub(super) access: Access,
    pub(super) challenge: Option<Challenge>,
    pub(super) club: Option<ClubCode>,
    /// Its first game is a retry.
    pub(super) is_taken_up: bool,
    /// By [`MemberId`].
    pub(super) members: Vec<Member>,
    /// One or two, in the game's order.
    pub(super) slots: Vec<SeatSlot>,
    /// Shared with the drafts that have no action yet.
    pub(super) game: Option<Arc<Game>>,
    /// It rises with each change to `game`.
    pub(super) game_version: u32,
    pub(super) game_number: u32,
    pub(super) clocks: Clocks,
    pub(super) draw_offer: Option<Seat>,
    pub(super) rematch: Option<RematchTerms>,
    pub(super) help: Help,
    pub(super) drawn_games: u32,
    pub(super) chat_lines: u32,
    /// Entries since the game began that are neither play nor chat.
    pub(super) admin_entries: u32,
    /// With the lines not yet saved.
    pub(super) log_length: u32,
    /// The wall time of the last line that has gone to the store.
    pub(super) saved_at: Millis,
    pub(super) unsaved_lines: Vec<LogLine>,
    pub(super) unsaved_summaries: Vec<Summary>,
    pub(super) unsaved_alerts: Vec<PendingAlert>,
    pub(super) summary_state: SummaryState,
    pub(super) broadcast: PendingBroadcast,
}

pub(super) struct Member {
    pub who: Occupant,
    /// Only a player has one, until they delete their data.
    pub name: Option<String>,
    /// How many of their actions the room has accepted.
    pub seq: u32,
    pub wins: u32,
    pub removed: bool,
    /// The uptime at which they may send a whole burst of chat again.
    pub chat_refilled_at: Millis,
    /// Their last alert, if it was not sent because their page was in sight.
    pub withheld_alert: Option<NewAlert>,
}

impl Member {
    pub fn new(who: Occupant) -> Self {
        Self {
            who,
            name: None,
            seq: 0,
            wins: 0,
            removed: false,
            chat_refilled_at: 0,
            withheld_alert: None,
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.name.is_none() && self.who.player().is_some()
    }

    pub fn shown_name(&self) -> String {
        self.name.as_deref().unwrap_or(self.who.stand_in_name()).into()
    }
}

/// A seat and whoever is in it.
pub(super) struct SeatSlot {
    pub seat: Seat,
    pub member: Option<MemberId>,
    pub wants_rematch: bool,
    /// They have yet to see this game.
    pub is_awaited: bool,
    /// In this game.
    pub actions: u32,
}

impl SeatSlot {
    pub fn new(seat: Seat, member: Option<MemberId>) -> Self {
        Self { seat, member, wants_rematch: false, is_awaited: false, actions: 0 }
    }
}

/// Which summaries the next commit must write again.
#[derive(Default)]
pub(super) struct SummaryState {
    pub card_is_stale: bool,
    pub turn_is_stale: bool,
    /// The uptime at which the turn's summary was last written.
    pub touched_at: Millis,
    /// And that at which the shelves were.
    pub shelved_at: Millis,
}

/// Which frames must be sent once the next commit is on disk.
#[derive(Default)]
pub struct PendingBroadcast {
    pub room: bool,
    pub state: bool,
    pub chat: Option<ChatLine>,
}

impl Room {
    /// A new room with its host in it, and its first commit waiting.
    pub fn create(
        setup: Setup,
        clock: TimeControl,
        listed: bool,
        host: &Player,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let code = RoomCode::from_bits(context.environment.random_number());
        clocks::check(clock, &setup)?;
        let mut room = Self::empty(code, setup.clone());
        room.record(Entry::Configured { setup, clock }, context.now)?;
        let host = room.admit(host, context.now)?;
        if listed {
            let access = Access { listed, ..room.access };
            room.record(Entry::AccessSet { access }, context.now)?;
        }
        if let [only] = room.setup.seats() {
            room.sit(host, Some(*only), context)?;
        }
        Ok(room)
    }

    /// A room before its first entry.
    pub(super) fn empty(code: RoomCode, setup: Setup) -> Self {
        Self {
            code,
            slots: setup.seats().iter().map(|&seat| SeatSlot::new(seat, None)).collect(),
            setup,
            hosts_setup: None,
            day: None,
            access: Access { locked: false, spectators: true, listed: false },
            challenge: None,
            club: None,
            is_taken_up: false,
            members: Vec::new(),
            game: None,
            game_version: 0,
            game_number: 0,
            clocks: Clocks::default(),
            draw_offer: None,
            rematch: None,
            help: Help::default(),
            drawn_games: 0,
            chat_lines: 0,
            admin_entries: 0,
            log_length: 0,
            saved_at: 0,
            unsaved_lines: Vec::new(),
            unsaved_summaries: Vec::new(),
            unsaved_alerts: Vec::new(),
            summary_state: SummaryState::default(),
            broadcast: PendingBroadcast::default(),
        }
    }

    /// Applies an entry and queues it for the store, or refuses it and changes nothing.
    pub(super) fn record(&mut self, mut entry: Entry, at: Moment) -> Result<(), Refusal> {
        let standing_before = self.standing();
        let turn_before = self.turn();
        self.apply(&mut entry, at)?;
        self.summarise_entry(&entry, turn_before, at);
        self.summarise_result(&entry, standing_before, at);
        self.note_alerts(&entry, turn_before);
        let entry = serde_json::to_string(&entry).expect("an entry is plain data");
        self.unsaved_lines.push(LogLine { at, entry });
        Ok(())
    }

    /// What must reach the store before anything is broadcast.
    pub fn take_commit(&mut self, presence: &Presence) -> Option<Commit> {
        let at = self.unsaved_lines.last()?.at;
        let turn = self.summarise_commit(at);
        self.summarise_alerts(presence, at);
        Some(Commit {
            room: self.code,
            position: self.log_length - self.unsaved_lines.len() as u32,
            previous_at: std::mem::replace(&mut self.saved_at, at.wall),
            lines: std::mem::take(&mut self.unsaved_lines),
            summaries: std::mem::take(&mut self.unsaved_summaries),
            turn,
        })
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved_lines.is_empty()
    }

    pub fn take_broadcast(&mut self) -> PendingBroadcast {
        std::mem::take(&mut self.broadcast)
    }

    /// The background jobs that the game is waiting for.
    pub fn jobs(&self) -> Vec<Job> {
        self.game.as_deref().map(Game::jobs).unwrap_or_default()
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn game_number(&self) -> u32 {
        self.game_number
    }

    pub fn log_length(&self) -> u32 {
        self.log_length
    }

    pub(super) fn turn(&self) -> Option<Seat> {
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
