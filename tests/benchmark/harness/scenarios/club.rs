//! How long a club of 120 takes to be paired, and to reach its seats, and what a full one costs.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::json;
use tablee_tests::{Client, Club};

use crate::Fallible;
use crate::options::Options;
use crate::report::{self, Target};
use crate::server::{Kind, Server};

const MEMBERS: usize = 120;
const ROUNDS: usize = 5;
const FULL: usize = 300;
const FULL_ROUNDS: usize = 20;
/// The CPU clock ticks each 10 ms, and one connection of all takes only a few ticks.
const CONNECTIONS: usize = 3;

pub async fn run(options: &Options) -> Fallible {
    seating(options).await?;
    full_club(options).await
}

async fn seating(options: &Options) -> Fallible {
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

/// All members read the club and dial at once, as pages do, on a server that has just started.
/// Gives the server, its CPU in ms and its peak memory in MiB for that, and the pages.
async fn connect_all(
    club: &mut Club,
    folder: &std::path::Path,
) -> Fallible<(Server, [f64; 2], Vec<Client>)> {
    let mut cpu = 0.0;
    for attempt in 1.. {
        let server = Server::tablee(folder, &[]).await;
        club.api = server.door.api.clone();
        let before = server.cpu()?;
        let pages = join_all(club.tokens.iter().map(async |token| {
            club.api.get(&club.path(""), token).await;
            club.api.follow_changes(&club.code, token).await
        }))
        .await;
        cpu += (server.cpu()? - before).as_secs_f64() * 1e3 / CONNECTIONS as f64;
        if attempt == CONNECTIONS {
            let peak = server.peak_kib()? / 1024.0;
            return Ok((server, [cpu, peak], pages));
        }
        drop(pages);
        server.stop().await;
    }
    unreachable!()
}

async fn full_club(options: &Options) -> Fallible {
    let folder = tempfile::tempdir_in(&options.scratch)?;
    let server = Server::tablee(folder.path(), &[]).await;
    let mut club = Club::of(&server.door.api, FULL).await;
    server.stop().await;
    report::section(
        &format!("All {FULL} members of a club connect"),
        &["after", "ms of CPU", "peak MiB"],
    );
    let (server, before, _) = connect_all(&mut club, folder.path()).await?;
    report::row("no round", &before);
    let mut last = String::new();
    for round in 0..FULL_ROUNDS {
        let tables = club.pair(json!({ "game": "quantum_cat", "members": club.ids })).await;
        let rooms = Vec::from_iter(tables.iter().filter_map(|table| table["room"].as_str()));
        let results = ["cat", "mice", "cat", "mice", "draw"].into_iter().cycle().skip(round);
        join_all(rooms.iter().zip(results).map(|(room, result)| club.rule(room, result))).await;
        last = rooms[0].into();
    }
    club.rule(&last, "void").await;
    server.stop().await;
    let (server, after, mut pages) = connect_all(&mut club, folder.path()).await?;
    report::row(&format!("{FULL_ROUNDS} rounds"), &after);

    // A draw changes the most: the tie-break of every opponent of both players.
    let page = &mut pages[0];
    page.until(|page| {
        page.club["members"].as_array().into_iter().flatten().all(|it| it["present"] == true)
    })
    .await;
    let heard = page.transcript.len();
    club.rule(&last, "draw").await;
    page.until(|page| page.club["tables"][0]["outcome"]["reason"] == "awarded").await;
    let bytes = page.transcript[heard..].concat().len() as f64;
    server.kill().await;
    report::targets([
        Target::new("CPU to connect, after the rounds and before", after[0] / before[0], 2.0),
        Target::new("peak MiB", after[1], 100.0),
        Target::new("KB that one result sends a member", bytes / 1e3, 5.0),
    ]);
    Ok(())
}
