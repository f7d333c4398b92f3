//! Tests against a running server, over real sockets. One program, so that it links once.

#![allow(clippy::unwrap_used)]

mod bad_input;
mod bots;
mod boucles;
mod chat;
mod clocks;
mod connections;
mod crash;
mod daily;
mod hosting;
mod http;
mod identity;
mod replays;
mod seats;
mod store_faults;
mod twins;

use tablee_games::{Dice, Seed};

fn dice(seed: u64) -> Dice {
    Dice::new(Seed::public(seed), "test")
}
