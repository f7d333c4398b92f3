//! Sharing through a quick tunnel of Cloudflare's: an HTTPS address, with no account and no open port.

mod child;
mod install;
mod probe;

use std::net::SocketAddr;
use std::sync::Arc;

use tablee_protocol::TunnelState;
use tokio::sync::watch;
use url::Url;

pub use self::install::install_command;
use crate::runtime::{Warning, Warnings};
use crate::store::Store;

#[derive(Clone, PartialEq)]
pub struct Tunnel {
    pub state: TunnelState,
    /// Only while it is ready.
    pub url: Option<Url>,
}

/// Looks after the tunnel, and tells how it is to the routes, the log and `tablee status`.
pub struct Keeper {
    store: Store,
    warnings: Arc<Warnings>,
    /// The path under which pages live.
    base_path: String,
    tunnel: watch::Sender<Tunnel>,
    /// Of the last failure.
    cause: watch::Sender<String>,
}

impl Keeper {
    pub fn new(store: Store, warnings: Arc<Warnings>, base_path: &str) -> Self {
        let tunnel = watch::Sender::new(Tunnel { state: TunnelState::Connecting, url: None });
        Self {
            store,
            warnings,
            base_path: base_path.into(),
            tunnel,
            cause: watch::Sender::default(),
        }
    }

    pub fn subscribe(&self) -> watch::Receiver<Tunnel> {
        self.tunnel.subscribe()
    }

    /// Follows a tunnel that something else starts, such as Compose.
    pub async fn follow(self, metrics: Url) {
        loop {
            self.watch(&metrics).await;
        }
    }

    /// Runs `cloudflared` in front of `origin` until this is dropped.
    pub async fn run(self, origin: SocketAddr) {
        child::keep_running(&self, origin).await;
    }

    async fn note_ready(&self, mut url: Url) {
        url.set_path(&self.base_path);
        if self.change(TunnelState::Ready, Some(url.clone())).await {
            self.warnings.withdraw(Warning::TunnelDown(String::new()));
            tracing::info!("friends can now come in from anywhere, at {url}");
        }
    }

    async fn note_failure(&self, state: TunnelState, why: String) {
        // A new cause is told at once, and the same one only now and then.
        self.change(state, None).await;
        if self.cause.send_replace(why.clone()) != why {
            self.warnings.withdraw(Warning::TunnelDown(String::new()));
        }
        self.warnings.raise(Warning::TunnelDown(why));
    }

    /// False if it was so already.
    async fn change(&self, state: TunnelState, url: Option<Url>) -> bool {
        let tunnel = Tunnel { state, url };
        if *self.tunnel.borrow() == tunnel {
            return false;
        }
        // Saved first, so that `tablee link` never lags behind the invites.
        if let Err(error) = self.store.save_tunnel_url(tunnel.url.as_ref().map(Url::as_str)).await {
            tracing::warn!("`tablee status` may be wrong about the tunnel's address: {error}");
        }
        self.tunnel.send_replace(tunnel);
        true
    }
}
