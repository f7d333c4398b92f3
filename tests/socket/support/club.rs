//! A club and its members.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{Api, Client};

pub struct Club {
    pub api: Api,
    pub code: String,
    /// The first organises it.
    pub tokens: Vec<String>,
    pub ids: Vec<Value>,
}

impl Club {
    /// Its members are named M0, M1 and so on, and all of them play.
    pub async fn of(api: &Api, members: usize) -> Self {
        let club = Self::taught(api, members).await;
        club.change_member(0, json!({ "plays": true })).await;
        club
    }

    /// The same, but M0 only organises.
    pub async fn taught(api: &Api, members: usize) -> Self {
        let organiser = api.player("M0").await;
        let code =
            api.create("/api/clubs", &organiser, json!({ "name": "Les Lundis" }), "club").await;
        let mut club = Self { api: api.clone(), code, tokens: Vec::new(), ids: Vec::new() };
        club.join(organiser).await;
        for number in 1..members {
            club.join(api.player(&format!("M{number}")).await).await;
        }
        club
    }

    pub async fn join(&mut self, token: String) {
        let (status, refusal) = self.api.post(&self.path("/members"), &token, json!({})).await;
        assert_eq!(status, 204, "{refusal}");
        self.ids.push(self.api.get(&self.path(""), &token).await.1["you"]["id"].take());
        self.tokens.push(token);
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/clubs/{}{rest}", self.code)
    }

    /// As this member, to a path under the club's.
    pub async fn send(
        &self,
        member: usize,
        method: Method,
        rest: &str,
        body: Value,
    ) -> (u16, Value) {
        self.api.send(method, &self.path(rest), &self.tokens[member], body).await
    }

    pub async fn change_member(&self, member: usize, change: Value) {
        let path = format!("/members/{}", self.ids[member]);
        assert_eq!(self.send(0, Method::PATCH, &path, change).await.0, 204);
    }

    /// `result` is the winner's seat, `draw` or `void`.
    pub async fn rule(&self, room: &str, result: &str) {
        let ruling = json!({ "result": result });
        let (status, refusal) =
            self.send(0, Method::PATCH, &format!("/tables/{room}"), ruling).await;
        assert_eq!(status, 204, "{refusal}");
    }

    pub async fn projector_key(&self) -> String {
        let mut made = self.send(0, Method::POST, "/projector", json!({})).await.1;
        serde_json::from_value(made["key"].take()).unwrap()
    }

    /// The member in that seat of a table.
    pub fn sitter(&self, table: &Value, seat: &str) -> usize {
        self.ids.iter().position(|id| *id == table["seats"][seat]).unwrap()
    }

    pub async fn page(&self) -> Value {
        self.api.get(&self.path(""), &self.tokens[0]).await.1
    }

    /// The round's tables.
    pub async fn pair(&self, round: Value) -> Vec<Value> {
        let (status, round) = self.send(0, Method::POST, "/rounds", round).await;
        assert_eq!(status, 201, "{round}");
        round["tables"].as_array().unwrap().clone()
    }

    /// The room in which these two are seated, in that order.
    pub async fn seat(&self, members: [usize; 2], mut game: Value) -> String {
        game["members"] = json!(members.map(|member| &self.ids[member]));
        self.api.create(&self.path("/tables"), &self.tokens[0], game, "room").await
    }

    /// The member in that seat of a table, on a socket.
    pub async fn enter(&self, table: &Value, seat: &str) -> Client {
        self.api
            .enter(table["room"].as_str().unwrap(), &self.tokens[self.sitter(table, seat)])
            .await
    }
}

/// The club after a frame, which holds only the rows that changed if it has `gone`.
pub fn with_frame(club: &Value, mut frame: Value) -> Value {
    let Some(gone) = frame.as_object_mut().unwrap().remove("gone") else { return frame };
    for (list, key, gone) in [
        ("members", "id", &gone["members"]),
        ("tie_breaks", "id", &gone["members"]),
        ("tables", "room", &gone["tables"]),
    ] {
        let mut rows = club[list].as_array().unwrap().clone();
        for changed in frame[list].as_array().unwrap() {
            match rows.iter_mut().find(|row| row[key] == changed[key]) {
                Some(row) => *row = changed.clone(),
                None => rows.push(changed.clone()),
            }
        }
        rows.retain(|row| !gone.as_array().unwrap().contains(&row[key]));
        frame[list] = rows.into();
    }
    frame
}
