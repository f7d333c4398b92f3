//! Signatures on requests between nodes, under a key that they all read from the store.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use uuid::Uuid;

pub const SIGNATURE_HEADER: &str = "x-tablee-signature";

pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(key: &str) -> Self {
        Self(Hmac::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length"))
    }

    /// The recipient's id is signed too. It is new at each start, so a signature is of no use to
    /// whoever comes to hold that node's address later.
    fn mac(&self, recipient: Uuid, content: &str) -> Hmac<Sha256> {
        self.0.clone().chain_update(recipient).chain_update(content)
    }

    pub fn sign(&self, recipient: Uuid, content: &str) -> String {
        hex::encode(self.mac(recipient, content).finalize().into_bytes())
    }

    pub fn verify(&self, recipient: Uuid, content: &str, signature: &str) -> bool {
        let mac = self.mac(recipient, content);
        hex::decode(signature).is_ok_and(|signature| mac.verify_slice(&signature).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_holds_for_one_key_one_node_and_one_content() {
        let (signer, one, other) = (Signer::new("key"), Uuid::new_v4(), Uuid::new_v4());
        let signature = signer.sign(one, "room");
        assert!(signer.verify(one, "room", &signature));
        assert!(
            !signer.verify(other, "room", &signature) && !signer.verify(one, "other", &signature)
        );
        assert!(!Signer::new("other").verify(one, "room", &signature));
        assert!(!signer.verify(one, "room", ""));
    }
}
