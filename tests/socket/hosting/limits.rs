//! Each limit is exceeded on a server under a memory cap, while a game next door goes on.

use std::time::Duration;

use futures_util::future::{join, join_all};
use reqwest::Method;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::json;
use tablee_tests::{Api, Client, Duel, PATIENCE, Process, TestServer, eventually, tablee};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;

use super::operator::limit;
use crate::dice;

async fn beside_a_game(flags: &[&str], abuse: impl AsyncFnOnce(Api)) {
    beside_a_game_within(256 << 20, flags, abuse).await;
}

/// Runs `abuse` from an address of its own, with the neighbours playing during it and after.
async fn beside_a_game_within(memory_cap: u64, flags: &[&str], abuse: impl AsyncFnOnce(Api)) {
    let folder = TempDir::new().unwrap();
    let mut command = tablee();
    command.args(["--listen", "127.0.0.1:0", "--trusted-proxy", "127.0.0.1"]).args(flags);
    command.env("TABLEE_DATA_DIR", folder.path());
    let server = Process::spawn(&mut command).await;
    limit(&server, Resource::Data, Some(memory_cap));
    let (mut neighbours, mut dice) = (Duel::quantum_cat(&server.api).await, dice(0));
    let over = std::cell::Cell::new(false);
    let abusing = async {
        abuse(server.api.forwarded_for("192.0.2.66")).await;
        over.set(true);
    };
    let playing = async {
        neighbours.play(20, &mut dice).await;
        let mut glances = tokio::time::interval(std::time::Duration::from_millis(250));
        while !over.get() {
            tokio::join!(glances.tick(), neighbours.catch_up());
        }
    };
    tokio::join!(abusing, playing);
    let played = neighbours.players[0].seq() + neighbours.players[1].seq();
    neighbours.play(10, &mut dice).await;
    assert_eq!(neighbours.players[0].seq() + neighbours.players[1].seq(), played + 10);
}

/// Moves on the clock of this test's runtime, which a [`TestServer`] shares.
async fn skip(time: Duration) {
    tokio::time::pause();
    tokio::time::advance(time).await;
    tokio::time::resume();
}

/// How many times a request works before it is refused with 429.
async fn allowed(mut request: impl AsyncFnMut(usize) -> u16) -> usize {
    for count in 0..20_000 {
        if request(count).await == 429 {
            return count;
        }
    }
    panic!("it was never refused");
}

/// Sockets that have entered, until one is refused, and why it was.
async fn enter_until_refused(
    api: &Api,
    room: &str,
    mut token: impl AsyncFnMut() -> String,
) -> (Vec<Client>, String) {
    let mut entered = Vec::new();
    loop {
        let mut client = api.dial(room).await;
        match client.hello(&token().await).await {
            Ok(()) => entered.push(client),
            Err(refusal) => return (entered, refusal["code"].as_str().unwrap().into()),
        }
    }
}

#[tokio::test]
async fn players_rooms_and_requests_from_one_address() {
    beside_a_game(&[], async |api| {
        let token = api.player("Greedy").await;
        let room = json!({ "game": "quantum_cat" });
        assert!(allowed(async |_| api.post("/api/players", "", json!({})).await.0).await >= 199);
        assert!(
            allowed(async |_| api.post("/api/rooms", &token, room.clone()).await.0).await >= 300
        );
        assert!(allowed(async |_| api.post("/api/replays", "", json!({})).await.0).await >= 300);
        assert!(allowed(async |_| api.get("/api/server", "").await.0).await >= 2000);
        api.forwarded_for("192.0.2.7").room(&token, "shunt", json!({})).await;
    })
    .await;
}

#[tokio::test]
async fn a_forged_forwarding_header_dodges_nothing() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let forged = async |count: usize| {
        let request = server.api.request(Method::POST, "/api/players");
        Api::answer(
            request.header("x-forwarded-for", format!("10.0.{}.{}", count / 256, count % 256)),
        )
        .await
        .0
    };
    assert!(allowed(forged).await >= 200);
}

#[tokio::test]
async fn guessing_codes_shuts_out_right_guesses_too() {
    beside_a_game(&[], async |api| {
        let token = api.player("Guesser").await;
        let real = format!("/api/rooms/{}", api.room(&token, "shunt", json!({})).await);
        assert!(
            allowed(async |guess| api.get(&format!("/api/rooms/{guess:012}"), &token).await.0)
                .await
                >= 100
        );
        assert_eq!(api.get(&real, &token).await.0, 429);
        assert_eq!(api.forwarded_for("192.0.2.7").get(&real, &token).await.0, 200);
    })
    .await;
}

#[tokio::test]
async fn rooms_and_sockets_in_all_and_sockets_from_one_address() {
    beside_a_game(&["--max-rooms", "3", "--max-sockets", "710"], async |api| {
        let token = api.player("Greedy").await;
        let room = api.room(&token, "quantum_cat", json!({})).await;
        assert!(
            allowed(async |_| api.post("/api/rooms", &token, json!({ "game": "shunt" })).await.0)
                .await
                <= 2
        );
        let mut held = Vec::new();
        for (api, most) in [(api.clone(), 700), (api.forwarded_for("192.0.2.7"), 708)] {
            while let Ok(socket) = api.try_dial(&room).await {
                held.push(socket);
            }
            assert_eq!(held.len(), most);
        }
    })
    .await;
}

fn allow_many_files() {
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
}

async fn connect_from(source: [u8; 4], api: &Api) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind((source, 0).into()).unwrap();
    socket.connect(api.address).await.unwrap()
}

/// A connection that was answered, and is kept alive.
async fn served_from(source: [u8; 4], api: &Api) -> Option<TcpStream> {
    let mut stream = connect_from(source, api).await;
    stream.write_all(b"GET /api/server HTTP/1.1\r\nHost: x\r\n\r\n").await.ok()?;
    stream.read_u8().await.ok().map(|_| stream)
}

#[tokio::test]
async fn plain_connections_from_one_address() {
    allow_many_files();
    beside_a_game(&[], async |api| {
        let mut held = Vec::new();
        // Silent, so that all are open well before the first is hung up on.
        for _ in 0..990 {
            held.push(connect_from([127, 0, 0, 2], &api).await);
        }
        while let Some(stream) = served_from([127, 0, 0, 2], &api).await {
            held.push(stream);
            assert!(held.len() <= 1000);
        }
        assert_eq!(held.len(), 1000);
        assert!(served_from([127, 0, 0, 3], &api).await.is_some());
        held.pop();
        eventually(async || served_from([127, 0, 0, 2], &api).await.is_some()).await;
    })
    .await;
}

#[tokio::test]
async fn plain_connections_in_all_with_the_largest_requests() {
    allow_many_files();
    // The requests alone are 175 MiB, and their buffers reserve about twice that.
    beside_a_game_within(640 << 20, &["--no-rate-limits"], async |api| {
        let served = async || served_from([127, 0, 0, 2], &api).await;
        let (mut silent, mut answered) = (Vec::new(), Vec::new());
        for _ in 0..39 {
            for _ in 0..100 {
                silent.push(TcpStream::connect(api.address).await.unwrap());
            }
            // An answer shows that those before it were accepted, so the backlog never fills.
            answered.push(served().await.unwrap());
        }
        while let Some(stream) = served().await {
            answered.push(stream);
            assert!(silent.len() + answered.len() <= 4000);
        }
        // The neighbours keep a few of their own.
        assert!(silent.len() + answered.len() > 3990);

        let head = "POST /api/players HTTP/1.1\r\nContent-Length: 16000\r\nx: ";
        let unfinished = format!("{head}{}\r\n\r\n{}", "x".repeat(30_000), " ".repeat(15_999));
        answered.clear();
        for batch in silent.chunks_mut(25) {
            for stream in batch {
                // On a slow machine, the last may have timed out by now.
                let _ = stream.write_all(unfinished.as_bytes()).await;
            }
            eventually(async || served().await.is_some()).await;
        }
    })
    .await;
}

#[tokio::test]
async fn tabs_spectators_and_table_talk_in_one_room() {
    beside_a_game(&["--no-rate-limits"], async |api| {
        let Duel { room, players: [mut cat, mice] } = Duel::quantum_cat(&api).await;
        let (tabs, why) = enter_until_refused(&api, &room, async || cat.token.clone()).await;
        assert_eq!((tabs.len(), &*why), (9, "too_many_sockets"));
        let (crowd, why) = enter_until_refused(&api, &room, async || api.player("Fan").await).await;
        assert_eq!((crowd.len(), &*why), (100, "room_full"));
        api.enter(&room, &mice.token).await;
        drop((tabs, crowd, mice));

        for (message, code, most) in [
            (json!({ "type": "set_access", "listed": false }), "room_worn_out", 2000),
            (json!({ "type": "chat", "phrase": "oops" }), "chat_full", 5000),
        ] {
            for _ in 0..most / 100 {
                for _ in 0..100 {
                    cat.send(message.clone()).await;
                }
                cat.catch_up().await;
            }
            assert_eq!(cat.refused(message).await, code);
        }
        cat.act(&json!({ "type": "hide", "cell": "e5" })).await;
    })
    .await;
}

#[tokio::test]
async fn device_links_and_rematches_of_one_player() {
    beside_a_game(&["--no-rate-limits"], async |api| {
        let mut player = api.solo(&api.player("Restless").await, "shunt", json!({})).await;
        for link in 1..=21 {
            let (_, answer) = api.post("/api/me/links", &player.token, json!({})).await;
            assert_eq!(answer["code"] == "too_many_links", link == 21);
        }
        for _ in 1..500 {
            player.resign().await;
            player.send(json!({ "type": "rematch" })).await;
            player.next("state").await;
        }
        player.resign().await;
        assert_eq!(player.refused(json!({ "type": "rematch" })).await, "room_worn_out");
    })
    .await;
}

#[tokio::test]
async fn slow_headers_slow_bodies_and_silent_sockets_are_hung_up_on() {
    beside_a_game(&[], async |api| {
        let room = api.room(&api.player("Silent").await, "shunt", json!({})).await;
        let endless = format!("GET / HTTP/1.1\r\nx: {}", "x".repeat(40_000));
        let starts = [
            "",
            "GET / HTTP/1.1\r\nHo",
            "POST /api/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
            &endless,
        ];
        let stalled = starts.iter().cycle().take(200).map(async |start| {
            let mut stream = TcpStream::connect(api.address).await.unwrap();
            stream.write_all(start.as_bytes()).await.unwrap();
            let _ = timeout(PATIENCE, stream.read_to_end(&mut Vec::new())).await.unwrap();
        });
        let mut silent = api.dial(&room).await;
        assert_eq!(tokio::join!(silent.closed(), join_all(stalled)).0, Some(1013));
    })
    .await;
}

#[tokio::test]
async fn only_quiet_sockets_are_pinged_and_one_that_does_not_answer_is_dropped() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut quiet, _deaf] } = Duel::quantum_cat(&server).await;
    let mut talker = server.visitor(&room, "Talker").await;
    let is_deaf_gone = |client: &Client| client.room["seats"][1]["player"]["present"] == false;
    let talking = async {
        while !is_deaf_gone(&talker) {
            skip(Duration::from_secs(1)).await;
            talker.catch_up().await;
        }
    };
    let both = join(quiet.until(is_deaf_gone), talking);
    timeout(3 * PATIENCE, both).await.expect("the deaf socket was kept");
    quiet.catch_up().await;
    assert_ne!(quiet.pings, 0);
    assert_eq!(talker.pings, 0);
}

#[tokio::test]
async fn a_reader_that_never_reads_is_dropped() {
    beside_a_game(&["--no-rate-limits"], async |api| {
        let mut player = api.solo(&api.player("Fast").await, "boucles", json!({})).await;
        let _deaf = api.visitor(player.code(), "Deaf").await;
        player.until(|player| player.room["spectators"] != json!([])).await;
        while player.room["spectators"] != json!([]) {
            player.act(&json!({ "type": "rotate", "cell": "a6", "turns": 1 })).await;
            player.transcript.clear();
        }
    })
    .await;
}

#[tokio::test]
async fn the_largest_replays_and_the_hardest_boards_all_at_once() {
    beside_a_game(&[], async |api| {
        let nested = format!(r#"{{"format":"tablee-replay","version":1,"options":{{"a":[{}0]}}}}"#, "[],".repeat(1_300_000));
        let upload = |_| api.request(Method::POST, "/api/replays").body(nested.clone()).send();
        // One that waited too long for its turn may be hung up on in mid-upload.
        let answers = join_all((0..8).map(upload)).await;
        assert!(answers.iter().flatten().filter(|answer| answer.status() == 400).count() >= 4);
        let oversized = api.request(Method::POST, "/api/replays").header("content-length", 5 << 20);
        assert_eq!(Api::answer(oversized).await.0, 413);

        let hard = "22.3 13.0 11.1 9.0 20.3 1.1 27.1 3.2 21.0 24.1 15.3 2.1 7.3 10.2 18.1 30.1 5.2 28.0 \
                    17.2 29.0 0.3 8.0 32.3 23.2 26.1 14.0 25.3 4.3 31.1 35.1 19.0 34.0 16.3 33.1 12.1 6.3";
        let token = api.player("Solver").await;
        let mut solvers = join_all((0..30).map(|_| api.solo(&token, "boucles", json!({ "board": hard })))).await;
        solvers[29].act(&json!({ "type": "hint" })).await;
        solvers[29].until(|player| !player.state["view"]["hint"].is_null()).await;
    })
    .await;
}
