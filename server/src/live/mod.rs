//! Rooms in memory, each driven by one task, and the sockets that are joined to them.

mod audience;
mod bots;
mod chores;
mod driver;
mod errands;
mod frame;
mod json;
mod outlet;
mod relay;
mod socket;
mod wire;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal};
use tokio::sync::{mpsc, oneshot};

use self::audience::SocketId;
pub use self::errands::{Errand, forget, run_here, send, tell_rooms_of};
use self::outlet::Outlet;
pub use self::socket::{Arrival, serve_socket};
pub use self::wire::Wire;
use crate::app::App;
use crate::code::RoomCode;
use crate::store::{Node, Player};

/// A full inbox makes its senders wait, which slows down the sockets that fill it.
const INBOX: usize = 32;

/// What a room's task is asked to do.
enum Input {
    Request(Box<(Request, oneshot::Sender<Answer>)>),
    Message(SocketId, Box<ClientMessage>),
    Left(SocketId),
    Planned(Box<(bots::Decision, Vec<serde_json::Value>)>),
    /// A chore's name and its finding.
    Found(Box<(&'static str, serde_json::Value)>),
    Close(CloseCode),
}

#[derive(Clone)]
enum Request {
    Join(Player, Outlet),
    Errand(Errand),
}

/// The socket's id, for a join.
type Answer = Result<Option<SocketId>, Unmet>;

#[derive(Clone)]
enum Unmet {
    Refused(Refusal),
    /// Another node owns the room.
    Elsewhere(Node),
}

impl<T: Into<Refusal>> From<T> for Unmet {
    fn from(reason: T) -> Self {
        Self::Refused(reason.into())
    }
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

    pub fn holds(&self, room: RoomCode) -> bool {
        self.map().contains_key(&room)
    }

    /// Closes every socket, and takes every room out of memory.
    pub async fn close_all(&self, code: CloseCode) {
        let inboxes: Vec<Inbox> = self.map().values().cloned().collect();
        for inbox in inboxes {
            let _ = inbox.send(Input::Close(code)).await;
        }
    }
}

/// Asks something of a room, loading it if it is not in memory.
async fn ask(
    app: &Arc<App>,
    code: RoomCode,
    request: Request,
) -> Result<(Inbox, Option<SocketId>), Unmet> {
    // Later tries are for a room that left memory just as we came.
    for _ in 0..4 {
        let inbox = inbox_of(app, code)?;
        let (answer, answered) = oneshot::channel();
        let _ = inbox.send(Input::Request(Box::new((request.clone(), answer)))).await;
        tokio::select! {
            biased;
            Ok(answer) = answered => return Ok((inbox.clone(), answer?)),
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
