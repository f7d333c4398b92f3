//! Everything that can be sent to a room's task.

use std::sync::Arc;

use futures_util::future::{FutureExt, OptionFuture};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, Seat};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::clock::Clock;
use super::delay::Stamp;
use super::subscriber::FrameSink;
use crate::room::{BotDecision, Player, PlayerId};
use crate::store::{Expiry, Node, TokenHash};

/// Boxed, since each room's channel keeps 32 slots.
pub type Inbox = mpsc::Sender<Box<Stamped>>;

pub struct Stamped {
    pub input: Input,
    /// `None` for what the server sends of its own accord.
    pub asked: Option<Stamp>,
}

pub enum Input {
    Join(Box<Request<Joiner, SocketId>>),
    Message(SocketId, ClientMessage),
    Left(SocketId),
    Command(Box<Request<RoomCommand, ()>>),
    Planned(BotPlan),
    Found(Finding),
    Close(CloseCode),
}

impl Input {
    pub fn asked_now(self, clock: &Clock) -> Box<Stamped> {
        Box::new(Stamped { input: self, asked: Some(Stamp::now(clock)) })
    }

    pub fn unasked(self) -> Box<Stamped> {
        Box::new(Stamped { input: self, asked: None })
    }
}

pub struct Request<Body, Reply> {
    pub body: Body,
    pub reply: oneshot::Sender<Result<Reply, RequestError>>,
}

/// A socket that has said hello with a valid token.
#[derive(Clone)]
pub struct Joiner {
    pub player: Player,
    pub token: TokenHash,
    /// Its page is out of sight.
    pub is_hidden: bool,
    /// As `spectator`, `seat` and `changes` in the hello.
    pub only_watches: bool,
    pub seat: Option<Seat>,
    pub wants_changes: bool,
    pub sink: Arc<dyn FrameSink>,
}

/// Numbers the sockets of one room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(pub u32);

/// What the server itself asks of a room. Each is safe to repeat. Nodes send these to each other.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum RoomCommand {
    /// Do whatever has fallen due.
    Wake,
    /// Read this player's name again.
    Rename(PlayerId),
    /// Close this player's sockets whose token has been revoked.
    CheckTokens(PlayerId),
    /// This player's data is being deleted.
    Erase(PlayerId),
    /// The challenged player declines, or the host withdraws, which deletes the room.
    DropChallenge(PlayerId),
    /// This player is no longer in the room's club.
    ShutOut(PlayerId),
    /// A club's organiser ends the game, with no result.
    Abandon,
    Delete,
    /// If the room has still expired: abandon a game in progress, or else delete the room.
    Expire(Expiry),
}

pub struct BotPlan {
    pub decision: BotDecision,
    /// `None` if the bot panicked.
    pub actions: Option<Vec<Value>>,
}

/// The result of a background job.
pub struct Finding {
    pub game_number: u32,
    pub job: &'static str,
    /// `None` if the job panicked.
    pub value: Option<Value>,
}

#[derive(Clone)]
pub enum RequestError {
    Refused(Refusal),
    /// The room's log was read and does not replay, so asking again will not help.
    Unloadable(Refusal),
    /// Another node owns the room.
    Elsewhere(Node),
}

impl<T: Into<Refusal>> From<T> for RequestError {
    fn from(reason: T) -> Self {
        Self::Refused(reason.into())
    }
}

impl RequestError {
    pub fn into_refusal(self) -> Refusal {
        match self {
            Self::Refused(refusal) | Self::Unloadable(refusal) => refusal,
            Self::Elsewhere(_) => ErrorCode::Unavailable.into(),
        }
    }
}

/// A socket's end of the room that it has joined.
///
/// Sending fails only if the room has left memory, and that has closed the socket already.
pub struct RoomHandle {
    pub(super) inbox: Inbox,
    pub(super) socket: SocketId,
    pub(super) clock: Arc<Clock>,
}

impl RoomHandle {
    /// Not an `async fn`, whose future would take room for a message and a wait in every idle socket.
    pub fn send(&self, message: ClientMessage) -> impl Future<Output = ()> {
        let stamped = Input::Message(self.socket, message).asked_now(&self.clock);
        let waiting = match self.inbox.try_send(stamped) {
            Err(TrySendError::Full(stamped)) => Some(Box::pin(self.inbox.send(stamped))),
            Ok(()) | Err(TrySendError::Closed(_)) => None,
        };
        OptionFuture::from(waiting).map(drop)
    }

    pub async fn leave(&self) {
        self.inbox.send(Input::Left(self.socket).asked_now(&self.clock)).await.ok();
    }
}
