//! How long a club of 120 takes to be paired, and to reach its seats.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::json;
use tablee_tests::Club;

use crate::Fallible;
use crate::options::Options;
use crate::report::{self, Target};
use crate::server::{Kind, Server};

const MEMBERS: usize = 120;
const ROUNDS: usize = 5;

pub async fn run(options: &Options) -> Fallible {
    let server = Server::start(Kind::Tablee, options).await?;
    let api = &server.door.api;
    let club = Club::of(api, MEMBERS).await;
    let mut pages = Vec::new();
    for token in &club.tokens {
        pages.push(
            api.follow_briefly(&club.code, token).await.map_err(|refusal| refusal.to_string())?,
        );
    }
    report::section(
        &format!("A club of {MEMBERS}"),
        &["round", "ms to pair", "ms until all are seated"],
    );
    let mut seconds = Vec::new();
    for round in 1..=ROUNDS {
        let began = Instant::now();
        club.pair(json!({ "game": "quantum_cat", "members": club.ids })).await;
        let paired = began.elapsed().as_secs_f64();
        let players = join_all(pages.iter_mut().map(async |page| {
            page.until(|page| page.club["round"] == round).await;
            api.enter(page.club["you"]["table"].as_str().unwrap_or_default(), &page.token).await
        }))
        .await;
        let seated = began.elapsed().as_secs_f64();
        report::row(&round.to_string(), &[paired * 1e3, seated * 1e3]);
        seconds.push(seated);
        for mut player in players.into_iter().filter(|player| player.state["seat"] == "mice") {
            player.resign().await;
        }
    }
    server.kill().await;
    report::targets([Target::median_of("seconds to pair and seat them", seconds, 1.0)]);
    Ok(())
}
