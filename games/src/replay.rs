//! Plays a replay file again under the rules, checking all of it, and draws its steps.

use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tablee_protocol::{Ending, ErrorCode, Refusal, ReplayFile, ReplayPage, ReplayStep, Seat};

use crate::{Chance, Detail, Game, Seen, Setup, Viewer, registry};

/// Bounds the work and the size of one answer.
const STEPS_PER_PAGE: usize = 250;
/// For the options and for each action. Parsed JSON can take twenty times the room of its text.
const LONGEST_VALUE: usize = 4096;

fn damaged(what: &str) -> Refusal {
    Refusal::about(ErrorCode::DamagedReplay, what)
}

/// Parses a replay file, or says why it is not one that this version can read.
pub fn read(bytes: &[u8]) -> Result<ReplayFile, Refusal> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
        options: Option<Box<RawValue>>,
    }

    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str(&text) {
        Ok(Heading { format, version, options }) if format == ReplayFile::FORMAT => match version {
            ReplayFile::VERSION if options.is_some_and(|text| text.get().len() > LONGEST_VALUE) => {
                Err(damaged("options"))
            }
            ReplayFile::VERSION => serde_json::from_str(&text).map_err(|e| damaged(&e.to_string())),
            _ => Err(Refusal::about(ErrorCode::NewerReplay, &version.to_string())),
        },
        Err(error) if text.contains(ReplayFile::FORMAT) => Err(damaged(&error.to_string())),
        _ => Err(ErrorCode::NotAReplay.into()),
    }
}

/// The steps from `from` on, if the whole file is a game that the rules allow.
pub fn page(file: ReplayFile, from: usize) -> Result<ReplayPage, Refusal> {
    let options = (registry::version(file.game, file.rules)?.check)(&file.options)?;
    let setup = Setup { game: file.game, options };
    if !file.players.iter().map(|player| player.seat).eq(setup.seats().iter().copied()) {
        return Err(damaged("players"));
    }
    let mut game = Game::start(&setup, file.rules, Chance::repeating(file.draws))?;
    let mut recorder = StepRecorder {
        keeper: setup.keeper(),
        from,
        count: 0,
        events_sent: [0; 2],
        steps: Vec::new(),
    };
    recorder.record(&game, None, Seen::Publicly);
    let mut start = file.taken_up_at.unwrap_or(0).min(file.moves.len() as u32);
    for (number, played) in (1..).zip(&file.moves) {
        if game.is_being_set_up() {
            start = start.max(number);
        }
        let wrong = || damaged(&format!("move {number}"));
        let text = Some(played.action.get()).filter(|text| text.len() <= LONGEST_VALUE);
        let action: Value =
            text.and_then(|text| serde_json::from_str(text).ok()).ok_or_else(wrong)?;
        match played.seat {
            Some(seat) => {
                let seen = game.act(seat, &action).map_err(|_| wrong())?.seen;
                recorder.record(&game, Some(seat), seen);
            }
            None => {
                game.receive(&action).map_err(|_| wrong())?;
                recorder.record(&game, None, Seen::Publicly);
            }
        }
    }
    let winner_sat = file.outcome.winner.is_none_or(|winner| setup.seats().contains(&winner));
    if Ending::is_outside_the_rules(file.outcome.reason) && winner_sat {
        game.stop(file.outcome);
        recorder.record(&game, None, Seen::Publicly);
    }
    if game.outcome() != Some(file.outcome) {
        return Err(damaged("outcome"));
    }
    if !game.chance().matches_its_record() {
        return Err(damaged("draws"));
    }
    Ok(ReplayPage {
        game: setup.game,
        rules: file.rules,
        options: setup.options,
        players: file.players,
        keeper: recorder.keeper,
        total: recorder.count as u32,
        start,
        from: from.min(recorder.count) as u32,
        steps: recorder.steps,
    })
}

/// Counts every step, and keeps the pictures of those on the page that was asked for.
struct StepRecorder {
    keeper: Viewer,
    from: usize,
    count: usize,
    /// How many events earlier steps held, for the keeper and for a spectator.
    events_sent: [usize; 2],
    steps: Vec<ReplayStep>,
}

impl StepRecorder {
    fn record(&mut self, game: &Game, seat: Option<Seat>, seen: Seen) {
        if self.count >= self.from && self.steps.len() < STEPS_PER_PAGE {
            self.steps.push(step_of(game, self.keeper, self.events_sent, seat, seen));
        }
        self.count += 1;
        self.events_sent = events_told(game, self.keeper);
    }
}

/// How many events the keeper and a spectator have been told.
pub(crate) fn events_told(game: &Game, keeper: Viewer) -> [usize; 2] {
    [keeper, None].map(|viewer| game.history_length(viewer))
}

/// The step that `seat` has just played. `told` is [`events_told`] before it.
pub(crate) fn step_of(
    game: &Game,
    keeper: Viewer,
    told: [usize; 2],
    seat: Option<Seat>,
    seen: Seen,
) -> ReplayStep {
    let is_shown = keeper.is_some() && seen == Seen::Publicly;
    ReplayStep {
        seat,
        turn: game.turn(),
        outcome: game.outcome(),
        truth: game.detailed_picture(keeper, told[0], Detail::Hindsight),
        public: is_shown.then(|| game.detailed_picture(None, told[1], Detail::Hindsight)),
    }
}
