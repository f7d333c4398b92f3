//! Threads for slow work, so that the solver and the bots never hold up a room.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use futures_util::future::{BoxFuture, FutureExt, Shared};
use prometheus_client::metrics::counter::Counter;
use quick_cache::sync::Cache;
use serde_json::Value;
use tokio::sync::oneshot;

/// Work with a longer budget has a pool of its own, so that nobody waits behind it for a hint.
const SHORT_BUDGET: Duration = Duration::from_secs(1);
/// With more work than this waiting, budgets shrink, which keeps the wait short.
const SHORT_QUEUE: u32 = 4;
/// How many results of shared work are kept.
const SHARED_RESULTS: usize = 512;

/// `None` if the work panicked. Dropping it tells the work to stop.
pub type Worked<T> = BoxFuture<'static, Option<T>>;

/// Takes a function that turns false when the work should stop.
pub trait Work<T>: FnOnce(&mut dyn FnMut() -> bool) -> T + Send + 'static {}

impl<T, F: FnOnce(&mut dyn FnMut() -> bool) -> T + Send + 'static> Work<T> for F {}

pub struct Workers {
    short: Pool,
    long: Pool,
    /// For work that no game in play is waiting for.
    background: Pool,
    /// For work that can take whatever time is left over.
    idle: Pool,
    shared: Cache<String, Shared<Worked<Value>>>,
    /// Counts the shared work that was really done.
    pub shared_runs: Counter,
}

impl Workers {
    pub fn start() -> Self {
        Self {
            short: Pool::start(5),
            long: Pool::start(5),
            background: Pool::start(10),
            idle: Pool::start(19),
            shared: Cache::new(SHARED_RESULTS),
            shared_runs: Counter::default(),
        }
    }

    pub fn run<T: Send + 'static>(&self, budget: Duration, work: impl Work<T>) -> Worked<T> {
        if budget > SHORT_BUDGET { &self.long } else { &self.short }.run(budget, work)
    }

    pub fn run_in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Worked<T> {
        self.background.run(Duration::MAX, |_| work())
    }

    pub fn run_when_idle<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Worked<T> {
        self.idle.run(Duration::MAX, |_| work())
    }

    /// As [`Self::run`], unless work of this key is under way or lately done.
    pub fn run_once(&self, key: &str, budget: Duration, work: impl Work<Value>) -> Worked<Value> {
        self.shared.remove_if(key, |result| result.peek() == Some(&None));
        let start = || {
            self.shared_runs.inc();
            Ok::<_, Infallible>(self.run(budget, work).shared())
        };
        let Ok(result) = self.shared.get_or_insert_with(key, start);
        result.boxed()
    }
}

struct Pool {
    // Unbounded, since a room wants at most one piece of work of each kind.
    queue: mpsc::Sender<Box<dyn FnOnce() + Send>>,
    waiting: Arc<AtomicU32>,
}

impl Pool {
    /// It has half the cores, and at most four.
    fn start(niceness: i32) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2);
        let (queue, queued) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        let queued = Arc::new(Mutex::new(queued));
        for _ in 0..threads.clamp(1, 4) {
            let queued = queued.clone();
            let next = move || queued.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            let serve = move || {
                lower_priority(niceness);
                std::iter::from_fn(next).for_each(|work| work());
            };
            let thread = std::thread::Builder::new().name("worker".into());
            thread.spawn(serve).expect("a thread can be started");
        }
        Self { queue, waiting: Arc::default() }
    }

    fn run<T: Send + 'static>(&self, budget: Duration, work: impl Work<T>) -> Worked<T> {
        let (done, result) = oneshot::channel();
        let (waiting, span) = (self.waiting.clone(), tracing::Span::current());
        waiting.fetch_add(1, Ordering::Relaxed);
        let run = move || {
            let crowding = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(SHORT_QUEUE);
            let (began, budget) = (Instant::now(), budget / crowding.max(1));
            let mut keep_going = || began.elapsed() < budget && !done.is_closed();
            if !done.is_closed() {
                let worked =
                    span.in_scope(|| catch_unwind(AssertUnwindSafe(|| work(&mut keep_going))));
                // The caller may have stopped waiting.
                done.send(worked.ok()).ok();
            }
        };
        if self.queue.send(Box::new(run)).is_err() {
            tracing::error!("the worker threads have stopped");
        }
        result.map(|worked| worked.ok().flatten()).boxed()
    }
}

/// Lets sockets and the store go first. Only on Linux does `nice` apply to one thread.
fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(_niceness) {
        tracing::debug!("cannot lower a worker's priority: {error}");
    }
}
