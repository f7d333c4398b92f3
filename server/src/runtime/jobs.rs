//! A room's background jobs, such as solving a Boucles board.

use super::inbox::{Finding, Inbox, Input};
use super::workers::{JobHandle, Workers};
use crate::room::Room;

#[derive(Default)]
pub struct Jobs(Vec<Running>);

struct Running {
    game_number: u32,
    name: &'static str,
    _handle: JobHandle,
}

impl Jobs {
    /// Starts what the room's game is waiting for, and stops what an earlier game asked for.
    pub fn start(&mut self, room: &Room, workers: &Workers, inbox: &Inbox) {
        let game_number = room.game_number();
        self.0.retain(|running| running.game_number == game_number);
        for job in room.jobs() {
            let name = job.name;
            if self.0.iter().any(|running| running.name == name) {
                continue;
            }
            let report =
                move |value| Input::Found(Box::new(Finding { game_number, job: name, value }));
            let handle =
                workers.submit(job.budget, inbox, |keep_going| job.run(keep_going), report);
            self.0.push(Running { game_number, name, _handle: handle });
        }
    }

    pub fn finish(&mut self, finding: &Finding) {
        self.0.retain(|job| (job.game_number, job.name) != (finding.game_number, finding.job));
    }
}
