//! Plays a replay file again under the rules, checking all of it, and draws its steps.

use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tablee_protocol::{Ending, ErrorCode, Refusal, ReplayFile, ReplayPage, ReplayStep, Seat};

use crate::{Chance, Detail, Game, Seen, Setup, Viewer};

/// Bounds the work and the size of one answer.
const STEPS_A_PAGE: usize = 250;
/// For the options and for each action. Parsed JSON can take twenty times the room of its text.
const LONGEST_VALUE: usize = 4096;

fn damaged(what: &str) -> Refusal {
    Refusal::about(ErrorCode::DamagedReplay, what)
}

/// Reads a file as editors and downloads leave it, and says what it is if it is not ours.
pub fn read(bytes: &[u8]) -> Result<ReplayFile, Refusal> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
        options: Option<Box<RawValue>>,
    }

    let text = decode(bytes);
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

/// UTF-8 or UTF-16 by its mark. A name in some other encoding loses its accents, not the game.
fn decode(bytes: &[u8]) -> String {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}

/// The steps from `from` on, if the whole file is a game that the rules allow.
pub fn page(file: ReplayFile, from: usize) -> Result<ReplayPage, Refusal> {
    let setup = Setup::new(file.game, &file.options)?;
    if !file.players.iter().map(|player| player.seat).eq(setup.seats().iter().copied()) {
        return Err(damaged("players"));
    }
    let mut game = Game::start(&setup, file.rules, Chance::repeating(file.draws))?;
    let mut camera =
        Camera { keeper: setup.keeper(), from, taken: 0, told: [0; 2], steps: Vec::new() };
    camera.take(&game, None, Seen::Publicly);
    for (number, played) in (1..).zip(&file.moves) {
        let wrong = || damaged(&format!("move {number}"));
        let text = Some(played.action.get()).filter(|text| text.len() <= LONGEST_VALUE);
        let action: Value =
            text.and_then(|text| serde_json::from_str(text).ok()).ok_or_else(wrong)?;
        match played.seat {
            Some(seat) => {
                let seen = game.act(seat, &action).map_err(|_| wrong())?.seen;
                camera.take(&game, Some(seat), seen);
            }
            None => {
                game.receive(&action).map_err(|_| wrong())?;
                camera.take(&game, None, Seen::Publicly);
            }
        }
    }
    let winner_sat = file.outcome.winner.is_none_or(|winner| setup.seats().contains(&winner));
    if game.outcome().is_none() && Ending::is_outside_the_rules(file.outcome.reason) && winner_sat {
        game.stop(file.outcome);
        camera.take(&game, None, Seen::Publicly);
    }
    if game.outcome() != Some(file.outcome) {
        return Err(damaged("outcome"));
    }
    if !game.chance().matches_its_record() {
        return Err(damaged("draws"));
    }
    Ok(ReplayPage {
        game: setup.game,
        options: setup.options,
        players: file.players,
        keeper: camera.keeper,
        total: camera.taken as u32,
        from: from.min(camera.taken) as u32,
        steps: camera.steps,
    })
}

struct Camera {
    keeper: Viewer,
    from: usize,
    taken: usize,
    /// How many events the truth and the public have been told.
    told: [usize; 2],
    steps: Vec<ReplayStep>,
}

impl Camera {
    fn take(&mut self, game: &Game, seat: Option<Seat>, seen: Seen) {
        if self.taken >= self.from && self.steps.len() < STEPS_A_PAGE {
            let shown = self.keeper.is_some() && seen == Seen::Publicly;
            self.steps.push(ReplayStep {
                seat,
                turn: game.turn(),
                outcome: game.outcome(),
                truth: game.detailed_picture(self.keeper, self.told[0], Detail::Hindsight),
                public: shown.then(|| game.picture(None, self.told[1])),
            });
        }
        self.taken += 1;
        self.told = [self.keeper, None].map(|viewer| game.history_length(viewer));
    }
}
