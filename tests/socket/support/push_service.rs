//! A stand-in for a browser maker's push service, on loopback.
//!
//! It decrypts with the server's own library. The browser tests do so with another.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use p256::SecretKey;
use p256::elliptic_curve::sec1::ToEncodedPoint;
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use crate::{Api, TestServer, eventually};

const AUTH: [u8; 16] = [5; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

pub struct Push {
    /// The name that was given to [`PushService::subscribe`].
    pub device: String,
    pub alert: Value,
    pub headers: HeaderMap,
}

#[derive(Default)]
struct Shared {
    pushes: Vec<Push>,
    /// By device. `None` never answers.
    statuses: HashMap<String, Option<u16>>,
}

pub struct PushService {
    pub origin: String,
    shared: Arc<Mutex<Shared>>,
    task: JoinHandle<()>,
}

async fn receive(
    State(shared): State<Arc<Mutex<Shared>>>,
    Path(device): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> impl IntoResponse {
    let text = web_push_native::decrypt(body.into(), &browser_key(), &AUTH.into()).unwrap();
    let status = shared.lock().unwrap().statuses.get(&device).copied().unwrap_or(Some(201));
    let alert = serde_json::from_slice(&text).unwrap();
    shared.lock().unwrap().pushes.push(Push { device, alert, headers });
    let Some(status) = status else { return std::future::pending().await };
    (StatusCode::from_u16(status).unwrap(), [("location", "/redirected"), ("retry-after", "600")])
}

impl PushService {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let shared = Arc::<Mutex<Shared>>::default();
        let router = axum::Router::new().route("/{device}", axum::routing::post(receive));
        let serving = axum::serve(listener, router.with_state(shared.clone()));
        Self { origin, shared, task: tokio::spawn(async { serving.await.unwrap() }) }
    }

    /// For a server that may send here.
    pub fn flags(&self) -> [&str; 3] {
        ["--no-rate-limits", "--push-service", &self.origin]
    }

    pub fn subscription(&self, device: &str) -> Value {
        let public = browser_key().public_key().to_encoded_point(false);
        let keys = json!({ "p256dh": BASE64.encode(public), "auth": BASE64.encode(AUTH) });
        json!({ "endpoint": format!("{}/{device}", self.origin), "keys": keys })
    }

    pub async fn subscribe(&self, api: &Api, token: &str, device: &str) {
        assert_eq!(api.post("/api/me/push", token, self.subscription(device)).await.0, 204);
    }

    /// With `None`, it takes this device's pushes and never answers.
    pub fn answer(&self, device: &str, status: Option<u16>) {
        self.shared.lock().unwrap().statuses.insert(device.into(), status);
    }

    pub fn take(&self) -> Vec<Push> {
        std::mem::take(&mut self.shared.lock().unwrap().pushes)
    }

    pub async fn next(&self) -> Push {
        eventually(async || !self.shared.lock().unwrap().pushes.is_empty()).await;
        self.shared.lock().unwrap().pushes.remove(0)
    }

    /// All that has come, once the server has nothing left to send.
    pub async fn all_from(&self, server: &TestServer) -> Vec<Push> {
        eventually(async || server.count("SELECT COUNT(*) FROM alerts").await == 0).await;
        self.take()
    }
}

impl Drop for PushService {
    fn drop(&mut self) {
        self.task.abort();
    }
}
