//! What an action costs on PostgreSQL, beside what it costs on SQLite.

use std::sync::Arc;
use std::time::Duration;

use tablee::store::{Database, Statement};
use tablee_tests::Postgres;

use crate::Fallible;
use crate::contest::Contest;
use crate::load::Depth;
use crate::options::Options;
use crate::report;
use crate::report::Target;
use crate::script::Script;
use crate::server::{Kind, Server, cpu_of, proc_file};

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let (database, folder) = (Postgres::start(), tempfile::tempdir_in(&options.scratch)?);
    let on_sqlite = Server::start(Kind::Tablee, options).await?;
    let on_postgres = Server::tablee(folder.path(), &["--database-url", &database.url]).await;
    let mut contest = Contest::default();
    for server in [on_sqlite, on_postgres] {
        contest.enter(server, scripts, options.rooms, Depth::Anywhere).await?;
    }
    let transactions_before = transactions(&database).await?;
    let before = database_cpu(&database)?;
    contest.run(options).await?;
    let spent = (database_cpu(&database)? - before).as_secs_f64() * 1e6;

    let columns = ["store", "CPU µs an action", "the database's own", "actions a second"];
    report::section(&format!("{} rooms in closed loop, by store", options.rooms), &columns);
    for (contender, (store, spent)) in
        contest.0.iter().zip([("SQLite", 0.0), ("PostgreSQL", spent)])
    {
        let figures = [
            contender.median(|cost| cost.cpu_micros_an_action),
            spent / contender.actions(),
            contender.median(|cost| cost.actions_a_second),
        ];
        report::row(store, &figures);
    }
    let [sqlite, postgres] =
        [0, 1].map(|store| contest.0[store].median(|cost| cost.actions_a_second));
    let each =
        (transactions(&database).await? - transactions_before) as f64 / contest.0[1].actions();
    report::targets([
        Target::new("actions a second, SQLite ÷ PostgreSQL", sqlite / postgres, 2.0),
        Target::new("transactions to 100 actions", 100.0 * each, 25.0),
    ]);
    contest.end().await;
    Ok(())
}

/// Each transaction that writes takes the next number.
async fn transactions(database: &Postgres) -> Fallible<i64> {
    let next = Statement { sql: "SELECT txid_current()", values: Vec::new(), must_change: false };
    Ok(tablee::store::Postgres::open(&database.url).await?.read(next).await?.remove(0).integer()?)
}

/// PostgreSQL is a first process and its children.
fn database_cpu(database: &Postgres) -> Fallible<Duration> {
    let ids = std::fs::read_to_string(database.folder.path().join("data/postmaster.pid"))?;
    let first: u32 = ids.lines().next().unwrap_or_default().parse()?;
    let children = proc_file(first, &format!("task/{first}/children"))?;
    let running = children.split_whitespace().filter_map(|child| cpu_of(child.parse().ok()?).ok());
    Ok(running.sum::<Duration>() + cpu_of(first)?)
}
