//! What a room does for a socket: lets it in, and answers its messages.

use futures_channel::mpsc;
use tablee_protocol::{
    ChatFrame, ChatLine, ClientMessage, ErrorCode, Refusal, RefusedMessage, ServerMessage,
};

use super::driver::Driver;
use super::inbox::{FromSocket, Joiner, RoomHandle};
use crate::limits::FRAMES_BEHIND;
use crate::room::{MemberId, Millis, Player, SendCursor, Viewer};
use crate::runtime::sockets::subscriber::{SocketId, Subscriber, Update};

impl Driver {
    pub async fn join(&mut self, joiner: Joiner) -> Result<RoomHandle, Refusal> {
        let player = joiner.player.as_ref().map(|player| player.id);
        let (member, lines) = match joiner.player.clone() {
            Some(player) => self.admit(player, &joiner).await?,
            None => {
                self.services.store.check_projector_at(self.room.code(), &joiner.token).await?;
                self.audience.check_capacity(&self.room, None)?;
                (None, Vec::new())
            }
        };
        let broadcast = self.commit().await?;
        let now = self.services.clock.now();
        self.last_used_at = Some(now.uptime);

        let (socket, (sender, updates)) =
            (self.audience.next_socket(), mpsc::channel(FRAMES_BEHIND));
        let mut cursor = SendCursor::default();
        cursor.set_aids(joiner.wants_aids);
        let subscriber = Subscriber {
            socket,
            viewer: Viewer { member, only_watches: joiner.only_watches || member.is_none() },
            player,
            token: joiner.token,
            is_hidden: joiner.is_hidden,
            cursor,
            updates: sender,
        };
        self.audience.add(&self.room, subscriber, ChatFrame { lines }, broadcast, now);
        if let Some(member) = member {
            self.drop_alerts_if_looking(member).await;
        }
        Ok(RoomHandle { inbox: self.inbox.clone(), socket, updates })
    }

    /// Gives the member that the player acts as, and the chat so far.
    async fn admit(
        &mut self,
        mut player: Player,
        joiner: &Joiner,
    ) -> Result<(Option<MemberId>, Vec<ChatLine>), Refusal> {
        let (store, code) = (&self.services.store, self.room.code());
        let now = self.services.clock.now();
        // First, so that somebody who may not enter learns nothing, not even that the room is full.
        if self.room.club().is_some() {
            store.membership_at(code, Some(player.id)).await?.check()?;
            player = store.player_in(code, player.id).await?.ok_or(ErrorCode::BadToken)?;
            self.room.readmit(player.id, now)?;
        }
        self.room.check_access(Some(player.id), now)?;
        self.audience.check_capacity(&self.room, self.room.member_of(player.id))?;
        let lines = if self.room.has_chat() { store.chat(code).await? } else { Vec::new() };
        let member = self.room.admit(&player, now)?;
        let member = self.room.acting_member(member, joiner.seat);
        if !joiner.is_hidden && !joiner.only_watches {
            self.room.mark_seen(member, now)?;
        }
        Ok((Some(member), lines))
    }

    pub async fn answer(&mut self, socket: SocketId, message: FromSocket) {
        let is_draft = matches!(message, FromSocket::Draft(_));
        let refused = match message {
            FromSocket::Draft(_) | FromSocket::Message(ClientMessage::Act { .. }) => {
                Some(RefusedMessage::Act)
            }
            FromSocket::Message(ClientMessage::Chat { .. }) => Some(RefusedMessage::Chat),
            FromSocket::Message(_) => None,
        };
        let carried_out = self.carry_out(socket, message).await;
        let Some(joined) = self.audience.get(socket) else { return };
        if let Err(refusal) = carried_out {
            // A refused draft needs a new copy of the game.
            let needs_state = refusal.code == ErrorCode::Stale || is_draft && !self.must_unload;
            joined.send_frame(&ServerMessage::Error(&Refusal { refused, ..refusal }));
            if needs_state {
                joined.send_state(&self.room, self.services.clock.now());
            }
        }
        joined.send(Update::Answered);
    }

    async fn carry_out(&mut self, socket: SocketId, message: FromSocket) -> Result<(), Refusal> {
        let Some(joined) = self.audience.get(socket) else { return Ok(()) };
        let context = self.services.context();
        if let FromSocket::Message(ClientMessage::Aids { on }) = message {
            joined.cursor.set_aids(on);
            joined.send_state(&self.room, context.now);
            return Ok(());
        }
        let Viewer { member: Some(member), only_watches: false } = joined.viewer else {
            return Err(ErrorCode::NotSeated.into());
        };
        match message {
            FromSocket::Message(ClientMessage::Visibility { hidden, untouched_ms }) => {
                joined.is_hidden = hidden;
                return self.note_visibility(member, untouched_ms.unwrap_or_default().into()).await;
            }
            FromSocket::Draft(draft) => {
                let cursor = draft.cursor;
                self.room.play_draft(member, draft, context.now)?;
                joined.cursor = cursor;
            }
            FromSocket::Message(message) => {
                if let (ClientMessage::Chat { .. }, Some(club)) = (&message, self.room.club())
                    && !self.services.store.club_allows_chat(club).await?
                {
                    return Err(ErrorCode::ChatIsOff.into());
                }
                self.room.execute(member, message, &self.audience.presence, &context)?;
            }
        }
        self.commit_and_publish().await
    }

    async fn note_visibility(
        &mut self,
        member: MemberId,
        untouched: Millis,
    ) -> Result<(), Refusal> {
        let now = self.services.clock.now();
        self.audience.update_hidden(member);
        if self.audience.presence.is_looking(member) {
            self.room.mark_seen(member, now)?;
            self.commit_and_publish().await?;
            self.drop_alerts_if_looking(member).await;
        } else if let Some(alert) = self.room.take_unseen_alert(member, now.uptime - untouched) {
            self.services.store.queue_alert(self.room.code(), alert).await?;
            self.services.alert_queued.notify_one();
        }
        Ok(())
    }

    /// An alert that still waits, as when its service is down, is not for someone who has come back.
    async fn drop_alerts_if_looking(&mut self, member: MemberId) {
        let is_looking = self.audience.presence.is_looking(member);
        if let Some(player) = self.room.alerted_player(member).filter(|_| is_looking)
            && let Err(error) = self.services.store.drop_alerts(self.room.code(), player).await
        {
            tracing::warn!("a player may get an alert that they no longer need: {error}");
        }
    }
}
