//! Takes the last traces of deleted players out of the store's files, while nobody is playing.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use crate::limits::Limits;
use crate::store::{PlayerChange, Scrub, Store, StoreError};

/// With no write for this long, the sockets that are open belong to pages that nobody is using.
const LULL: Duration = Duration::from_secs(10 * 60);
/// The next rebuild is put off for this many times as long as the last took, to spare the disk.
const REST_AFTER_REBUILD: u32 = 20;

pub struct Erasure {
    store: Store,
    limits: Arc<Limits>,
    writes: watch::Receiver<()>,
    last_write_at: Instant,
    next_rebuild_at: Instant,
}

impl Erasure {
    pub fn new(store: Store, limits: Arc<Limits>) -> Self {
        let now = Instant::now();
        Self { writes: store.writes(), store, limits, last_write_at: now, next_rebuild_at: now }
    }

    /// To be called every few seconds. It gives way to the first write that anyone asks for.
    pub async fn rebuild_if_idle(&mut self) -> Result<(), StoreError> {
        if self.writes.borrow_and_update().has_changed() {
            self.last_write_at = Instant::now();
            return Ok(());
        }
        let is_idle = self.limits.sockets_open() == 0 || self.last_write_at.elapsed() > LULL;
        let began = Instant::now();
        if !is_idle || began < self.next_rebuild_at || !self.store.needs_rebuild().await? {
            return Ok(());
        }
        let rebuilt = tokio::select! {
            biased;
            _ = self.writes.changed() => return Ok(()),
            rebuilt = self.store.scrub(Scrub::Rebuild) => rebuilt,
        };
        self.next_rebuild_at = Instant::now() + began.elapsed() * REST_AFTER_REBUILD;
        rebuilt?;
        self.store.finish_rebuild().await
    }
}

/// For a server that has closed every socket.
pub async fn rebuild_before_stopping(store: &Store) -> Result<(), StoreError> {
    let changes = store.pending_changes().await?;
    let is_deleting = changes.iter().any(|&(_, change)| change == PlayerChange::Deleted);
    if is_deleting || store.needs_rebuild().await? {
        store.scrub(Scrub::Rebuild).await?;
        store.finish_rebuild().await?;
    }
    Ok(())
}
