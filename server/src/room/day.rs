//! Days, and the seed that each day gives a game.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use sha2::{Digest, Sha256};
use tablee_games::{Chance, Game, Seed, Setup};
use tablee_protocol::{Daily, ErrorCode, GameKind, Refusal};

use super::time::{DAY, Millis};

/// A date in UTC, as days since 1970, so that it changes at one instant worldwide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn at(now: Millis) -> Self {
        Self(now.div_euclid(DAY))
    }

    pub fn end(self) -> Millis {
        (self.0 + 1) * DAY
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
    pub fn requested(text: &str, field: &str, now: Millis) -> Result<Self, Refusal> {
        let day: Self = text.parse().map_err(|()| Refusal::about(ErrorCode::BadOption, field))?;
        if day > Self::at(now) { Err(ErrorCode::FutureDay.into()) } else { Ok(day) }
    }

    /// The key is the store's own secret, so that nobody can work a day out ahead.
    pub fn seed(self, key: &str, game: GameKind) -> Seed {
        // Not an HMAC: stored leaderboards depend on these exact seeds.
        Seed(Sha256::digest(format!("{key} {} {self}", game.name())).into())
    }
}

/// Gives a daily puzzle its date, today's if none is named, so that it keeps it past midnight.
pub fn with_date(setup: Setup, now: Millis) -> Result<Setup, Refusal> {
    let day = match setup.daily() {
        None => return Ok(setup),
        Some(Daily::Today(_)) => Day::at(now),
        Some(Daily::On(date)) => Day::requested(&date, "daily", now)?,
    };
    Ok(setup.on_date(day.to_string()))
}

/// Today's board, written out, is today's puzzle and not an ordinary game to practise on.
pub fn unmasking_today(setup: Setup, daily_key: &str, now: Millis) -> Setup {
    if setup.ranking().is_none() || setup.daily().is_some() {
        return setup;
    }
    let today = Day::at(now);
    let dated = Setup { game: setup.game, options: Default::default() }.on_date(today.to_string());
    let Ok(daily) = Setup::new(setup.game, &dated.options) else { return setup };
    let chance = Chance::new(today.seed(daily_key, setup.game));
    let game = Game::start(&daily, daily.rules_version(), chance);
    if game.is_ok_and(|game| game.is_written_in(&setup)) { daily } else { setup }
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
        if start < 0 { Err(()) } else { Ok(Self::at(start)) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_day_turns_at_midnight_utc() {
        let day: Day = "2028-02-29".parse().unwrap();
        assert_eq!(Day::at(day.end() - 1).to_string(), "2028-02-29");
        assert_eq!(Day::at(day.end()).to_string(), "2028-03-01");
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
