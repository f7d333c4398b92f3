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
    /// Its members are named M0, M1 and so on.
    pub async fn of(api: &Api, members: usize) -> Self {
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
        let member = self.ids.iter().position(|id| *id == table["seats"][seat]).unwrap();
        self.api.enter(table["room"].as_str().unwrap(), &self.tokens[member]).await
    }
}
