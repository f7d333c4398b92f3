//! Rooms in memory, each driven by one task, and the sockets that are joined to them.

mod audience;
mod chores;
mod driver;
mod socket;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tablee_protocol::{ClientMessage, ErrorCode, Refusal};
use tokio::sync::{mpsc, oneshot};

use self::audience::{Outbox, SocketId};
pub use self::socket::serve_socket;
use crate::app::App;
use crate::code::RoomCode;
use crate::store::Player;

/// A full inbox makes its senders wait, which slows down the sockets that fill it.
const INBOX: usize = 32;

/// What a room's task is asked to do.
enum Input {
    Join(Box<Join>),
    Message(SocketId, Box<ClientMessage>),
    Left(SocketId),
    Renamed(Box<Player>),
    /// A chore's name and its finding.
    Found(Box<(&'static str, serde_json::Value)>),
    Stop,
}

struct Join {
    player: Player,
    outbox: Outbox,
    answer: oneshot::Sender<Result<SocketId, Refusal>>,
}

type Inbox = mpsc::Sender<Input>;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<RoomCode, Inbox>>);

impl Rooms {
    fn map(&self) -> MutexGuard<'_, HashMap<RoomCode, Inbox>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count(&self) -> usize {
        self.map().len()
    }

    /// Shows a new name in a room, if that room is in memory.
    pub async fn rename(&self, room: RoomCode, player: &Player) {
        let inbox = self.map().get(&room).cloned();
        if let Some(inbox) = inbox {
            let _ = inbox.send(Input::Renamed(Box::new(player.clone()))).await;
        }
    }

    pub async fn stop(&self) {
        let inboxes: Vec<Inbox> = self.map().values().cloned().collect();
        for inbox in inboxes {
            let _ = inbox.send(Input::Stop).await;
        }
    }
}

/// Joins a room, loading it if it is not in memory.
async fn join(
    app: &Arc<App>,
    code: RoomCode,
    player: Player,
    outbox: Outbox,
) -> Result<(Inbox, SocketId), Refusal> {
    // A second try is for a room that left memory just as we came.
    for _ in 0..2 {
        let inbox = inbox_of(app, code)?;
        let (answer, answered) = oneshot::channel();
        let join = Join { player: player.clone(), outbox: outbox.clone(), answer };
        let _ = inbox.send(Input::Join(Box::new(join))).await;
        tokio::select! {
            biased;
            Ok(joined) = answered => return Ok((inbox.clone(), joined?)),
            () = inbox.closed() => {}
        }
    }
    Err(ErrorCode::Unavailable.into())
}

fn inbox_of(app: &Arc<App>, code: RoomCode) -> Result<Inbox, Refusal> {
    let mut rooms = app.rooms.map();
    if app.stopping.is_cancelled() {
        return Err(ErrorCode::Unavailable.into());
    }
    let inbox = rooms.entry(code).or_insert_with(|| {
        let (inbox, inputs) = mpsc::channel(INBOX);
        app.tasks.spawn(driver::run(Listed { app: app.clone(), code, inputs }, inbox.clone()));
        inbox
    });
    Ok(inbox.clone())
}

/// A room's place in the list. Dropping it, even in a panic, takes the room out of memory.
struct Listed {
    app: Arc<App>,
    code: RoomCode,
    inputs: mpsc::Receiver<Input>,
}

impl Drop for Listed {
    fn drop(&mut self) {
        self.app.rooms.map().remove(&self.code);
    }
}
