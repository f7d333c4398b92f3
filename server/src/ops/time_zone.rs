//! Settles, at each start, the zone in which the dailies' day turns.

use jiff::tz::TimeZone;

use crate::room::{Calendar, Millis, StoredCalendar};
use crate::runtime::Warning;
use crate::store::{Store, StoreError};

/// All nodes must agree on what day it is, so only one that starts alone can change the zone.
/// Call it before this node joins the others.
pub async fn open_calendar(
    store: &Store,
    is_shared: bool,
    wanted: Option<TimeZone>,
    key: String,
    now: Millis,
) -> Result<(Calendar, Option<Warning>), StoreError> {
    // A machine with no zone, such as the Docker image, is in UTC.
    let zone = wanted.unwrap_or_else(|| TimeZone::try_system().unwrap_or(TimeZone::UTC));
    let is_alone = !is_shared || store.nodes().await?.is_empty();
    let found = store.calendar().await?;
    let mut stored = match found.clone() {
        Some(found) => found,
        None => StoredCalendar::first(store.uptime().await?.is_none(), now),
    };
    if (is_alone || found.is_none()) && !stored.agrees_with(&zone, now) {
        stored = stored.moved_to(&zone, now, store.last_day_played().await?);
    }
    if Some(&stored) != found.as_ref() {
        stored = store.replace_calendar(found.as_ref(), &stored).await?;
    }
    tracing::debug!("the dailies' day turns at midnight in {}", stored.zone);
    if stored.agrees_with(&zone, now) {
        return Ok((Calendar::new(stored, zone, key), None));
    }
    let own = zone.iana_name().unwrap_or("the machine's own").into();
    let (warning, theirs) =
        (Warning::OtherTimeZone { own, theirs: stored.zone.clone() }, stored.zone());
    Ok((Calendar::new(stored, theirs, key), Some(warning)))
}
