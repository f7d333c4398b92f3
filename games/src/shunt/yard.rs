//! The train, the queue and the score.

use std::ops::Range;

use tablee_protocol::shunt::{Colour, ShuntEvent, Wagon};

use crate::Chance;

pub const PLACES: u8 = 14;
pub const WAGONS_PER_LINE: u64 = 15;
const OPENING_WAGONS: usize = 6;
const WAGONS_AFTER_CLEARING: usize = 4;
const SMALLEST_BLOCK: usize = 3;
const GOLDS_THAT_COUNT: usize = 3;
const CLEARING_BONUS: u64 = 1200;
const CLEARING_BONUS_PER_LINE: u64 = 300;

#[derive(Clone)]
pub struct Yard {
    pub train: Vec<Wagon>,
    /// Wagons are drawn only as they come into sight, so nothing past these exists to leak.
    pub queue: [Wagon; 3],
    pub score: u64,
    pub shipped: u64,
    pub longest_chain: u64,
    pub history: Vec<ShuntEvent>,
}

fn draw(chance: &mut Chance) -> Wagon {
    let drawn = chance.below("wagons", 4 * 10);
    let colour = [Colour::Red, Colour::Blue, Colour::Green, Colour::Violet][drawn % 4];
    Wagon { colour, gold: drawn / 4 == 0 }
}

impl Yard {
    pub fn open(chance: &mut Chance) -> Self {
        let mut train: Vec<Wagon> = Vec::new();
        while train.len() < OPENING_WAGONS {
            let wagon = draw(chance);
            if !matches!(train[..], [.., a, b] if a.colour == wagon.colour && b.colour == a.colour)
            {
                train.push(wagon);
            }
        }
        let queue = std::array::from_fn(|_| draw(chance));
        Self { train, queue, score: 0, shipped: 0, longest_chain: 0, history: Vec::new() }
    }

    pub fn line(&self) -> u64 {
        1 + self.shipped / WAGONS_PER_LINE
    }

    pub fn is_full(&self) -> bool {
        self.train.len() == usize::from(PLACES)
    }

    pub fn reverse(&mut self, index: u8) {
        self.train[..=usize::from(index)].reverse();
        self.history.push(ShuntEvent::Shunted { index });
    }

    pub fn uncouple(&mut self, index: u8) {
        let wagon = self.train.remove(index.into());
        self.history.push(ShuntEvent::Uncoupled { index, wagon });
    }

    pub fn bring_next(&mut self, chance: &mut Chance) {
        let [wagon, second, third] = self.queue;
        self.queue = [second, third, draw(chance)];
        self.train.push(wagon);
        self.history.push(ShuntEvent::Arrived { wagon });
    }

    /// Runs of three or more of one colour, from the locomotive back.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let runs = self.train.chunk_by(|a, b| a.colour == b.colour).scan(0, |start, run| {
            *start += run.len();
            Some(*start - run.len()..*start)
        });
        runs.filter(|run| run.len() >= SMALLEST_BLOCK)
    }

    /// Ships every block and refills an empty track. Says whether anything shipped.
    pub fn ship(&mut self, chance: &mut Chance) -> bool {
        // The whole move is scored at the Line on which it began.
        let (line, mut chain) = (self.line(), 0);
        loop {
            let Some(block) = self.blocks().next() else { break };
            chain += 1;
            self.ship_block(block, chain, line);
        }
        self.longest_chain = self.longest_chain.max(chain);
        if self.train.is_empty() {
            let (base, per_line) = (CLEARING_BONUS, CLEARING_BONUS_PER_LINE);
            let points = base + per_line * line;
            self.score += points;
            self.history.push(ShuntEvent::Cleared { base, per_line, line, points });
            (0..WAGONS_AFTER_CLEARING).for_each(|_| self.bring_next(chance));
        }
        if self.line() > line {
            self.history.push(ShuntEvent::LineRose { line: self.line() });
        }
        chain > 0
    }

    fn ship_block(&mut self, block: Range<usize>, chain: u64, line: u64) {
        let index = block.start as u8;
        let wagons: Vec<Wagon> = self.train.drain(block).collect();
        let size = wagons.len() as u64;
        let base = 10 * size * (size - 1);
        let gold = 1 << wagons.iter().filter(|wagon| wagon.gold).count().min(GOLDS_THAT_COUNT);
        let points = base * gold * chain * line;
        self.score += points;
        self.shipped += size;
        self.history.push(ShuntEvent::Shipped { index, wagons, base, gold, chain, line, points });
    }
}
