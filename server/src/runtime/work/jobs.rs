//! A room's background jobs, such as solving a Boucles board.

use futures_util::future::select_all;
use serde_json::Value;

use super::workers::{Worked, Workers};
use crate::room::Room;

#[derive(Default)]
pub struct Jobs {
    game_number: u32,
    running: Vec<(&'static str, Worked<Value>)>,
}

pub struct Finding {
    pub game_number: u32,
    pub job: &'static str,
    /// `None` if the job panicked.
    pub value: Option<Value>,
}

impl Jobs {
    /// Starts what the room's game is waiting for, and stops what an earlier game asked for.
    pub fn start(&mut self, room: &Room, workers: &Workers) {
        if self.game_number != room.game_number() {
            *self = Self { game_number: room.game_number(), running: Vec::new() };
        }
        for job in room.jobs() {
            let (name, budget, key) = (job.name, job.budget, job.shared_key().map(String::from));
            if self.running.iter().all(|(running, _)| *running != name) {
                let work = |keep_going: &mut dyn FnMut() -> bool| job.run(keep_going);
                let worked = match key {
                    Some(key) => workers.run_once(&key, budget, work),
                    None => workers.run(budget, work),
                };
                self.running.push((name, worked));
            }
        }
    }

    /// Safe to cancel.
    pub async fn next_finding(&mut self) -> Finding {
        if self.running.is_empty() {
            return std::future::pending().await;
        }
        let (value, place, _) = select_all(self.running.iter_mut().map(|(_, worked)| worked)).await;
        Finding { game_number: self.game_number, job: self.running.remove(place).0, value }
    }
}
