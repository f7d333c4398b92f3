//! Lean frames say all that whole ones do, and a crowd's work is done once.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Duel, Process, TestServer};
use tempfile::TempDir;

use crate::dice;

/// One person's two sockets: the first is sent whole frames, and the second lean ones.
struct Pair([Client; 2]);

impl Pair {
    async fn enter(api: &Api, room: &str, token: &str) -> Self {
        let whole = api.enter(room, token).await;
        Self([whole, api.enter_with(room, token, json!({ "changes": true })).await])
    }

    /// A room answers in order, so this refusal comes after all that it has sent.
    async fn settle(&mut self) {
        for socket in &mut self.0 {
            socket.refused(json!({ "type": "remove", "member": 9999 })).await;
        }
    }

    fn assert_same(&self) {
        let [whole, lean] = &self.0;
        // The socket that ends a draft has been sent its events already, and the other has not.
        let [whole_state, lean_state] = [whole, lean].map(|socket| {
            let mut state = socket.state.clone();
            (state["events_from"], state["events"]) = Default::default();
            state
        });
        assert_eq!([&whole.room, &whole_state], [&lean.room, &lean_state]);
        assert_eq!(whole.events, lean.events);
    }
}

fn bytes(frames: &[String], kind: &str) -> usize {
    let start = format!(r#"{{"type":"{kind}""#);
    frames.iter().filter(|frame| frame.starts_with(&start)).map(String::len).sum()
}

#[tokio::test(flavor = "multi_thread")]
async fn they_rebuild_every_frame_through_undos_aids_reconnects_and_rematches() {
    let server = TestServer::with(&["--no-rate-limits"]).await;
    let clock = json!({ "type": "increment", "seconds": 9000, "increment": 5 });
    let rooms = [
        json!({ "game": "quantum_cat", "options": { "schroedinger": true, "tunnelling": true }, "clock": clock }),
        json!({ "game": "quantum_cat", "options": { "cloud": false } }),
        json!({ "game": "boucles_duel" }),
        json!({ "game": "shunt", "options": { "daily": "2027-01-01" } }),
        json!({ "game": "boucles", "options": { "board": "random", "par": 4 } }),
    ];
    for (seed, new) in rooms.into_iter().enumerate() {
        let mut dice = dice(seed as u64);
        let is_solo = new["game"] == "shunt" || new["game"] == "boucles";
        let (room, mut tokens) = if is_solo {
            let token = server.player("Solo").await;
            (server.create("/api/rooms", &token, new, "room").await, vec![token])
        } else {
            let Duel { room, players } = Duel::open(&server, new).await;
            (room, players.iter().map(|player| player.token.clone()).collect())
        };
        let seated = tokens.len();
        tokens.extend([server.player("Watcher").await, server.player("Other").await]);
        let mut pairs = Vec::new();
        for token in &tokens {
            pairs.push(Pair::enter(&server, &room, token).await);
        }
        for step in 0..300 {
            server.environment.advance(10);
            let someone = dice.below(pairs.len());
            let mover =
                pairs.iter().position(|pair| pair.0[1].state["turn"] == pair.0[1].state["seat"]);
            match mover.filter(|&mover| mover < seated) {
                _ if dice.one_in(25) => {
                    pairs[someone] = Pair::enter(&server, &room, &tokens[someone]).await
                }
                _ if dice.one_in(25) => {
                    let aids = json!({ "type": "aids", "on": dice.one_in(2) });
                    for socket in &mut pairs[someone].0 {
                        socket.send(aids.clone()).await;
                    }
                }
                Some(mover) if step % 140 == 139 => pairs[mover].0[1].resign().await,
                Some(mover) => {
                    let [whole, lean] = &mut pairs[mover].0;
                    let action = match lean.state["game"] == "boucles" && !dice.one_in(4) {
                        true => {
                            json!({ "type": "rotate", "cell": format!("c{}", 1 + dice.below(6)), "turns": 1 })
                        }
                        false => lean.random_action(&mut dice),
                    };
                    // A hint comes in its own time, between the two sockets' answers.
                    if action["type"] != "hint" {
                        lean.act(&action).await;
                    }
                    if lean.state["drafted"] != 0 {
                        whole.act(&action).await;
                    }
                }
                None => {
                    let other_game = (!is_solo && step > 200).then_some("boucles_duel");
                    for pair in &mut pairs[..seated] {
                        pair.0[1].send(json!({ "type": "rematch", "game": other_game })).await;
                        pair.settle().await;
                    }
                }
            }
            join_all(pairs.iter_mut().map(Pair::settle)).await;
            pairs.iter().for_each(Pair::assert_same);
        }
        assert!(pairs[0].0[1].state["game_number"].as_u64() > Some(1));
        assert!(pairs.iter().all(|pair| !pair.0[0].transcript.concat().contains(r#""changes""#)));
    }
}

#[tokio::test]
async fn they_take_under_six_tenths_of_the_bytes() {
    let mut sent = Vec::new();
    for changes in [false, true] {
        let server = TestServer::start().await;
        let mut duel = Duel::quantum_cat(&server).await;
        for player in &mut duel.players {
            *player =
                server.enter_with(&duel.room, &player.token, json!({ "changes": changes })).await;
        }
        duel.play(200, &mut dice(1)).await;
        sent.push(
            duel.players.iter().map(|player| bytes(&player.transcript, "state")).sum::<usize>(),
        );
    }
    assert!(sent[1] * 10 <= sent[0] * 6, "{sent:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_and_twenty_people_on_one_board_cost_one_solve() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &["--metrics-listen", "127.0.0.1:0"]).await;
    let pars: Vec<Value> = join_all((0..120).map(async |number| {
        let token = server.api.player(&format!("Pupil {number}")).await;
        let mut pupil = server.api.solo(&token, "boucles", json!({ "board": "classic" })).await;
        pupil.until(|pupil| !pupil.state["view"]["par"].is_null()).await;
        pupil.state["view"]["par"]["changed"].take()
    }))
    .await;
    assert!(pars.iter().all(|par| *par == 6));
    let log = crate::hosting::operator::log_with(folder.path(), "/metrics").await;
    let url = log.split_whitespace().find(|word| word.ends_with("/metrics")).unwrap();
    let metrics = Api::new(url.split('/').nth(2).unwrap().parse().unwrap());
    let answer = metrics.request(reqwest::Method::GET, "/metrics").send().await.unwrap();
    assert!(answer.text().await.unwrap().contains("tablee_shared_jobs_total 1\n"));
}
