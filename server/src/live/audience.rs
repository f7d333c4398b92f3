//! The sockets joined to one room, and the frames that each is owed.

use tablee_games::Detail;
use tablee_protocol::{ChatFrame, ChatLine, CloseCode, ErrorCode, Refusal, ServerMessage};

use super::outlet::{Outbox, Outlet};
use crate::environment::Moment;
use crate::limits::{SPECTATORS, TABS};
use crate::room::{HOST, MemberId, News, Presence, Room, Told};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u32);

struct Viewer {
    socket: SocketId,
    member: MemberId,
    /// `None` once it has closed or missed a frame, so that it never sees a gap.
    outbox: Option<Outbox>,
    told: Told,
}

impl Viewer {
    fn send(&mut self, message: &ServerMessage) {
        self.outbox.take_if(|outbox| !outbox.send(message));
    }

    fn send_state(&mut self, room: &Room, now: Moment) {
        if let Some(state) = room.state_frame(self.member, &mut self.told, now) {
            self.send(&ServerMessage::State(&state));
        }
    }

    fn close(&mut self, code: CloseCode) {
        if let Some(outbox) = self.outbox.take() {
            outbox.close(code);
        }
    }

    fn expel(&mut self, refusal: &Refusal) {
        self.send(&ServerMessage::Error(refusal));
        self.close(CloseCode::Refused);
    }
}

pub struct Audience {
    viewers: Vec<Viewer>,
    pub presence: Presence,
    sockets_ever: u32,
}

impl Audience {
    pub fn new(now: Moment) -> Self {
        Self { viewers: Vec::new(), presence: Presence::new(now.wall), sockets_ever: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    fn viewer(&mut self, socket: SocketId) -> Option<&mut Viewer> {
        self.viewers.iter_mut().find(|viewer| viewer.socket == socket && viewer.outbox.is_some())
    }

    pub fn member_at(&mut self, socket: SocketId) -> Option<MemberId> {
        self.viewer(socket).map(|viewer| viewer.member)
    }

    /// Whether there is room for one more socket of this member's, or of a newcomer's.
    pub fn check_room_for(&self, room: &Room, member: Option<MemberId>) -> Result<(), Refusal> {
        let watches = |member: &MemberId| room.seat_of(*member).is_none();
        let own = self.viewers.iter().filter(|viewer| Some(viewer.member) == member).count();
        let watching = self.viewers.iter().filter(|viewer| watches(&viewer.member)).count();
        match member.is_none_or(|member| watches(&member) && member != HOST) {
            _ if own >= TABS => Err(ErrorCode::TooManySockets.into()),
            true if watching >= SPECTATORS => Err(ErrorCode::RoomFull.into()),
            _ => Ok(()),
        }
    }

    /// Adds a socket and answers its hello, along with the news that its arrival made.
    pub fn welcome(
        &mut self,
        room: &Room,
        (member, outlet): (MemberId, Outlet),
        chat: Vec<ChatLine>,
        mut news: News,
        now: Moment,
    ) -> SocketId {
        self.sockets_ever = self.sockets_ever.wrapping_add(1);
        let socket = SocketId(self.sockets_ever);
        news.room |= self.presence.arrive(member);
        self.publish(room, news, now);
        let mut viewer =
            Viewer { socket, member, outbox: Some(Outbox(outlet)), told: Told::default() };
        viewer.send(&ServerMessage::Room(&room.room_frame(member, &self.presence, now)));
        viewer.send_state(room, now);
        if !chat.is_empty() {
            viewer.send(&ServerMessage::Chat(&ChatFrame { lines: chat }));
        }
        self.viewers.push(viewer);
        socket
    }

    /// Sends each viewer what changed for them, and nothing to the others.
    pub fn publish(&mut self, room: &Room, news: News, now: Moment) {
        let chat = news.chat.map(|line| ChatFrame { lines: vec![*line] });
        for viewer in &mut self.viewers {
            if news.room {
                // First, so that whoever has just lost the right to look is told nothing more.
                if let Err(refusal) = room.check_member(Some(viewer.member), now.wall) {
                    viewer.expel(&refusal);
                }
                viewer.send(&ServerMessage::Room(&room.room_frame(
                    viewer.member,
                    &self.presence,
                    now,
                )));
            }
            let own = news.state_for.is_some() && news.state_for == room.seat_of(viewer.member);
            if news.state_for_all || own {
                viewer.send_state(room, now);
            }
            if let Some(chat) = &chat {
                viewer.send(&ServerMessage::Chat(chat));
            }
        }
    }

    pub fn refuse(&mut self, socket: SocketId, refusal: &Refusal) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.send(&ServerMessage::Error(refusal));
        }
    }

    /// Sends one socket its state again, in a new detail if one is given.
    pub fn resend_state(
        &mut self,
        room: &Room,
        socket: SocketId,
        detail: Option<Detail>,
        now: Moment,
    ) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.told.detail = detail.unwrap_or(viewer.told.detail);
            viewer.send_state(room, now);
        }
    }

    pub fn left(&mut self, socket: SocketId) {
        if let Some(viewer) = self.viewer(socket) {
            viewer.outbox = None;
        }
    }

    pub fn disconnect(&mut self, member: MemberId, code: CloseCode) {
        self.viewers
            .iter_mut()
            .filter(|viewer| viewer.member == member)
            .for_each(|v| v.close(code));
    }

    pub fn close_all(&mut self, code: CloseCode) {
        self.viewers.drain(..).for_each(|mut viewer| viewer.close(code));
    }

    pub fn expel_all(&mut self, refusal: &Refusal) {
        self.viewers.drain(..).for_each(|mut viewer| viewer.expel(refusal));
    }

    /// Forgets the sockets that have gone, and tells the others who is now away.
    pub fn sweep(&mut self, room: &Room, now: impl Fn() -> Moment) {
        while let Some(gone) = self.viewers.iter().position(|viewer| viewer.outbox.is_none()) {
            let member = self.viewers.remove(gone).member;
            if self.viewers.iter().all(|viewer| viewer.member != member) {
                self.presence.leave(member, now().wall);
                self.publish(room, News { room: true, ..News::default() }, now());
            }
        }
    }
}
