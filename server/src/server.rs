//! Wires the parts together, starts them, and stops them cleanly.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tablee_protocol::CloseCode;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use crate::alerts::{Push, Sender, ServerKey};
use crate::clubs::Clubs;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::http::{self, HttpState, Listener, Service};
use crate::limits::Limits;
use crate::ops::addresses::on_network;
use crate::ops::backups::Backups;
use crate::ops::daily_backup::DailyBackup;
use crate::ops::erasure::{Erasure, rebuild_before_stopping};
use crate::ops::heartbeat::{Heartbeat, keep_ticking};
use crate::ops::metrics::Metrics;
use crate::ops::retention::Retention;
use crate::ops::status::network_warning;
use crate::ops::time_zone::open_calendar;
use crate::ops::upkeep::Upkeep;
use crate::room::{Day, Environment};
use crate::runtime::{
    Clock, CommitMetrics, Rooms, Services, System, Tasks, Warning, Warnings, Workers,
};
use crate::socket::Sockets;
use crate::store::{Database, Node, OpenError, Postgres, Sqlite, Store, StoreError, new_token};
use crate::tunnel::{Keeper, Tunnel};

/// How long a clean stop waits for sockets to take their close frame, and then for a rebuild.
const STOP_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}. Choose another address with {2}.")]
    Listen(SocketAddr, std::io::Error, &'static str),
    #[error(transparent)]
    Store(#[from] OpenError),
    #[error(transparent)]
    FirstUse(#[from] StoreError),
}

/// A running server.
pub struct Server {
    address: SocketAddr,
    store: Store,
    warnings: Arc<Warnings>,
    rooms: Rooms,
    cluster: Option<Arc<Cluster>>,
    tunnel: Option<watch::Receiver<Tunnel>>,
    tasks: Tasks,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let database: Arc<dyn Database> = match &config.database_url {
            Some(url) => Arc::new(Postgres::open(url).await?),
            None => {
                let backups = Backups::new(&config.data_dir, &config);
                backups.before_upgrade(Day::in_utc(System.now())).map_err(OpenError)?;
                Arc::new(Sqlite::open(&config.data_dir)?)
            }
        };
        Self::start_with(config, database, Arc::new(System)).await
    }

    pub async fn start_with(
        config: Config,
        database: Arc<dyn Database>,
        environment: Arc<dyn Environment>,
    ) -> Result<Self, StartError> {
        let listener = listen(config.listen, "--listen")?;
        let metrics_listener =
            config.metrics_listen.map(|at| listen(at, "--metrics-listen")).transpose()?;
        let address = listener.address;
        let is_shared = database.is_shared();
        let store = Store::new(database);
        let daily_key = store.secret("daily_key", new_token(&*environment)).await?;
        let (calendar, other_zone) = open_calendar(
            &store,
            is_shared,
            config.time_zone.clone(),
            daily_key,
            environment.now(),
        )
        .await?;
        let push = prepare_push(&store, &config, &*environment).await?;
        store.count_old_rooms().await?;
        store.complete_old_clubs().await?;
        let cluster = match is_shared {
            true => Some(join_cluster(&store, &config, address).await?),
            false => None,
        };
        let backups = store.folder().map(|folder| Backups::new(folder, &config));
        let saved_uptime = store.uptime().await?;
        if saved_uptime.is_none() {
            announce_new_store(&store, backups.as_ref());
        }
        if let Some(warning) = store.folder().and_then(network_warning) {
            tracing::warn!("{warning}");
        }
        clear_leftovers(&store, backups.as_ref()).await;
        let clock = Arc::new(Clock::new(environment.clone(), calendar, saved_uptime));
        let limits = Arc::new(Limits::new(&config));
        let tasks = Tasks::default();
        let commits = CommitMetrics::default();
        let alert_queued = Arc::new(Notify::new());
        let services = Services {
            store: store.clone(),
            cluster: cluster.clone(),
            clock: clock.clone(),
            environment: environment.clone(),
            workers: Workers::start(),
            reviews: Default::default(),
            metrics: commits.clone(),
            alert_queued: alert_queued.clone(),
            bot_pace: config.bot_pace,
            limits_chat_rate: !config.no_rate_limits,
        };
        let rooms = Rooms::new(services, tasks.clone());
        let clubs = Clubs {
            store: store.clone(),
            rooms: rooms.clone(),
            clock: clock.clone(),
            limits: limits.clone(),
            environment: environment.clone(),
            tasks: tasks.clone(),
            feeds: Default::default(),
        };

        let mut heartbeat = Heartbeat::new(store.clone(), clock.clone());
        heartbeat.beat().await;
        tasks.spawn(heartbeat.run(is_shared, tasks.stopping.clone()));
        tasks.spawn_until_stop(keep_ticking(clock.clone()));
        let upkeep = Upkeep::new(store.clone(), rooms.clone(), clubs.clone(), clock.clone());
        tasks.spawn_until_stop(upkeep.run(Erasure::new(store.clone(), limits.clone())));
        let warnings = Arc::new(Warnings::start(store.clone(), clock.clone(), &tasks));
        other_zone.into_iter().for_each(|warning| warnings.raise(warning));
        let daily = DailyBackup {
            store: store.clone(),
            clock: clock.clone(),
            warnings: warnings.clone(),
            backups,
        };
        tasks.spawn_until_stop(daily.run());
        let retention = Retention {
            store: store.clone(),
            rooms: rooms.clone(),
            clock: clock.clone(),
            limits: limits.clone(),
            abandon_after: config.abandon_after,
            delete_after: config.delete_after,
        };
        tasks.spawn_until_stop(retention.run());
        if !is_shared && let Err(error) = store.release_alerts().await {
            tracing::warn!("alerts from before this start may be late: {error}");
        }
        let sender = Sender {
            store: store.clone(),
            clock: clock.clone(),
            push: push.clone(),
            warnings: warnings.clone(),
        };
        tasks.spawn_until_stop(sender.run(alert_queued));
        if let Some(cluster) = &cluster {
            tasks.spawn(keep_lease(cluster.clone(), rooms.clone(), tasks.clone()));
            let cluster = cluster.clone();
            tasks.spawn_until_stop(async move { cluster.keep_probing().await });
        }
        if let Some(listener) = metrics_listener {
            tracing::info!("metrics are at http://{}/metrics", listener.address);
            let metrics = Metrics {
                commits,
                limits: limits.clone(),
                rooms: rooms.clone(),
                tasks: tasks.clone(),
            };
            tasks.spawn(listener.serve(
                Service::new(metrics.router()),
                limits.clone(),
                tasks.clone(),
            ));
        }

        let sockets = Sockets {
            store: store.clone(),
            rooms: rooms.clone(),
            cluster: cluster.clone(),
            clock: clock.clone(),
            tasks: tasks.clone(),
        };
        let keeper = Keeper::new(store.clone(), warnings.clone(), config.base_path());
        let tunnel = (config.share || config.tunnel.is_some()).then(|| keeper.subscribe());
        let mut listeners = vec![listener];
        if let Some(metrics) = config.tunnel.clone() {
            tasks.spawn_until_stop(keeper.follow(metrics));
        } else if config.share {
            // A port of its own, so that a tunnel which outlives a killed server leads to no later one.
            let origin = listen((Ipv4Addr::LOCALHOST, 0).into(), "--listen")?;
            tasks.spawn_until_stop(keeper.run(origin.address));
            listeners.push(origin);
        }
        let service = http::service(HttpState {
            tunnel: tunnel.clone(),
            config: config.into(),
            address,
            store: store.clone(),
            rooms: rooms.clone(),
            clubs,
            sockets: sockets.into(),
            cluster: cluster.clone(),
            limits: limits.clone(),
            push,
            warnings: warnings.clone(),
            clock,
            environment,
        });
        for listener in listeners {
            tasks.spawn(listener.serve(service.clone(), limits.clone(), tasks.clone()));
        }
        Ok(Self { address, store, warnings, rooms, cluster, tunnel, tasks })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The tunnel's address, while it is ready.
    pub fn tunnel_url(&self) -> Option<url::Url> {
        self.tunnel.as_ref()?.borrow().url.clone()
    }

    /// Says so in the log and in `tablee status`.
    pub fn note_closed_terminal(&self) {
        self.warnings.raise(Warning::TerminalClosed);
    }

    /// Connections, sockets, rooms and the few tasks that always run.
    pub fn tasks(&self) -> usize {
        self.tasks.tracker.len()
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.rooms.count()
    }

    /// Sends every socket a close frame. Nothing is left to save: it is all on disk already.
    pub async fn stop(self) {
        self.tasks.stopping.cancel();
        self.tasks.tracker.close();
        let all_closed = async {
            // First, so that the rooms are free by the time that their players dial again.
            if let Some(cluster) = &self.cluster {
                cluster.leave().await;
            }
            self.rooms.close_all(CloseCode::Stopping);
            self.tasks.tracker.wait().await;
        };
        if timeout(STOP_WAIT, all_closed).await.is_err() {
            tracing::info!("stopped without waiting longer for {} tasks", self.tasks());
        }
        if self.tunnel.is_some() {
            // If this fails, `tablee status` sees within seconds that the server has stopped.
            timeout(STOP_WAIT, self.store.save_tunnel_url(None)).await.ok();
        }
        if !matches!(timeout(STOP_WAIT, rebuild_before_stopping(&self.store)).await, Ok(Ok(()))) {
            tracing::info!("any traces of deleted data will be erased after the next start");
        }
    }
}

fn listen(address: SocketAddr, flag: &'static str) -> Result<Listener, StartError> {
    Listener::bind(address).map_err(|error| StartError::Listen(address, error, flag))
}

async fn prepare_push(
    store: &Store,
    config: &Config,
    environment: &dyn Environment,
) -> Result<Option<Arc<Push>>, StoreError> {
    if config.no_push {
        return Ok(None);
    }
    let key = ServerKey::from_secret(&store.secret("push_key", new_token(environment)).await?);
    let Some(key) = key else { return Ok(None) };
    let push = Push::new(key, config.push_service.clone());
    Ok(push.inspect_err(|why| tracing::warn!("no alert will be sent: {why}")).ok().map(Arc::new))
}

/// A store that is new by mistake, as after a mistyped folder, looks like one that lost everything.
fn announce_new_store(store: &Store, backups: Option<&Backups>) {
    let place = store.folder().and_then(|folder| std::path::absolute(folder).ok());
    let place = place.map_or("the database".into(), |folder| folder.display().to_string());
    if backups.is_some_and(|backups| backups.list().is_ok_and(|all| !all.is_empty())) {
        tracing::warn!(
            "created a new store in {place}. `tablee restore` lists backups of an earlier one"
        );
    } else {
        tracing::info!("created a new store in {place}");
    }
}

/// Of the last run: unfinished backups, and warnings about a set-up that may have been mended.
async fn clear_leftovers(store: &Store, backups: Option<&Backups>) {
    if let Some(Err(error)) = backups.map(Backups::remove_unfinished) {
        tracing::warn!("cannot clear away an unfinished backup: {error}");
    }
    if let Err(error) = store.clear_warnings().await {
        tracing::warn!("`tablee status` may show old warnings: {error}");
    }
}

async fn join_cluster(
    store: &Store,
    config: &Config,
    listening: SocketAddr,
) -> Result<Arc<Cluster>, StoreError> {
    let own_address = || on_network(listening).unwrap_or(listening).to_string();
    let address = config.node_address.clone().unwrap_or_else(own_address);
    let own = Node { id: uuid::Uuid::new_v4(), address };
    let key = store.secret("node_key", new_token(&System)).await?;
    Ok(Cluster::join(store.clone(), own, &key).await?.into())
}

/// Once the lease lapses, other nodes may own these rooms, so their players must dial again.
async fn keep_lease(cluster: Arc<Cluster>, rooms: Rooms, tasks: Tasks) {
    cluster.keep_lease(&tasks.stopping, || rooms.close_all(CloseCode::TryAgain)).await;
}
