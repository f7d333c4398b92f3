//! Two real nodes on a real PostgreSQL, with the two players on different nodes.
//!
//! Each test prints how long play stood still. `--nocapture` shows it.

use std::time::Instant;

use reqwest::Method;
use serde_json::json;
use tablee::store::{Database, Statement};
use tablee_tests::{
    Api, Client, Duel, FakeTime, Postgres, Process, Regular, TestServer, eventually, tablee,
};
use tempfile::TempDir;
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::operator::run;
use crate::dice;
use crate::hosting::old_store;

async fn node(url: &str, folder: &TempDir) -> Process {
    Process::start(folder.path(), &["--no-rate-limits", "--bot-pace", "0", "--database-url", url])
        .await
}

/// Tries again when told to, as a page does: a node turns sockets away while it lets go of its rooms.
async fn reenter(node: &Api, room: &str, token: &str) -> Client {
    let mut entered = None;
    eventually(async || {
        let mut client = node.dial(room).await;
        match client.hello(token).await {
            Ok(()) => entered = Some(client),
            Err(_) => assert_eq!(client.closed().await, Some(1013)),
        }
        entered.is_some()
    })
    .await;
    entered.unwrap()
}

/// A game under way. The first node owns the room, and the guest's socket is relayed to it.
struct Table {
    doors: [watch::Sender<Option<std::net::SocketAddr>>; 2],
    players: [Regular; 2],
}

impl Table {
    async fn start(nodes: [&Api; 2]) -> Self {
        let [host, guest] = Duel::across(nodes, json!({ "game": "boucles_duel" })).await.players;
        let doors = nodes.map(|node| watch::Sender::new(Some(node.address)));
        let regular = |player, place: usize| {
            Regular::start(player, doors[place].subscribe(), dice(place as u64), 1 << 30)
        };
        let mut table = Self { players: [regular(host, 0), regular(guest, 1)], doors };
        table.plays_on().await;
        table
    }

    async fn plays_on(&mut self) {
        for player in &mut self.players {
            player.plays_on(3).await;
        }
    }

    /// The balancer sends the host to this node from now on.
    async fn resumes_on(&mut self, node: &Api, after: &str, since: Instant) {
        self.doors[0].send_replace(Some(node.address));
        self.plays_on().await;
        println!("play resumed {:.1?} after {after}", since.elapsed());
    }

    async fn audit(self, api: &Api) {
        self.doors.iter().for_each(|door| _ = door.send_replace(None));
        for player in self.players {
            assert!(player.audit(api).await >= 6);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn play_goes_on_after_the_owner_is_killed_or_stopped() {
    let (postgres, folder) = (Postgres::shared(), TempDir::new().unwrap());
    let (first, second) = tokio::join!(node(&postgres.url, &folder), node(&postgres.url, &folder));
    let mut table = Table::start([&first.api, &second.api]).await;
    let killed = Instant::now();
    first.kill().await;
    table.resumes_on(&second.api, "kill -9 of the owner", killed).await;

    let third = node(&postgres.url, &folder).await;
    table.doors[1].send_replace(Some(third.api.address));
    table.plays_on().await;
    let stopped = Instant::now();
    let (status, ()) =
        tokio::join!(second.stop(), table.resumes_on(&third.api, "a clean stop", stopped));
    assert!(status.success());
    table.audit(&third.api).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_that_is_paused_and_resumed_commits_nothing_stale() {
    let (postgres, folder) = (Postgres::shared(), TempDir::new().unwrap());
    let (owner, other) = (node(&postgres.url, &folder).await, node(&postgres.url, &folder).await);
    let duel = Duel::across([&owner.api, &other.api], json!({ "game": "quantum_cat" })).await;
    let Duel { room, players: [mut cat, mut mice] } = duel;
    let mut busy = Table::start([&owner.api, &other.api]).await;

    let paused = Instant::now();
    owner.pause().await;
    // It waits in the paused node's socket, and nobody else writes at its place in the log.
    cat.send(cat.act_message(&json!({ "type": "hide", "cell": "d4" }))).await;
    assert_eq!(mice.closed().await, Some(1013));
    let mice = reenter(&other.api, &room, &mice.token).await;
    busy.resumes_on(&other.api, "a pause of the owner", paused).await;

    owner.signal("CONT").await;
    assert_eq!((cat.closed().await, cat.seq()), (Some(1013), 0));
    let mut cat = reenter(&owner.api, &room, &cat.token).await;
    cat.act(&json!({ "type": "hide", "cell": "f6" })).await;
    drop((cat, mice));
    busy.resumes_on(&owner.api, "its return", Instant::now()).await;
    busy.audit(&other.api).await;
}

/// The paused node above may notice its lease first. Here only the epoch stands in the way.
#[tokio::test(flavor = "multi_thread")]
async fn a_node_cannot_commit_to_a_room_that_has_been_taken_since() {
    let postgres = Postgres::shared();
    let server = TestServer::on(Some(&postgres.url), &[]).await;
    let Duel { room, players: [mut cat, _mice] } = Duel::quantum_cat(&server).await;
    let taken = Statement {
        sql: "UPDATE rooms SET epoch = epoch + 1",
        values: Vec::new(),
        must_change: true,
    };
    server.database.write(vec![taken]).await.unwrap();
    assert_eq!(
        cat.refused(cat.act_message(&json!({ "type": "hide", "cell": "d4" }))).await,
        "unavailable"
    );
    assert_eq!(cat.closed().await, Some(1013));
    assert_eq!(server.enter(&room, &cat.token).await.seq(), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restart_of_postgresql_is_ridden_out() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let (first, second) = (node(&postgres.url, &folder).await, node(&postgres.url, &folder).await);
    let mut table = Table::start([&first.api, &second.api]).await;
    for outlasts_the_leases in [false, true] {
        postgres.crash();
        assert_eq!(second.api.get("/healthz", "").await.0, 503);
        let log = || std::fs::read_to_string(folder.path().join("server.log")).unwrap();
        let lapsed_before = log().matches("lease ran out").count();
        eventually(async || {
            !outlasts_the_leases || log().matches("lease ran out").count() >= lapsed_before + 2
        })
        .await;
        postgres.recover();
        table.resumes_on(&first.api, "PostgreSQL came back", Instant::now()).await;
    }
    table.audit(&second.api).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn any_node_takes_any_request_over_tls_to_the_database() {
    let (postgres, folder) = (Postgres::start(), TempDir::new().unwrap());
    let unverified =
        run(tablee().args(["--database-url", &format!("{}?sslmode=require", postgres.url)])).await;
    assert!(unverified.unwrap_err().contains("certificate"));
    let authority = postgres.folder.path().join("data/server.crt");
    let url = format!("{}?sslmode=verify-full&sslrootcert={}", postgres.url, authority.display());
    let (first, second) = (node(&url, &folder).await, node(&url, &folder).await);
    let (near, far) = (&first.api, &second.api);

    let clock = json!({ "type": "increment", "seconds": 1, "increment": 0 });
    let mut timed =
        Duel::across([near, far], json!({ "game": "quantum_cat", "clock": clock })).await;
    timed.players[1].until(Client::is_over).await;

    let [mut cat, mut mice] =
        Duel::across([near, far], json!({ "game": "quantum_cat" })).await.players;
    far.send(Method::PATCH, "/api/me", &cat.token, json!({ "name": "Far" })).await;
    mice.until(|mice| mice.room["seats"][0]["player"]["name"] == "Far").await;
    assert_eq!(far.get("/api/me/rooms", &cat.token).await.1["rooms"][0]["your_turn"], true);
    let yard = near.solo(&cat.token, "shunt", json!({ "daily": true })).await;
    let day = &yard.room["options"]["daily"];
    assert_eq!(
        far.solo(&mice.token, "shunt", json!({ "daily": day })).await.state["view"],
        yard.state["view"]
    );
    let board = far
        .get(&format!("/api/leaderboard/shunt?day={}", day.as_str().unwrap()), &cat.token)
        .await
        .1;
    assert_eq!(board["leaders"][0]["name"], "Far");

    let room = near.room(&mice.token, "boucles_duel", json!({})).await;
    let _owned_by_the_first = near.enter(&room, &mice.token).await;
    let mut relayed = far.enter(&room, &mice.token).await;
    relayed.send(json!({ "type": "add_bot", "seat": "first", "level": "easy" })).await;
    relayed.send(json!({ "type": "sit" })).await;
    relayed.until(|player| !player.legal().is_empty()).await;

    assert_eq!(far.send(Method::DELETE, "/api/me", &mice.token, json!({})).await.0, 204);
    cat.until(Client::is_over).await;
    for path in ["/nodes/commands", &format!("/nodes/rooms/{}", cat.code())] {
        let method = if path.contains("rooms") { Method::GET } else { Method::POST };
        assert_eq!(
            Api::answer(near.request(method, path).header("x-tablee-signature", "guess")).await.0,
            404
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_sqlite_store_moves_into_postgresql_whole_and_only_once() {
    let postgres = Postgres::shared();
    for fixture in old_store::fixtures() {
        let (url, folder) = (postgres.fresh_database(), old_store::copy_of(&fixture));
        let moving = async || {
            let mut command = tablee();
            command.args(["move-to-postgres", "--database-url", &url, "--data-dir"]);
            run(command.arg(folder.path().join("data"))).await
        };
        assert!(moving().await.unwrap().starts_with("Copied"));
        assert!(moving().await.unwrap_err().contains("in use"));
        let source = std::fs::read(folder.path().join("data/tablee.db")).unwrap();
        assert!(source == std::fs::read(fixture.join("tablee.db")).unwrap(), "the source changed");
        old_store::check_and_play_on(&fixture, &node(&url, &folder).await.api).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn neither_a_nodes_wrong_date_nor_the_databases_changes_a_game() {
    let (postgres, folder) = (Postgres::shared(), TempDir::new().unwrap());
    let mut time = FakeTime::new(folder.path());
    time.step(4 * 24 * 3600);
    let right = node(&postgres.url, &folder).await;
    let wrong =
        Process::start_build(time.tablee(), folder.path(), &["--database-url", &postgres.url])
            .await;
    let slow = json!({ "game": "quantum_cat", "clock": { "type": "days", "days": 3 } });
    let Duel { room, players: [cat, _mice] } = Duel::open(&right.api, slow).await;
    right.kill().await;

    // The dead node's lease, as it stands once the database's clock has been set back a year.
    let database = tablee::store::Postgres::open(&postgres.url).await.unwrap();
    let sql = "UPDATE nodes SET expires_at = expires_at + interval '1 year'";
    database.write(vec![Statement { sql, values: Vec::new(), must_change: true }]).await.unwrap();
    eventually(async || {
        let mut again = wrong.api.dial(&room).await;
        let is_in = again.hello(&cat.token).await.is_ok();
        assert!(!is_in || again.state["clocks"][0]["left_ms"].as_i64() > Some(71 * 3_600_000));
        is_in
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_rooms_conflict_or_lock_fails_no_other_in_its_batch() {
    let postgres = Postgres::shared();
    let server = TestServer::on(Some(&postgres.url), &["--no-rate-limits"]).await;
    let mut duels = Vec::new();
    for _ in 0..12 {
        duels.push(Duel::quantum_cat(&server).await);
    }
    let run = async |sql| {
        let statement = Statement { sql, values: Vec::new(), must_change: true };
        server.database.write(vec![statement]).await.unwrap();
    };
    // The first loses its fence. The second passes it, and then cannot write its line.
    let troubles = [
        "UPDATE rooms SET epoch = epoch + 1 WHERE code = (SELECT MIN(code) FROM rooms)",
        "INSERT INTO log SELECT last_at, code, lines, 0, 0, '' FROM rooms ORDER BY code DESC LIMIT 1",
    ];
    for (round, trouble) in troubles.into_iter().enumerate() {
        run(trouble).await;
        let gate = server.database.gate.lock().await;
        let begun = server.database.writes_begun_with("SET lines");
        let mut movers = Vec::new();
        for duel in &mut duels {
            let mover = &mut duel.players[round];
            mover.until(|mover| !mover.legal().is_empty()).await;
            mover.send(mover.act_message(&mover.legal()[0])).await;
            movers.push(mover);
        }
        eventually(async || server.database.writes_begun_with("SET lines") == begun + movers.len())
            .await;
        drop(gate);
        let mut receipted = Vec::new();
        for mover in movers {
            let mut frame = json!({ "type": "room" });
            while frame["type"] == "room" {
                frame = mover.receive().await.unwrap();
            }
            receipted.push(frame["seq"] == 1);
        }
        let mut receipts = receipted.iter();
        duels.retain(|_| *receipts.next().unwrap());
        assert_eq!(duels.len(), 11 - round);
    }
    let transactions = "SELECT COUNT(DISTINCT xmin::text) FROM log WHERE entry LIKE '%hide%'";
    assert!(server.count(transactions).await < 11);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_relay_that_cannot_get_through_is_closed_and_the_log_names_the_node() {
    let (postgres, folder) = (Postgres::shared(), TempDir::new().unwrap());
    let wire = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let advertised = wire.local_addr().unwrap().to_string();
    let flags = ["--database-url", &postgres.url, "--node-address", &advertised];
    let owner = Process::start(folder.path(), &flags).await;
    let other = node(&postgres.url, &folder).await;
    // Once it is cut, it takes connections and bytes, and passes nothing on.
    let cut = CancellationToken::new();
    let (is_cut, address) = (cut.clone(), owner.api.address);
    let carrying = tokio::spawn(async move {
        let mut connections = tokio::task::JoinSet::new();
        while let Ok((mut near, _)) = wire.accept().await {
            let is_cut = is_cut.clone();
            connections.spawn(async move {
                let mut far = TcpStream::connect(address).await.unwrap();
                if is_cut
                    .run_until_cancelled(copy_bidirectional(&mut near, &mut far))
                    .await
                    .is_none()
                {
                    std::future::pending::<()>().await;
                }
            });
        }
    });
    let Duel { room, players: [_cat, mut mice] } =
        Duel::across([&owner.api, &other.api], json!({ "game": "quantum_cat" })).await;

    let began = Instant::now();
    cut.cancel();
    assert_eq!(mice.closed().await, Some(1013));
    println!("a relay was closed {:.1?} after a silent cut", began.elapsed());
    let named = format!("cannot get through to the node at {advertised}");
    super::operator::log_with(folder.path(), &named).await;
    let mut again = other.api.dial(&room).await;
    assert!(again.hello(&mice.token).await.is_err());
    assert_eq!(again.close_code, Some(1013));
    owner.api.enter(&room, &mice.token).await;
    carrying.abort();
}
