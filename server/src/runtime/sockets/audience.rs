//! The sockets joined to one room, and the frames that each is owed.

use std::sync::Arc;

use tablee_protocol::{ChatFrame, CloseCode, ErrorCode, Refusal, ServerMessage, StateText};

use super::subscriber::{SocketId, Subscriber, Update};
use crate::room::limits::{SOCKETS_PER_MEMBER, SPECTATORS};
use crate::room::{MemberId, Moment, PendingBroadcast, PlayerId, Presence, Room, SendCursor};
use crate::runtime::clock::Clock;
use crate::store::TokenHash;

pub struct Audience {
    sockets: Vec<Subscriber>,
    pub presence: Presence,
    last_socket: u32,
}

impl Audience {
    pub fn new(now: Moment) -> Self {
        Self { sockets: Vec::new(), presence: Presence::new(now), last_socket: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    pub fn get(&mut self, socket: SocketId) -> Option<&mut Subscriber> {
        self.sockets.iter_mut().find(|joined| joined.socket == socket)
    }

    pub fn next_socket(&mut self) -> SocketId {
        self.last_socket = self.last_socket.wrapping_add(1);
        SocketId(self.last_socket)
    }

    /// Whether one more socket of this member's, or of a newcomer's, is within the limits.
    pub fn check_capacity(&self, room: &Room, member: Option<MemberId>) -> Result<(), Refusal> {
        let own =
            self.sockets.iter().filter(|joined| member.is_some() && joined.viewer.member == member);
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
        mut joined: Subscriber,
        chat: ChatFrame,
        mut broadcast: PendingBroadcast,
        now: Moment,
    ) {
        let member = joined.viewer.member;
        if let Some(member) = member.filter(|_| !joined.viewer.only_watches) {
            broadcast.room |= !self.presence.has(member);
            self.presence.arrive(member);
        }
        self.publish(room, broadcast, now);

        joined.send_frame(&ServerMessage::Room(&room.room_frame(
            joined.viewer,
            &self.presence,
            now,
        )));
        joined.send_state(room, now);
        if !chat.lines.is_empty() {
            joined.send_frame(&ServerMessage::Chat(&chat));
        }
        self.sockets.push(joined);
        if let Some(member) = member {
            self.update_hidden(member);
        }
    }

    /// Sends each viewer their own picture of what has changed.
    pub fn publish(&mut self, room: &Room, broadcast: PendingBroadcast, now: Moment) {
        let chat = broadcast.chat.map(|line| ChatFrame { lines: vec![line] });
        // Spectators who have been sent the same so far get the same state, which is made once.
        let mut shared: Vec<([SendCursor; 2], Arc<StateText>)> = Vec::new();
        for joined in &mut self.sockets {
            if broadcast.room {
                // First, so that whoever has just lost the right to look is told nothing more.
                if let Err(refusal) = room.check_member(joined.viewer.member, now) {
                    joined.expel(&refusal);
                }
                let frame = room.room_frame(joined.viewer, &self.presence, now);
                joined.send_frame(&ServerMessage::Room(&frame));
            }
            if broadcast.state {
                let before = joined.cursor;
                if room.seat_shown_to(joined.viewer).is_some() {
                    joined.send_state(room, now);
                } else if let Some(([_, after], state)) = shared.iter().find(|it| it.0[0] == before)
                {
                    joined.cursor = *after;
                    joined.send(Update::State(state.clone()));
                } else if let Some(state) = room.state_frame(joined.viewer, &mut joined.cursor, now)
                {
                    let state = Arc::new(StateText::new(&state));
                    shared.push(([before, joined.cursor], state.clone()));
                    joined.send(Update::State(state));
                }
            }
            if let Some(chat) = chat.as_ref().filter(|_| joined.viewer.member.is_some()) {
                joined.send_frame(&ServerMessage::Chat(chat));
            }
        }
    }

    pub fn send_error_to_all(&mut self, refusal: &Refusal) {
        self.sockets
            .iter_mut()
            .for_each(|joined| joined.send_frame(&ServerMessage::Error(refusal)));
    }

    /// Call it when one of this member's sockets has come, gone, or changed its `is_hidden`.
    pub fn update_hidden(&mut self, member: MemberId) {
        let is_hidden = self.sockets_of(member).all(|joined| joined.is_hidden);
        self.presence.set_hidden(member, is_hidden);
    }

    /// Those that make a member present.
    fn sockets_of(&self, member: MemberId) -> impl Iterator<Item = &Subscriber> {
        self.sockets
            .iter()
            .filter(move |it| it.viewer.member == Some(member) && !it.viewer.only_watches)
    }

    /// Closes this player's sockets, except those that were opened with a token in `valid`.
    pub fn disconnect_player(&mut self, player: PlayerId, valid: &[TokenHash]) {
        for joined in &mut self.sockets {
            if joined.player == Some(player) && !valid.contains(&joined.token) {
                joined.close(CloseCode::TryAgain);
            }
        }
    }

    /// Closes this player's sockets for good, or with `None` the projectors'.
    pub fn expel(&mut self, player: Option<PlayerId>, refusal: &Refusal) {
        let theirs = self.sockets.iter_mut().filter(|joined| joined.player == player);
        theirs.for_each(|joined| joined.expel(refusal));
    }

    pub fn close_all(&mut self, code: CloseCode) {
        self.sockets.drain(..).for_each(|mut joined| joined.close(code));
    }

    pub fn expel_all(&mut self, refusal: &Refusal) {
        self.sockets.drain(..).for_each(|mut joined| joined.expel(refusal));
    }

    /// Drops the sockets that have closed, and tells the others who is now away.
    pub fn remove_closed(&mut self, room: &Room, clock: &Clock) {
        while let Some(closed) = self.sockets.iter().position(|joined| !joined.is_open()) {
            let Some(member) = self.sockets.remove(closed).viewer.member else { continue };
            self.update_hidden(member);
            if self.presence.has(member) && self.sockets_of(member).next().is_none() {
                let now = clock.now();
                self.presence.leave(member, now);
                self.publish(room, PendingBroadcast { room: true, ..Default::default() }, now);
            }
        }
    }
}
