//! Signs of a faulty set-up that only a running server can see. Each is logged, and is saved so
//! that `tablee status` can show it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::clock::Clock;
use super::tasks::Tasks;
use crate::store::Store;

/// Anyone can provoke some of these, so each kind is repeated only this often.
const REPEAT_AFTER: Duration = Duration::from_secs(15 * 60);

pub enum Warning {
    UpgradeDropped,
    UntrustedProxy(IpAddr),
    VisitorsShownAsGateway(IpAddr),
    BackupFailed(String),
    AlertsFailing {
        service: String,
        why: String,
    },
    TerminalClosed,
    OtherTimeZone {
        own: String,
        theirs: String,
    },
    TunnelDown(String),
    /// A proxy whose Compose profile is off is still running.
    ProxyTurnedOff {
        profile: String,
    },
}

impl Warning {
    /// A warning replaces the last one of its kind.
    fn kind(&self) -> String {
        match self {
            Self::UpgradeDropped => "upgrade_dropped".into(),
            Self::UntrustedProxy(_) => "untrusted_proxy".into(),
            Self::VisitorsShownAsGateway(_) => "gateway".into(),
            Self::BackupFailed(_) => "backup_failed".into(),
            Self::AlertsFailing { service, .. } => format!("alerts {service}"),
            Self::TerminalClosed => "terminal_closed".into(),
            Self::OtherTimeZone { .. } => "time_zone".into(),
            Self::TunnelDown(_) => "tunnel".into(),
            Self::ProxyTurnedOff { profile } => format!("profile {profile}"),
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
            Self::AlertsFailing { service, why } => {
                format!("alerts to {service} are failing: {why}")
            }
            Self::TerminalClosed => format!(
                "the server's terminal has closed. Games go on, but a log that went there is lost. \
                 To stop the server, run: kill {}",
                std::process::id()
            ),
            Self::OtherTimeZone { own, theirs } => format!(
                "a node's time zone is {own}, but the other nodes' is {theirs}, so it uses theirs. \
                 To change it, stop every node, and start each with the same --time-zone"
            ),
            Self::TunnelDown(why) => format!(
                "nobody can come in through the tunnel, which will be tried again. \
                 Local play goes on. The cause: {why}"
            ),
            Self::ProxyTurnedOff { profile } => format!(
                "a visitor was refused, since they came through the container of the {profile} \
                 profile, which is off. To turn it on, add COMPOSE_PROFILES={profile} to .env and \
                 run: docker compose up -d. To remove it, run: docker compose --profile {profile} \
                 down, and then: docker compose up -d"
            ),
        }
    }
}

pub struct Warnings {
    raised_at: Mutex<HashMap<String, Instant>>,
    /// Each kind with its sentence, or `None` once it is withdrawn. One task saves them, in order.
    to_save: mpsc::UnboundedSender<(String, Option<String>)>,
}

impl Warnings {
    pub(crate) fn start(store: Store, clock: Arc<Clock>, tasks: &Tasks) -> Self {
        let (to_save, mut changes) = mpsc::unbounded_channel::<(String, _)>();
        tasks.spawn_until_stop(async move {
            while let Some((kind, sentence)) = changes.recv().await {
                let saved = match sentence {
                    Some(sentence) => store.save_warning(&kind, sentence, clock.now().wall).await,
                    None => store.clear_warning(&kind).await,
                };
                if let Err(error) = saved {
                    tracing::warn!("`tablee status` may be wrong about a warning: {error}");
                }
            }
        });
        Self { raised_at: Mutex::default(), to_save }
    }

    fn raised_at(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.raised_at.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn raise(&self, warning: Warning) {
        let kind = warning.kind();
        let mut raised_at = self.raised_at();
        if raised_at.get(&kind).is_some_and(|at| at.elapsed() < REPEAT_AFTER) {
            return;
        }
        raised_at.insert(kind.clone(), Instant::now());
        let sentence = warning.sentence();
        tracing::warn!(parent: None, "{sentence}");
        // Sending fails only once the server is stopping.
        self.to_save.send((kind, Some(sentence))).ok();
    }

    /// Takes back the warning of this one's kind, whose cause has gone.
    pub fn withdraw(&self, warning: Warning) {
        let kind = warning.kind();
        let mut raised_at = self.raised_at();
        if raised_at.remove(&kind).is_some() {
            self.to_save.send((kind, None)).ok();
        }
    }
}
