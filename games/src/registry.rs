//! The list of games, each with every version of its rules.

use tablee_protocol::quantum_cat::CatRoomOptions;
use tablee_protocol::{ErrorCode, GameKind, Picture, Refusal};

use crate::boucles::{Boucles, BouclesDuel};
use crate::erased::{AnyVersion, Version};
use crate::quantum_cat::CatGame;
use crate::shunt::Shunt;

/// Newest first. A released version is never removed, since stored games replay under it.
fn versions(game: GameKind) -> &'static [&'static dyn AnyVersion] {
    match game {
        GameKind::QuantumCat => &[&Version::<CatGame<CatRoomOptions>>(Picture::QuantumCat)],
        GameKind::BouclesDuel => &[&Version::<BouclesDuel>(Picture::BouclesDuel)],
        GameKind::Boucles => &[&Version::<Boucles>(Picture::Boucles)],
        GameKind::Shunt => &[
            #[cfg(test)]
            &Version::<crate::version_tests::ShortShunt>(Picture::Shunt),
            &Version::<Shunt>(Picture::Shunt),
        ],
    }
}

/// The version under which new games start.
pub fn newest(game: GameKind) -> &'static dyn AnyVersion {
    versions(game)[0]
}

pub fn version(game: GameKind, number: u16) -> Result<&'static dyn AnyVersion, Refusal> {
    let found = versions(game).iter().find(|version| version.number() == number);
    found.copied().ok_or_else(|| Refusal::about(ErrorCode::UnknownRules, &number.to_string()))
}
