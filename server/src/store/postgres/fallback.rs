//! Commits the jobs of a failed batch one by one, each room's in order, while new batches go on.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::Connections;
use super::batch::Job;
use super::connect::{CONNECTIONS, POOL_WAIT};
use crate::store::StoreError;

pub struct Fallback {
    connections: Connections,
    /// Half of the pool, so that new batches and the node's lease still find a connection.
    permits: Arc<Semaphore>,
    last_of_room: HashMap<i64, JoinHandle<()>>,
}

impl Fallback {
    pub fn new(connections: Connections) -> Self {
        let permits = Arc::new(Semaphore::new(CONNECTIONS / 2));
        Self { connections, permits, last_of_room: HashMap::new() }
    }

    /// Takes the jobs that would overtake one of their room's here, and gives back the others.
    pub fn take_busy_rooms(&mut self, batch: Vec<Job>) -> Vec<Job> {
        self.last_of_room.retain(|_, task| !task.is_finished());
        let (busy, free): (Vec<Job>, Vec<Job>) =
            batch.into_iter().partition(|job| self.last_of_room.contains_key(&job.room));
        busy.into_iter().for_each(|job| self.commit(job));
        free
    }

    pub fn commit(&mut self, job: Job) {
        let room = job.room;
        let earlier = self.last_of_room.remove(&room);
        let (connections, permits) = (self.connections.clone(), self.permits.clone());
        let task = tokio::spawn(async move {
            if let Some(earlier) = earlier {
                // If it failed, this job fails at the fence.
                earlier.await.ok();
            }
            let written = match timeout(POOL_WAIT, permits.acquire()).await {
                Ok(_permit) => connections.transact(&job.statements).await,
                Err(_) => Err(StoreError::Write("no connection came free".into())),
            };
            job.done.send(written).ok();
        });
        self.last_of_room.insert(room, task);
    }
}
