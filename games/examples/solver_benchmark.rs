//! Times the Boucles solver on seeded random boards, on one core.
//!
//! `cargo run --release -p tablee-games --example solver_benchmark [BOARDS]`

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use tablee_games::boucles::Board;
use tablee_games::boucles::solver::{Solution, solve};
use tablee_games::{Chance, Seed};

const PROOF_BUDGET: Duration = Duration::from_secs(2);

/// The thread's CPU time on Linux, so that other load does not count. Wall time elsewhere.
struct Clock(Instant);

impl Clock {
    fn cpu_time() -> Option<Duration> {
        // The count is otherwise brought up to date only at a scheduler tick, some milliseconds apart.
        std::thread::yield_now();
        let stats = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        let nanoseconds = stats.split_whitespace().next()?.parse().ok()?;
        (nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds))
    }

    fn now(&self) -> Duration {
        Self::cpu_time().unwrap_or_else(|| self.0.elapsed())
    }

    fn solve(&self, board: &Board, budget: Duration) -> (Solution, Duration) {
        let (began, wall) = (self.now(), Instant::now());
        // CPU time is slow to read, and cannot be up before wall time is.
        let solution = solve(board, &mut || wall.elapsed() < budget || self.now() - began < budget);
        (solution, self.now() - began)
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    format!(
        "p50 {:.2} ms, p90 {:.2} ms, p99 {:.2} ms, max {:.2} ms",
        at(50),
        at(90),
        at(99),
        at(100)
    )
}

fn main() -> ExitCode {
    let Ok(count @ 1..) = std::env::args().nth(1).map_or(Ok(1000), |text| text.parse::<u32>())
    else {
        eprintln!("The argument is the number of boards, 1 or more.");
        return ExitCode::FAILURE;
    };
    let clock = Clock(Instant::now());
    let (mut first_times, mut full_times) = (Vec::new(), Vec::new());
    let mut pars = BTreeMap::<u8, u32>::new();
    let mut excess = 0;
    for seed in 0..count {
        let board = Board::random(&mut Chance::new(Seed::public(seed.into())));
        let (first, first_time) = clock.solve(&board, Duration::ZERO);
        let (best, full_time) = clock.solve(&board, PROOF_BUDGET);
        assert!(first.board.is_solved() && best.board.is_solved(), "not solved: {board}");
        if best.proven && full_time <= PROOF_BUDGET {
            *pars.entry(best.changed).or_default() += 1;
        } else {
            println!("unproven at {}: {board}", best.changed);
        }
        excess += u32::from(first.changed - best.changed);
        first_times.push(first_time);
        full_times.push(full_time);
    }
    let proven: u32 = pars.values().sum();
    let per_board = |total: u32| f64::from(total) / f64::from(count);
    println!("{count} boards, {} time", if Clock::cpu_time().is_some() { "CPU" } else { "wall" });
    println!("first solution: {}", spread(first_times));
    println!("first solution over the best: {:.2} cells on average", per_board(excess));
    println!("proven within {PROOF_BUDGET:?}: {proven} ({:.1}%)", 100.0 * per_board(proven));
    println!("whole search: {}", spread(full_times));
    println!("boards by par: {pars:?}");
    ExitCode::SUCCESS
}
