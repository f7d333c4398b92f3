//! The floor that Tablée is measured against: a bare axum relay that commits the actions that Tablée
//! does, then answers with frames of the sizes asked for. It has no rules, tokens, limits or pings.

mod log;
#[path = "../../../server/src/store/db/pacing.rs"]
mod pacing;

use std::collections::HashMap;
use std::error::Error;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::sync::mpsc;

use self::log::Log;

const READ_BUFFER: usize = 4096;
const FRAMES_BEHIND: usize = 256;

struct Relay {
    log: Log,
    rooms: Mutex<HashMap<i64, Arc<Room>>>,
}

#[derive(Default)]
struct Room {
    position: AtomicU32,
    /// By seat: takes the size of each frame that the seat is owed.
    outboxes: [OnceLock<mpsc::Sender<usize>>; 2],
}

#[derive(Deserialize)]
struct Act {
    seq: u32,
    action: Box<RawValue>,
    /// Of the receipt, and of the opponent's frame or 0.
    sizes: [usize; 2],
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("name the SQLite file to create")?;
    let relay = Arc::new(Relay { log: Log::create(file.as_ref())?, rooms: Mutex::default() });
    let routes = Router::new().route("/rooms/{room}/{seat}", get(upgrade)).with_state(relay);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await?)
}

async fn upgrade(
    State(relay): State<Arc<Relay>>,
    Path((code, seat)): Path<(i64, usize)>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).on_upgrade(
        move |socket| async move {
            converse(&relay, code, seat, socket).await;
        },
    )
}

/// Ends at the first fault, which the generator sees as a closed socket.
async fn converse(relay: &Relay, code: i64, seat: usize, mut socket: WebSocket) -> Option<()> {
    let room = relay.rooms.lock().ok()?.entry(code).or_default().clone();
    let (outbox, mut owed) = mpsc::channel(FRAMES_BEHIND);
    room.outboxes.get(seat)?.set(outbox).ok()?;
    socket.send(r#"{"type":"room"}"#.into()).await.ok()?;
    let (mut seq, mut draft) = (0, Vec::new());
    loop {
        let bytes = tokio::select! {
            biased;
            bytes = owed.recv() => bytes?,
            message = socket.recv() => {
                let act: Act = serde_json::from_slice(&message?.ok()?.into_data()).ok()?;
                seq = act.seq + 1;
                draft.push(act.action);
                if act.sizes[1] > 0 {
                    let position = room.position.fetch_add(draft.len() as u32, Ordering::Relaxed);
                    relay.log.append(code, position, std::mem::take(&mut draft)).await?;
                    room.outboxes[1 - seat].get()?.try_send(act.sizes[1]).ok()?;
                }
                act.sizes[0]
            }
        };
        socket.send(frame(seq, bytes)).await.ok()?;
    }
}

fn frame(seq: u32, bytes: usize) -> Message {
    let head = format!(r#"{{"type":"state","seq":{seq},"view":""#);
    [&head, &"x".repeat(bytes.saturating_sub(head.len() + 2)), "\"}"].concat().into()
}
