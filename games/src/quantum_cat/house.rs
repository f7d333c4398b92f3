//! Checks house rules, and works out what a preset and a handicap come to.

use std::ops::RangeInclusive;

use tablee_protocol::quantum_cat::ranges::*;
use tablee_protocol::quantum_cat::{CatOptions, CatSetup, House, Paw, Preset, Prices};
use tablee_protocol::{ErrorCode, Handicap, Refusal, Seat};

use super::tiles::TileSet;

pub const LARGEST_PAW: u8 = *PAWS.end();
pub const MOST_POINTS: u8 = *POINTS.end();

fn bad(field: &str) -> Refusal {
    Refusal::about(ErrorCode::BadOption, field)
}

pub fn check(mut options: CatOptions) -> Result<CatOptions, Refusal> {
    if let Some(Handicap { seat, steps }) = options.handicap {
        if ![Seat::Cat, Seat::Mice].contains(&seat) {
            return Err(bad("handicap.seat"));
        }
        if !(1..=Handicap::MOST_STEPS).contains(&steps) {
            return Err(bad("handicap.steps"));
        }
    }
    if options.house.is_some() && options.preset.is_some() {
        return Err(bad("preset"));
    }
    if let Some(house) = &mut options.house {
        check_numbers(house, "house")?;
        let words = Vec::from_iter(house.name.iter().flat_map(|name| name.split_whitespace()));
        let name = words.join(" ");
        if name.chars().count() > LONGEST_NAME || name.contains(is_hidden_control) {
            return Err(bad("house.name"));
        }
        house.name = Some(name).filter(|name| !name.is_empty());
        if let Some(drawings) = &house.tiles {
            let tiles = TileSet::read(drawings)?;
            tiles.check()?;
            house.tiles = tiles.drawings();
        }
    }
    if let Some(in_force) = &mut options.in_force {
        check_numbers(in_force, "in_force")?;
        (in_force.name, in_force.tiles) = (None, None);
    }
    Ok(options)
}

/// Those that reverse the direction of text would reach the words around a name.
fn is_hidden_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn check_numbers(house: &mut House, option: &str) -> Result<(), Refusal> {
    house.paws.sort();
    let Prices { dig, force, reveal } = house.prices;
    let within =
        |range: RangeInclusive<u8>, it: Option<u8>| it.is_none_or(|it| range.contains(&it));
    let are_tokens = (1..=MOST_TOKENS).contains(&house.paws.len())
        && house.paws.is_sorted_by(|one, next| one < next)
        && house.paws.iter().all(|paw| PAWS.contains(&paw.0));
    let fields = [
        ("paws", are_tokens),
        ("bonus_paw", within(PAWS, house.bonus_paw.map(|paw| paw.0))),
        ("mice", MICE.contains(&house.mice)),
        ("points", POINTS.contains(&house.points)),
        ("cheeses", CHEESES.contains(&house.cheeses)),
        ("prices.dig", within(PRICES, dig)),
        ("prices.force", within(PRICES, force)),
        ("prices.reveal", within(PRICES, reveal)),
        ("seen_every", within(SEEN_EVERY, house.seen_every)),
        ("quiet_rounds", QUIET_ROUNDS.contains(&house.quiet_rounds)),
    ];
    if let Some((field, _)) = fields.into_iter().find(|&(_, is_good)| !is_good) {
        return Err(bad(&format!("{option}.{field}")));
    }
    house.bonus_paw = house.bonus_paw.filter(|bonus| !house.paws.contains(bonus));
    Ok(())
}

pub fn settle(mut options: CatOptions) -> CatOptions {
    let base = options.preset.map(numbers_of).or(options.house.clone()).unwrap_or_default();
    let mut house = House { name: None, tiles: None, ..base };
    options.setup = options.setup.or(options.preset.map(|_| CatSetup::Instant));
    if let Some(handicap) = options.handicap {
        help(&mut house, handicap);
    }
    options.in_force = (options.preset.is_some() || options.handicap.is_some()).then_some(house);
    options
}

/// `None` for the usual game.
pub fn in_force(options: &CatOptions) -> Option<House> {
    let tiles = options.house.as_ref().and_then(|house| house.tiles.clone());
    let numbers = options.in_force.as_ref().or(options.house.as_ref())?;
    Some(House { name: None, tiles, ..numbers.clone() })
}

/// Tuned with the arena: see `docs/arena.md`.
fn numbers_of(preset: Preset) -> House {
    match preset {
        Preset::Kitten => House {
            paws: [2, 3, 4].map(Paw).into(),
            bonus_paw: None,
            mice: 3,
            cheeses: 5,
            prices: Prices { dig: None, force: None, reveal: None },
            rotations: false,
            seen_every: Some(2),
            quiet_rounds: 10,
            ..House::default()
        },
    }
}

type Step = fn(&mut House);

const FOR_THE_MICE: [Step; 5] = [
    |house| house.cheeses -= 1,
    |house| trade_token(house, house.paws.len() - 1, PAWS.rev()),
    |house| house.cheeses -= 2,
    |house| house.points += 1,
    |house| house.mice += 1,
];
const FOR_THE_CAT: [Step; 5] = [
    |house| trade_token(house, 0, PAWS),
    |house| house.mice -= 1,
    |house| trade_token(house, 0, PAWS),
    |house| house.points -= 1,
    |house| house.cheeses += 1,
];

/// For the next of `values` that the cat does not hold.
fn trade_token(house: &mut House, place: usize, values: impl Iterator<Item = u8>) {
    let traded = house.paws[place];
    let mut beyond = values.map(Paw).skip_while(|&paw| paw != traded);
    house.paws[place] = beyond.find(|paw| !house.paws.contains(paw)).unwrap_or(traded);
}

/// A step that would leave a number's range is passed over for the next.
fn help(house: &mut House, Handicap { seat, steps }: Handicap) {
    let all = if seat == Seat::Cat { FOR_THE_CAT } else { FOR_THE_MICE };
    let mut steps_left = steps;
    for step in all.repeat(steps.into()) {
        let mut helped = house.clone();
        step(&mut helped);
        if steps_left > 0 && check_numbers(&mut helped, "").is_ok() && helped != *house {
            (*house, steps_left) = (helped, steps_left - 1);
        }
    }
}
