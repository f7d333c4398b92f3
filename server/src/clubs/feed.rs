//! Keeps a club's picture in memory while it is in use on this node, and tells sockets of changes.
//!
//! Asking the store is how a node hears of what other nodes and rooms have changed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tablee_protocol::{ErrorCode, Refusal};
use tokio::sync::watch;

use super::{Clubs, Picture, SharedFrame};
use crate::room::time::SECOND;
use crate::room::{ClubCode, Millis};
use crate::runtime::every;

const CHECK_EVERY: Duration = Duration::from_millis(400);
/// For what changes with no new version: who is present, and the evening's end.
const REREAD_AFTER: Millis = 4 * SECOND;
/// A page reads the club and then dials, and a class does so over some seconds.
const CHECKS_KEPT_UNUSED: u32 = 25;

pub struct News {
    pub picture: Arc<Picture>,
    /// The serial of the last news, and what has changed since, if anything.
    pub since: Option<(u64, Option<SharedFrame>)>,
}

pub struct Feed {
    /// Locked while the next is read, so that all who ask at once share one reading.
    latest: tokio::sync::Mutex<Option<Arc<Picture>>>,
    /// `None` before the first news, and once the club is deleted.
    news: watch::Sender<Option<Arc<News>>>,
}

pub type Feeds = Arc<Mutex<HashMap<ClubCode, Arc<Feed>>>>;

impl Clubs {
    fn feeds(&self) -> MutexGuard<'_, HashMap<ClubCode, Arc<Feed>>> {
        self.feeds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It stays alive for as long as the receiver does.
    fn feed(&self, club: ClubCode) -> (Arc<Feed>, watch::Receiver<Option<Arc<News>>>) {
        let mut feeds = self.feeds();
        let feed = feeds.entry(club).or_insert_with(|| {
            let feed = Arc::new(Feed { latest: Default::default(), news: Default::default() });
            self.tasks.spawn_until_stop(self.clone().publish(club, feed.clone()));
            feed
        });
        (feed.clone(), feed.news.subscribe())
    }

    /// Wait for a change before reading it: what it holds at first may be old.
    pub fn follow(&self, club: ClubCode) -> watch::Receiver<Option<Arc<News>>> {
        self.feed(club).1
    }

    /// It holds every change that was saved before the call.
    pub async fn read(&self, club: ClubCode) -> Result<Arc<Picture>, Refusal> {
        let (feed, _in_use) = self.feed(club);
        self.refresh(club, &feed).await
    }

    async fn refresh(&self, club: ClubCode, feed: &Feed) -> Result<Arc<Picture>, Refusal> {
        let version = self.store.club_version(club).await?.ok_or(ErrorCode::UnknownClub)?;
        let mut latest = feed.latest.lock().await;
        let now = self.clock.now();
        if let Some(latest) = &*latest
            && latest.stored.version >= version
            && now.uptime - latest.at.uptime < REREAD_AFTER
        {
            return Ok(latest.clone());
        }
        let stored = self.store.club(club).await?.ok_or(ErrorCode::UnknownClub)?;
        let picture = Picture::read(&self.store, stored, latest.as_deref(), now).await?;
        Ok(latest.insert(picture.into()).clone())
    }

    async fn publish(self, club: ClubCode, feed: Arc<Feed>) {
        let mut ticks = every(CHECK_EVERY);
        let mut unused = 0;
        loop {
            ticks.tick().await;
            {
                // Under the lock, so that nobody subscribes to a feed that is ending.
                let mut feeds = self.feeds();
                unused = if feed.news.is_closed() { unused + 1 } else { 0 };
                if unused > CHECKS_KEPT_UNUSED {
                    return drop(feeds.remove(&club));
                }
            }
            if unused > 0 {
                continue;
            }
            let last = feed.news.borrow().as_ref().map(|news| news.picture.clone());
            match self.refresh(club, &feed).await {
                Ok(picture) if last.as_ref().is_some_and(|last| last.serial == picture.serial) => {}
                Ok(picture) => {
                    let since =
                        last.map(|last| (last.serial, SharedFrame::changes(&last, &picture)));
                    feed.news.send_replace(Some(News { picture, since }.into()));
                }
                Err(refusal) if refusal.code == ErrorCode::UnknownClub => {
                    drop(feed.news.send_replace(None))
                }
                // The store's failure is logged, and pages keep what they have.
                Err(_) => tokio::time::sleep(CHECK_EVERY * 10).await,
            }
        }
    }
}
