//! Compares the cost of an action on several servers, which play in turn for short slices.
//!
//! A shared machine's speed drifts within seconds. Slices let that fall on all of them alike.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::Fallible;
use crate::load::{Cost, Depth, Tables, Until};
use crate::options::Options;
use crate::script::Script;
use crate::server::Server;
use crate::tally::median;

const SLICE: Duration = Duration::from_millis(250);

pub struct Contender {
    pub server: Server,
    tables: Tables,
    /// One for each heat.
    costs: Vec<Cost>,
}

#[derive(Default)]
pub struct Contest(pub Vec<Contender>);

impl Contest {
    pub async fn enter(
        &mut self,
        server: Server,
        scripts: &[Arc<Script>],
        rooms: usize,
        depth: Depth,
    ) -> Fallible {
        let opening = Tables::open(&server, scripts, 0..rooms, depth);
        let earlier = self.0.iter_mut().map(|contender| &mut contender.tables);
        let tables = Tables::all_idle_during(earlier, opening).await?;
        self.0.push(Contender { server, tables, costs: Vec::new() });
        Ok(())
    }

    /// Runs `--repeats` heats, in which each server plays for `--seconds`.
    pub async fn run(&mut self, options: &Options) -> Fallible {
        let slices = options.seconds.div_duration_f64(SLICE) as usize;
        for _ in 0..options.repeats {
            self.heat(slices, Until::Elapsed(SLICE), options.rooms).await?;
        }
        Ok(())
    }

    /// CPU is read over the whole heat, so what a server puts off until its slice is over counts.
    pub async fn heat(&mut self, slices: usize, slice: Until, in_flight: usize) -> Fallible {
        let mut spent = Vec::new();
        for contender in &self.0 {
            spent.push((contender.server.cpu()?, Duration::ZERO));
        }
        for _ in 0..slices {
            for (contender, (_, played)) in self.0.iter_mut().zip(&mut spent) {
                let began = Instant::now();
                contender.tables.closed_loop(in_flight, slice).await?;
                *played += began.elapsed();
            }
        }
        for (contender, (cpu_before, played)) in self.0.iter_mut().zip(spent) {
            let cost = contender.tables.cost(contender.server.cpu()? - cpu_before, played)?;
            contender.costs.push(cost);
        }
        Ok(())
    }

    /// Waits until the servers have gone, so that they take nothing from the next measurement.
    pub async fn end(self) {
        for contender in self.0 {
            contender.server.kill().await;
        }
    }
}

impl Contender {
    pub fn median(&self, figure: impl Fn(&Cost) -> f64) -> f64 {
        median(self.costs.iter().map(figure))
    }

    /// In all heats.
    pub fn actions(&self) -> f64 {
        self.costs.iter().map(|cost| cost.tally.actions as f64).sum()
    }

    /// Its CPU an action over the other's, heat by heat.
    pub fn cpu_ratios(&self, other: &Self) -> Vec<f64> {
        let heats = self.costs.iter().zip(&other.costs);
        heats.map(|(own, other)| own.cpu_micros_an_action / other.cpu_micros_an_action).collect()
    }
}
