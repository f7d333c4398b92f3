//! Threads for slow work, so that the solver and the bots never hold up a room.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

/// Work with a longer budget has a lane of its own, so that nobody waits behind it for a hint.
const QUICK: Duration = Duration::from_secs(1);
/// With more than so many jobs waiting, budgets shrink, which keeps the wait short.
const EASY_QUEUE: u32 = 4;

/// Takes the moment by which it should stop.
type Job = Box<dyn FnOnce(Instant) + Send>;

struct Lane {
    // Unbounded, since a room in memory has at most one job of each kind here.
    queue: mpsc::Sender<(Duration, Job)>,
    waiting: Arc<AtomicU32>,
}

pub struct Workers {
    quick: Lane,
    long: Lane,
}

impl Workers {
    /// Each lane has half the cores, and at most four.
    pub fn start() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2);
        Self { quick: Lane::start(threads.clamp(1, 4)), long: Lane::start(threads.clamp(1, 4)) }
    }

    pub fn submit(&self, budget: Duration, job: impl FnOnce(Instant) + Send + 'static) {
        let lane = if budget > QUICK { &self.long } else { &self.quick };
        lane.waiting.fetch_add(1, Ordering::Relaxed);
        let _ = lane.queue.send((budget, Box::new(job)));
    }
}

impl Lane {
    fn start(threads: usize) -> Self {
        let (queue, jobs) = mpsc::channel::<(Duration, Job)>();
        let (jobs, waiting) = (Arc::new(Mutex::new(jobs)), Arc::new(AtomicU32::new(0)));
        for _ in 0..threads {
            let (jobs, waiting) = (jobs.clone(), waiting.clone());
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv();
            std::thread::spawn(move || {
                give_way();
                while let Ok((budget, job)) = next() {
                    let crowding = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(EASY_QUEUE);
                    let deadline = Instant::now() + budget / crowding.max(1);
                    let _ = catch_unwind(AssertUnwindSafe(|| job(deadline)));
                }
            });
        }
        Self { queue, waiting }
    }
}

/// Lets sockets and the store go first. Only on Linux does this touch the one thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
