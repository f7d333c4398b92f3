//! What the generator counted over one measurement.

use std::time::Duration;

use crate::Fallible;

/// Frames differ from the script's by the digits of `seq` and of the game's number.
const SIZE_TOLERANCE: f64 = 0.02;

#[derive(Default)]
pub struct Tally {
    pub actions: usize,
    pub frames: usize,
    pub bytes: usize,
    pub scripted_bytes: usize,
    pub to_receipt: Vec<Duration>,
    pub to_opponent: Vec<Duration>,
}

impl Tally {
    /// Adds tallies up. Since every server is held to the script's sizes, all send the same.
    pub fn checked_sum(parts: impl Iterator<Item = Self>) -> Fallible<Self> {
        let mut sum = Self::default();
        for part in parts {
            sum.actions += part.actions;
            sum.frames += part.frames;
            sum.bytes += part.bytes;
            sum.scripted_bytes += part.scripted_bytes;
            sum.to_receipt.extend(part.to_receipt);
            sum.to_opponent.extend(part.to_opponent);
        }
        let (sent, scripted) = (sum.bytes, sum.scripted_bytes);
        if sent.abs_diff(scripted) as f64 > SIZE_TOLERANCE * scripted as f64 {
            return Err(format!("{sent} bytes came where the scripts have {scripted}").into());
        }
        Ok(sum)
    }

    pub fn bytes_an_action(&self) -> f64 {
        self.bytes as f64 / self.actions as f64
    }
}

/// In milliseconds, by nearest rank.
pub fn percentile(times: &[Duration], per_cent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let rank = (sorted.len() * per_cent).div_ceil(100).saturating_sub(1);
    sorted.get(rank).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = figures.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}
