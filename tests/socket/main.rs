//! Tests against a running server, over real sockets. One program, so that it links once.

#![allow(clippy::unwrap_used)]

mod bad_input;
mod boucles;
mod connections;
mod crash;
mod daily;
mod http;
mod seats;
mod store_faults;
mod twins;

use tablee_games::{Dice, Seed};

fn dice(seed: u64) -> Dice {
    Dice::new(Seed::public(seed), "test")
}
