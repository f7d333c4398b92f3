//! A player's token. The server keeps only its hash.

use sha2::{Digest, Sha256};

use crate::room::Environment;

#[derive(Clone, PartialEq)]
pub struct TokenHash(pub(super) String);

impl TokenHash {
    /// A token is 256 random bits, so a plain hash is as hard to reverse as a slow one.
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token.trim())))
    }

    /// Names a device or a link in its player's list, and lets nobody in.
    pub fn id(&self) -> String {
        self.0.chars().take(16).collect()
    }
}

pub fn new_token(environment: &dyn Environment) -> String {
    hex::encode(environment.random())
}
