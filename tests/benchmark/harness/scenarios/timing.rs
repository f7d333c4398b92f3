//! Whether the mice can tell, from how soon they are answered, that the cat has drafted an action.
//!
//! Each trial has two short windows, and the cat acts in one of them, picked by chance. A probe
//! gives each window a figure, and guesses the one with the higher. A probe that is mostly wrong
//! tells as much as one that is mostly right, so it is scored as its opposite.

use std::time::{Duration, Instant};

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
/// A turn allows thirty undos, and each follows a token.
const ACTIONS_A_TURN: usize = 60;

#[derive(Clone, Copy)]
enum Probe {
    /// The answers to `aids` in the room, less those in a solo room.
    Answers,
    /// The same for a message that must be saved.
    Saves,
    /// The saves of a solo room alone, which shares only the store.
    OneOtherRoom,
    /// The saves of one solo room less those of a second, which always sends just after it.
    TwoOtherRooms,
}

impl Probe {
    const ALL: [Self; 4] = [Self::Answers, Self::Saves, Self::OneOtherRoom, Self::TwoOtherRooms];

    /// The longest wait for an answer, in seconds, over one window.
    async fn longest_wait(self, socket: &mut Client) -> f64 {
        let (message, answer) = match self {
            Self::Answers => (json!({ "type": "aids", "on": false }), "state"),
            _ => (json!({ "type": "chat", "phrase": "hello" }), "chat"),
        };
        let (began, mut longest) = (Instant::now(), Duration::ZERO);
        while began.elapsed() < WINDOW {
            let sent = Instant::now();
            socket.send(message.clone()).await;
            socket.next(answer).await;
            longest = longest.max(sent.elapsed());
        }
        longest.as_secs_f64()
    }

    async fn difference(self, one: &mut Client, other: &mut Client) -> f64 {
        let waits = join_all([one, other].map(|socket| self.longest_wait(socket))).await;
        waits[0] - waits[1]
    }

    /// Whoever sends second feels the shared store more. The last probe measures that, and
    /// `mice_first` keeps it out of those that ask about the room.
    async fn figure(self, mice: &mut Client, solos: &mut [Client; 2], mice_first: bool) -> f64 {
        let [solo, second_solo] = solos;
        match self {
            Self::OneOtherRoom => self.longest_wait(solo).await,
            Self::TwoOtherRooms => self.difference(solo, second_solo).await,
            _ if mice_first => self.difference(mice, solo).await,
            _ => -self.difference(solo, mice).await,
        }
    }
}

/// The percentage of trials guessed rightly.
async fn accuracy(server: &Server, probe: Probe) -> f64 {
    let api = &server.door.api;
    let mut dice = Dice::new(Seed::public(1), "timing");
    let mut right = 0;
    for first in (0..TRIALS).step_by(ACTIONS_A_TURN) {
        let mut duel = Duel::quantum_cat(api).await;
        duel.set_up().await;
        duel.catch_up().await;
        let [cat, mice] = &mut duel.players;
        let solo = async || api.solo(&mice.token, "shunt", json!({})).await;
        let mut solos = [solo().await, solo().await];
        for trial in first..TRIALS.min(first + ACTIONS_A_TURN) {
            let action: Value = match trial % 2 {
                0 => json!({ "type": "token", "paws": 2 }),
                _ => json!({ "type": "undo" }),
            };
            let (drafted_in, mice_first) = (dice.below(2), dice.one_in(2));
            let mut figures = Vec::new();
            for window in 0..2 {
                tokio::time::sleep(REST).await;
                // In the other window it pings, so that this process is as busy in both.
                let message = if window == drafted_in {
                    cat.act_message(&action)
                } else {
                    json!({ "type": "ping" })
                };
                let play = async {
                    tokio::time::sleep(WINDOW / 4).await;
                    cat.send(message).await;
                };
                figures.push(tokio::join!(probe.figure(mice, &mut solos, mice_first), play).0);
                cat.next(if window == drafted_in { "state" } else { "pong" }).await;
            }
            right += usize::from(figures[drafted_in] > figures[1 - drafted_in]);
        }
    }
    100.0 * right.max(TRIALS - right) as f64 / TRIALS as f64
}

pub async fn run(options: &Options) -> Fallible {
    let title = format!("Drafts guessed in {TRIALS} trials, where chance gives 50 to 55%");
    let columns = ["build", "by `aids`", "by chat", "by one other room's saves", "by two others'"];
    report::section(&title, &columns);
    let others = options.against.iter().map(Some);
    for binary in [None].into_iter().chain(others) {
        let server = match binary {
            None => Server::start(Kind::Tablee, options).await?,
            Some(binary) => Server::other_build(binary, options).await?,
        };
        let mut figures = Vec::new();
        for probe in Probe::ALL {
            figures.push(accuracy(&server, probe).await);
        }
        report::row(&binary.map_or("This one".into(), |path| path.display().to_string()), &figures);
        server.kill().await;
    }
    Ok(())
}
