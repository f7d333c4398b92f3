//! Threads for slow work, so that the solver and the bots never hold up a room.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use super::inbox::{Inbox, Input};

/// Work with a longer budget has a pool of its own, so that nobody waits behind it for a hint.
const SHORT_BUDGET: Duration = Duration::from_secs(1);
/// With more jobs than this waiting, budgets shrink, which keeps the wait short.
const SHORT_QUEUE: u32 = 4;

struct Job {
    budget: Duration,
    /// Takes the instant by which it should stop.
    run: Box<dyn FnOnce(Instant) + Send>,
}

/// Dropping it tells the job to stop, and its result is then not delivered.
pub struct JobHandle {
    _wanted: Arc<()>,
}

pub struct Workers {
    short: Pool,
    long: Pool,
}

impl Workers {
    /// Each pool has half the cores, and at most four.
    pub fn start() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2);
        let threads = threads.clamp(1, 4);
        Self { short: Pool::start(threads), long: Pool::start(threads) }
    }

    /// Runs `work`, which should stop when its argument returns false, and sends the result to a
    /// room. `report` is given `None` if the work panicked.
    pub(super) fn submit<T>(
        &self,
        budget: Duration,
        inbox: &Inbox,
        work: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send + 'static,
        report: impl FnOnce(Option<T>) -> Input + Send + 'static,
    ) -> JobHandle {
        let handle = Arc::new(());
        let weak = Arc::downgrade(&handle);
        let is_wanted = move || weak.strong_count() > 0;
        let inbox = inbox.clone();
        let room_span = tracing::Span::current();
        let run = move |deadline| {
            if !is_wanted() {
                return;
            }
            let mut keep_going = || Instant::now() < deadline && is_wanted();
            let result =
                room_span.in_scope(|| catch_unwind(AssertUnwindSafe(|| work(&mut keep_going))));
            if is_wanted() {
                // The room may have left memory since.
                inbox.blocking_send(report(result.ok())).ok();
            }
        };
        let pool = if budget > SHORT_BUDGET { &self.long } else { &self.short };
        pool.waiting.fetch_add(1, Ordering::Relaxed);
        if pool.queue.send(Job { budget, run: Box::new(run) }).is_err() {
            tracing::error!("the worker threads have stopped");
        }
        JobHandle { _wanted: handle }
    }
}

struct Pool {
    // Unbounded, since a room wants at most one job of each kind, and an unwanted one is skipped.
    queue: mpsc::Sender<Job>,
    waiting: Arc<AtomicU32>,
}

impl Pool {
    fn start(threads: usize) -> Self {
        let (queue, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        let waiting = Arc::new(AtomicU32::new(0));
        for _ in 0..threads {
            let jobs = jobs.clone();
            let waiting = waiting.clone();
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv();
            let work = move || {
                lower_priority();
                while let Ok(job) = next() {
                    let crowding = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(SHORT_QUEUE);
                    (job.run)(Instant::now() + job.budget / crowding.max(1));
                }
            };
            let thread = std::thread::Builder::new().name("worker".into());
            thread.spawn(work).expect("a thread can be started");
        }
        Self { queue, waiting }
    }
}

/// Lets sockets and the store go first. Only on Linux does `nice` apply to one thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(5) {
        tracing::debug!("cannot lower a worker's priority: {error}");
    }
}
