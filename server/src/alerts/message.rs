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
use url::{Host, Url};
use web_push_native::{Auth, WebPushBuilder};

use super::services::{Endpoint, GOOGLE};
use crate::room::Millis;
use crate::room::time::{HOUR, SECOND};

/// How long a service keeps an alert for a device that is off: the longest turn.
const KEPT_FOR: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// Services take at most a day, which leaves room for a clock that is wrong.
const SIGNATURE_LIFE: Millis = 18 * HOUR;
/// Apple wants a token used for an hour at least. The same claims always get the same signature.
const TOKEN_KEPT_FOR: Millis = 6 * HOUR;
/// For a server with no public name, since Apple refuses a token without a contact.
const NO_CONTACT: &str = "mailto:tablee@example.org";
/// Names under these are on no public network.
const PRIVATE_DOMAINS: [&str; 8] =
    ["localhost", "local", "lan", "home", "internal", "arpa", "test", "invalid"];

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

    pub fn encrypt(&self, alert: &Alert, endpoint: &Endpoint) -> Option<Request<Vec<u8>>> {
        let url = endpoint.url.as_str().parse().ok()?;
        let builder = WebPushBuilder::new(url, self.public, Auth::from(self.auth));
        let mut request =
            builder.with_valid_duration(KEPT_FOR).build(json!(alert).to_string()).ok()?;
        let headers = request.headers_mut();
        headers.insert("urgency", HeaderValue::from_static("high"));
        // A topic replaces a room's alert that still waits. Google keeps only four topics for a
        // device, and holds back alerts that have one after the first twenty.
        if endpoint.service != GOOGLE {
            // The service reads it, and a room's code is its invite.
            let topic = Sha256::digest([&self.auth, alert.room.as_bytes()].concat());
            headers.insert("topic", BASE64.encode(&topic[..24]).parse().ok()?);
        }
        Some(request)
    }
}

/// Apple takes only a `mailto:` or an HTTPS address, and none on localhost.
fn subject(servers_origin: &str) -> String {
    let is_public =
        |name: &str| name.rsplit_once('.').is_some_and(|(_, top)| !PRIVATE_DOMAINS.contains(&top));
    match Url::parse(servers_origin).ok().as_ref().and_then(Url::host) {
        Some(Host::Domain(name)) if is_public(name) => format!("https://{name}"),
        _ => NO_CONTACT.into(),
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
            "exp": (now - now % TOKEN_KEPT_FOR + SIGNATURE_LIFE) / SECOND,
            "sub": subject(contact),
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

#[cfg(test)]
mod tests {
    use tablee_protocol::AlertKind;

    use super::*;
    use crate::alerts::services::allowed_endpoint;

    #[test]
    fn the_subject_is_a_public_https_address_or_else_mail() {
        assert_eq!(subject("https://play.example.org:8443"), "https://play.example.org");
        assert_eq!(subject("http://play.example.org"), "https://play.example.org");
        for private in
            ["http://localhost:8080", "https://a.localhost", "https://pi.local", "http://[::1]", ""]
        {
            assert_eq!(subject(private), NO_CONTACT, "{private}");
        }
    }

    #[test]
    fn a_token_is_reused_for_hours_and_never_lasts_a_day() {
        let key = ServerKey::from_secret("secret").unwrap();
        let service = Url::parse("https://web.push.apple.com/a").unwrap();
        let tokens = (0..48).map(|half_hour| {
            let now = 1_803_902_400_000 + half_hour * HOUR / 2;
            let request = key.sign(Request::new(()), &service, "", now).unwrap();
            let token = request.headers()[header::AUTHORIZATION].to_str().unwrap().to_owned();
            let claims = BASE64.decode(token.split('.').nth(1).unwrap()).unwrap();
            let claims: serde_json::Value = serde_json::from_slice(&claims).unwrap();
            let left = claims["exp"].as_i64().unwrap() * SECOND - now;
            assert!((6 * HOUR..=18 * HOUR).contains(&left));
            token
        });
        assert_eq!(std::collections::HashSet::<String>::from_iter(tokens).len(), 4);
    }

    #[test]
    fn only_google_gets_no_topic() {
        let public = ServerKey::from_secret("a browser").unwrap().public();
        let keys = BrowserKeys::parse(&public, &BASE64.encode([5; 16])).unwrap();
        let text = String::new;
        let alert = Alert { kind: AlertKind::Turn, room: text(), title: text(), body: text() };
        let has_topic = |url| {
            let request = keys.encrypt(&alert, &allowed_endpoint(url, &[]).unwrap());
            request.unwrap().headers().contains_key("topic")
        };
        assert!(
            !has_topic("https://fcm.googleapis.com/a") && !has_topic("https://jmt17.google.com/a")
        );
        assert!(has_topic("https://web.push.apple.com/a"));
    }
}
