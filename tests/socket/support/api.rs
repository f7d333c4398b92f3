//! The HTTP side of a server under test.

use std::net::SocketAddr;
use std::time::Duration;

use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use crate::{Client, PATIENCE};

#[derive(Clone)]
pub struct Api {
    pub address: SocketAddr,
    http: reqwest::Client,
    /// Sent with every request and every socket.
    headers: HeaderMap,
}

impl Api {
    pub fn new(address: SocketAddr) -> Self {
        // The client wants one, though no test uses it for HTTPS. Another test may have been first.
        #[allow(deprecated)]
        rustls::crypto::ring::default_provider().install_default().ok();
        // Well before the server drops an idle connection, which would race with its reuse.
        let http = reqwest::Client::builder().pool_idle_timeout(Duration::from_secs(5));
        let http = http.no_proxy().tls_certs_only([]).timeout(PATIENCE).build().unwrap();
        Self { address, http, headers: HeaderMap::new() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut api = self.clone();
        api.headers.insert(name, value.parse().unwrap());
        api
    }

    /// As a proxy would pass on the requests of someone at this address.
    pub fn forwarded_for(&self, address: &str) -> Self {
        self.with_header("x-forwarded-for", address)
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http
            .request(method, format!("http://{}{path}", self.address))
            .headers(self.headers.clone())
    }

    /// The status and the JSON body, which is null if there is none.
    pub async fn answer(request: RequestBuilder) -> (u16, Value) {
        let response = request.send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap_or_default())
    }

    pub async fn get(&self, path: &str, token: &str) -> (u16, Value) {
        Self::answer(self.request(Method::GET, path).bearer_auth(token)).await
    }

    pub async fn send(&self, method: Method, path: &str, token: &str, body: Value) -> (u16, Value) {
        Self::answer(self.request(method, path).bearer_auth(token).json(&body)).await
    }

    pub async fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        self.send(Method::POST, path, token, body).await
    }

    /// A new player's token.
    pub async fn player(&self, name: &str) -> String {
        self.create("/api/players", "", json!({ "name": name }), "token").await
    }

    /// A new room's code.
    pub async fn room(&self, token: &str, game: &str, options: Value) -> String {
        self.create("/api/rooms", token, json!({ "game": game, "options": options }), "room").await
    }

    pub async fn create(&self, path: &str, token: &str, body: Value, field: &str) -> String {
        let (status, body) = self.post(path, token, body).await;
        assert_eq!(status, 201, "{body}");
        body[field].as_str().unwrap().into()
    }

    /// A socket that has not said hello.
    pub async fn dial(&self, room: &str) -> Client {
        self.try_dial(room).await.unwrap()
    }

    pub async fn try_dial(
        &self,
        room: &str,
    ) -> Result<Client, tokio_tungstenite::tungstenite::Error> {
        Client::dial_with(self.address, room, self.headers.clone()).await
    }

    /// A socket that has been told the room, and the game if there is one.
    pub async fn enter(&self, room: &str, token: &str) -> Client {
        let mut client = self.dial(room).await;
        client.hello(token).await.expect("the server let us in");
        client
    }

    /// The same, with more fields in the hello.
    pub async fn enter_with(&self, room: &str, token: &str, hello: Value) -> Client {
        let mut client = self.dial(room).await;
        client.hello_with(token, hello).await.expect("the server let us in");
        client
    }

    /// A socket on a club that has been sent it, or the refusal.
    pub async fn follow(&self, club: &str, token: &str) -> Result<Client, Value> {
        self.follow_at(&format!("/api/clubs/{club}/ws"), token).await
    }

    /// The same, without the club's lists.
    pub async fn follow_briefly(&self, club: &str, token: &str) -> Result<Client, Value> {
        self.follow_at(&format!("/api/clubs/{club}/ws?brief=true"), token).await
    }

    /// The same as a page does, which is sent only the rows that change.
    pub async fn follow_changes(&self, club: &str, token: &str) -> Client {
        let path = format!("/api/clubs/{club}/ws");
        let mut client =
            Client::dial_path(self.address, &path, self.headers.clone()).await.unwrap();
        client.send(json!({ "type": "hello", "token": token, "changes": true })).await;
        client.next("club").await;
        client
    }

    async fn follow_at(&self, path: &str, token: &str) -> Result<Client, Value> {
        let mut client = Client::dial_path(self.address, path, self.headers.clone()).await.unwrap();
        client.hello(token).await.map(|()| client)
    }

    /// A new solo game, entered by its player.
    pub async fn solo(&self, token: &str, game: &str, options: Value) -> Client {
        self.enter(&self.room(token, game, options).await, token).await
    }

    /// A new player who enters a room.
    pub async fn visitor(&self, room: &str, name: &str) -> Client {
        self.enter(room, &self.player(name).await).await
    }
}
