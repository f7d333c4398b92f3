//! Whether a player's lists cost more when they have more rooms.

use std::time::Instant;

use serde_json::json;
use tablee_tests::{Api, Duel};

use crate::Fallible;
use crate::options::Options;
use crate::report::{self, Target};
use crate::server::{Kind, Server};
use crate::tally::median;

const ROOMS: [usize; 2] = [200, 2000];
const REQUESTS: usize = 500;

/// A player who has finished half of their rooms against one friend, and left puzzles in the rest.
async fn player_with(api: &Api, rooms: usize) -> String {
    let mut duel = Duel::quantum_cat(api).await;
    duel.players[1].resign().await;
    let [host, guest] = duel.players.map(|player| player.token);
    let friend = api.get("/api/me/opponents", &host).await.1["opponents"][0]["id"].take();
    for _ in 0..rooms / 2 {
        api.room(&host, "shunt", json!({})).await;
        let challenge = json!({ "game": "boucles_duel", "opponent": friend });
        let room = api.create("/api/rooms", &host, challenge, "room").await;
        let mut guest = api.enter(&room, &guest).await;
        guest.send(json!({ "type": "sit" })).await;
        guest.resign().await;
    }
    host
}

pub async fn run(options: &Options) -> Fallible {
    let server = Server::start(Kind::Tablee, options).await?;
    let api = &server.door.api;
    let players = [player_with(api, ROOMS[0]).await, player_with(api, ROOMS[1]).await];
    let columns = ROOMS.map(|rooms| format!("µs, {rooms} rooms"));
    report::section("A player's lists", &["list", &columns[0], &columns[1]]);
    let mut targets = Vec::new();
    for path in ["/api/me/rooms", "/api/me/opponents"] {
        let mut micros = [Vec::new(), Vec::new()];
        for which in (0..2 * REQUESTS).map(|request| request % 2) {
            let began = Instant::now();
            if api.get(path, &players[which]).await.0 != 200 {
                return Err(format!("{path} was refused").into());
            }
            micros[which].push(began.elapsed().as_secs_f64() * 1e6);
        }
        let [few, many] = micros.map(median);
        report::row(path, &[few, many]);
        targets.push(Target::new(format!("{path}, ten times the rooms"), many / few, 1.2));
    }
    server.kill().await;
    report::targets(targets);
    Ok(())
}
