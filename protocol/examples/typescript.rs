//! Prints the client's TypeScript types. `client/generate-types` writes them in place.

use std::collections::BTreeMap;

use serde_json::json;
use tablee_protocol::*;
use ts_rs::{Config, TS, TypeVisitor};

/// Gathers a type and all that it names, sorted by name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("{docs}export {}\n", T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
        T::visit_generics(self);
    }
}

fn main() {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: [].into() };
    all.visit::<(ClientMessage, ServerMessage)>();
    all.visit::<(NewPlayer, PlayerCreated, Me, Rename, NewRoom, RoomFound, ServerInfo)>();
    GameKind::visit_options(&mut all);
    all.visit::<(ReplayFile, ReplayPage, RoomList, DeviceLink, ServerKey)>();
    all.visit::<(Device, DeviceChange, NewSeatRequest, SeatRequest, SeatRequestApproval, SeatRequestState)>();
    all.visit::<(Alert, NewSubscription, EndedSubscription, OpponentList, Block, ChatRead)>();
    all.visit::<(NewClub, ClubList, ClubChange, MemberChange, NewTables, Round, ClubLeaderboard)>();
    all.visit::<(NewMember, Ruling, EveningList, Evening, ProjectorKey)>();
    all.visit::<(RobotGame, Ladder)>();
    all.visit::<(DeviceList, PrivateLink, LinkOpening, OpenedLink)>();
    all.visit::<(Leaderboard, ReviewState, NewRetry, OptionsToCheck, BalanceTest, Balance)>();
    println!("// Generated from the `protocol` crate by `client/generate-types`. Do not edit.");
    for declaration in all.by_name.values() {
        print!("\n{declaration}");
    }
    print_house_rules();
}

/// So that the page needs none of these numbers of its own.
fn print_house_rules() {
    use quantum_cat::ranges::*;
    let ranges = json!({
        "paws": PAWS, "mice": MICE, "points": POINTS, "cheeses": CHEESES, "prices": PRICES,
        "seen_every": SEEN_EVERY, "quiet_rounds": QUIET_ROUNDS,
        "most_tokens": MOST_TOKENS, "longest_name": LONGEST_NAME,
    });
    println!("\nexport const HOUSE_RANGES = {ranges};");
    println!("\nexport const MOST_STEPS_OF_HELP = {};", Handicap::MOST_STEPS);
    let tiles = Vec::from_iter((0..9).map(quantum_cat::our_tile));
    println!("\nexport const USUAL_HOUSE: House = {};", json!(quantum_cat::House::default()));
    println!("\nexport const USUAL_TILES: string[][] = {};", json!(tiles));
}
