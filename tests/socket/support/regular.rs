//! A player who plays on through anything, as a page does, and keeps a ledger of receipts.

use std::net::SocketAddr;
use std::time::Duration;

use serde_json::{Value, json};
use tablee_games::Dice;
use tokio::sync::watch;
use tokio::task::JoinHandle;

use crate::{Api, Client, PATIENCE};

const REDIAL_AFTER: Duration = Duration::from_millis(25);
/// Leaves the cores to the server and to the other tests.
const THINKING: Duration = Duration::from_millis(3);

/// Where to dial, or `None` when it is time to go home.
pub type Door = watch::Receiver<Option<SocketAddr>>;

pub struct Regular {
    receipts: watch::Receiver<usize>,
    playing: JoinHandle<Ledger>,
}

struct Ledger {
    room: String,
    token: String,
    /// Each receipted action with its game and seat, in order of `seq`.
    receipted: Vec<Value>,
    /// How many of the last of those are a draft, which a new socket is sent again.
    drafted: usize,
    /// The action sent with no receipt yet, as it will stand in the ledger.
    pending: Option<Value>,
    dice: Dice,
    /// The socket is cut after one send in so many.
    cut_odds: usize,
}

impl Regular {
    /// Takes over from a player who is seated and has not acted yet.
    pub fn start(seated: Client, mut door: Door, dice: Dice, cut_odds: usize) -> Self {
        let (room, token) = (seated.code().into(), seated.token);
        let mut ledger = Ledger {
            room,
            token,
            receipted: Vec::new(),
            drafted: 0,
            pending: None,
            dice,
            cut_odds,
        };
        let (count, receipts) = watch::channel(0);
        let playing = tokio::spawn(async move {
            loop {
                let Some(address) = *door.borrow_and_update() else { return ledger };
                tokio::select! {
                    _ = door.changed() => {}
                    _ = ledger.sitting(address, &count) => tokio::time::sleep(REDIAL_AFTER).await,
                }
            }
        });
        Self { receipts, playing }
    }

    /// Waits for so many receipts from now on.
    pub async fn plays_on(&mut self, more: usize) {
        let wanted = *self.receipts.borrow() + more;
        let reached =
            tokio::time::timeout(PATIENCE, self.receipts.wait_for(|&count| count >= wanted));
        reached.await.expect("play did not resume").expect("the player's ledger went wrong");
    }

    /// Once the door is shut: checks the room's replays against the ledger, and gives its length.
    pub async fn audit(self, api: &Api) -> usize {
        let mut ledger = self.playing.await.unwrap();
        let mut player = api.enter(&ledger.room, &ledger.token).await;
        if !player.is_over() {
            player.resign().await;
        }
        let mut stored = Vec::new();
        for number in 1..=player.state["game_number"].as_u64().unwrap() {
            let (_, file) =
                api.get(&format!("/api/rooms/{}/games/{number}", ledger.room), &ledger.token).await;
            let reason = file["outcome"]["reason"].as_str().unwrap();
            assert!(!["out_of_time", "abandoned"].contains(&reason), "a game was lost: {reason}");
            let mut players = file["players"].as_array().unwrap().iter();
            let seat =
                &players.find(|one| one["name"] == player.room["you"]["name"]).unwrap()["seat"];
            let own =
                file["moves"].as_array().unwrap().iter().filter(|played| played["seat"] == *seat);
            stored.extend(own.map(|played| json!([number, seat, played["action"]])));
        }
        if stored.len() == ledger.receipted.len() + 1 {
            assert_eq!(stored.pop(), ledger.pending, "an action that was never sent is stored");
        } else {
            ledger.receipted.truncate(ledger.receipted.len() - ledger.drafted);
        }
        assert_eq!(stored, ledger.receipted, "a receipted action was lost or doubled");
        stored.len()
    }
}

impl Ledger {
    /// One connection, until it is cut.
    async fn sitting(&mut self, address: SocketAddr, count: &watch::Sender<usize>) -> Option<()> {
        let mut client = Client::dial(address, &self.room).await.ok()?;
        client.hello(&self.token).await.ok()?;
        let saved = self.receipted.len() - self.drafted;
        assert!(client.seq() as usize >= saved, "a receipt was taken back");
        // Blindly, whether or not they landed.
        for (seq, played) in self.receipted.iter().enumerate().skip(saved) {
            client.send(json!({ "type": "act", "seq": seq, "action": played[2] })).await;
        }
        self.send_pending(&mut client).await;
        while (client.seq() as usize) < self.receipted.len() {
            client.receive().await?;
        }
        loop {
            if client.seq() as usize == self.receipted.len() + 1 {
                self.receipted.push(
                    self.pending.take().expect("an action that was never sent has a receipt"),
                );
                self.drafted = client.state["drafted"].as_u64().unwrap_or_default() as usize;
                count.send_replace(self.receipted.len());
            }
            assert_eq!(client.seq() as usize, self.receipted.len(), "a receipt was taken back");
            if self.pending.is_none() && !client.legal().is_empty() {
                tokio::time::sleep(THINKING).await;
                let action = client.random_action(&mut self.dice);
                self.pending =
                    Some(json!([client.state["game_number"], client.state["seat"], action]));
                self.send_pending(&mut client).await;
                if self.dice.one_in(self.cut_odds) {
                    return None;
                }
            } else if client.is_over() {
                client.send(json!({ "type": "rematch" })).await;
            }
            loop {
                let frame = client.receive().await?;
                match frame["code"].as_str() {
                    None if frame["type"] == "state" => break,
                    None | Some("stale" | "not_finished") => {}
                    Some("store_failed" | "unavailable") => return None,
                    Some(_) => panic!("{frame}"),
                }
            }
        }
    }

    async fn send_pending(&self, client: &mut Client) {
        if let Some(pending) = &self.pending {
            client
                .send(json!({ "type": "act", "seq": self.receipted.len(), "action": pending[2] }))
                .await;
        }
    }
}
