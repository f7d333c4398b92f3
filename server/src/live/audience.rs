//! The sockets joined to one room, and the frames that each is owed.

use axum::extract::ws::Utf8Bytes;
use tablee_protocol::{CloseCode, Refusal, ServerMessage};
use tokio::sync::mpsc;

use crate::room::{MemberId, News, Room, Told};

pub enum Outgoing {
    Frame(Utf8Bytes),
    Close(CloseCode),
}

/// Bounded, and never waited on. Dropping it closes the socket, which then resyncs.
pub type Outbox = mpsc::Sender<Outgoing>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u64);

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("a frame is plain data").into()
}

struct Viewer {
    socket: SocketId,
    member: MemberId,
    outbox: Outbox,
    told: Told,
    fell_behind: bool,
}

impl Viewer {
    fn send(&mut self, message: &ServerMessage) {
        // After one missed frame it gets no other, so that it never sees a gap.
        self.fell_behind =
            self.fell_behind || self.outbox.try_send(Outgoing::Frame(encode(message))).is_err();
    }

    fn send_room(&mut self, room: &Room, present: &[MemberId]) {
        self.send(&ServerMessage::Room(&room.room_frame(self.member, present)));
    }

    fn send_state(&mut self, room: &Room) {
        if let Some(state) = room.state_frame(self.member, &mut self.told) {
            self.send(&ServerMessage::State(&state));
        }
    }
}

#[derive(Default)]
pub struct Audience {
    viewers: Vec<Viewer>,
    /// The members with a socket, as last published, in order of arrival.
    present: Vec<MemberId>,
    sockets_ever: u64,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    pub fn member_at(&self, socket: SocketId) -> Option<MemberId> {
        self.viewers.iter().find(|viewer| viewer.socket == socket).map(|viewer| viewer.member)
    }

    /// Adds a socket and answers its hello, along with the news that its arrival made.
    pub fn welcome(
        &mut self,
        room: &Room,
        member: MemberId,
        outbox: Outbox,
        news: News,
    ) -> SocketId {
        self.sockets_ever += 1;
        let socket = SocketId(self.sockets_ever);
        let arrives = !self.present.contains(&member);
        if arrives {
            self.present.push(member);
        }
        self.publish(room, News { room: news.room || arrives, ..news });
        let mut viewer =
            Viewer { socket, member, outbox, told: Told::default(), fell_behind: false };
        viewer.send_room(room, &self.present);
        viewer.send_state(room);
        self.viewers.push(viewer);
        socket
    }

    pub fn remove(&mut self, room: &Room, socket: SocketId) {
        if let Some(member) = self.member_at(socket) {
            self.viewers.retain(|viewer| viewer.socket != socket);
            if self.viewers.iter().all(|viewer| viewer.member != member) {
                self.present.retain(|&present| present != member);
                self.publish(room, News { room: true, ..News::default() });
            }
        }
    }

    /// Sends each viewer what changed for them, and nothing to the others.
    pub fn publish(&mut self, room: &Room, news: News) {
        for viewer in &mut self.viewers {
            if news.room {
                viewer.send_room(room, &self.present);
            }
            let own = news.state_for.is_some() && news.state_for == room.seat_of(viewer.member);
            if news.state_for_all || own {
                viewer.send_state(room);
            }
        }
    }

    pub fn refuse(&mut self, socket: SocketId, refusal: &Refusal) {
        if let Some(viewer) = self.viewers.iter_mut().find(|viewer| viewer.socket == socket) {
            viewer.send(&ServerMessage::Error(refusal));
        }
    }

    pub fn resend_state(&mut self, room: &Room, socket: SocketId) {
        if let Some(viewer) = self.viewers.iter_mut().find(|viewer| viewer.socket == socket) {
            viewer.send_state(room);
        }
    }

    pub fn drop_stragglers(&mut self, room: &Room) {
        while let Some(late) = self.viewers.iter().find(|viewer| viewer.fell_behind) {
            self.remove(room, late.socket);
        }
    }

    pub fn close_all(&mut self, code: CloseCode) {
        for viewer in self.viewers.drain(..) {
            let _ = viewer.outbox.try_send(Outgoing::Close(code));
        }
    }
}
