//! How two players get into a new room, on each kind of server.

use serde_json::{Value, json};
use tablee_games::{Dice, Seed};
use tablee_tests::Api;

use crate::Fallible;
use crate::line::Line;
use crate::script::SEATS;
use crate::server::Kind;

#[derive(Clone)]
pub struct Door {
    pub kind: Kind,
    pub api: Api,
}

impl Door {
    /// The cat's socket and the mice's, with the game begun. Each room needs its own `number`.
    pub async fn seat_two(&self, number: usize, maze: u32) -> Fallible<[Line; 2]> {
        match self.kind {
            Kind::Tablee => self.at_tablee(maze).await,
            Kind::Relay => self.at_relay(number).await,
            Kind::Colyseus => self.at_colyseus().await,
        }
    }

    /// A new Tablée room's code, and its host's socket.
    pub async fn host(&self, options: Value) -> Fallible<(String, Line)> {
        let token = self.api.player("Host").await;
        let room = self.api.room(&token, "quantum_cat", options).await;
        let line = self.enter(&room, &token).await?;
        Ok((room, line))
    }

    async fn enter(&self, room: &str, token: &str) -> Fallible<Line> {
        let mut line = Line::dial(self.api.address, &format!("/api/rooms/{room}/ws")).await?;
        line.send(json!({ "type": "hello", "token": token, "changes": true }).to_string()).await?;
        line.frame().await?;
        Ok(line)
    }

    async fn at_tablee(&self, maze: u32) -> Fallible<[Line; 2]> {
        let (room, host) = self.host(json!({ "maze": maze })).await?;
        let mut lines = [host, self.enter(&room, &self.api.player("Guest").await).await?];
        for (line, seat) in lines.iter_mut().zip(SEATS) {
            line.send(json!({ "type": "sit", "seat": seat }).to_string()).await?;
        }
        for line in &mut lines {
            line.state().await?;
        }
        Ok(lines)
    }

    async fn at_relay(&self, number: usize) -> Fallible<[Line; 2]> {
        // Scattered over the store's keys, as Tablée's codes are.
        let room = Dice::new(Seed::public(number as u64), "room").below(1 << 28) << 32 | number;
        let enter = async |seat: usize| -> Fallible<Line> {
            let mut line = Line::dial(self.api.address, &format!("/rooms/{room}/{seat}")).await?;
            line.frame().await?;
            Ok(line)
        };
        Ok([enter(0).await?, enter(1).await?])
    }

    async fn at_colyseus(&self) -> Fallible<[Line; 2]> {
        let (room, first) = self.matchmake("create/table").await?;
        Ok([first, self.matchmake(&format!("joinById/{room}")).await?.1])
    }

    async fn matchmake(&self, request: &str) -> Fallible<(String, Line)> {
        let (_, seat) = self.api.post(&format!("/matchmake/{request}"), "", json!({})).await;
        let text = |at| seat.pointer(at).and_then(Value::as_str).ok_or(format!("refused: {seat}"));
        let (process, room) = (text("/room/processId")?, text("/room/roomId")?);
        let path = format!("/{process}/{room}?sessionId={}", text("/sessionId")?);
        let mut line = Line::dial(self.api.address, &path).await?;
        line.join_colyseus().await?;
        line.frame().await?;
        Ok((room.into(), line))
    }
}
