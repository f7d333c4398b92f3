//! The task that drives one room: check, commit to the store, and only then publish.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal};

use super::audience::{Audience, SocketId};
use super::chores::Chores;
use super::{Inbox, Input, Join, Listed};
use crate::app::App;
use crate::code::RoomCode;
use crate::room::{News, Room};

pub async fn run(mut listed: Listed, inbox: Inbox) {
    let app = listed.app.clone();
    let mut driver = match load(&app, listed.code).await {
        Ok(room) => Driver {
            app,
            inbox,
            room,
            audience: Audience::default(),
            chores: Chores::default(),
            lost: false,
        },
        Err(refusal) => {
            if let Some(Input::Join(join)) = listed.inputs.recv().await {
                let _ = join.answer.send(Err(refusal));
            }
            return;
        }
    };
    while let Some(input) = listed.inputs.recv().await {
        if driver.handle(input).await.is_break() {
            break;
        }
    }
}

async fn load(app: &App, code: RoomCode) -> Result<Room, Refusal> {
    let stored = app.store.load(code).await?.ok_or(ErrorCode::UnknownRoom)?;
    Ok(Room::load(code, stored)?)
}

struct Driver {
    app: Arc<App>,
    inbox: Inbox,
    room: Room,
    audience: Audience,
    chores: Chores,
    /// The room in memory may differ from the store, so nothing of it can be shown.
    lost: bool,
}

impl Driver {
    /// Breaks when the room should leave memory.
    async fn handle(&mut self, input: Input) -> ControlFlow<()> {
        match input {
            Input::Join(join) => self.join(*join).await,
            Input::Message(socket, message) => self.obey(socket, *message).await,
            Input::Left(socket) => self.audience.remove(&self.room, socket),
            Input::Renamed(player) => {
                self.room.rename(&player);
                let news = self.room.take_news();
                self.audience.publish(&self.room, news);
            }
            Input::Found(found) => {
                let (name, finding) = *found;
                self.room.receive(finding, self.app.context.now());
                if let Ok(news) = self.commit().await {
                    self.audience.publish(&self.room, news);
                }
                self.chores.finish(name);
            }
            Input::Stop => self.audience.close_all(CloseCode::Stopping),
        }
        if self.lost {
            self.audience.close_all(CloseCode::TryAgain);
        }
        self.audience.drop_stragglers(&self.room);
        if self.audience.is_empty() {
            return Break(());
        }
        self.chores.start(&self.room, &self.app.workers, &self.inbox);
        Continue(())
    }

    async fn join(&mut self, Join { player, outbox, answer }: Join) {
        let admitted = self.room.admit(&player, self.app.context.now());
        let joined = match (admitted, self.commit().await) {
            (Ok(member), Ok(news)) => Ok(self.audience.welcome(&self.room, member, outbox, news)),
            (Err(refusal), _) | (_, Err(refusal)) => Err(refusal),
        };
        if let Err(Ok(abandoned)) = answer.send(joined) {
            self.audience.remove(&self.room, abandoned);
        }
    }

    async fn obey(&mut self, socket: SocketId, message: ClientMessage) {
        let Some(member) = self.audience.member_at(socket) else { return };
        let executed = self.room.execute(member, message, &self.app.context);
        let committed = self.commit().await.map(|news| self.audience.publish(&self.room, news));
        if let Err(refusal) = executed.and(committed) {
            self.audience.refuse(socket, &refusal);
            if refusal.code == ErrorCode::Stale {
                self.audience.resend_state(&self.room, socket);
            }
        }
    }

    /// Saves what the room has recorded, and gives the news that may now be told.
    async fn commit(&mut self) -> Result<News, Refusal> {
        let news = self.room.take_news();
        let Some(append) = self.room.take_unsaved() else { return Ok(news) };
        match self.app.store.append(append).await {
            Ok(()) => Ok(news),
            // Boxed, so that the rare path does not weigh on every room in memory.
            Err(error) => Box::pin(self.recover(error.into())).await.map(|()| news),
        }
    }

    /// After a failed write only the store knows whether it happened, so the room is read again.
    async fn recover(&mut self, failure: Refusal) -> Result<(), Refusal> {
        let intended = self.room.position();
        let Ok(room) = load(&self.app, self.room.code()).await else {
            self.lost = true;
            return Err(ErrorCode::Unavailable.into());
        };
        self.room = room;
        if self.room.position() == intended { Ok(()) } else { Err(failure) }
    }
}
