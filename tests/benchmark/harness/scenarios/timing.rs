//! Whether the mice can tell, from how soon they are answered, that the cat has drafted an action.
//!
//! Each trial has two short windows, and the cat acts in one of them, picked by chance. A probe
//! gives each window a figure, and guesses the one with the higher.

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
    SharedStore,
}

impl Probe {
    const ALL: [Self; 3] = [Self::Answers, Self::Saves, Self::SharedStore];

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

    async fn figure(self, mice: &mut Client, solo: &mut Client) -> f64 {
        if let Self::SharedStore = self {
            return self.longest_wait(solo).await;
        }
        let waits = join_all([mice, solo].map(|socket| self.longest_wait(socket))).await;
        waits[0] - waits[1]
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
        let mut solo = api.solo(&mice.token, "shunt", json!({})).await;
        for trial in first..TRIALS.min(first + ACTIONS_A_TURN) {
            let action: Value = match trial % 2 {
                0 => json!({ "type": "token", "paws": 2 }),
                _ => json!({ "type": "undo" }),
            };
            let drafted_in = dice.below(2);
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
                figures.push(tokio::join!(probe.figure(mice, &mut solo), play).0);
                cat.next(if window == drafted_in { "state" } else { "pong" }).await;
            }
            right += usize::from(figures[drafted_in] > figures[1 - drafted_in]);
        }
    }
    100.0 * right as f64 / TRIALS as f64
}

pub async fn run(options: &Options) -> Fallible {
    let title = format!("Drafts guessed in {TRIALS} trials, where chance gives 45 to 55%");
    report::section(&title, &["build", "by `aids`", "by chat", "by another room's saves"]);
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
