//! Everything that can be sent to a room's task.

use futures_channel::{mpsc, oneshot};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Outcome, Refusal, Seat};

use crate::room::{FinishedDraft, Player, PlayerId};
use crate::runtime::sockets::subscriber::{SocketId, Update};
use crate::store::{Expiry, Node, TokenHash};

/// Unbounded, since each sender waits for its answer before it sends more.
pub type Inbox = mpsc::UnboundedSender<Input>;
pub type Reply<T> = oneshot::Sender<Result<T, RequestError>>;

pub enum Input {
    Join(Joiner, Reply<RoomHandle>),
    Message(SocketId, FromSocket),
    /// A socket has dropped its updates.
    Left,
    Command(RoomCommand, Reply<()>),
    Close(CloseCode),
}

pub enum FromSocket {
    Message(ClientMessage),
    Draft(FinishedDraft),
}

/// A socket that has said hello with a valid token.
#[derive(Clone)]
pub struct Joiner {
    /// `None` for a club's projector.
    pub player: Option<Player>,
    pub token: TokenHash,
    /// Its page is out of sight.
    pub is_hidden: bool,
    /// As `spectator`, `seat` and `aids` in the hello.
    pub only_watches: bool,
    pub seat: Option<Seat>,
    pub wants_aids: bool,
}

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
    /// A club's organiser voids the game unless it has ended. An unanswered challenge is deleted.
    End,
    /// A club's organiser gives the game this result.
    Rule(Outcome),
    /// The club's projector link has been revoked.
    DropProjectors,
    Delete,
    /// If the room has still expired: abandon a game in progress, or else delete the room.
    Expire(Expiry),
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

/// A socket's end of the room that it has joined. Dropping it leaves the room.
///
/// Sending fails only if the room has left memory, and that has ended the updates already.
pub struct RoomHandle {
    pub(in crate::runtime) inbox: Inbox,
    pub(in crate::runtime) socket: SocketId,
    pub(in crate::runtime) updates: mpsc::Receiver<Update>,
}

impl RoomHandle {
    /// The room answers with [`Update::Answered`].
    pub fn send(&self, message: FromSocket) {
        self.inbox.unbounded_send(Input::Message(self.socket, message)).ok();
    }

    /// Safe to cancel.
    pub async fn next_update(&mut self) -> Update {
        self.updates.next().await.unwrap_or(Update::Close(CloseCode::TryAgain))
    }
}

impl Drop for RoomHandle {
    fn drop(&mut self) {
        self.updates.close();
        self.inbox.unbounded_send(Input::Left).ok();
    }
}
