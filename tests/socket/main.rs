//! Tests against a running server, over real sockets. One program, so that it links once.

#![allow(clippy::unwrap_used)]

mod twins;

mod games {
    pub mod arrivals;
    pub mod bots;
    pub mod boucles;
    mod calendar;
    pub mod clocks;
    pub mod daily;
    pub mod drafts;
    pub mod house_rules;
    pub mod one_device;
    pub mod replays;
    pub mod reviews;
}

mod rooms {
    pub mod arbitrary;
    pub mod bad_input;
    pub mod chat;
    pub mod connections;
    pub mod failures;
    pub mod guards;
    pub mod host_powers;
    pub mod http;
    pub mod lean_frames;
    pub mod lists;
    pub mod previews;
    pub mod retention;
    pub mod seats;
    pub mod store_faults;
}

mod players {
    pub mod alert_delivery;
    pub mod alerts;
    pub mod devices;
    pub mod erasure;
    pub mod identity;
    pub mod links;
    pub mod opponents;
    pub mod private;
}

mod clubs {
    pub mod evenings;
    pub mod members;
    pub mod results;
}

mod hosting {
    pub mod backups;
    pub mod chaos;
    pub mod crash;
    pub mod database_urls;
    pub mod full_disk;
    pub mod limits;
    pub mod migrations;
    pub mod nodes;
    pub mod old_store;
    pub mod operator;
    pub mod other_programs;
    pub mod proxies;
    pub mod settings;
    pub mod sharing;
    pub mod sudo;
    pub mod terminal;
}

use tablee_games::{Dice, Seed};

fn dice(seed: u64) -> Dice {
    Dice::new(Seed::public(seed), "test")
}
