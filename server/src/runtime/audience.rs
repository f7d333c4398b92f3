//! The sockets joined to one room, and the frames that each is owed.

use tablee_games::Detail;
use tablee_protocol::{ChatFrame, ChatLine, CloseCode, ErrorCode, Refusal, ServerMessage};

use super::clock::Clock;
use super::inbox::{Joiner, SocketId};
use super::subscriber::Subscriber;
use crate::room::limits::{SOCKETS_PER_MEMBER, SPECTATORS};
use crate::room::{MemberId, Moment, PendingBroadcast, Presence, Room, SendCursor};
use crate::store::TokenHash;

struct JoinedSocket {
    socket: SocketId,
    member: MemberId,
    token: TokenHash,
    is_hidden: bool,
    subscriber: Subscriber,
    cursor: SendCursor,
}

impl JoinedSocket {
    fn send_room(&mut self, room: &Room, presence: &Presence, now: Moment) {
        self.subscriber.send(&ServerMessage::Room(&room.room_frame(self.member, presence, now)));
    }

    fn send_state(&mut self, room: &Room, now: Moment) {
        if let Some(state) = room.state_frame(self.member, &mut self.cursor, now) {
            self.subscriber.send(&ServerMessage::State(&state));
        }
    }

    fn expel(&mut self, refusal: &Refusal) {
        self.subscriber.send(&ServerMessage::Error(refusal));
        self.subscriber.close(CloseCode::Refused);
    }
}

pub struct Audience {
    viewers: Vec<JoinedSocket>,
    pub presence: Presence,
    last_socket: SocketId,
}

impl Audience {
    pub fn new(now: Moment) -> Self {
        Self { viewers: Vec::new(), presence: Presence::new(now), last_socket: SocketId(0) }
    }

    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    fn viewer(&mut self, socket: SocketId) -> Option<&mut JoinedSocket> {
        self.viewers
            .iter_mut()
            .find(|viewer| viewer.socket == socket && viewer.subscriber.is_open())
    }

    pub fn member_at(&mut self, socket: SocketId) -> Option<MemberId> {
        self.viewer(socket).map(|viewer| viewer.member)
    }

    /// Whether one more socket of this member's, or of a newcomer's, is within the limits.
    pub fn check_capacity(&self, room: &Room, member: Option<MemberId>) -> Result<(), Refusal> {
        let own = self.viewers.iter().filter(|viewer| Some(viewer.member) == member);
        if own.count() >= SOCKETS_PER_MEMBER {
            return Err(ErrorCode::TooManySockets.into());
        }
        let is_spectator = member.is_none_or(|member| !room.hosts_or_plays(member));
        let watching = self.viewers.iter().filter(|viewer| room.seat_of(viewer.member).is_none());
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
        broadcast.room |= !self.presence.has(member);
        self.presence.arrive(member);
        self.publish(room, broadcast, now);

        self.last_socket = SocketId(self.last_socket.0.wrapping_add(1));
        let mut viewer = JoinedSocket {
            socket: self.last_socket,
            member,
            token: joiner.token,
            is_hidden: joiner.is_hidden,
            subscriber: Subscriber::new(joiner.sink),
            cursor: SendCursor::default(),
        };
        viewer.send_room(room, &self.presence, now);
        viewer.send_state(room, now);
        if !chat.is_empty() {
            viewer.subscriber.send(&ServerMessage::Chat(&ChatFrame { lines: chat }));
        }
        self.viewers.push(viewer);
        self.update_hidden(member);
        self.last_socket
    }

    /// Sends each viewer what changed for them, and nothing to the others.
    pub fn publish(&mut self, room: &Room, broadcast: PendingBroadcast, now: Moment) {
        let chat = broadcast.chat.map(|line| ChatFrame { lines: vec![*line] });
        for viewer in &mut self.viewers {
            if broadcast.room {
                // First, so that whoever has just lost the right to look is told nothing more.
                if let Err(refusal) = room.check_member(Some(viewer.member), now) {
                    viewer.expel(&refusal);
                }
                viewer.send_room(room, &self.presence, now);
            }
            let seat = room.seat_of(viewer.member);
            if broadcast.state_for_all || seat.is_some() && broadcast.state_for == seat {
                viewer.send_state(room, now);
            }
            if let Some(chat) = &chat {
                viewer.subscriber.send(&ServerMessage::Chat(chat));
            }
        }
    }

    pub fn send_error(&mut self, socket: SocketId, refusal: &Refusal) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.subscriber.send(&ServerMessage::Error(refusal));
        }
    }

    pub fn send_error_to_all(&mut self, refusal: &Refusal) {
        for viewer in &mut self.viewers {
            viewer.subscriber.send(&ServerMessage::Error(refusal));
        }
    }

    pub fn set_detail(&mut self, socket: SocketId, detail: Detail) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.cursor.detail = detail;
        }
    }

    pub fn set_hidden(&mut self, socket: SocketId, is_hidden: bool) {
        let Some(viewer) = self.viewer(socket) else { return };
        viewer.is_hidden = is_hidden;
        let member = viewer.member;
        self.update_hidden(member);
    }

    fn update_hidden(&mut self, member: MemberId) {
        let mut own = self.viewers.iter().filter(|viewer| viewer.member == member);
        self.presence.set_hidden(member, own.all(|viewer| viewer.is_hidden));
    }

    pub fn resend_state(&mut self, room: &Room, socket: SocketId, now: Moment) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.send_state(room, now);
        }
    }

    pub fn disconnect(&mut self, socket: SocketId) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.subscriber.close(CloseCode::TryAgain);
        }
    }

    /// Closes this member's sockets, except those that were opened with a token in `valid`.
    pub fn disconnect_member(&mut self, member: MemberId, valid: &[TokenHash]) {
        for viewer in &mut self.viewers {
            if viewer.member == member && !valid.contains(&viewer.token) {
                viewer.subscriber.close(CloseCode::TryAgain);
            }
        }
    }

    pub fn close_all(&mut self, code: CloseCode) {
        self.viewers.drain(..).for_each(|mut viewer| viewer.subscriber.close(code));
    }

    pub fn expel_all(&mut self, refusal: &Refusal) {
        self.viewers.drain(..).for_each(|mut viewer| viewer.expel(refusal));
    }

    /// Drops the sockets that have closed, and tells the others who is now away.
    pub fn remove_closed(&mut self, room: &Room, clock: &Clock) {
        while let Some(closed) = self.viewers.iter().position(|viewer| !viewer.subscriber.is_open())
        {
            let member = self.viewers.remove(closed).member;
            self.update_hidden(member);
            if self.viewers.iter().all(|viewer| viewer.member != member) {
                let now = clock.now();
                self.presence.leave(member, now);
                self.publish(room, PendingBroadcast { room: true, ..Default::default() }, now);
            }
        }
    }
}
