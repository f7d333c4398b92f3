//! A stream of random numbers that never changes between releases.
//!
//! `rand` may alter its ranges and shuffles in any version, which would rewrite stored games.
//! So they are drawn here from ChaCha's raw output, and pinned by golden tests.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// The 256 bits that key a game. It is stored with the game, and never sent or exported.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

impl Seed {
    /// A seed that anyone can work out: for mazes, tests and bot matches, never for secrets.
    pub fn public(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

#[derive(Clone)]
pub struct Dice(ChaCha20Rng);

impl Dice {
    /// The stream of `seed` for one purpose, named in at most eight bytes.
    pub fn new(seed: Seed, purpose: &str) -> Self {
        let mut stream = [0; 8];
        stream[..purpose.len()].copy_from_slice(purpose.as_bytes());
        let mut chacha = ChaCha20Rng::from_seed(seed.0);
        chacha.set_stream(u64::from_le_bytes(stream));
        Self(chacha)
    }

    pub(crate) fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    pub(crate) fn skip_to(&mut self, position: u64) {
        self.0.set_word_pos(position.into());
    }

    /// A number from 0 to `bound - 1`, each as likely. `bound` is 1 to 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Words past the last whole multiple of the bound would favour low numbers.
        let fair = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < fair {
                return (word % bound) as usize;
            }
        }
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { items.get(self.below(items.len())) }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle(items, |bound| self.below(bound));
    }
}

/// Fisher and Yates's shuffle, from the last place down.
pub(crate) fn shuffle<T>(items: &mut [T], mut below: impl FnMut(usize) -> usize) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1));
    }
}
