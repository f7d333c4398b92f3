//! A real socket that keeps what it was last told, as a page does.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tablee_games::Dice;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, Message, client::IntoClientRequest, http::HeaderMap};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::PATIENCE;

pub struct Client {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub token: String,
    pub room: Value,
    pub state: Value,
    /// On a club's socket.
    pub club: Value,
    /// The game's history, put together from the frames.
    pub events: Vec<Value>,
    /// The actions that this socket alone holds, if they were played with [`Self::act`].
    pub draft: Vec<Value>,
    /// Every frame received, byte for byte.
    pub transcript: Vec<String>,
    pub close_code: Option<u16>,
    /// How many of the protocol's own pings it has read, and so answered.
    pub pings: usize,
}

impl Client {
    pub async fn dial(address: SocketAddr, room: &str) -> Result<Self, Error> {
        Self::dial_with(address, room, HeaderMap::new()).await
    }

    pub async fn dial_with(
        address: SocketAddr,
        room: &str,
        headers: HeaderMap,
    ) -> Result<Self, Error> {
        Self::dial_path(address, &format!("/api/rooms/{room}/ws"), headers).await
    }

    pub async fn dial_path(
        address: SocketAddr,
        path: &str,
        headers: HeaderMap,
    ) -> Result<Self, Error> {
        let mut request = format!("ws://{address}{path}").into_client_request()?;
        request.headers_mut().extend(headers);
        Ok(Self {
            socket: connect_async_with_config(request, None, true).await?.0,
            token: String::new(),
            room: Value::Null,
            state: Value::Null,
            club: Value::Null,
            events: Vec::new(),
            draft: Vec::new(),
            transcript: Vec::new(),
            close_code: None,
            pings: 0,
        })
    }

    /// Says hello and takes its answer. The error is the refusal, or null if the socket was cut.
    pub async fn hello(&mut self, token: &str) -> Result<(), Value> {
        self.hello_with(token, json!({})).await
    }

    /// The same, with more fields in the hello.
    pub async fn hello_with(&mut self, token: &str, mut hello: Value) -> Result<(), Value> {
        self.token = token.into();
        hello["type"] = "hello".into();
        hello["token"] = token.into();
        self.send(hello).await;
        let answer = self.receive().await.unwrap_or_default();
        if answer["type"] == "club" {
            return Ok(());
        }
        if answer["type"] != "room" {
            return Err(answer);
        }
        if self.room["phase"] != "waiting" {
            self.receive().await.ok_or(Value::Null)?;
        }
        Ok(())
    }

    /// A cut socket shows at the next read.
    pub async fn send_raw(&mut self, message: impl Into<Message>) {
        let _ = self.socket.send(message.into()).await;
    }

    pub async fn send(&mut self, message: Value) {
        self.send_raw(message.to_string()).await;
    }

    /// The next frame, or `None` once the socket has closed.
    pub async fn receive(&mut self) -> Option<Value> {
        loop {
            let message = tokio::time::timeout(PATIENCE, self.socket.next()).await;
            match message.expect("no frame came")?.ok()? {
                Message::Text(text) => return Some(self.take(text.to_string())),
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                Message::Ping(_) => self.pings += 1,
                _ => {}
            }
        }
    }

    fn take(&mut self, text: String) -> Value {
        let mut frame: Value = serde_json::from_str(&text).unwrap();
        self.transcript.push(text);
        if frame["changes"] == true {
            frame = crate::lean::rebuilt(&self.state, &frame);
        }
        if frame["type"] == "room" {
            self.room = frame.clone();
        } else if frame["type"] == "club" {
            self.club = crate::club::with_frame(&self.club, frame.clone());
        } else if frame["type"] == "state" {
            let from = frame["events_from"].as_u64().unwrap() as usize;
            assert!(self.state.is_null() || from <= self.events.len(), "a frame was lost");
            self.events.resize(from, Value::Null);
            self.events.extend(frame["events"].as_array().unwrap().iter().cloned());
            self.draft.truncate(frame["drafted"].as_u64().unwrap_or_default() as usize);
            self.state = frame.clone();
        }
        frame
    }

    /// Reads on to the next frame of this type. Any error on the way fails the test.
    pub async fn next(&mut self, kind: &str) -> Value {
        loop {
            let frame = self.receive().await.expect("the socket closed");
            if frame["type"] == kind {
                return frame;
            }
            assert_ne!(frame["type"], "error", "{frame}");
        }
    }

    /// Reads on until this holds.
    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let frame = self.receive().await.expect("the socket closed");
            assert_ne!(frame["type"], "error", "{frame}");
        }
    }

    /// Reads to the end, and gives the close code.
    pub async fn closed(&mut self) -> Option<u16> {
        while self.receive().await.is_some() {}
        self.close_code
    }

    /// Sends a message that must be refused, and gives the error's code.
    pub async fn refused(&mut self, message: Value) -> String {
        self.send(message).await;
        self.next("error").await["code"].as_str().unwrap().into()
    }

    /// Takes every frame that the room has sent so far, by waiting for a refusal behind them.
    pub async fn catch_up(&mut self) {
        // A draft answers an action by itself, so something else must go to the room and back.
        if self.state["turn"] == "cat" && self.state["seat"] == "cat" {
            self.refused(json!({ "type": "remove", "member": u32::MAX })).await;
        }
        let never_legal = json!({ "type": "act", "seq": u32::MAX, "action": null });
        if self.refused(never_legal).await == "stale" {
            self.next("state").await;
        }
    }

    /// Puts the page out of sight, or back, and waits until the room knows.
    pub async fn set_hidden(&mut self, hidden: bool) {
        self.send(json!({ "type": "visibility", "hidden": hidden })).await;
        self.catch_up().await;
    }

    pub fn code(&self) -> &str {
        self.room["room"].as_str().unwrap()
    }

    pub fn seq(&self) -> u64 {
        self.state["seq"].as_u64().unwrap()
    }

    pub fn legal(&self) -> &[Value] {
        self.state["legal"].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn is_over(&self) -> bool {
        !self.state["outcome"].is_null()
    }

    pub fn act_message(&self, action: &Value) -> Value {
        json!({ "type": "act", "seq": self.seq(), "action": action })
    }

    /// Plays an action and waits for its receipt.
    pub async fn act(&mut self, action: &Value) {
        let receipt = self.seq() + 1;
        self.send(self.act_message(action)).await;
        self.until(|client| client.seq() == receipt).await;
        if self.state["drafted"].as_u64() > Some(0) {
            self.draft.push(action.clone());
        }
    }

    pub async fn resign(&mut self) {
        self.send(json!({ "type": "resign" })).await;
        self.until(Self::is_over).await;
    }

    pub fn random_action(&self, dice: &mut Dice) -> Value {
        dice.pick(self.legal()).expect("it is our turn").clone()
    }

    /// The picture, whichever frames it came in.
    pub fn picture(&self) -> Value {
        let state = &self.state;
        json!([
            state["seat"],
            state["seq"],
            state["view"],
            state["legal"],
            state["outcome"],
            self.events
        ])
    }
}
