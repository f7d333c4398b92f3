//! Slow work that belongs to no room in memory: a finished game's review, and a daily's target.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use serde_json::json;
use tablee_games::{Setup, review};
use tablee_protocol::{ErrorCode, Refusal, ReplayFile, ReviewState};

use super::registry::Rooms;
use crate::room::{Day, RoomCode};

/// These only choose the pool: both kinds of work are bounded by counts.
const REVIEW_BUDGET: Duration = Duration::from_secs(2);
const TARGET_BUDGET: Duration = Duration::from_millis(100);
const REVIEWS_WAITING: usize = 200;

/// The percentage done of each review that is under way.
#[derive(Default)]
pub struct Reviews(Mutex<HashMap<(RoomCode, u32), Arc<AtomicU8>>>);

impl Reviews {
    fn lock(&self) -> MutexGuard<'_, HashMap<(RoomCode, u32), Arc<AtomicU8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rooms {
    /// The review of this finished game if it is ready. If not, sees that it is under way.
    pub async fn review(
        &self,
        room: RoomCode,
        number: u32,
        file: ReplayFile,
    ) -> Result<ReviewState, Refusal> {
        let services = self.services.clone();
        let key = (room, number);
        // Read first: a review leaves this list only once it is in the store.
        let percent = services.reviews.lock().get(&key).map(|done| done.load(Ordering::Relaxed));
        if let Some(percent) = percent {
            return Ok(ReviewState::Working { percent });
        }
        if let Some(review) = services.store.review(room, number).await? {
            return Ok(ReviewState::Done(review));
        }
        let done = Arc::new(AtomicU8::new(0));
        {
            let mut under_way = services.reviews.lock();
            if under_way.len() >= REVIEWS_WAITING {
                return Err(ErrorCode::Unavailable.into());
            }
            if !Arc::ptr_eq(under_way.entry(key).or_insert_with(|| done.clone()), &done) {
                return Ok(ReviewState::Working { percent: 0 });
            }
        }
        let reviewed = services.workers.run(REVIEW_BUDGET, move |_| {
            review::review(&file, &mut |percent| done.store(percent, Ordering::Relaxed))
        });
        self.tasks.spawn_until_stop(async move {
            match reviewed.await {
                Some(Ok(review)) => {
                    if let Err(error) = services.store.save_review(room, number, &review).await {
                        tracing::warn!("a review will have to be worked out again: {error}");
                    }
                }
                _ => tracing::error!("a finished game could not be reviewed"),
            }
            services.reviews.lock().remove(&key);
        });
        Ok(ReviewState::Working { percent: 0 })
    }

    pub fn shared_jobs(&self) -> Counter {
        self.services.workers.shared_runs.clone()
    }

    /// The score of the day's bot after each action, for a game that has one.
    pub async fn target_pace(&self, setup: Setup, day: Day) -> Option<Vec<u64>> {
        let seed = day.seed(&self.services.daily_key, setup.game);
        let key = format!("target {} {day}", setup.game.name());
        let play = move |_: &mut dyn FnMut() -> bool| json!(setup.target_pace(seed));
        serde_json::from_value(self.services.workers.run_once(&key, TARGET_BUDGET, play).await?)
            .ok()
    }
}
