//! Starts the server, and stops it cleanly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tablee_protocol::CloseCode;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::timeout;

use crate::addresses::on_network;
use crate::app::App;
use crate::cluster::{self, Cluster};
use crate::environment::Context;
use crate::http::{self, accept};
use crate::limits::Limits;
use crate::store::{Database, Node, OpenError, Postgres, Sqlite, Store, StoreError};
use crate::token::new_token;
use crate::upkeep::{self, Pulse};
use crate::workers::Workers;
use crate::{Config, Environment, System, metrics};

/// How long a clean stop waits for sockets to take their close frame.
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
    app: Arc<App>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let database: Arc<dyn Database> = match &config.database_url {
            Some(url) => Arc::new(Postgres::open(url).await?),
            None => Arc::new(Sqlite::open(&config.data_dir)?),
        };
        Self::start_with(config, database, Arc::new(System)).await
    }

    pub async fn start_with(
        config: Config,
        database: Arc<dyn Database>,
        environment: Arc<dyn Environment>,
    ) -> Result<Self, StartError> {
        let (listener, address) = listen(config.listen, "--listen")?;
        let metrics = config.metrics_listen.map(|at| listen(at, "--metrics-listen")).transpose()?;
        let is_shared = database.is_shared();
        let store = Store::new(database);
        let daily_key = store.secret("daily_key", new_token(&*environment)).await?;
        let mut cluster = None;
        if is_shared {
            let found = || on_network(address).unwrap_or(address).to_string();
            let address = config.node_address.clone().unwrap_or_else(found);
            let own = Node { id: (System.random_number() >> 1) as i64, address };
            cluster = Some(
                Cluster::join(&store, own, store.secret("node_key", new_token(&System)).await?)
                    .await?,
            );
        }
        let app = Arc::new(App {
            address,
            context: Context::new(environment, daily_key, !config.no_rate_limits),
            store,
            workers: Workers::start(),
            rooms: Default::default(),
            cluster,
            metrics: Default::default(),
            limits: Limits::new(&config),
            stopping: Default::default(),
            tasks: Default::default(),
            config,
        });
        let mut pulse = Pulse::default();
        pulse.beat(&app).await;
        app.tasks.spawn(pulse.run(app.clone()));
        app.tasks.spawn(upkeep::run_errands(app.clone()));
        app.tasks.spawn(cluster::keep_lease(app.clone()));
        app.tasks.spawn(accept(app.clone(), listener, http::service(app.clone())));
        if let Some((listener, address)) = metrics {
            tracing::info!("metrics are at http://{address}/metrics");
            app.tasks.spawn(accept(
                app.clone(),
                listener,
                http::Service::new(metrics::router(app.clone())),
            ));
        }
        Ok(Self { app })
    }

    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    /// Connections, sockets, rooms and the few tasks that always run.
    pub fn tasks(&self) -> usize {
        self.app.tasks.len()
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.app.rooms.count()
    }

    /// Sends every socket a close frame. Nothing is left to save: it is all on disk already.
    pub async fn stop(self) {
        self.app.stopping.cancel();
        self.app.tasks.close();
        let all_closed = async {
            // First, so that the rooms are free by the time that their players dial again.
            if let Some(cluster) = &self.app.cluster {
                let _ = timeout(STOP_WAIT / 3, self.app.store.retire_node(&cluster.own)).await;
            }
            self.app.rooms.close_all(CloseCode::Stopping).await;
            self.app.tasks.wait().await;
        };
        let _ = timeout(STOP_WAIT, all_closed).await;
    }
}

fn listen(
    address: SocketAddr,
    flag: &'static str,
) -> Result<(TcpListener, SocketAddr), StartError> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // Long enough for every page to dial again at once after a restart.
        let listener = socket.listen(4096)?;
        listener.local_addr().map(|bound| (listener, bound))
    };
    bind().map_err(|error| StartError::Listen(address, error, flag))
}
