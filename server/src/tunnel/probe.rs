//! Asks `cloudflared`, on its metrics port, whether it is connected and under what name.

use std::time::Duration;

use reqwest::Client;
use serde::Deserialize;
use tablee_protocol::TunnelState;
use tokio::time::{Instant, sleep};
use url::Url;

use super::Keeper;
use crate::outgoing;

const ASK_EVERY: Duration = Duration::from_millis(500);
/// Connecting takes a few seconds. After this long, the host is told that it has not.
const PATIENCE: Duration = Duration::from_secs(10);
/// Until then it is left to reconnect by itself, which keeps its name.
const GIVE_UP_AFTER: Duration = Duration::from_secs(120);

#[derive(Deserialize)]
struct QuickTunnel {
    hostname: String,
}

async fn address(client: &Client, metrics: &Url) -> Result<Url, String> {
    let get = async |path| {
        let answer = client.get(format!("{metrics}{path}")).send().await;
        answer.map_err(|_| format!("cloudflared does not answer at {metrics}"))
    };
    if !get("ready").await?.status().is_success() {
        return Err("cloudflared cannot reach Cloudflare. Check this machine's connection, and \
                    that a firewall lets it out on port 7844"
            .into());
    }
    let named: Option<QuickTunnel> = get("quicktunnel").await?.json().await.ok();
    let url = named.and_then(|named| Url::parse(&format!("https://{}", named.hostname)).ok());
    let is_a_host = |url: &Url| url.as_str() == url.origin().ascii_serialization() + "/";
    url.filter(is_a_host).ok_or_else(|| format!("cloudflared at {metrics} has no quick tunnel"))
}

impl Keeper {
    /// Returns once the tunnel has been down for a long time.
    pub(super) async fn watch(&self, metrics: &Url) {
        let client = outgoing::direct_client();
        let (mut last_ready, mut was_ready) = (Instant::now(), false);
        while last_ready.elapsed() < GIVE_UP_AFTER {
            match address(&client, metrics).await {
                Ok(url) => {
                    (last_ready, was_ready) = (Instant::now(), true);
                    self.note_ready(url).await;
                }
                Err(why) if was_ready || last_ready.elapsed() > PATIENCE => {
                    self.note_failure(TunnelState::Unreachable, why).await;
                }
                Err(_) => {}
            }
            sleep(ASK_EVERY).await;
        }
    }
}
