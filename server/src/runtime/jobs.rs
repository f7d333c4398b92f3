//! A room's background jobs, such as solving a Boucles board.

use super::inbox::{Finding, Inbox, Input};
use super::workers::{JobHandle, Workers};
use crate::room::Room;

#[derive(Default)]
pub struct Jobs(Vec<Running>);

struct Running {
    game_number: u32,
    name: &'static str,
    /// A shared job has none: others may want its finding.
    _handle: Option<JobHandle>,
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
            let report = move |value| Input::Found(Finding { game_number, job: name, value });
            let budget = job.budget;
            let key = job.shared_key().map(String::from);
            let work = |keep_going: &mut dyn FnMut() -> bool| job.run(keep_going);
            let handle = match key {
                None => Some(workers.submit(budget, inbox, work, report)),
                Some(key) => {
                    let finding = workers.run_once(&key, budget, work);
                    let inbox = inbox.clone();
                    // The room may have left memory by then.
                    tokio::spawn(
                        async move { inbox.send(report(finding.await).unasked()).await.ok() },
                    );
                    None
                }
            };
            self.0.push(Running { game_number, name, _handle: handle });
        }
    }

    pub fn finish(&mut self, finding: &Finding) {
        self.0.retain(|job| (job.game_number, job.name) != (finding.game_number, finding.job));
    }
}
