//! The sockets joined to one room, and the frames that each is owed.

use tablee_games::Detail;
use tablee_protocol::{ChatFrame, ChatLine, CloseCode, ErrorCode, Refusal, ServerMessage};

use super::clock::Clock;
use super::delay::Delay;
use super::inbox::{Joiner, SocketId};
use super::joined::{JoinedSocket, SpectatorFrames};
use crate::room::limits::{SOCKETS_PER_MEMBER, SPECTATORS};
use crate::room::{MemberId, Moment, PendingBroadcast, PlayerId, Presence, Room, Viewer};
use crate::store::TokenHash;

pub struct Audience {
    sockets: Vec<JoinedSocket>,
    pub presence: Presence,
    last_socket: SocketId,
    delay: Option<Delay>,
}

impl Audience {
    pub fn new(now: Moment) -> Self {
        Self {
            sockets: Vec::new(),
            presence: Presence::new(now),
            last_socket: SocketId(0),
            delay: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    fn open_socket(&mut self, socket: SocketId) -> Option<&mut JoinedSocket> {
        self.sockets
            .iter_mut()
            .find(|joined| joined.socket == socket && joined.subscriber.is_open())
    }

    pub fn viewer_at(&mut self, socket: SocketId) -> Option<Viewer> {
        self.open_socket(socket).map(|joined| joined.viewer)
    }

    /// Holds for all that is sent until the next call.
    pub fn set_delay(&mut self, room: &Room, delay: Option<Delay>) {
        self.delay = delay;
        self.sockets.iter_mut().for_each(|joined| joined.set_delay(room, delay));
    }

    fn time_shown(&self, now: Moment) -> Moment {
        self.delay.map_or(now, Delay::time_shown)
    }

    /// Whether one more socket of this member's, or of a newcomer's, is within the limits.
    pub fn check_capacity(&self, room: &Room, member: Option<MemberId>) -> Result<(), Refusal> {
        let own = self.sockets.iter().filter(|joined| Some(joined.viewer.member) == member);
        if own.count() >= SOCKETS_PER_MEMBER {
            return Err(ErrorCode::TooManySockets.into());
        }
        let is_spectator = member.is_none_or(|member| !room.hosts_or_plays(member));
        let watching =
            self.sockets.iter().filter(|joined| room.seat_shown_to(joined.viewer).is_none());
        if is_spectator && watching.count() >= SPECTATORS {
            return Err(ErrorCode::RoomFull.into());
        }
        Ok(())
    }

    /// Tells the others of an arrival, along with `broadcast`, and then answers its hello.
    pub fn add(
        &mut self,
        room: &Room,
        member: MemberId,
        joiner: Joiner,
        chat: Vec<ChatLine>,
        mut broadcast: PendingBroadcast,
        now: Moment,
    ) -> SocketId {
        if !joiner.only_watches {
            broadcast.room |= !self.presence.has(member);
            self.presence.arrive(member);
        }
        self.publish(room, broadcast, now);

        let now = self.time_shown(now);
        self.last_socket = SocketId(self.last_socket.0.wrapping_add(1));
        let mut joined = JoinedSocket::new(self.last_socket, member, joiner);
        joined.set_delay(room, self.delay);
        joined.send_room(room.room_frame(joined.viewer, &self.presence, now));
        joined.send_state(room, now);
        if !chat.is_empty() {
            joined.subscriber.send(&ServerMessage::Chat(&ChatFrame { lines: chat }));
        }
        // Most rooms have two sockets, and a list would make room for four.
        self.sockets.reserve_exact(1);
        self.sockets.push(joined);
        self.update_hidden(member);
        self.last_socket
    }

    /// Sends each viewer what changed for them, and nothing to the others.
    pub fn publish(&mut self, room: &Room, broadcast: PendingBroadcast, now: Moment) {
        let now = self.time_shown(now);
        let chat = broadcast.chat.map(|line| ChatFrame { lines: vec![*line] });
        let mut for_spectators = SpectatorFrames::default();
        for joined in &mut self.sockets {
            if broadcast.room {
                // First, so that whoever has just lost the right to look is told nothing more.
                if let Err(refusal) = room.check_member(Some(joined.viewer.member), now) {
                    joined.expel(&refusal);
                }
                joined.send_room(room.room_frame(joined.viewer, &self.presence, now));
            }
            let seat = room.seat_shown_to(joined.viewer);
            if seat.is_some() && (broadcast.state_for_all || broadcast.state_for == seat) {
                joined.send_state(room, now);
            } else if broadcast.state_for_all {
                joined.send_shared_state(room, &mut for_spectators, now);
            }
            if let Some(chat) = &chat {
                joined.subscriber.send(&ServerMessage::Chat(chat));
            }
        }
    }

    pub fn send_error(&mut self, socket: SocketId, refusal: &Refusal) {
        if let Some(joined) = self.open_socket(socket) {
            joined.subscriber.send(&ServerMessage::Error(refusal));
        }
    }

    pub fn send_error_to_all(&mut self, refusal: &Refusal) {
        for joined in &mut self.sockets {
            joined.subscriber.send(&ServerMessage::Error(refusal));
        }
    }

    pub fn set_detail(&mut self, socket: SocketId, detail: Detail) {
        if let Some(joined) = self.open_socket(socket) {
            joined.cursor.detail = detail;
        }
    }

    pub fn set_hidden(&mut self, socket: SocketId, is_hidden: bool) {
        let Some(joined) = self.open_socket(socket) else { return };
        joined.is_hidden = is_hidden;
        let member = joined.viewer.member;
        self.update_hidden(member);
    }

    fn update_hidden(&mut self, member: MemberId) {
        let mut own = self.sockets.iter().filter(|joined| joined.makes_present(member));
        self.presence.set_hidden(member, own.all(|joined| joined.is_hidden));
    }

    pub fn resend_state(&mut self, room: &Room, socket: SocketId, now: Moment) {
        let now = self.time_shown(now);
        if let Some(joined) = self.open_socket(socket) {
            joined.send_state(room, now);
        }
    }

    pub fn disconnect(&mut self, socket: SocketId) {
        if let Some(joined) = self.open_socket(socket) {
            joined.subscriber.close(CloseCode::TryAgain);
        }
    }

    /// Closes this player's sockets, except those that were opened with a token in `valid`.
    pub fn disconnect_player(&mut self, player: PlayerId, valid: &[TokenHash]) {
        for joined in &mut self.sockets {
            if joined.player == player && !valid.contains(&joined.token) {
                joined.subscriber.close(CloseCode::TryAgain);
            }
        }
    }

    pub fn close_all(&mut self, code: CloseCode) {
        self.sockets.drain(..).for_each(|mut joined| joined.subscriber.close(code));
    }

    pub fn expel_all(&mut self, refusal: &Refusal) {
        self.sockets.drain(..).for_each(|mut joined| joined.expel(refusal));
    }

    /// Drops the sockets that have closed, and tells the others who is now away.
    pub fn remove_closed(&mut self, room: &Room, clock: &Clock) {
        while let Some(closed) = self.sockets.iter().position(|joined| !joined.subscriber.is_open())
        {
            let member = self.sockets.remove(closed).viewer.member;
            self.update_hidden(member);
            if self.presence.has(member)
                && !self.sockets.iter().any(|joined| joined.makes_present(member))
            {
                let now = self.time_shown(clock.now());
                self.presence.leave(member, now);
                self.publish(room, PendingBroadcast { room: true, ..Default::default() }, now);
            }
        }
    }
}
