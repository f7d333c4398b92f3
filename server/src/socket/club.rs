//! The life of one socket on a club: it keeps its member present, and is sent the club as it changes.

use std::convert::Infallible;
use std::time::Duration;

use tablee_protocol::{ClientMessage, CloseCode, Club, ErrorCode, Refusal, ServerMessage};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_util::sync::CancellationToken;

use super::client::{ClientSocket, End};
use super::hello::{Hello, await_hello};
use super::parse::parse;
use super::session::PING_EVERY;
use crate::clubs::{Feeds, Snapshot, brief};
use crate::room::{ClubCode, PlayerId};
use crate::runtime::every;
use crate::store::Membership;

/// A third of the time for which a member counts as present.
const MARK_EVERY: Duration = Duration::from_secs(10);

pub struct ClubSocket {
    pub feeds: Feeds,
    pub club: ClubCode,
    pub is_brief: bool,
}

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
        let clubs = &self.feeds.clubs;
        let player = self.check(hello).await.map_err(End::Refuse)?;
        let mut feed = self.feeds.follow(self.club);
        let first = clubs.read(self.club).await.map_err(End::Refuse)?;
        let version = first.stored.version;
        let mut sent = self.view(&first, player).ok_or(End::Refuse(ErrorCode::NotInClub.into()))?;
        drop(first);
        client.send(&ServerMessage::Club(&sent)).await?;

        let mut marks = every(MARK_EVERY);
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                changed = feed.changed() => {
                    changed.map_err(|_| End::Close(CloseCode::TryAgain))?;
                    let latest = feed.borrow_and_update().clone();
                    if latest.as_ref().is_some_and(|latest| latest.stored.version < version) {
                        continue;
                    }
                    let view = latest.and_then(|latest| self.view(&latest, player));
                    if view.as_ref() != Some(&sent) {
                        // The token may have been revoked since.
                        self.check(hello).await.map_err(End::Refuse)?;
                        sent = view.ok_or(End::Close(CloseCode::TryAgain))?;
                        client.send(&ServerMessage::Club(&sent)).await?;
                    }
                }
                received = client.receive() => match parse(&received?) {
                    Ok(ClientMessage::Ping) => client.send(&ServerMessage::Pong).await?,
                    Ok(_) => {}
                    Err(refusal) => client.send(&ServerMessage::Error(&refusal)).await?,
                },
                _ = marks.tick(), if !hello.only_watches => {
                    self.check(hello).await.map_err(End::Refuse)?;
                    if let Err(error) = clubs.mark_present(self.club, player).await {
                        tracing::warn!("a club's member may be shown as away: {error}");
                    }
                }
                _ = pings.tick() => client.ping().await?,
            }
        }
    }

    fn view(&self, club: &Snapshot, player: PlayerId) -> Option<Club> {
        club.view(player).map(|view| if self.is_brief { brief(view) } else { view })
    }

    /// The player, if their token holds and they are a member.
    async fn check(&self, hello: &Hello) -> Result<PlayerId, Refusal> {
        let store = &self.feeds.clubs.store;
        let player = store.authenticate(&hello.token, "").await?.id;
        let membership = store.membership(self.club, player).await?;
        if membership == Membership::Outsider && store.club_name(self.club).await?.is_none() {
            return Err(ErrorCode::UnknownClub.into());
        }
        membership.check().map(|()| player)
    }
}
