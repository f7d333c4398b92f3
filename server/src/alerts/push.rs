//! Posts one alert to its push service, and says what the answer means.

use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, Response, StatusCode, header};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use url::{Origin, Url};

use super::message::{BrowserKeys, ServerKey};
use super::services::allowed_url;
use super::words::Words;
use crate::room::Millis;
use crate::room::time::SECOND;
use crate::store::QueuedAlert;

pub const ANSWER_WAIT: Duration = Duration::from_secs(10);

/// Each reason is for the log, so none may quote an endpoint's path.
pub enum Answer {
    Accepted,
    /// The browser has given the subscription up.
    Gone,
    /// `wait` is what the service asked for, or 0.
    TryLater {
        why: String,
        wait: Millis,
    },
    Refused(String),
}

pub struct Push {
    key: ServerKey,
    extra_services: Vec<Origin>,
    words: Words,
    /// It follows no redirect.
    client: Client<HttpsConnector<HttpConnector>, Body>,
}

impl Push {
    /// `None` if the server was built without its web client, which has the words.
    pub fn new(key: ServerKey, extra_services: Vec<Origin>) -> Option<Self> {
        // ring, for the reason given in `store/postgres/tls.rs`.
        #[allow(deprecated)]
        let provider = rustls::crypto::ring::default_provider();
        let connector = HttpsConnectorBuilder::new()
            .with_provider_and_webpki_roots(provider)
            .ok()?
            .https_or_http()
            .enable_http1()
            .build();
        let client =
            Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector);
        Some(Self { key, extra_services, words: Words::load()?, client })
    }

    pub fn public_key(&self) -> String {
        self.key.public()
    }

    pub fn allowed_url(&self, endpoint: &str) -> Option<Url> {
        allowed_url(endpoint, &self.extra_services)
    }

    pub fn language_for(&self, tag: &str) -> String {
        self.words.language_for(tag)
    }

    pub(super) async fn send(&self, alert: &QueuedAlert, now: Millis) -> Answer {
        // The operator may have taken the service off the list since.
        let Some(url) = self.allowed_url(&alert.subscription.endpoint) else {
            return Answer::Refused("its push service is no longer allowed".into());
        };
        let Some(request) = self.request(alert, &url, now) else {
            return Answer::Refused("it cannot be encrypted".into());
        };
        let service = url.origin().ascii_serialization();
        let why = match tokio::time::timeout(ANSWER_WAIT, self.client.request(request)).await {
            Ok(Ok(response)) => return read_answer(&response, &service),
            Ok(Err(error)) => format!("cannot reach {service}: {error}"),
            Err(_) => format!("{service} did not answer in time"),
        };
        Answer::TryLater { why, wait: 0 }
    }

    fn request(&self, alert: &QueuedAlert, url: &Url, now: Millis) -> Option<Request<Body>> {
        let subscription = &alert.subscription;
        let keys = BrowserKeys::parse(&subscription.p256dh, &subscription.auth)?;
        let request = keys.encrypt(&self.words.alert(alert)?, url)?;
        self.key.sign(request.map(Body::from), url, &subscription.contact, now)
    }
}

fn read_answer<Body>(response: &Response<Body>, service: &str) -> Answer {
    let status = response.status();
    let why = format!("{service} answered {status}");
    match status {
        _ if status.is_success() => Answer::Accepted,
        StatusCode::NOT_FOUND | StatusCode::GONE => Answer::Gone,
        _ if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
            let asked = response.headers().get(header::RETRY_AFTER);
            let seconds = asked.and_then(|asked| asked.to_str().ok()?.parse::<u32>().ok());
            Answer::TryLater { why, wait: Millis::from(seconds.unwrap_or_default()) * SECOND }
        }
        _ => Answer::Refused(why),
    }
}
