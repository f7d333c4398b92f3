//! Days, and the seed that each day gives a game.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use sha2::{Digest, Sha256};
use tablee_games::{Seed, Setup};
use tablee_protocol::{Daily, ErrorCode, GameKind, Refusal};

use super::time::{DAY, Millis, SECOND};

/// A date, as days since 1970.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Day(pub i64);

impl Day {
    pub fn in_utc(wall: Millis) -> Self {
        Self(wall.div_euclid(DAY))
    }

    pub fn in_zone(wall: Millis, zone: &TimeZone) -> Self {
        let offset = zone.to_offset(Timestamp::from_millisecond(wall).unwrap_or_default());
        Self::in_utc(wall + Millis::from(offset.seconds()) * SECOND)
    }

    /// The first instant of the next day, which is not midnight where a change of the clocks skips it.
    pub fn end_in(self, zone: &TimeZone) -> Millis {
        let in_utc = (self.0 + 1) * DAY;
        let midnight =
            Offset::UTC.to_datetime(Timestamp::from_millisecond(in_utc).unwrap_or_default());
        zone.to_timestamp(midnight).map_or(in_utc, Timestamp::as_millisecond)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The Monday and the Sunday of its week. Day 0 was a Thursday.
    pub fn week(self) -> [Self; 2] {
        let monday = self.0 - (self.0 + 3).rem_euclid(7);
        [Self(monday), Self(monday + 6)]
    }

    /// The day of a room's daily puzzle, if it is one.
    pub fn of(setup: &Setup) -> Option<Self> {
        let Daily::On(date) = setup.daily()? else { return None };
        date.parse().ok()
    }

    /// Parses a date that someone typed in `field`. It may not be in the future.
    pub fn requested(text: &str, field: &str, today: Self) -> Result<Self, Refusal> {
        let day: Self = text.parse().map_err(|()| Refusal::about(ErrorCode::BadOption, field))?;
        if day > today { Err(ErrorCode::FutureDay.into()) } else { Ok(day) }
    }

    /// The key is the store's own secret, so that nobody can work a day out ahead.
    pub fn seed(self, key: &str, game: GameKind) -> Seed {
        // Not an HMAC: stored leaderboards depend on these exact seeds.
        Seed(Sha256::digest(format!("{key} {} {self}", game.name())).into())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let start = Timestamp::from_millisecond(self.0 * DAY).map_err(|_| fmt::Error)?;
        Offset::UTC.to_datetime(start).date().fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let date = Date::strptime("%Y-%m-%d", text.trim()).map_err(drop)?;
        let start = Offset::UTC.to_timestamp(date.into()).map_err(drop)?.as_millisecond();
        if start < 0 { Err(()) } else { Ok(Self::in_utc(start)) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tablee_games::{Chance, Game};

    use super::*;

    #[test]
    fn a_day_lasts_from_its_first_instant_to_the_next_days_in_any_zone() {
        let first: Day = "2027-01-01".parse().unwrap();
        // Havana and Santiago change their clocks at midnight, and Lord Howe by half an hour.
        for name in [
            "UTC",
            "America/Havana",
            "America/Santiago",
            "Australia/Lord_Howe",
            "Pacific/Kiritimati",
        ] {
            let zone = TimeZone::get(name).unwrap();
            for day in (first.0..first.0 + 366).map(Day) {
                let end = day.end_in(&zone);
                assert!(
                    Day::in_zone(end - 1, &zone) == day && Day::in_zone(end, &zone) == day.next(),
                    "{name} {day}"
                );
            }
        }
        assert!(
            ["2027-02-29", "yesterday", "1969-12-31"].iter().all(|no| no.parse::<Day>().is_err())
        );
    }

    /// The first fourteen wagons: an initial for each, a capital if it is gold.
    fn stream(date: &str) -> String {
        let setup = Setup::named("shunt", &Default::default()).unwrap();
        let seed = date.parse::<Day>().unwrap().seed("fixed key", GameKind::Shunt);
        let mut game = Game::start(&setup, 1, Chance::new(seed)).unwrap();
        let mut wagons = json!(game.picture(None, 0))["view"]["train"].as_array().unwrap().clone();
        for turn in 0..40 {
            let Some(seat) = game.turn() else { break };
            let legal = game.legal();
            game.act(seat, &legal[turn % 3 % legal.len()]).unwrap();
        }
        let events = json!(game.picture(None, 0))["events"].take();
        let arrivals = events.as_array().unwrap().iter().filter(|event| event["type"] == "arrived");
        wagons.extend(arrivals.map(|event| event["wagon"].clone()));
        let initial = |wagon: &serde_json::Value| {
            let initial = &wagon["colour"].as_str().unwrap()[..1];
            if wagon["gold"] == true { initial.to_uppercase() } else { initial.into() }
        };
        wagons.iter().take(14).map(initial).collect()
    }

    #[test]
    fn the_yards_of_three_dates_never_change() {
        assert_eq!(
            ["2027-01-01", "2027-03-28", "2028-02-29"].map(stream).join(" "),
            "rBvvrbvvvrvvrg rvgVVrggrbgvGg bbvrbbgbrvbgrr"
        );
    }
}
