//! The twin test on real sockets: two servers, the same but for secrets, send the same bytes.

#[path = "../../../games/tests/twins/script.rs"]
mod script;

mod club;
mod quantum_cat;
mod routes;
mod shunt;

fn assert_same(one: &[String], other: &[String]) {
    for (one, other) in one.iter().zip(other) {
        assert_eq!(one, other);
    }
    assert_eq!(one.len(), other.len());
}
