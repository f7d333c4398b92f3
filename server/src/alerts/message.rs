//! An alert as a push service takes it: encrypted for the browser (RFC 8291), and signed by the
//! server (RFC 8292).

use std::time::Duration;

use axum::http::{HeaderValue, Request, header};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::json;
use sha2::{Digest, Sha256};
use tablee_protocol::Alert;
use url::Url;
use web_push_native::{Auth, WebPushBuilder};

use crate::room::Millis;
use crate::room::time::{HOUR, SECOND};

/// How long a service keeps an alert for a device that is off: the longest turn.
const KEPT_FOR: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// Services take at most a day, which leaves room for a clock that is wrong.
const SIGNATURE_LIFE: Millis = 12 * HOUR;

pub struct BrowserKeys {
    public: PublicKey,
    auth: [u8; 16],
}

impl BrowserKeys {
    /// From base64url, with or without padding.
    pub fn parse(p256dh: &str, auth: &str) -> Option<Self> {
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let public = PublicKey::from_sec1_bytes(&decode(p256dh)?).ok()?;
        Some(Self { public, auth: decode(auth)?.try_into().ok()? })
    }

    pub fn encrypt(&self, alert: &Alert, url: &Url) -> Option<Request<Vec<u8>>> {
        let builder =
            WebPushBuilder::new(url.as_str().parse().ok()?, self.public, Auth::from(self.auth));
        let mut request =
            builder.with_valid_duration(KEPT_FOR).build(json!(alert).to_string()).ok()?;
        // The service reads the topic, and a room's code is its invite.
        let topic = Sha256::digest([&self.auth, alert.room.as_bytes()].concat());
        let headers = request.headers_mut();
        headers.insert("topic", BASE64.encode(&topic[..24]).parse().ok()?);
        headers.insert("urgency", HeaderValue::from_static("high"));
        Some(request)
    }
}

pub struct ServerKey(SigningKey);

impl ServerKey {
    /// From the store's secret. One secret in four billion is no valid key.
    pub fn from_secret(secret: &str) -> Option<Self> {
        SigningKey::from_slice(&Sha256::digest(secret)).ok().map(Self)
    }

    /// In base64url, as a browser's `applicationServerKey` takes it.
    pub fn public(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    pub fn sign<Body>(
        &self,
        mut request: Request<Body>,
        service: &Url,
        contact: &str,
        now: Millis,
    ) -> Option<Request<Body>> {
        let claims = json!({
            "aud": service.origin().ascii_serialization(),
            "exp": (now + SIGNATURE_LIFE) / SECOND,
            "sub": contact,
        });
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        let signature = BASE64.encode(signature.to_bytes());
        let value = format!("vapid t={signed}.{signature}, k={}", self.public());
        request.headers_mut().insert(header::AUTHORIZATION, value.parse().ok()?);
        Some(request)
    }
}
