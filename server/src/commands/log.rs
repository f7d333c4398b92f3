//! The server's log, which can never hold up play and does not repeat itself.

use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tablee::Config;
use tracing::{Event, Level, Metadata};
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{FilterExt, Targets};
use tracing_subscriber::fmt::FormatFields;
use tracing_subscriber::fmt::format::{DefaultFields, Writer};
use tracing_subscriber::layer::{Context, Filter, Layer, SubscriberExt};

/// For a terminal or a pipe that is not being read. Lines past these are dropped, and counted.
const LINES_WAITING: usize = 4096;
const COUNT_REPEATS_FOR: Duration = Duration::from_secs(60);

/// Dropping it writes what is left.
pub struct Log {
    repeats: Repeats,
    counting_since: Instant,
    dropped: ErrorCounter,
    dropped_and_said: usize,
    _writer: WorkerGuard,
}

impl Log {
    pub fn start(config: &Config) -> Self {
        let (writer, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(LINES_WAITING)
            .finish(std::io::stderr());
        let dropped = writer.error_counter();
        let lines = tracing_subscriber::fmt::layer().with_writer(writer).log_internal_errors(false);
        let lines = match config.log_json {
            true => lines.json().flatten_event(true).boxed(),
            false => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        };
        // Our own lines only, at any level: the socket library traces whole messages.
        let ours = Targets::new().with_target("tablee", config.log_level);
        let repeats = Repeats::default();
        let log = tracing_subscriber::registry().with(lines.with_filter(ours.and(repeats.clone())));
        // Not `init`, which would have libraries' `log` lines made, only to be filtered out.
        tracing::subscriber::set_global_default(log).expect("the log starts once");
        // A panic's message may quote a position or an action, so only its place is logged.
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            tracing::error!("a task panicked at {place}; the others go on");
        }));
        Self {
            repeats,
            counting_since: Instant::now(),
            dropped,
            dropped_and_said: 0,
            _writer: guard,
        }
    }

    /// To be called every second or so.
    pub fn say_what_was_left_out(&mut self) {
        // If this line is dropped too, the count rises and it is said again.
        let dropped = self.dropped.dropped_lines();
        if dropped > std::mem::replace(&mut self.dropped_and_said, dropped) {
            tracing::warn!("{dropped} lines of this log were dropped while it was not being read");
        }
        if self.counting_since.elapsed() > COUNT_REPEATS_FOR {
            self.say_repeats();
        }
    }

    fn say_repeats(&mut self) {
        self.counting_since = Instant::now();
        let counts = std::mem::take(&mut *self.repeats.counts());
        for (line, repeats) in counts.into_iter().filter(|&(_, repeats)| repeats > 0) {
            tracing::warn!("{repeats} more in the last minute: {line}");
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.say_repeats();
    }
}

/// Lets a warning or an error through once, and counts it after that.
#[derive(Clone, Default)]
struct Repeats(Arc<Mutex<BTreeMap<String, u64>>>);

impl Repeats {
    fn counts(&self) -> MutexGuard<'_, BTreeMap<String, u64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S> Filter<S> for Repeats {
    fn enabled(&self, _: &Metadata, _: &Context<S>) -> bool {
        true
    }

    fn event_enabled(&self, event: &Event, _: &Context<S>) -> bool {
        let mut line = String::new();
        if *event.metadata().level() > Level::WARN
            || DefaultFields::new().format_fields(Writer::new(&mut line), event).is_err()
        {
            return true;
        }
        *self.counts().entry(line).and_modify(|repeats| *repeats += 1).or_default() == 0
    }
}
