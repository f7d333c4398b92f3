//! When the dailies' day turns, and which puzzle each day has.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};
use tablee_games::{Chance, Game, Setup};
use tablee_protocol::{Daily, Refusal};

use super::Day;
use super::time::{DAY, Millis};

/// What the store keeps of it. This is a stored format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredCalendar {
    /// A name such as `America/Montreal` or, for a zone that has none, its seconds east of UTC.
    pub zone: String,
    /// The day during which the zone last changed, and when it ends.
    held: Option<(Day, Millis)>,
    /// The days that a change of zone cut short. Missing one breaks no streak.
    short_days: Vec<Day>,
    /// The first day whose puzzles are as hard as their weekday.
    weekdays_from: Day,
}

fn name_of(zone: &TimeZone, now: Millis) -> String {
    let offset = || zone.to_offset(Timestamp::from_millisecond(now).unwrap_or_default());
    zone.iana_name().map_or_else(|| offset().seconds().to_string(), String::from)
}

impl StoredCalendar {
    /// For a store that has none. One that is not new has had its days in UTC.
    pub fn first(is_new: bool, now: Millis) -> Self {
        let weekdays_from = if is_new { Day(0) } else { Day::in_utc(now).next() };
        Self { zone: "UTC".into(), held: None, short_days: Vec::new(), weekdays_from }
    }

    pub fn zone(&self) -> TimeZone {
        let offset = self.zone.parse().ok().and_then(|seconds| Offset::from_seconds(seconds).ok());
        offset.map(TimeZone::fixed).or(TimeZone::get(&self.zone).ok()).unwrap_or(TimeZone::UTC)
    }

    /// Whether days turn at the same moments in `zone`, over the next year.
    pub fn agrees_with(&self, zone: &TimeZone, now: Millis) -> bool {
        let own = self.zone();
        let mut days = (0..366).map(|ahead| Day::in_utc(now + ahead * DAY));
        self.zone == name_of(zone, now) || days.all(|day| day.end_in(&own) == day.end_in(zone))
    }

    /// Today goes on until it has ended in both zones, so that no day is closed early or opened
    /// again. `last_played` is the latest day with a ranked game: if it is old, nobody minds.
    pub fn moved_to(&self, zone: &TimeZone, now: Millis, last_played: Option<Day>) -> Self {
        let old = Calendar::new(self.clone(), self.zone(), String::new());
        let (today, old_end) = old.day_at(now);
        let mut moved = Self { zone: name_of(zone, now), held: None, ..self.clone() };
        if last_played.is_some_and(|last| last.next() >= today) {
            let new_end = today.end_in(zone);
            moved.held = Some((today, old_end.max(new_end)));
            if new_end < old_end {
                moved.short_days.extend((today.next().0..=Day::in_zone(old_end, zone).0).map(Day));
            }
        }
        moved
    }
}

pub struct Calendar {
    stored: StoredCalendar,
    zone: TimeZone,
    /// The store's secret, from which each day's seeds come.
    pub key: String,
}

impl Calendar {
    pub fn new(stored: StoredCalendar, zone: TimeZone, key: String) -> Self {
        Self { stored, zone, key }
    }

    /// The day, and when it ends.
    pub fn day_at(&self, wall: Millis) -> (Day, Millis) {
        let day = Day::in_zone(wall, &self.zone);
        self.stored
            .held
            .filter(|&(_, end)| wall < end)
            .unwrap_or_else(|| (day, day.end_in(&self.zone)))
    }

    /// How many of `days`, the latest first, are in a row. A streak is alive until a whole day is missed.
    pub fn streak(&self, days: impl Iterator<Item = Day>, today: Day) -> u32 {
        let mut later = today;
        let follows = |day: &Day| {
            let mut missed = (day.0 + 1..std::mem::replace(&mut later, *day).0).map(Day);
            missed.all(|missed| self.stored.short_days.contains(&missed))
        };
        days.take_while(follows).count() as u32
    }

    pub fn on_day(&self, setup: Setup, day: Day) -> Setup {
        let weekday =
            (day >= self.stored.weekdays_from).then(|| (day.0 - day.week()[0].0) as usize);
        setup.on_date(day.to_string(), weekday)
    }

    /// Gives a daily puzzle its date, today's if none is named, so that it keeps it past midnight.
    /// Today's board, written out, is today's puzzle and not an ordinary game to practise on.
    pub fn dated(&self, setup: Setup, today: Day) -> Result<Setup, Refusal> {
        Ok(match setup.daily() {
            Some(Daily::Today(_)) => self.on_day(setup, today),
            Some(Daily::On(date)) => self.on_day(setup, Day::requested(&date, "daily", today)?),
            None => self.daily_written_in(&setup, today).unwrap_or(setup),
        })
    }

    fn daily_written_in(&self, setup: &Setup, today: Day) -> Option<Setup> {
        let written = setup.written_board()?;
        let plain = Setup::new(setup.game, &Default::default()).ok()?;
        let dated = plain.clone().on_date(today.to_string(), None);
        let daily = self.on_day(Setup::new(setup.game, &dated.options).ok()?, today);
        let chance = Chance::new(today.seed(&self.key, setup.game));
        let game = Game::start(&daily, daily.rules_version(), chance).ok()?;
        (game.on_the_same_board(&plain).written_board() == Some(written)).then_some(daily)
    }
}
