//! Reaches PostgreSQL, with TLS if the URL asks for it.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::{Manager, Pool, Runtime};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, RootCertStore};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use url::Url;

use super::describe;
use crate::store::OpenError;

const CONNECTIONS: usize = 16;
const CONNECT_WAIT: Duration = Duration::from_secs(4);
/// A node that is paused in a transaction must not hold its locks for longer than its lease.
/// Every join is a look-up by key, and a plan made while the tables are small must stay one.
const SESSION: &str = "-c idle_in_transaction_session_timeout=2s -c statement_timeout=6s \
                       -c enable_hashjoin=off -c enable_mergejoin=off \
                       -c synchronous_commit=on -c default_transaction_isolation=read\\ committed";

/// The URL is never quoted, as it may hold a password.
pub fn cannot_open(why: impl Display) -> OpenError {
    OpenError(format!("cannot use the database at --database-url: {why}"))
}

pub fn pool(url: &str) -> Result<Pool, OpenError> {
    let mut url = Url::parse(url.trim())
        .map_err(|_| cannot_open("write it like postgres://user:password@host/name"))?;
    let (mut wants_tls, mut roots) =
        (false, RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.to_vec()));
    // tokio-postgres knows neither `sslrootcert` nor the modes that verify, so they are read here.
    for (name, value) in url.query_pairs() {
        match (&*name, &*value) {
            ("sslmode", "require" | "verify-ca" | "verify-full") => wants_tls = true,
            ("sslmode", "disable" | "allow" | "prefer") => {}
            ("sslmode", other) => return Err(cannot_open(format!("there is no sslmode {other}"))),
            ("sslrootcert", file) => (wants_tls, roots) = (true, authorities(file)?),
            _ => {}
        }
    }
    let others = url.query().unwrap_or_default().split('&');
    let others: Vec<_> = others
        .filter(|pair| !pair.starts_with("sslmode=") && !pair.starts_with("sslrootcert="))
        .collect();
    let others = others.join("&");
    url.set_query((!others.is_empty()).then_some(&others));

    let mut config: tokio_postgres::Config =
        url.as_str().parse().map_err(|error| cannot_open(describe(&error)))?;
    let options = format!("{} {SESSION}", config.get_options().unwrap_or_default());
    config.options(options).application_name("tablee");
    config.ssl_mode(if wants_tls { SslMode::Require } else { SslMode::Disable });
    // ring lacks post-quantum key exchange, and builds in seconds where the alternative takes minutes.
    #[allow(deprecated)]
    let tls =
        ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let tls = tls.with_safe_default_protocol_versions().map_err(cannot_open)?;
    let tls = MakeRustlsConnect::new(tls.with_root_certificates(roots).with_no_client_auth());
    let pool =
        Pool::builder(Manager::new(config, tls)).max_size(CONNECTIONS).runtime(Runtime::Tokio1);
    pool.wait_timeout(Some(CONNECT_WAIT))
        .create_timeout(Some(CONNECT_WAIT))
        .build()
        .map_err(cannot_open)
}

fn authorities(file: &str) -> Result<RootCertStore, OpenError> {
    let unreadable =
        |error: &dyn Display| cannot_open(format!("cannot read sslrootcert {file}: {error}"));
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(file).map_err(|error| unreadable(&error))? {
        roots
            .add(certificate.map_err(|error| unreadable(&error))?)
            .map_err(|error| unreadable(&error))?;
    }
    Ok(roots)
}
