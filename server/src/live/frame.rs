//! Makes WebSocket text frames, in a buffer that each thread keeps.
//!
//! The socket library would copy each into a buffer of the socket's own, which then stays as large
//! as the largest frame for as long as the socket is open.

use std::cell::Cell;

use tablee_protocol::ServerMessage;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::json;

const LONGEST_HEADER: usize = 10;

thread_local! {
    static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

pub fn with_frame<T>(message: &ServerMessage, send: impl FnOnce(&[u8]) -> T) -> T {
    framed(|payload| json::write(message, payload).expect("a frame is plain data"), send)
}

pub fn with_text_frame<T>(text: &str, send: impl FnOnce(&[u8]) -> T) -> T {
    framed(|payload| payload.extend_from_slice(text.as_bytes()), send)
}

fn framed<T>(fill: impl FnOnce(&mut Vec<u8>), send: impl FnOnce(&[u8]) -> T) -> T {
    let mut buffer = BUFFER.take();
    buffer.resize(LONGEST_HEADER, 0);
    fill(&mut buffer);
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() };
    let length = (buffer.len() - LONGEST_HEADER) as u64;
    let frame = &mut buffer[LONGEST_HEADER - header.len(length)..];
    header.format(length, &mut &mut *frame).expect("there is room for the header");
    let sent = send(frame);
    BUFFER.set(buffer);
    sent
}
