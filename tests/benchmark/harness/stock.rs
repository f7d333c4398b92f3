//! Fills a store with finished games quickly, by copying a few real ones under new codes.

use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::Fallible;
use crate::load::{Depth, Tables};
use crate::options::Options;
use crate::script::Script;
use crate::server::Server;

/// The tables that a finished game has rows in, and the column that holds its room's code.
const ROWS_OF_A_ROOM: [(&str, &str); 4] =
    [("rooms", "code"), ("cards", "room"), ("log", "room"), ("members", "room")];
const CODES: i64 = 1 << 60;
/// The golden section of all codes, whose multiples spread evenly among them.
const STRIDE: i64 = 0x09e3_779b_97f4_a7c1;

/// A folder for [`Server::tablee`], and how many games its store holds: `games` or a few more.
pub async fn stocked(
    options: &Options,
    scripts: &[Arc<Script>],
    games: usize,
) -> Fallible<(TempDir, usize)> {
    let folder = tempfile::tempdir_in(&options.scratch)?;
    let server = Server::tablee(folder.path(), &[]).await;
    let originals = scripts.len().min(games);
    let _tables = Tables::open(&server, scripts, 0..originals, Depth::End).await?;
    server.kill().await;
    let file = folder.path().join("data/tablee.db");
    let stored = copy_rooms(&file, games.div_ceil(originals) - 1)?;
    Ok((folder, stored))
}

fn copy_rooms(file: &Path, copies: usize) -> Fallible<usize> {
    let connection = Connection::open(file)?;
    connection.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -200000; BEGIN",
    )?;
    for (table, code) in ROWS_OF_A_ROOM {
        let columns: Vec<String> = connection
            .prepare("SELECT name FROM pragma_table_info(?)")?
            .query_map([table], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let shifted = |name| if name == code { format!("({code} + ?) % {CODES}") } else { name };
        let columns = columns.into_iter().map(shifted).collect::<Vec<_>>().join(", ");
        connection
            .execute(&format!("CREATE TEMP TABLE old_{table} AS SELECT * FROM {table}"), [])?;
        let mut copy = connection
            .prepare(&format!("INSERT INTO {table} SELECT {columns} FROM old_{table}"))?;
        let mut shift = 0;
        for _ in 0..copies {
            shift = (shift + STRIDE) % CODES;
            copy.execute([shift])?;
        }
    }
    connection.execute_batch("COMMIT; PRAGMA journal_mode = WAL")?;
    let finished = "SELECT count(*) FROM rooms WHERE finished = 1";
    Ok(connection.query_row(finished, [], |row| row.get::<_, u32>(0))? as usize)
}
