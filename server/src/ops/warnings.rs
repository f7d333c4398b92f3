//! Signs of a faulty set-up that only a running server can see. Each is logged, and is saved so
//! that `tablee status` can show it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::runtime::{Clock, Tasks};
use crate::store::Store;

/// Anyone can provoke some of these, so each kind is repeated only this often.
const REPEAT_AFTER: Duration = Duration::from_secs(15 * 60);

pub enum Warning {
    UpgradeDropped,
    UntrustedProxy(IpAddr),
    VisitorsShownAsGateway(IpAddr),
    BackupFailed(String),
}

impl Warning {
    fn kind(&self) -> &'static str {
        match self {
            Self::UpgradeDropped => "upgrade_dropped",
            Self::UntrustedProxy(_) => "untrusted_proxy",
            Self::VisitorsShownAsGateway(_) => "gateway",
            Self::BackupFailed(_) => "backup_failed",
        }
    }

    fn sentence(&self) -> String {
        match self {
            Self::UpgradeDropped => {
                "a WebSocket request came without its Upgrade header, so no game \
                 can connect that way. Have the proxy pass on Upgrade and Connection, over \
                 HTTP/1.1, as deploy/nginx.conf does"
                    .into()
            }
            Self::UntrustedProxy(proxy) => format!(
                "a proxy at {proxy} is not trusted, so all its visitors share one address's limits. \
                 If it is yours, set --trusted-proxy {proxy} (TABLEE_TRUSTED_PROXY)"
            ),
            Self::VisitorsShownAsGateway(gateway) => format!(
                "the proxy sees some visitors as its own network's gateway, {gateway}, so they share \
                 one address's limits. Docker does this to IPv6 visitors: see docs/docker.md"
            ),
            Self::BackupFailed(why) => format!("the daily backup failed: {why}"),
        }
    }
}

pub struct Warnings {
    store: Store,
    clock: Arc<Clock>,
    tasks: Tasks,
    raised_at: Mutex<HashMap<&'static str, Instant>>,
}

impl Warnings {
    pub(crate) fn new(store: Store, clock: Arc<Clock>, tasks: Tasks) -> Self {
        Self { store, clock, tasks, raised_at: Mutex::default() }
    }

    pub fn raise(&self, warning: Warning) {
        let kind = warning.kind();
        let mut raised_at = self.raised_at.lock().unwrap_or_else(PoisonError::into_inner);
        if raised_at.get(kind).is_some_and(|at| at.elapsed() < REPEAT_AFTER) {
            return;
        }
        raised_at.insert(kind, Instant::now());
        let sentence = warning.sentence();
        tracing::warn!(parent: None, "{sentence}");
        let store = self.store.clone();
        let now = self.clock.now().wall;
        self.tasks.spawn(async move {
            if let Err(error) = store.save_warning(kind, sentence, now).await {
                tracing::warn!("`tablee status` will not show that warning: {error}");
            }
        });
    }
}
