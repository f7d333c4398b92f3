//! Follows a club in the store for as long as this node has a socket on it.
//!
//! Asking the store is how a node hears of what other nodes and rooms have changed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tablee_protocol::{ErrorCode, Refusal};
use tokio::sync::watch;
use tokio::time::Instant;

use super::{Clubs, Snapshot};
use crate::room::ClubCode;
use crate::runtime::{Tasks, every};

const CHECK_EVERY: Duration = Duration::from_millis(400);
/// For what changes with no new version: who is present, players' own names, the evening's end.
const REREAD_EVERY: Duration = Duration::from_secs(4);

/// `None` once the club is deleted.
type Latest = Option<Arc<Snapshot>>;

#[derive(Clone)]
pub struct Feeds {
    pub clubs: Clubs,
    tasks: Tasks,
    senders: Arc<Mutex<HashMap<ClubCode, watch::Sender<Latest>>>>,
}

impl Feeds {
    pub fn new(clubs: Clubs, tasks: Tasks) -> Self {
        Self { clubs, tasks, senders: Arc::default() }
    }

    fn senders(&self) -> MutexGuard<'_, HashMap<ClubCode, watch::Sender<Latest>>> {
        self.senders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wait for a change before reading it: what it holds at first may be old.
    pub fn follow(&self, club: ClubCode) -> watch::Receiver<Latest> {
        let mut senders = self.senders();
        let sender = senders.entry(club).or_insert_with(|| {
            let sender = watch::Sender::new(None);
            self.tasks.spawn_until_stop(self.clone().run(club, sender.clone()));
            sender
        });
        sender.subscribe()
    }

    async fn run(self, club: ClubCode, sender: watch::Sender<Latest>) {
        let mut ticks = every(CHECK_EVERY);
        let mut read_at = Instant::now();
        while self.is_followed(club, &sender) {
            let known = sender.borrow().as_ref().map(|latest| latest.stored.version);
            match self
                .read_if_changed(club, known.filter(|_| read_at.elapsed() < REREAD_EVERY))
                .await
            {
                Ok(None) => {}
                Ok(Some(snapshot)) => {
                    read_at = Instant::now();
                    sender.send_replace(Some(snapshot.into()));
                }
                Err(refusal) if refusal.code == ErrorCode::UnknownClub => {
                    drop(sender.send_replace(None))
                }
                // The store's failure is logged, and pages keep what they have.
                Err(_) => tokio::time::sleep(REREAD_EVERY).await,
            }
            ticks.tick().await;
        }
    }

    /// Under the lock, so that nobody subscribes to a feed that is ending.
    fn is_followed(&self, club: ClubCode, sender: &watch::Sender<Latest>) -> bool {
        let mut senders = self.senders();
        if sender.is_closed() {
            senders.remove(&club);
        }
        senders.contains_key(&club)
    }

    async fn read_if_changed(
        &self,
        club: ClubCode,
        known: Option<i64>,
    ) -> Result<Option<Snapshot>, Refusal> {
        if known.is_some() && self.clubs.store.club_version(club).await? == known {
            return Ok(None);
        }
        self.clubs.read(club).await.map(Some)
    }
}
