//! Opens the pool of connections to PostgreSQL.

use std::fmt::Display;
use std::time::Duration;

use deadpool_postgres::{Connect, Manager, ManagerConfig, Pool, Runtime};
use futures_util::future::BoxFuture;
use tokio::task::JoinHandle;
use tokio_postgres::config::SslMode;
use tokio_postgres::{Client, Config, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{describe, tls, url};
use crate::store::OpenError;

pub const CONNECTIONS: usize = 16;
pub const POOL_WAIT: Duration = Duration::from_secs(4);
/// For each host, unless the URL has a `connect_timeout`.
const CONNECT_WAIT: Duration = Duration::from_secs(2);
/// A node that is paused in a transaction must not hold its locks for longer than its lease.
/// Every join is a look-up by key, and a plan made while the tables are small must stay one.
/// These are sent after connecting, since PgBouncer refuses them as start-up options.
const SESSION: &str = "
    SET idle_in_transaction_session_timeout = '2s'; SET statement_timeout = '6s';
    SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET synchronous_commit = on; SET default_transaction_isolation = 'read committed';";

/// The URL is never quoted, as it may hold a password.
pub fn cannot_open(why: impl Display) -> OpenError {
    let why = why.to_string();
    let advice =
        if why.contains("peer certificate") { format!(". {}", tls::ADVICE) } else { String::new() };
    OpenError(format!("cannot use the database at --database-url: {why}{advice}"))
}

pub fn pool(url: &str) -> Result<Pool, OpenError> {
    let mut parameters = url::parse(url, |name| std::env::var(name).ok()).map_err(cannot_open)?;
    parameters.entry("application_name".into()).or_insert("tablee".into());
    let tls = tls::take_settings(&mut parameters).map_err(cannot_open)?;
    let mut config: Config =
        url::as_keywords(&parameters).parse().map_err(|error| cannot_open(describe(&error)))?;
    let per_host = config.get_connect_timeout().copied().unwrap_or(CONNECT_WAIT);
    config.connect_timeout(per_host);
    let in_all = per_host * (config.get_hosts().len() * tls.attempts.len()) as u32 + CONNECT_WAIT;

    let connector = Connector { attempts: tls.attempts, tls: MakeRustlsConnect::new(tls.config) };
    Pool::builder(Manager::from_connect(config, connector, ManagerConfig::default()))
        .max_size(CONNECTIONS)
        .runtime(Runtime::Tokio1)
        .wait_timeout(Some(POOL_WAIT))
        .create_timeout(Some(in_all))
        .build()
        .map_err(cannot_open)
}

struct Connector {
    /// One, or two for the modes that try both with and without TLS.
    attempts: &'static [SslMode],
    tls: MakeRustlsConnect,
}

type Connected = Result<(Client, JoinHandle<()>), Error>;

impl Connector {
    async fn connect_with(&self, mut config: Config, mode: SslMode) -> Connected {
        let (client, connection) = config.ssl_mode(mode).connect(self.tls.clone()).await?;
        let task = tokio::spawn(async {
            if let Err(error) = connection.await {
                tracing::debug!("a connection to PostgreSQL ended: {}", describe(&error));
            }
        });
        client.batch_execute(SESSION).await?;
        Ok((client, task))
    }
}

impl Connect for Connector {
    fn connect(&self, config: &Config) -> BoxFuture<'_, Connected> {
        let config = config.clone();
        Box::pin(async move {
            let first = self.connect_with(config.clone(), self.attempts[0]).await;
            let (Err(first_error), Some(&second)) = (&first, self.attempts.get(1)) else {
                return first;
            };
            // The database's own refusal, such as of a password, says more than a failure of TLS.
            let first_says_more = first_error.as_db_error().is_some() && second == SslMode::Disable;
            match self.connect_with(config, second).await {
                Err(_) if first_says_more => first,
                second => second,
            }
        })
    }
}
