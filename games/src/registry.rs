//! Finds the rules of each game in the protocol's list.

use tablee_protocol::{ErrorCode, GameKind, Refusal};

use crate::erased::{Version, Versions};

macro_rules! find_versions {
    ($($game:ident in $module:ident: $($wire_type:ident),*;)*) => {
        fn versions(game: GameKind) -> Versions {
            match game {
                $(GameKind::$game => crate::$module::$game::VERSIONS,)*
            }
        }
    };
}

tablee_protocol::games!(find_versions);

/// The version under which new games start.
pub fn newest(game: GameKind) -> &'static Version {
    &versions(game)[0]
}

pub fn version(game: GameKind, number: u16) -> Result<&'static Version, Refusal> {
    let found = versions(game).iter().find(|version| version.number == number);
    found.ok_or_else(|| Refusal::about(ErrorCode::UnknownRules, &number.to_string()))
}
