//! Stored games depend on every one of these numbers.

use serde_json::json;
use tablee_games::{Chance, Dice, Seed, Setup};
use tablee_protocol::{ErrorCode, GameKind};

#[test]
fn the_stream_is_chacha20() {
    // The first words of ChaCha20 under a zero key and nonce, from RFC 8439, appendix A.1.
    let mut dice = Dice::new(Seed([0; 32]), "");
    assert_eq!([(); 2].map(|()| dice.below(1 << 32)), [0xade0_b876, 0x903d_f1a0]);
}

#[test]
fn ranges_and_shuffles_never_change() {
    let mut chance = Chance::new(Seed::public(42));
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    chance.shuffle("order", &mut items);
    let drawn = [6, 100, 3_000_000_000].map(|bound| chance.below("roll", bound));
    assert_eq!(format!("{items:?} {drawn:?}"), "[7, 6, 4, 2, 0, 3, 5, 1] [3, 42, 984464292]");
}

#[test]
fn each_purpose_has_its_own_stream() {
    let (mut alone, mut mixed) = (Chance::new(Seed::public(1)), Chance::new(Seed::public(1)));
    for _ in 0..100 {
        let other = mixed.below("other", 1 << 30);
        let own = alone.below("own", 1 << 30);
        assert_eq!(mixed.below("own", 1 << 30), own);
        assert_ne!(other, own);
    }
}

#[test]
fn recorded_draws_repeat_without_the_seed() {
    let mut first = Chance::new(Seed::public(9));
    let drawn = [(); 5].map(|()| first.below("roll", 1000));
    let mut again = Chance::repeating(first.draws());
    assert_eq!([(); 5].map(|()| again.below("roll", 1000)), drawn);
    assert!(again.matches_its_record());
    again.below("roll", 1000);
    assert!(!again.matches_its_record());
}

#[test]
fn a_wrong_option_is_refused_by_name() {
    for (options, code, name) in [
        (json!({ "tunneling": true }), ErrorCode::UnknownOption, "tunneling"),
        (json!({ "maze": -1, "tunnelling": true }), ErrorCode::BadOption, "maze"),
        (json!({ "maze": 1, "schroedinger": "yes" }), ErrorCode::BadOption, "schroedinger"),
    ] {
        let refusal = Setup::new(GameKind::QuantumCat, options.as_object().unwrap()).unwrap_err();
        assert_eq!((refusal.code, refusal.subject.as_deref()), (code, Some(name)));
    }
}
