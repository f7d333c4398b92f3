//! Posts one alert to its push service, and says what the answer means.

use std::error::Error;
use std::time::{Duration, UNIX_EPOCH};

use reqwest::{Client, Request, Response, StatusCode, header, redirect};
use tablee_protocol::Alert;
use url::Origin;

use super::message::{BrowserKeys, ServerKey};
use super::services::{Endpoint, allowed_endpoint};
use crate::languages::Language;
use crate::outgoing;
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
    /// It goes through the proxy in `HTTPS_PROXY`, if there is one.
    client: Client,
}

impl Push {
    pub fn new(key: ServerKey, extra_services: Vec<Origin>) -> Result<Self, Box<dyn Error>> {
        let tls = outgoing::client_config(outgoing::with_public_authorities(
            outgoing::system_certificates(),
        ));
        let client = Client::builder()
            .tls_backend_preconfigured(tls)
            // A redirect could lead off the list of services.
            .redirect(redirect::Policy::none())
            .timeout(ANSWER_WAIT)
            .build()?;
        Ok(Self { key, extra_services, client })
    }

    pub fn public_key(&self) -> String {
        self.key.public()
    }

    pub fn allowed_endpoint(&self, endpoint: &str) -> Option<Endpoint> {
        allowed_endpoint(endpoint, &self.extra_services)
    }

    pub(super) async fn send(&self, alert: &QueuedAlert, to: &Endpoint, now: Millis) -> Answer {
        let Some(request) = self.request(alert, to, now) else {
            return Answer::Refused("an alert cannot be encrypted".into());
        };
        match self.client.execute(request).await {
            Ok(response) => read_answer(&response, now),
            Err(error) => Answer::TryLater { why: explain(error), wait: 0 },
        }
    }

    fn request(&self, alert: &QueuedAlert, to: &Endpoint, now: Millis) -> Option<Request> {
        let subscription = &alert.subscription;
        let keys = BrowserKeys::parse(&subscription.p256dh, &subscription.auth)?;
        let request = keys.encrypt(&worded(alert)?, to)?;
        self.key.sign(request, &to.url, &subscription.contact, now)?.try_into().ok()
    }
}

/// In its subscription's language.
fn worded(queued: &QueuedAlert) -> Option<Alert> {
    let language = Language::among([queued.subscription.language.as_str()]);
    let game = language.say_of(queued.card.setup.game, "summary-title")?;
    let kind = serde_json::json!(queued.kind);
    let values = [("name", queued.sender_name.as_str()), ("game", &game)];
    let say = |part| language.say(&format!("alerts-{}-{part}", kind.as_str()?), &values);
    let room = queued.room.to_string();
    Some(Alert { kind: queued.kind, room, title: say("title")?, body: say("body")? })
}

fn explain(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return format!(
            "it did not answer within {ANSWER_WAIT:?}. If this network has a proxy, set HTTPS_PROXY"
        );
    }
    let why = outgoing::explain(error);
    match why.contains("UnknownIssuer") {
        true => {
            format!("{why}. If this network has its own authority, name its file in SSL_CERT_FILE")
        }
        false => why,
    }
}

fn read_answer(response: &Response, now: Millis) -> Answer {
    let status = response.status();
    let why = format!("it answered {status}");
    // Microsoft says 406 where the others say 429.
    let later =
        [StatusCode::NOT_ACCEPTABLE, StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS];
    match status {
        _ if status.is_success() => Answer::Accepted,
        StatusCode::NOT_FOUND | StatusCode::GONE => Answer::Gone,
        _ if status.is_server_error() || later.contains(&status) => {
            Answer::TryLater { why, wait: retry_after(response, now).unwrap_or_default() }
        }
        _ => Answer::Refused(why),
    }
}

/// The header holds a number of seconds or a date.
fn retry_after(response: &Response, now: Millis) -> Option<Millis> {
    let asked = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    if let Ok(seconds) = asked.parse::<u32>() {
        return Some(Millis::from(seconds) * SECOND);
    }
    let date = httpdate::parse_http_date(asked).ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(date.as_millis() as Millis - now)
}
