//! Whether the mice can tell, from how soon they are answered, that the cat has drafted an action.
//!
//! Each trial has two short windows, and the cat acts in one of them, picked by chance. A probe
//! gives each window a figure, and guesses the one with the higher. A probe that is mostly wrong
//! tells as much as one that is mostly right, so it is scored as its opposite.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tablee_games::{Dice, Seed};
use tablee_tests::{Client, Duel};

use crate::options::Options;
use crate::server::{Kind, Server};
use crate::{Fallible, report};

const TRIALS: usize = 400;
const WINDOW: Duration = Duration::from_millis(16);
/// Long enough for the store's writer to have no gap left to wait out.
const REST: Duration = Duration::from_millis(12);
/// Few enough that a fast disk does not let a probe fill the room's chat.
const TRIALS_A_ROOM: usize = 10;

/// A message whose answer is timed.
#[derive(Clone, Copy)]
enum Question {
    Aids,
    /// It must be saved.
    Chat,
}

impl Question {
    /// The longest wait for an answer, in seconds, to what is asked within one window.
    ///
    /// It asks again at each answer, and also while answers are delayed, so that no moment of the
    /// window goes unprobed.
    async fn longest_wait(self, socket: &mut Client) -> f64 {
        let (message, answer, patience_micros) = match self {
            Self::Aids => (json!({ "type": "aids", "on": false }), "state", 400),
            Self::Chat => (json!({ "type": "chat", "phrase": "hello" }), "chat", 3000),
        };
        let patience = Duration::from_micros(patience_micros);
        let (began, mut longest) = (Instant::now(), Duration::ZERO);
        let mut unanswered = VecDeque::new();
        while began.elapsed() < WINDOW {
            if unanswered.back().is_none_or(|last: &Instant| last.elapsed() > patience) {
                unanswered.push_back(Instant::now());
                socket.send(message.clone()).await;
            }
            // Timers are too coarse for this.
            tokio::task::yield_now().await;
            if socket.next(answer).now_or_never().is_some() {
                longest =
                    unanswered.pop_front().map_or(longest, |sent| sent.elapsed().max(longest));
            }
        }
        for sent in unanswered {
            socket.next(answer).await;
            longest = longest.max(sent.elapsed());
        }
        longest.as_secs_f64()
    }

    async fn difference(self, one: &mut Client, other: &mut Client) -> f64 {
        let waits = join_all([one, other].map(|socket| self.longest_wait(socket))).await;
        waits[0] - waits[1]
    }
}

#[derive(Clone, Copy)]
enum Probe {
    /// The mice's waits.
    Room(Question),
    /// The mice's waits less those of a solo room, which takes out what all rooms feel.
    RoomLessSolo(Question),
    /// The waits of a solo room, which shares only the machine and the store.
    OtherRoom(Question),
    /// Those of one solo room less those of a second, which always asks just after it.
    TwoOtherRooms(Question),
}

impl Probe {
    const ALL: [(&str, Self); 6] = [
        ("the room's `aids`", Self::Room(Question::Aids)),
        ("the room's `aids`, less a solo room's", Self::RoomLessSolo(Question::Aids)),
        ("the room's chat", Self::Room(Question::Chat)),
        ("another room's `aids`", Self::OtherRoom(Question::Aids)),
        ("another room's chat", Self::OtherRoom(Question::Chat)),
        ("one other room's chat, less a second's", Self::TwoOtherRooms(Question::Chat)),
    ];

    async fn figure(self, mice: &mut Client, [solo, second_solo]: &mut [Client; 2]) -> f64 {
        match self {
            Self::Room(question) => question.longest_wait(mice).await,
            Self::RoomLessSolo(question) => question.difference(mice, solo).await,
            Self::OtherRoom(question) => question.longest_wait(solo).await,
            Self::TwoOtherRooms(question) => question.difference(solo, second_solo).await,
        }
    }
}

/// The percentage of trials guessed rightly.
async fn accuracy(server: &Server, probe: Probe) -> f64 {
    let api = &server.door.api;
    let mut dice = Dice::new(Seed::public(1), "timing");
    let mut right = 0;
    for first in (0..TRIALS).step_by(TRIALS_A_ROOM) {
        let mut duel = Duel::quantum_cat(api).await;
        duel.set_up().await;
        duel.catch_up().await;
        let [cat, mice] = &mut duel.players;
        let solo = async || api.solo(&mice.token, "shunt", json!({})).await;
        let mut solos = [solo().await, solo().await];
        let mut rested_at = Instant::now() + REST;
        for trial in first..TRIALS.min(first + TRIALS_A_ROOM) {
            let action: Value = match trial % 2 {
                0 => json!({ "type": "token", "paws": 2 }),
                _ => json!({ "type": "undo" }),
            };
            let drafted_in = dice.below(2);
            let mut figures = Vec::new();
            for window in 0..2 {
                let drafts = window == drafted_in;
                // In the other window it pings, so that this process is as busy in both.
                let (message, answer) = match drafts {
                    true => (cat.act_message(&action), "state"),
                    false => (json!({ "type": "ping" }), "pong"),
                };
                // A timer would carry over how long the cat's last answer took this process to read.
                while Instant::now() < rested_at {
                    tokio::task::yield_now().await;
                }
                let play = async {
                    tokio::time::sleep(WINDOW / 4).await;
                    cat.send(message).await;
                };
                let (figure, ()) = tokio::join!(probe.figure(mice, &mut solos), play);
                figures.push(figure);
                rested_at = Instant::now() + REST;
                cat.next(answer).await;
            }
            right += usize::from(figures[drafted_in] > figures[1 - drafted_in]);
        }
    }
    100.0 * right.max(TRIALS - right) as f64 / TRIALS as f64
}

pub async fn run(options: &Options) -> Fallible {
    let title = format!("Drafts guessed in {TRIALS} trials, where chance gives 50 to 55%");
    let mut servers = vec![Server::start(Kind::Tablee, options).await?];
    let mut columns = vec!["what is timed".into(), "this build".into()];
    for binary in &options.against {
        servers.push(Server::other_build(binary, options).await?);
        columns.push(binary.display().to_string());
    }
    report::section(&title, &columns.iter().map(String::as_str).collect::<Vec<_>>());
    for (name, probe) in Probe::ALL {
        let mut figures = Vec::new();
        for server in &servers {
            figures.push(accuracy(server, probe).await);
        }
        report::row(name, &figures);
    }
    join_all(servers.into_iter().map(Server::kill)).await;
    Ok(())
}
