//! An older store is migrated on both databases, and never under a server that is using it.

use std::process::Command;

use tablee_tests::{Postgres, Process, tablee};

use super::old_store::{check_and_play_on, copy_of, fixtures, version_of};
use super::operator::{run, run_on};

fn psql(url: &str, script: &str) -> String {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("script.sql"), script).unwrap();
    let arguments = [url, "-At", "-v", "ON_ERROR_STOP=1", "-f", "script.sql"];
    let output = Command::new("psql").args(arguments).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The tables as the first release made them on PostgreSQL, holding the rows of `store`.
fn first_release_on_postgres(store: &std::path::Path) -> String {
    let mut script = [
        &include_str!("../../../server/src/store/db/migrations/1.sql").replace(" WITHOUT ROWID", ""),
        include_str!("../../../server/src/store/db/migrations/1.postgres.sql"),
        "CREATE TABLE store_version (version BIGINT NOT NULL); INSERT INTO store_version VALUES (1);",
    ]
    .concat();
    let store = rusqlite::Connection::open(store).unwrap();
    let texts = |query: &str| -> Vec<String> {
        let mut query = store.prepare(query).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    for table in texts("SELECT name FROM sqlite_schema WHERE type = 'table'") {
        let columns =
            texts(&format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"));
        for row in texts(&format!("SELECT {} FROM {table}", columns.join(" || ',' || "))) {
            script += &format!("INSERT INTO {table} VALUES ({row});\n");
        }
    }
    script
}

#[tokio::test(flavor = "multi_thread")]
async fn a_first_release_database_is_migrated_once_its_nodes_have_stopped() {
    let (postgres, fixture) = (Postgres::shared(), fixtures().remove(0));
    let (url, folder) = (&postgres.url, copy_of(&fixture));
    psql(url, &first_release_on_postgres(&folder.path().join("data/tablee.db")));

    psql(url, "INSERT INTO nodes VALUES (1, 'older', now() + interval '14 s')");
    let refused = run(tablee().args(["remove-name", "Zoé", "--database-url", url])).await;
    assert!(refused.unwrap_err().contains("an older Tablée is serving"));
    assert_eq!(psql(url, "SELECT MAX(version) FROM store_version"), "1\n");

    // As after `kill -9`: the lease has a moment left to run.
    psql(url, "UPDATE nodes SET expires_at = now() + interval '1 s'");
    check_and_play_on(&fixture, &Process::start(folder.path(), &["--database-url", url]).await.api)
        .await;
}

#[tokio::test]
async fn a_command_migrates_an_sqlite_store_only_if_no_server_holds_it() {
    let folder = copy_of(&fixtures()[0]);
    let older_server = std::fs::File::create(folder.path().join("data/tablee.lock")).unwrap();
    older_server.lock().unwrap();
    let refused = run_on(&folder, &["remove-player", "Zoé"]).await;
    assert!(refused.unwrap_err().contains("an older Tablée is serving"));
    assert_eq!(version_of(&folder.path().join("data/tablee.db")), 1);
    older_server.unlock().unwrap();
    run_on(&folder, &["remove-player", "Zoé"]).await.unwrap();
}

#[tokio::test]
async fn a_column_added_by_a_later_migration_disturbs_no_query() {
    let server = tablee_tests::TestServer::start().await;
    for sql in [
        "ALTER TABLE log ADD COLUMN later BIGINT",
        "ALTER TABLE rooms ADD COLUMN later TEXT",
        "ALTER TABLE members ADD COLUMN later BIGINT",
    ] {
        let statement = tablee::store::Statement { sql, values: Vec::new(), must_change: false };
        tablee::store::Database::write(&*server.database, vec![statement]).await.unwrap();
    }
    let mut duel = tablee_tests::Duel::quantum_cat(&server).await;
    duel.set_up().await;
    let before = duel.pictures();
    let server = server.restart(0).await;
    duel.reconnect(&server).await;
    assert_eq!(duel.pictures(), before);
    assert_eq!(server.get("/api/me/rooms", &duel.players[0].token).await.0, 200);
}
