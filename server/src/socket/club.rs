//! The life of one socket on a club: it keeps its member present, and is sent the club as it changes.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tablee_protocol::{ClientMessage, CloseCode, ErrorCode, Refusal, ServerMessage};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_util::sync::CancellationToken;

use super::client::{ClientSocket, End};
use super::hello::{Hello, await_hello};
use super::parse::parse;
use super::session::PING_EVERY;
use crate::clubs::{Clubs, News, Picture, SharedFrame};
use crate::room::{ClubCode, PlayerId};
use crate::runtime::every;

/// A third of the time for which a member counts as present.
const MARK_EVERY: Duration = Duration::from_secs(10);

pub struct ClubSocket {
    pub clubs: Clubs,
    pub club: ClubCode,
    pub is_brief: bool,
}

/// `None` for the projector.
type Reader = Option<PlayerId>;

impl ClubSocket {
    pub async fn run(self, mut client: Box<ClientSocket>, stopping: CancellationToken) {
        let serving = async {
            let hello = await_hello(&mut client, &stopping).await?;
            self.serve(&mut client, &hello).await
        };
        let Err(end) = stopping
            .run_until_cancelled(serving)
            .await
            .unwrap_or(Err(End::Close(CloseCode::Stopping)));
        client.close(end).await;
    }

    async fn serve(&self, client: &mut ClientSocket, hello: &Hello) -> Result<Infallible, End> {
        let mut feed = self.clubs.follow(self.club);
        let mut sent = self.clubs.read(self.club).await.map_err(End::Refuse)?;
        let reader = match sent.stored.projector.is_some_and(|key| hello.token.is_of(key)) {
            true => None,
            false => Some(self.authenticate(hello).await.map_err(End::Refuse)?),
        };
        self.check(&sent, hello, reader).await.map_err(End::Refuse)?;
        let you = reader.and_then(|player| sent.you(player));
        client.queue_text(
            match self.is_brief {
                true => SharedFrame::brief(&sent).text_for(you),
                false => sent.whole().text_for(you),
            }
            .as_bytes(),
        );

        let mut marks = every(MARK_EVERY);
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            client.flush().await?;
            tokio::select! {
                changed = feed.changed() => {
                    changed.map_err(|_| End::Close(CloseCode::TryAgain))?;
                    let news = feed.borrow_and_update().clone();
                    let news = news.ok_or(End::Refuse(ErrorCode::UnknownClub.into()))?;
                    self.tell(client, hello, reader, &mut sent, &news).await.map_err(End::Refuse)?;
                }
                received = client.receive() => match parse(&received?) {
                    Ok(ClientMessage::Ping) => client.queue(&ServerMessage::Pong),
                    Ok(_) => {}
                    Err(refusal) => client.queue(&ServerMessage::Error(&refusal)),
                },
                _ = marks.tick(), if reader.is_some() && !hello.only_watches => {
                    let player = self.authenticate(hello).await.map_err(End::Refuse)?;
                    if let Err(error) = self.clubs.mark_present(self.club, player).await {
                        tracing::warn!("a club's member may be shown as away: {error}");
                    }
                }
                _ = pings.tick() => client.ping().await?,
            }
        }
    }

    /// Queues what the socket has yet to hear, if it may still hear it.
    async fn tell(
        &self,
        client: &mut ClientSocket,
        hello: &Hello,
        reader: Reader,
        sent: &mut Arc<Picture>,
        News { picture, since }: &News,
    ) -> Result<(), Refusal> {
        if picture.serial <= sent.serial {
            return Ok(());
        }
        self.check(picture, hello, reader).await?;
        let before = std::mem::replace(sent, picture.clone());
        let [you_before, you] =
            [&before, picture].map(|it| reader.and_then(|player| it.you(player)));
        let text = if self.is_brief {
            let has_changed = you != you_before || picture.facts != before.facts;
            has_changed.then(|| SharedFrame::brief(picture).text_for(you))
        } else {
            // Only a socket that is new or slow needs changes of its own.
            let own;
            let changes = match since {
                Some((serial, changes)) if *serial == before.serial => changes,
                _ => {
                    own = SharedFrame::changes(&before, picture);
                    &own
                }
            };
            match changes {
                None if you == you_before => None,
                _ if !hello.wants_changes => Some(picture.whole().text_for(you)),
                None => Some(SharedFrame::no_changes(picture).text_for(you)),
                Some(changes) => Some(changes.text_for(you)),
            }
        };
        if let Some(text) = text {
            if reader.is_some() {
                // The token may have been revoked since.
                self.authenticate(hello).await?;
            }
            client.queue_text(text.as_bytes());
        }
        Ok(())
    }

    async fn authenticate(&self, hello: &Hello) -> Result<PlayerId, Refusal> {
        Ok(self.clubs.store.authenticate(&hello.token, "").await?.id)
    }

    /// Refuses a reader who may not see this picture.
    async fn check(&self, picture: &Picture, hello: &Hello, reader: Reader) -> Result<(), Refusal> {
        match reader {
            None if picture.stored.projector.is_some_and(|key| hello.token.is_of(key)) => Ok(()),
            None => Err(ErrorCode::UnknownProjector.into()),
            Some(player) if picture.you(player).is_some() => Ok(()),
            Some(player) => {
                self.clubs.store.club_name(self.club).await?.ok_or(ErrorCode::UnknownClub)?;
                self.clubs.store.membership(self.club, player).await?.check()?;
                // They have joined since the picture was made.
                Err(ErrorCode::Unavailable.into())
            }
        }
    }
}
