//! Instants and lengths of time.

use super::day::Day;

/// Milliseconds: since 1970 in UTC for an instant, or else a length of time.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const HOUR: Millis = 60 * 60 * SECOND;
pub const DAY: Millis = 24 * HOUR;

/// An instant on two clocks. Dates use the wall clock, and every length of time uses uptime.
#[derive(Clone, Copy)]
pub struct Moment {
    pub wall: Millis,
    /// It advances only while the server runs and can save, whatever the wall clock does.
    pub uptime: Millis,
    /// The dailies' day. A line that is read back from a log has the day in UTC, and no use for it.
    pub today: Day,
}

/// Such as "2027-03-01 14:05 UTC".
pub fn describe_instant(wall: Millis) -> String {
    let instant = jiff::Timestamp::from_millisecond(wall).unwrap_or_default();
    instant.strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// In its largest whole unit, such as "3 h".
pub fn describe_span(span: Millis) -> String {
    match span.max(0) {
        span @ DAY.. => format!("{} d", span / DAY),
        span @ HOUR.. => format!("{} h", span / HOUR),
        span => format!("{} min", span / (60 * SECOND)),
    }
}
