//! A game's source of chance. It remembers what it drew, so that a replay needs no seed.

use std::collections::BTreeMap;

use crate::dice::{self, Dice, Seed};

/// What a game drew, in order, for each purpose.
pub type Draws = BTreeMap<String, Vec<u32>>;

#[derive(Clone)]
pub struct Chance {
    seed: Seed,
    /// Draws to repeat in place of the seed's.
    recorded: Option<Draws>,
    strayed: bool,
    streams: Vec<Stream>,
}

#[derive(Clone)]
struct Stream {
    purpose: &'static str,
    // Kept in place of the generator, which is forty times larger.
    position: u64,
    draws: Vec<u32>,
}

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self { seed, recorded: None, strayed: false, streams: Vec::new() }
    }

    /// Repeats another game's draws. Ask [`Self::matches_its_record`] when done.
    pub fn repeating(draws: Draws) -> Self {
        Self { recorded: Some(draws), ..Self::new(Seed::public(0)) }
    }

    /// A number below `bound`, from the stream of `purpose` (at most eight bytes).
    pub fn below(&mut self, purpose: &'static str, bound: usize) -> usize {
        let known = self.streams.iter().position(|stream| stream.purpose == purpose);
        let index = known.unwrap_or_else(|| {
            self.streams.push(Stream { purpose, position: 0, draws: Vec::new() });
            self.streams.len() - 1
        });
        let stream = &mut self.streams[index];
        let repeated = self.recorded.as_ref().and_then(|recorded| {
            let draw = *recorded.get(purpose)?.get(stream.draws.len())? as usize;
            (draw < bound).then_some(draw)
        });
        // A damaged record falls back on the seed, so that a deal which draws again still ends.
        let draw = repeated.unwrap_or_else(|| {
            self.strayed = true;
            let mut dice = Dice::new(self.seed, purpose);
            dice.skip_to(stream.position);
            let draw = dice.below(bound);
            stream.position = dice.position();
            draw
        });
        stream.draws.push(draw as u32);
        draw
    }

    pub fn shuffle<T>(&mut self, purpose: &'static str, items: &mut [T]) {
        dice::shuffle(items, |bound| self.below(purpose, bound));
    }

    pub fn draws(&self) -> Draws {
        self.streams.iter().map(|stream| (stream.purpose.into(), stream.draws.clone())).collect()
    }

    /// Whether exactly the recorded draws were used.
    pub fn matches_its_record(&self) -> bool {
        !self.strayed && self.recorded.as_ref() == Some(&self.draws())
    }
}
