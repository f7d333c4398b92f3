//! Two players seated at a game that has started.

use serde_json::{Value, json};
use tablee_games::Dice;

use crate::{Api, Client};

pub struct Duel {
    pub room: String,
    /// In the order of the game's seats. The first is the host.
    pub players: [Client; 2],
}

impl Duel {
    pub async fn start(api: &Api, game: &str, options: Value) -> Self {
        Self::open(api, json!({ "game": game, "options": options })).await
    }

    /// From the body of the request that creates the room.
    pub async fn open(api: &Api, new_room: Value) -> Self {
        Self::across([api, api], new_room).await
    }

    /// With the host on one node and the guest on another.
    pub async fn across([api, other]: [&Api; 2], new_room: Value) -> Self {
        let host = api.player("Host").await;
        let room = api.create("/api/rooms", &host, new_room, "room").await;
        let mut players = [api.enter(&room, &host).await, other.visitor(&room, "Guest").await];
        for (place, player) in players.iter_mut().enumerate() {
            player
                .send(json!({ "type": "sit", "seat": player.room["seats"][place]["seat"] }))
                .await;
            player.until(|player| !player.room["you"]["seat"].is_null()).await;
        }
        for player in &mut players {
            player.next("state").await;
        }
        Self { room, players }
    }

    pub async fn quantum_cat(api: &Api) -> Self {
        Self::start(api, "quantum_cat", json!({})).await
    }

    /// Whoever is to play, once they know it, or `None` when the game is over.
    pub async fn mover(&mut self) -> Option<&mut Client> {
        if self.players.iter().all(|player| player.legal().is_empty()) {
            self.catch_up().await;
        }
        self.players.iter_mut().find(|player| !player.legal().is_empty())
    }

    pub async fn catch_up(&mut self) {
        for player in &mut self.players {
            player.catch_up().await;
        }
    }

    /// Plays at most so many random actions.
    pub async fn play(&mut self, actions: usize, dice: &mut Dice) {
        for _ in 0..actions {
            let Some(mover) = self.mover().await else { break };
            mover.act(&mover.random_action(dice)).await;
        }
        self.catch_up().await;
    }

    /// The same, and on to the end of any draft, so that the store has all that the players see.
    pub async fn play_and_store(&mut self, actions: usize, dice: &mut Dice) {
        self.play(actions, dice).await;
        while self.players.iter().any(|player| !player.draft.is_empty()) {
            self.play(1, dice).await;
        }
    }

    /// Quantum Cat: plays the set-up, which is fourteen actions, and leaves the cat to play.
    pub async fn set_up(&mut self) {
        self.play(14, &mut Dice::new(tablee_games::Seed::public(0), "set-up")).await;
    }

    /// Both players ask for the same rematch.
    pub async fn rematch(&mut self, message: Value) {
        self.catch_up().await;
        for player in &mut self.players {
            player.send(message.clone()).await;
        }
        for player in &mut self.players {
            player.until(|player| !player.is_over()).await;
        }
    }

    /// Both players come back on new sockets, and the cat plays its draft again, as a page does.
    pub async fn reconnect(&mut self, api: &Api) {
        for player in &mut self.players {
            let again = api.enter(&self.room, &player.token).await;
            for action in std::mem::replace(player, again).draft {
                player.act(&action).await;
            }
        }
    }

    pub fn pictures(&self) -> [Value; 2] {
        self.players.each_ref().map(Client::picture)
    }
}
