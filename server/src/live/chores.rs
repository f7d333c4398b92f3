//! Hands a room's slow work to the workers, and brings their findings back to its inbox.

use std::time::Instant;

use super::{Inbox, Input};
use crate::room::Room;
use crate::workers::Workers;

#[derive(Default)]
pub struct Chores {
    under_way: Vec<&'static str>,
}

impl Chores {
    /// Starts what the room is waiting for. Work is dropped if the room leaves memory.
    pub fn start(&mut self, room: &Room, workers: &Workers, inbox: &Inbox) {
        for chore in room.chores() {
            if self.under_way.contains(&chore.name) {
                continue;
            }
            self.under_way.push(chore.name);
            let inbox = inbox.clone();
            workers.submit(chore.budget, move |deadline| {
                if !inbox.is_closed() {
                    let name = chore.name;
                    let finding =
                        chore.run(&mut || Instant::now() < deadline && !inbox.is_closed());
                    let _ = inbox.blocking_send(Input::Found(Box::new((name, finding))));
                }
            });
        }
    }

    pub fn finish(&mut self, name: &str) {
        self.under_way.retain(|&under_way| under_way != name);
    }
}
