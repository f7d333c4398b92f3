//! The room's state machine, driven directly: no socket, no store and no real clock.

#![allow(clippy::unwrap_used)]

mod limits;
mod log;
mod play;

use std::sync::Mutex;

use serde_json::{Value, json};
use tablee_games::{Dice, Seed, Setup};
use tablee_protocol::ErrorCode;

use super::*;

const GUEST: MemberId = MemberId(1);
const SPECTATOR: MemberId = MemberId(2);

struct Seeded(Mutex<Dice>);

impl Environment for Seeded {
    fn now(&self) -> Millis {
        unreachable!("a room is told the time")
    }

    fn running_time(&self) -> Millis {
        self.now()
    }

    fn random(&self) -> [u8; 32] {
        std::array::from_fn(|_| self.0.lock().unwrap().below(256) as u8)
    }
}

impl Seeded {
    fn at(&self, now: Moment) -> Context<'_> {
        Context { now, environment: self, daily_key: "key", limits_chat_rate: true }
    }
}

fn player(id: i64) -> Player {
    Player { id: PlayerId(id), name: format!("Player {id}") }
}

/// A room with what its driver would keep beside it.
struct Fixture {
    room: Room,
    presence: Presence,
    now: Moment,
    environment: Seeded,
    saved: Vec<LogLine>,
}

impl Fixture {
    /// A new room with only its host in it.
    fn new(game: &str, options: Value, clock: Value) -> Self {
        let now =
            Moment { wall: 1_803_902_400_000, uptime: 1_000_000_000, today: super::Day(20_878) };
        let environment = Seeded(Dice::new(Seed::public(0), "room").into());
        let setup = Setup::named(game, options.as_object().unwrap()).unwrap();
        let clock = serde_json::from_value(clock).unwrap();
        let room = Room::create(setup, clock, false, &player(0), &environment.at(now)).unwrap();
        let mut presence = Presence::new(now);
        presence.arrive(HOST);
        Self { room, presence, now, environment, saved: Vec::new() }
    }

    fn solitaire() -> Self {
        Self::new("boucles", json!({ "board": "random" }), json!({ "type": "none" }))
    }

    /// Quantum Cat with 300 s and 5 s a turn. The host is the cat, and someone is watching.
    fn cat_and_mice() -> Self {
        let clock = json!({ "type": "increment", "seconds": 300, "increment": 5 });
        let mut fixture = Self::new("quantum_cat", json!({}), clock);
        for id in [1, 2] {
            let member = fixture.room.admit(&player(id), fixture.now).unwrap();
            fixture.presence.arrive(member);
        }
        fixture.send(HOST, json!({ "type": "sit", "seat": "cat" })).unwrap();
        fixture.send(GUEST, json!({ "type": "sit" })).unwrap();
        fixture.commit();
        fixture
    }

    fn send(&mut self, member: MemberId, message: Value) -> Result<(), ErrorCode> {
        let message = serde_json::from_value(message).unwrap();
        let context = self.environment.at(self.now);
        self.room.execute(member, message, &self.presence, &context).map_err(|error| error.code)
    }

    fn act(&mut self, member: MemberId, action: Value) -> Result<(), ErrorCode> {
        let seq = self.room.member(member).seq;
        self.room.act(member, seq, action, self.now).map_err(|error| error.code)
    }

    /// Plays the first legal action, for whoever is to play.
    fn play_any(&mut self) {
        let member = self.room.occupant(self.room.turn().unwrap()).unwrap();
        self.act(member, self.state(member)["legal"][0].take()).unwrap();
    }

    fn draft(&self) -> Draft {
        let cat = Viewer { member: Some(HOST), only_watches: false };
        self.room.draft_for(cat, &mut SendCursor::default()).unwrap()
    }

    fn wait(&mut self, millis: Millis) {
        self.now.wall += millis;
        self.now.uptime += millis;
    }

    fn commit(&mut self) {
        let commit = self.room.take_commit(&self.presence).unwrap();
        assert_eq!(commit.position as usize, self.saved.len());
        self.saved.extend(commit.lines);
        self.room.take_broadcast();
    }

    fn state(&self, member: MemberId) -> Value {
        json!(self.room.state_frame(
            Viewer { member: Some(member), only_watches: false },
            &mut SendCursor::default(),
            self.now
        ))
    }

    fn frame(&self, member: MemberId) -> Value {
        json!(self.room.room_frame(
            Viewer { member: Some(member), only_watches: false },
            &self.presence,
            self.now
        ))
    }
}
