//! One socket of the generator. It reads only the first bytes of a frame.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Fallible;

const READ_BUFFER: usize = 8 * 1024;
const COLYSEUS_JOINED: u8 = 10;
/// Colyseus's code for raw bytes, then the message's type.
const COLYSEUS_HEADER: [u8; 2] = [17, 0];

pub struct Line {
    socket: WebSocketStream<TcpStream>,
    is_colyseus: bool,
}

pub struct Frame(Bytes);

impl Frame {
    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    fn json(&self) -> &[u8] {
        self.0.strip_prefix(&COLYSEUS_HEADER).unwrap_or(&self.0)
    }

    fn is_state(&self) -> bool {
        self.json().starts_with(br#"{"type":"state""#)
    }

    fn after(&self, text: &str) -> Option<&[u8]> {
        let at = self.0.windows(text.len()).position(|window| window == text.as_bytes())?;
        Some(&self.0[at + text.len()..])
    }

    pub fn contains(&self, text: &str) -> bool {
        self.after(text).is_some()
    }

    pub fn seq(&self) -> Option<u32> {
        let digits = self.after(r#""seq":"#)?.iter().take_while(|byte| byte.is_ascii_digit());
        Some(digits.fold(0, |seq, digit| seq * 10 + u32::from(digit - b'0')))
    }
}

impl Line {
    pub async fn dial(address: SocketAddr, path: &str) -> Fallible<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let url = format!("ws://{address}{path}");
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        Ok(Self { socket, is_colyseus: false })
    }

    /// Goes through Colyseus's handshake, and speaks its format from then on.
    pub async fn join_colyseus(&mut self) -> Fallible {
        if self.message().await?.first() != Some(&COLYSEUS_JOINED) {
            return Err("Colyseus refused a seat".into());
        }
        self.is_colyseus = true;
        Ok(self.socket.send(vec![COLYSEUS_JOINED].into()).await?)
    }

    pub async fn send(&mut self, json: impl Into<String>) -> Fallible {
        let message = match self.is_colyseus {
            true => Message::binary([&COLYSEUS_HEADER, json.into().as_bytes()].concat()),
            false => Message::text(json.into()),
        };
        Ok(self.socket.send(message).await?)
    }

    /// Answers pings while it waits. Safe to cancel, as are all the reads built on it.
    async fn message(&mut self) -> Fallible<Bytes> {
        loop {
            match self.socket.next().await.ok_or("a socket ended")?? {
                Message::Close(reason) => return Err(format!("closed: {reason:?}").into()),
                Message::Ping(_) | Message::Pong(_) => {}
                message => return Ok(message.into_data()),
            }
        }
    }

    /// The next `room` or `state`. Any other frame is a fault.
    pub async fn frame(&mut self) -> Fallible<Frame> {
        let frame = Frame(self.message().await?);
        if frame.is_state() || frame.json().starts_with(br#"{"type":"room""#) {
            return Ok(frame);
        }
        Err(format!("the server sent {}", String::from_utf8_lossy(&frame.0)).into())
    }

    pub async fn state(&mut self) -> Fallible<Frame> {
        loop {
            let frame = self.frame().await?;
            if frame.is_state() {
                return Ok(frame);
            }
        }
    }
}
