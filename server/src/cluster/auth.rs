//! Signatures on requests between nodes, under a key that they all read from the store.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

pub const SIGNATURE_HEADER: &str = "x-tablee-pass";

pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(key: &str) -> Self {
        Self(Hmac::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length"))
    }

    /// The recipient's id is signed too. It is new at each start, so a signature is of no use to
    /// whoever comes to hold that node's address later.
    fn mac(&self, recipient: i64, content: &str) -> Hmac<Sha256> {
        self.0.clone().chain_update(recipient.to_be_bytes()).chain_update(content)
    }

    pub fn sign(&self, recipient: i64, content: &str) -> String {
        hex::encode(self.mac(recipient, content).finalize().into_bytes())
    }

    pub fn verify(&self, recipient: i64, content: &str, signature: &str) -> bool {
        let mac = self.mac(recipient, content);
        hex::decode(signature).is_ok_and(|signature| mac.verify_slice(&signature).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_holds_for_one_key_one_node_and_one_content() {
        let signer = Signer::new("key");
        let signature = signer.sign(1, "room");
        assert!(signer.verify(1, "room", &signature));
        assert!(!signer.verify(2, "room", &signature) && !signer.verify(1, "other", &signature));
        assert!(!Signer::new("other").verify(1, "room", &signature));
        assert!(!signer.verify(1, "room", ""));
    }
}
