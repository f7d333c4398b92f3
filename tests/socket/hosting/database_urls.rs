//! PostgreSQL URLs as libpq documents them, against a real server and a real PgBouncer.

use std::path::Path;
use std::process::Command;

use tablee::store::{self, Database, Statement};
use tablee_tests::{Duel, Postgres, Process, eventually};
use tempfile::TempDir;

/// Whether the connection is encrypted, or why there is none.
async fn connect(url: &str) -> Result<bool, String> {
    let database = store::Postgres::open(url).await.map_err(|error| error.to_string())?;
    let sql = "SELECT pid::bigint FROM pg_stat_ssl WHERE pid = pg_backend_pid() AND ssl";
    let rows = database.read(Statement { sql, values: Vec::new(), must_change: false }).await;
    Ok(!rows.unwrap().is_empty())
}

fn shell(folder: &Path, script: &str) {
    let output = Command::new("sh").args(["-ec", script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Runs a script in the server's own folder, and starts the server again.
fn reconfigure(postgres: &Postgres, script: &str) {
    postgres.crash();
    shell(&postgres.folder.path().join("data"), &format!("{script}; chown --reference=. *"));
    postgres.recover();
}

const NEW_KEY: &str = "openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";

#[tokio::test(flavor = "multi_thread")]
async fn the_weak_modes_take_whichever_of_tls_and_plain_the_server_allows() {
    let postgres = Postgres::start();
    let modes = async || {
        let mut results = Vec::new();
        for query in ["", "?sslmode=prefer", "?sslmode=allow", "?sslmode=disable"] {
            results.push(connect(&format!("{}{query}", postgres.url)).await.ok());
        }
        results
    };
    assert_eq!(modes().await, [Some(true), Some(true), Some(false), Some(false)]);
    reconfigure(&postgres, "echo 'hostssl all all all trust' > pg_hba.conf");
    assert_eq!(modes().await, [Some(true), Some(true), Some(true), None]);
    reconfigure(&postgres, "echo 'hostnossl all all all trust' > pg_hba.conf");
    assert_eq!(modes().await, [Some(false); 4]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_strong_modes_verify_the_authority_and_only_verify_full_the_name() {
    let postgres = Postgres::start();
    let data = postgres.folder.path().join("data");
    let with = async |host: &str, mode: &str, root: &str| {
        let url = postgres.url.replace("127.0.0.1", host);
        connect(&format!("{url}?sslmode={mode}&sslrootcert={}", data.join(root).display())).await
    };
    let unverified = connect(&format!("{}?sslmode=require", postgres.url)).await.unwrap_err();
    assert!(unverified.contains("Add sslrootcert=FILE"), "{unverified}");

    // Self-signed as PostgreSQL's manual does it: an authority's certificate, with a common name alone.
    let self_signed =
        format!("{NEW_KEY} -x509 -subj /CN=localhost -keyout server.key -out server.crt");
    let signed_by_root = format!(
        "{NEW_KEY} -subj /CN=db -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE \
         -x509 -CA root.crt -CAkey root.key -keyout server.key -out server.crt"
    );
    let root =
        |name| format!("{NEW_KEY} -x509 -subj /CN=Authority -keyout {name}.key -out {name}.crt");
    shell(&data, &format!("{}; {}", root("root"), root("stranger")));
    for (script, trusted) in [(self_signed, "server.crt"), (signed_by_root, "root.crt")] {
        reconfigure(&postgres, &script);
        assert_eq!(with("localhost", "verify-full", trusted).await, Ok(true));
        assert!(with("127.0.0.1", "verify-full", trusted).await.unwrap_err().contains("name"));
        for mode in ["verify-ca", "require"] {
            assert_eq!(with("127.0.0.1", mode, trusted).await, Ok(true));
            assert!(with("localhost", mode, "stranger.crt").await.is_err());
        }
    }

    let system = format!("{}?sslrootcert=system", postgres.url.replace("127.0.0.1", "localhost"));
    assert!(connect(&system).await.unwrap_err().contains("UnknownIssuer"));
    let mut status = tablee_tests::tablee();
    status.args(["status", "--database-url", &system]).env("SSL_CERT_FILE", data.join("root.crt"));
    assert!(status.output().await.unwrap().status.success());

    // A client's own certificate.
    let client = format!(
        "{NEW_KEY} -subj /CN=tablee -x509 -CA root.crt -CAkey root.key -keyout me.key -out me.crt"
    );
    let asks_for_it = "echo 'hostssl all all all cert' > pg_hba.conf; echo \"ssl_ca_file = 'root.crt'\" >> postgresql.conf";
    reconfigure(&postgres, &format!("{client}; {asks_for_it}"));
    assert!(connect(&postgres.url).await.unwrap_err().contains("client certificate"));
    let own = format!("{}?sslcert={1}/me.crt&sslkey={1}/me.key", postgres.url, data.display());
    assert_eq!(connect(&own).await, Ok(true));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_socket_folder_several_hosts_and_a_providers_extras_all_connect() {
    let postgres = Postgres::start();
    let folder = postgres.folder.path().to_str().unwrap();
    let port = std::fs::read_to_string(format!("{folder}/port")).unwrap();
    let port = port.trim();
    let never_listens = tokio::net::TcpSocket::new_v4().unwrap();
    never_listens.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let down = never_listens.local_addr().unwrap();
    for url in [
        format!("postgresql:///postgres?host={folder}&port={port}&user=tablee&sslmode=require"),
        format!("postgresql://tablee@{}:{port}/postgres", folder.replace('/', "%2F")),
        format!(
            "postgres://tablee@{down},127.0.0.1:{port}/postgres?target_session_attrs=read-write"
        ),
        format!(
            "{}?application_name=a%20b&options=-c%20work_mem%3D8MB&connect_timeout=5&schema=public\r",
            postgres.url
        ),
    ] {
        connect(&url).await.unwrap();
    }
    let misspelt = connect(&format!("{}?sslmod=require", postgres.url)).await.unwrap_err();
    assert!(misspelt.contains("sslmod"), "{misspelt}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_is_played_through_pgbouncer_in_session_mode() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let home = postgres.folder.path();
    let port = std::fs::read_to_string(home.join("port")).unwrap();
    let config = format!(
        "[databases]\n* = host=127.0.0.1 user=tablee port={port}\n[pgbouncer]\npool_mode = session\n\
         auth_type = any\nlisten_port = 6432\nunix_socket_dir = {}\n",
        home.display()
    );
    std::fs::write(home.join("pgbouncer.ini"), config).unwrap();
    let mut pgbouncer = tokio::process::Command::new("/usr/sbin/pgbouncer");
    // It refuses to run as root.
    if rustix::process::geteuid().is_root() {
        pgbouncer.args(["-u", "postgres"]);
    }
    let _pgbouncer =
        pgbouncer.arg("-q").arg(home.join("pgbouncer.ini")).kill_on_drop(true).spawn().unwrap();
    eventually(async || tokio::net::UnixStream::connect(home.join(".s.PGSQL.6432")).await.is_ok())
        .await;

    let url = format!("postgres://tablee@/postgres?host={}&port=6432", home.display());
    let server = Process::start(folder.path(), &["--database-url", &url]).await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    duel.play(20, &mut crate::dice(0)).await;
    let before = duel.pictures();
    server.stop().await;
    // This one is handed the sessions that the first has left.
    let server = Process::start(folder.path(), &["--database-url", &url]).await;
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), before);
    duel.play(20, &mut crate::dice(1)).await;
}
