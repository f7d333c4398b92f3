//! Starts the server, accepts connections, and stops cleanly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tower::ServiceExt;

use crate::app::App;
use crate::limits::{self, Limits};
use crate::store::{Database, OpenError, Sqlite, Store, StoreError};
use crate::{Config, Environment, System, http};
use crate::{environment::Context, token::new_token, upkeep::Pulse, workers::Workers};

/// How long a clean stop waits for sockets to take their close frame.
const STOP_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}. Choose another address with --listen.")]
    Listen(SocketAddr, std::io::Error),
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
        let database = Arc::new(Sqlite::open(&config.data_dir)?);
        Self::start_with(config, database, Arc::new(System)).await
    }

    pub async fn start_with(
        config: Config,
        database: Arc<dyn Database>,
        environment: Arc<dyn Environment>,
    ) -> Result<Self, StartError> {
        let cannot_listen = |error| StartError::Listen(config.listen, error);
        let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
        let store = Store::new(database);
        let daily_key = store.secret("daily_key", new_token(&*environment)).await?;
        let app = Arc::new(App {
            address: listener.local_addr().map_err(cannot_listen)?,
            context: Context::new(environment, daily_key, !config.no_rate_limits),
            store,
            workers: Workers::start(),
            rooms: Default::default(),
            limits: Limits::new(!config.no_rate_limits),
            stopping: Default::default(),
            tasks: Default::default(),
            config,
        });
        let mut pulse = Pulse::default();
        pulse.beat(&app).await;
        app.tasks.spawn(pulse.run(app.clone()));
        app.tasks.spawn(accept(app.clone(), listener));
        Ok(Self { app })
    }

    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.app.rooms.count()
    }

    /// Sends every socket a close frame. Nothing is left to save: it is all on disk already.
    pub async fn stop(self) {
        self.app.stopping.cancel();
        self.app.tasks.close();
        let all_closed = async {
            self.app.rooms.stop().await;
            self.app.tasks.wait().await;
        };
        let _ = tokio::time::timeout(STOP_WAIT, all_closed).await;
    }
}

// axum's own loop has no time-out on headers and leaves Nagle's algorithm on.
async fn accept(app: Arc<App>, listener: TcpListener) {
    let service = http::service(app.clone());
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                app.tasks.spawn(serve(app.clone(), service.clone(), stream, peer));
            }
            Err(error) => {
                // Usually out of file descriptors: trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(app: Arc<App>, service: http::Service, stream: TcpStream, peer: SocketAddr) {
    let _ = stream.set_nodelay(true);
    let service = service.map_request(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.map(axum::body::Body::new)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEADER_WAIT)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
