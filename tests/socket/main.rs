//! Tests against a running server, over real sockets. One program, so that it links once.

#![allow(clippy::unwrap_used)]

mod alert_delivery;
mod alerts;
mod arbitrary;
mod arrivals;
mod backups;
mod bad_input;
mod bots;
mod boucles;
mod chaos;
mod chat;
mod clocks;
mod club_evenings;
mod club_members;
mod connections;
mod crash;
mod daily;
mod database_urls;
mod devices;
mod drafts;
mod erasure;
mod failures;
mod full_disk;
mod guards;
mod hosting;
mod http;
mod identity;
mod lean_frames;
mod limits;
mod lists;
mod migrations;
mod nodes;
mod old_store;
mod one_device;
mod operator;
mod opponents;
mod other_programs;
mod previews;
mod private;
mod proxies;
mod replays;
mod retention;
mod reviews;
mod seats;
mod settings;
mod store_faults;
mod sudo;
mod terminal;
mod twins;

use tablee_games::{Dice, Seed};

fn dice(seed: u64) -> Dice {
    Dice::new(Seed::public(seed), "test")
}
