//! When each device was last seen. Requests note it in memory, and upkeep saves it now and then.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::room::Millis;
use crate::room::time::SECOND;
use crate::store::{Store, StoreError, TokenHash};

/// A device costs at most one write in this time.
const GRAIN: Millis = 5 * 60 * SECOND;
/// After a restart every device dials at once, and moves must not wait behind them all.
const SAVED_AT_ONCE: usize = 200;

#[derive(Default)]
struct Sighting {
    /// The time that the store held.
    saved_at: Option<Millis>,
    label: String,
}

/// By the token's hash. They are in order, so that two nodes lock rows in the same one.
#[derive(Default)]
pub struct Sightings(Mutex<BTreeMap<String, Sighting>>);

impl Sightings {
    fn all(&self) -> MutexGuard<'_, BTreeMap<String, Sighting>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, token: &TokenHash, saved_at: Option<Millis>, label: &str) {
        let mut all = self.all();
        let sighting = all.entry(token.0.clone()).or_default();
        sighting.saved_at = saved_at;
        if !label.is_empty() {
            sighting.label = label.into();
        }
    }

    fn take_due(&self, now: Millis) -> Vec<(String, Sighting)> {
        let mut all = self.all();
        all.retain(|_, sighting| sighting.saved_at.is_none_or(|at| (now - at).abs() >= GRAIN));
        std::iter::from_fn(|| all.pop_first()).take(SAVED_AT_ONCE).collect()
    }
}

impl Store {
    /// To be called every few seconds. What it fails to save is noted again at the next request.
    pub async fn save_sightings(&self, now: Millis) -> Result<(), StoreError> {
        let save = "UPDATE tokens SET seen_at = $2, label = COALESCE(NULLIF($3, ''), label)
                    WHERE hash = $1";
        let due = self.sightings.take_due(now).into_iter();
        let saves: Vec<_> = due.map(|(hash, seen)| sql!(save, hash, now, seen.label)).collect();
        // Not `write`, since nobody asked for it.
        if saves.is_empty() { Ok(()) } else { self.database.write(saves).await }
    }
}
