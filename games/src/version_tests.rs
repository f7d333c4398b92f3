//! Two versions of one game side by side. The newer one exists only in these tests.

#![allow(clippy::unwrap_used)]

use serde_json::{Value, json};
use tablee_protocol::shunt::{ShuntAction, ShuntEvent, ShuntOptions, ShuntView};
use tablee_protocol::{Daily, Ending, ErrorCode, GameKind, Outcome, Refusal, Seat};

use crate::shunt::Shunt;
use crate::{Chance, Game, Options, Order, Rules, Seed, Seen, Setup, Standing, Viewer, replay};

/// Far above any real version.
const SHORT: u16 = 1000;

/// Shunt, but over after two actions, and with no daily allowed. It forwards all that
/// Shunt implements, since an item left to its default would be lost without a word.
#[derive(Clone)]
pub struct ShortShunt(Shunt);

impl Rules for ShortShunt {
    const SEATS: &'static [Seat] = Shunt::SEATS;
    const VERSION: u16 = SHORT;
    const RANKING: Option<Order> = Shunt::RANKING;

    type Options = ShuntOptions;
    type Action = ShuntAction;
    type View = ShuntView;
    type Event = ShuntEvent;

    fn check(options: ShuntOptions) -> Result<ShuntOptions, Refusal> {
        if options.daily.is_wanted() { Err(ErrorCode::BadOption.into()) } else { Ok(options) }
    }

    fn start(options: &ShuntOptions, chance: &mut Chance) -> Result<Self, Refusal> {
        Shunt::start(options, chance).map(Self)
    }

    fn apply(&mut self, action: &ShuntAction, chance: &mut Chance) -> Option<Seen> {
        let seen = self.0.apply(action, chance)?;
        if self.0.view(None).actions == 2 {
            self.stop(Outcome { winner: None, reason: Ending::LastAction });
        }
        Some(seen)
    }

    fn daily(options: &mut ShuntOptions) -> Option<&mut Daily> {
        Shunt::daily(options)
    }

    fn target_action(&self) -> Option<ShuntAction> {
        self.0.target_action()
    }

    fn standing(&self) -> Standing {
        self.0.standing()
    }

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn legal(&self) -> Vec<ShuntAction> {
        self.0.legal()
    }

    fn view(&self, viewer: Viewer) -> ShuntView {
        self.0.view(viewer)
    }

    fn history(&self, viewer: Viewer) -> &[ShuntEvent] {
        self.0.history(viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn stop(&mut self, outcome: Outcome) {
        self.0.stop(outcome);
    }
}

fn setup() -> Setup {
    Setup::new(GameKind::Shunt, &Options::new()).unwrap()
}

/// The replay file of a game of four shunts and a finish, or of as much as the version allows.
fn play(version: u16) -> Value {
    let mut game = Game::start(&setup(), version, Chance::new(Seed::public(1))).unwrap();
    let mut actions = vec![json!({ "type": "shunt", "index": 1 }); 4];
    actions.push(json!({ "type": "finish" }));
    actions.retain(|action| game.act(Seat::Solo, action).is_ok());
    let moves: Vec<_> = actions.iter().map(|a| json!({ "seat": "solo", "action": a })).collect();
    json!({
        "format": "tablee-replay", "version": 1, "game": "shunt", "options": {},
        "rules": game.rules_version(), "players": [{ "seat": "solo", "name": "Solo" }],
        "draws": game.chance().draws(), "moves": moves, "outcome": game.outcome(),
    })
}

/// The version and the number of steps that a file opens with.
fn open(file: &Value) -> Result<(u16, u32), ErrorCode> {
    let page = replay::read(file.to_string().as_bytes()).and_then(|file| replay::page(file, 0));
    page.map(|page| (page.rules, page.total)).map_err(|refusal| refusal.code)
}

#[test]
fn a_new_game_takes_the_newest_version_and_an_old_one_plays_on_under_its_own() {
    assert_eq!(setup().rules_version(), SHORT);
    assert_eq!(play(SHORT)["outcome"]["reason"], "last_action");
    assert_eq!(play(1)["outcome"]["reason"], "finished");
}

#[test]
fn a_replay_is_played_under_the_version_in_its_file() {
    assert_eq!(open(&play(1)), Ok((1, 6)));
    assert_eq!(open(&play(SHORT)), Ok((SHORT, 3)));
    let mut relabelled = play(1);
    relabelled["rules"] = SHORT.into();
    assert_eq!(open(&relabelled), Err(ErrorCode::DamagedReplay));
}

#[test]
fn a_replay_may_have_options_that_a_newer_version_refuses() {
    let mut file = play(1);
    file["options"] = json!({ "daily": "2027-03-01" });
    assert!(Setup::new(GameKind::Shunt, file["options"].as_object().unwrap()).is_err());
    assert_eq!(open(&file), Ok((1, 6)));
}

#[test]
fn an_unknown_version_is_refused_by_number() {
    let refusal = Game::start(&setup(), 999, Chance::new(Seed::public(1))).err().unwrap();
    assert_eq!((refusal.code, refusal.subject.as_deref()), (ErrorCode::UnknownRules, Some("999")));
}
