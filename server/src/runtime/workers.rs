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

use super::inbox::{Inbox, Input};

/// Work with a longer budget has a pool of its own, so that nobody waits behind it for a hint.
const SHORT_BUDGET: Duration = Duration::from_secs(1);
/// With more jobs than this waiting, budgets shrink, which keeps the wait short.
const SHORT_QUEUE: u32 = 4;

/// How many results of shared work are kept.
const SHARED_RESULTS: usize = 512;

type SharedResult = Shared<BoxFuture<'static, Option<Value>>>;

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
    shared: Cache<String, SharedResult>,
    /// Counts the shared work that was really done.
    pub shared_runs: Counter,
}

impl Workers {
    /// Each pool has half the cores, and at most four.
    pub fn start() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2);
        let threads = threads.clamp(1, 4);
        Self {
            short: Pool::start(threads),
            long: Pool::start(threads),
            shared: Cache::new(SHARED_RESULTS),
            shared_runs: Counter::default(),
        }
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
                inbox.blocking_send(report(result.ok()).unasked()).ok();
            }
        };
        self.queue(Job { budget, run: Box::new(run) });
        JobHandle { _wanted: handle }
    }

    /// Starts `work` for no room in particular. The result is `None` if it panics.
    pub(super) fn run<T, Work>(
        &self,
        budget: Duration,
        work: Work,
    ) -> impl Future<Output = Option<T>> + use<T, Work>
    where
        T: Send + 'static,
        Work: FnOnce(&mut dyn FnMut() -> bool) -> T + Send + 'static,
    {
        let (done, result) = oneshot::channel();
        let run = move |deadline| {
            let work = AssertUnwindSafe(|| work(&mut || Instant::now() < deadline));
            // The caller may have stopped waiting.
            done.send(catch_unwind(work).ok()).ok();
        };
        self.queue(Job { budget, run: Box::new(run) });
        async { result.await.ok().flatten() }
    }

    /// As [`Self::run`], unless work of this key is under way or lately done.
    pub(super) fn run_once(
        &self,
        key: &str,
        budget: Duration,
        work: impl FnOnce(&mut dyn FnMut() -> bool) -> Value + Send + 'static,
    ) -> SharedResult {
        self.shared.remove_if(key, |result| result.peek() == Some(&None));
        let start = || {
            self.shared_runs.inc();
            Ok::<_, Infallible>(self.run(budget, work).boxed().shared())
        };
        let Ok(result) = self.shared.get_or_insert_with(key, start);
        result
    }

    fn queue(&self, job: Job) {
        let pool = if job.budget > SHORT_BUDGET { &self.long } else { &self.short };
        pool.waiting.fetch_add(1, Ordering::Relaxed);
        if pool.queue.send(job).is_err() {
            tracing::error!("the worker threads have stopped");
        }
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
