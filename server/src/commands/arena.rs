//! `tablee arena`

use std::fmt::Write;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use clap::{ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use tablee_games::arena::{Bout, Matchup, Player, Share, Tally};
use tablee_games::{Options, Setup};
use tablee_protocol::{GameKind, Level, Refusal, Seat};

use super::Failure;

#[derive(clap::Args)]
pub struct Arena {
    /// A game that has bots, such as quantum-cat
    #[arg(value_parser = game_with_bots)]
    game: GameKind,

    /// The player whose results come first
    #[arg(ignore_case = true)]
    player: Entrant,

    /// The other player. The two change seats after each game
    #[arg(ignore_case = true)]
    opponent: Entrant,

    /// How many games to play
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,

    /// The same seed plays the same games, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u32,

    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    threads: u32,

    /// The game's options, as a room takes them, such as '{"preset":"kitten"}'
    #[arg(long, value_name = "JSON", value_parser = options)]
    options: Option<Options>,

    /// Quantum Cat with Schrödinger's mouse
    #[arg(long)]
    schroedinger: bool,

    /// Quantum Cat with tunnelling
    #[arg(long)]
    tunnelling: bool,

    /// Quantum Cat with the mice and cheese laid by the server
    #[arg(long)]
    instant_setup: bool,
}

fn options(typed: &str) -> Result<Options, String> {
    serde_json::from_str(typed).map_err(|error| format!("write a JSON object ({error})"))
}

fn game_with_bots(typed: &str) -> Result<GameKind, String> {
    let has_bots =
        |&game: &GameKind| Setup::new(game, &Options::new()).is_ok_and(|it| it.has_bots());
    let games = || GameKind::ALL.iter().copied().filter(has_bots);
    let found = games().find(|game| game.name() == typed.to_lowercase().replace('-', "_"));
    let names: Vec<_> = games().map(|game| game.name().replace('_', "-")).collect();
    found.ok_or(format!("write {}", names.join(" or ")))
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Entrant {
    Random,
    Easy,
    Medium,
    Hard,
}

impl From<Entrant> for Player {
    fn from(entrant: Entrant) -> Self {
        match entrant {
            Entrant::Random => Self::Random,
            Entrant::Easy => Self::Bot(Level::Easy),
            Entrant::Medium => Self::Bot(Level::Medium),
            Entrant::Hard => Self::Bot(Level::Hard),
        }
    }
}

impl Arena {
    pub fn run(self) -> Result<String, Failure> {
        let entrants = [self.player, self.opponent];
        let matchup =
            Matchup { setup: self.setup()?, players: entrants.map(Player::from), seed: self.seed };
        let tally = self.play(&matchup)?;
        let mut out = String::new();
        writeln!(out, "{} games, seed {}. 95% intervals are in brackets.", self.games, self.seed)?;
        for (player, entrant) in entrants.into_iter().enumerate() {
            writeln!(out, "\n{entrant:?} (player {})", player + 1)?;
            write_share(&mut out, "wins", tally.wins(player, None))?;
            for &seat in matchup.setup.seats() {
                write_share(
                    &mut out,
                    &format!("wins as {}", name(seat)),
                    tally.wins(player, Some(seat)),
                )?;
            }
            if let Some([mean, longest]) = tally.thinking(player) {
                writeln!(
                    out,
                    "  {:<20}{mean:.1?} on average, {longest:.1?} at most",
                    "time for a turn"
                )?;
            }
        }
        writeln!(out, "\nBoth players")?;
        for &seat in matchup.setup.seats() {
            write_share(&mut out, &format!("decided for {}", name(seat)), tally.seat_wins(seat))?;
        }
        write_share(&mut out, "draws", tally.draws())?;
        writeln!(out, "  {:<20}{}", "median rounds", tally.median_rounds().unwrap_or_default())?;
        Ok(out)
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let variants = [("schroedinger", self.schroedinger), ("tunnelling", self.tunnelling)];
        let chosen = variants.into_iter().filter(|&(_, on)| on);
        let mut options = self.options.clone().unwrap_or_default();
        options.extend(chosen.map(|(name, on)| (name.into(), on.into())));
        if self.instant_setup {
            options.insert("setup".into(), "instant".into());
        }
        Setup::new(self.game, &options)
    }

    fn play(&self, matchup: &Matchup) -> Result<Tally, Failure> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games.into()).with_style(style);
        let (next, began) = (AtomicU32::new(0), Instant::now());
        let play_some = || -> Result<Vec<Bout>, Refusal> {
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&number| number < self.games)
                .map(|number| matchup.play(number, || began.elapsed()))
                .inspect(|_| progress.inc(1))
                .collect()
        };
        let batches: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads).map(|_| scope.spawn(play_some)).collect();
            threads.into_iter().map(|thread| thread.join()).collect()
        });
        progress.finish_and_clear();
        let mut bouts = Vec::new();
        for batch in batches {
            bouts.extend(batch.map_err(|_| "a game crashed")??);
        }
        Ok(Tally(bouts))
    }
}

fn name(seat: Seat) -> String {
    format!("{seat:?}").to_lowercase()
}

/// Writes nothing for a share of no games.
fn write_share(out: &mut String, label: &str, share: Share) -> std::fmt::Result {
    if let (Some(rate), Some([low, high])) = (share.rate(), share.interval()) {
        let [rate, low, high] = [rate, low, high].map(|part| 100.0 * part);
        let (percent, interval) = (format!("{rate:.1}%"), format!("({low:.1}–{high:.1})"));
        writeln!(out, "  {label:<20}{percent:<7}{interval:<14}{} of {}", share.count, share.of)?;
    }
    Ok(())
}
