//! Drives many tables at once: in closed loop, at a fixed pace, or not at all.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use tokio::sync::{Barrier, Semaphore, mpsc, watch};
use tokio::task::JoinSet;

use crate::Fallible;
use crate::script::{SET_UP_ACTIONS, Script};
use crate::server::Server;
use crate::table::Table;
use crate::tally::Tally;

const OPENING_AT_ONCE: usize = 100;

#[derive(Default)]
pub struct Tables(Vec<Table>);

/// How far into their games new tables are played.
#[derive(Clone, Copy)]
pub enum Depth {
    /// Evenly over the whole game, so that any stretch of time has the same mix of actions.
    Anywhere,
    /// Past the set-up, by fewer than so many actions.
    Early(usize),
    /// So many actions in.
    At(usize),
    End,
}

#[derive(Clone, Copy)]
pub enum Until {
    Elapsed(Duration),
    ActionsEach(usize),
}

pub struct Cost {
    pub tally: Tally,
    pub cpu_micros_an_action: f64,
    pub actions_a_second: f64,
}

impl Tables {
    /// Tables with the same numbers play the same actions on any server.
    pub async fn open(
        server: &Server,
        scripts: &[Arc<Script>],
        numbers: Range<usize>,
        depth: Depth,
    ) -> Fallible<Self> {
        let turns = Arc::new(Semaphore::new(OPENING_AT_ONCE));
        let count = numbers.len();
        let mut tables = Self::together(numbers.enumerate().map(|(index, number)| {
            let script = scripts[number % scripts.len()].clone();
            let (door, turns) = (server.door.clone(), turns.clone());
            let actions = match depth {
                Depth::Anywhere => script.steps.len() * index / count,
                Depth::Early(span) => SET_UP_ACTIONS + span * index / count,
                Depth::At(actions) => actions,
                Depth::End => script.steps.len(),
            };
            async move {
                let _turn = turns.acquire().await?;
                let mut table = Table::open(&door, number, script).await?;
                for _ in 0..actions {
                    table.rematch_if_over().await?;
                    table.act(None).await?;
                }
                Ok(table)
            }
        }))
        .await?;
        tables.take_tally()?;
        Ok(tables)
    }

    /// Plays flat out, with at most `in_flight` tables waiting for the server at once.
    pub async fn closed_loop(&mut self, in_flight: usize, until: Until) -> Fallible {
        let turns = Arc::new(Semaphore::new(in_flight));
        let (end, most) = match until {
            Until::Elapsed(length) => (Some(Instant::now() + length), usize::MAX),
            Until::ActionsEach(count) => (None, count),
        };
        *self = Self::together(self.0.drain(..).map(|mut table| {
            let turns = turns.clone();
            async move {
                for _ in (0..most).take_while(|_| end.is_none_or(|end| Instant::now() < end)) {
                    let _turn = table.idle_until(turns.acquire()).await??;
                    table.rematch_if_over().await?;
                    table.act(None).await?;
                }
                Ok(table)
            }
        }))
        .await?;
        Ok(())
    }

    /// Has the tables act in rotation at `rate` actions a second, however late the answers are.
    pub async fn paced(
        &mut self,
        server: &Server,
        rate: usize,
        length: Duration,
    ) -> Fallible<Cost> {
        let (bells, rings): (Vec<_>, Vec<_>) =
            self.0.iter().map(|_| mpsc::unbounded_channel()).unzip();
        let playing =
            Self::together(self.0.drain(..).zip(rings).map(|(mut table, mut rings)| async move {
                table.rematch_if_over().await?;
                while let Some(due) = table.idle_until(rings.recv()).await? {
                    table.act(Some(due)).await?;
                    table.rematch_if_over().await?;
                }
                Ok(table)
            }));
        // The delay lets every table's task start. Tokio's timers would add up to a millisecond
        // to each action, so a thread keeps the pace.
        let (cpu_before, began) = (server.cpu()?, Instant::now() + Duration::from_millis(300));
        std::thread::spawn(move || {
            let actions = (length.as_secs_f64() * rate as f64) as usize;
            for (action, bell) in bells.iter().cycle().take(actions).enumerate() {
                let due = began + Duration::from_secs_f64(action as f64 / rate as f64);
                std::thread::sleep(due.saturating_duration_since(Instant::now()));
                if bell.send(due).is_err() {
                    return;
                }
            }
            // So that thousands of tasks do not wind up in the way of the last answers.
            std::thread::sleep(Duration::from_millis(100));
        });
        *self = playing.await?;
        self.cost(server.cpu()? - cpu_before, began.elapsed())
    }

    /// Keeps the sockets alive while `work` goes on.
    pub async fn idle_during<T>(&mut self, work: impl Future<Output = Fallible<T>>) -> Fallible<T> {
        Self::all_idle_during([self].into_iter(), work).await
    }

    pub async fn all_idle_during<T>(
        groups: impl Iterator<Item = &mut Self>,
        work: impl Future<Output = Fallible<T>>,
    ) -> Fallible<T> {
        let (working, watcher) = watch::channel(());
        let idling =
            try_join_all(groups.map(async |group| {
                let idle =
                    Self::together(group.0.drain(..).map(|mut table| {
                        let mut watcher = watcher.clone();
                        async move {
                            table.idle_until(watcher.changed()).await.map(drop).map(|()| table)
                        }
                    }));
                idle.await.map(|tables| *group = tables)
            }));
        let work = async {
            let _working = working;
            work.await
        };
        Ok(tokio::try_join!(idling, work)?.1)
    }

    /// Runs each job as a task. The first fault ends them all.
    async fn together<Job>(jobs: impl ExactSizeIterator<Item = Job>) -> Fallible<Self>
    where
        Job: Future<Output = Fallible<Table>> + Send + 'static,
    {
        let all_done = Arc::new(Barrier::new(jobs.len()));
        let mut tasks = JoinSet::new();
        for (index, job) in jobs.enumerate() {
            let all_done = all_done.clone();
            tasks.spawn(async move {
                let mut table = job.await?;
                table.idle_until(all_done.wait()).await.map(|_| (index, table))
            });
        }
        let mut tables = Vec::new();
        while let Some(ended) = tasks.join_next().await {
            tables.push(ended??);
        }
        tables.sort_by_key(|(index, _)| *index);
        Ok(Self(tables.into_iter().map(|(_, table)| table).collect()))
    }

    fn take_tally(&mut self) -> Fallible<Tally> {
        Tally::checked_sum(self.0.iter_mut().map(|table| std::mem::take(&mut table.tally)))
    }

    /// Of the actions played since it was last asked for.
    pub fn cost(&mut self, cpu: Duration, elapsed: Duration) -> Fallible<Cost> {
        let tally = self.take_tally()?;
        Ok(Cost {
            cpu_micros_an_action: cpu.as_secs_f64() * 1e6 / tally.actions as f64,
            actions_a_second: tally.actions as f64 / elapsed.as_secs_f64(),
            tally,
        })
    }
}
