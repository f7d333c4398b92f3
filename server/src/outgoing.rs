//! What outgoing connections share: their cryptography, whom they trust, and their errors.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore};

/// ring lacks post-quantum key exchange, and builds in seconds where the alternative takes minutes.
pub fn provider() -> Arc<CryptoProvider> {
    #[allow(deprecated)]
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The system's authorities, or those that `SSL_CERT_FILE` and `SSL_CERT_DIR` name.
pub fn system_certificates() -> Vec<CertificateDer<'static>> {
    let found = rustls_native_certs::load_native_certs();
    for error in found.errors {
        tracing::warn!("cannot read the machine's certificate authorities: {error}");
    }
    found.certs
}

/// For plain HTTP to this server itself or to another node.
pub fn direct_client() -> reqwest::Client {
    let tls = client_config(RootCertStore::empty());
    let client = reqwest::Client::builder().tls_backend_preconfigured(tls).no_proxy();
    // A connection that is kept could be one that the other end has just closed.
    client
        .pool_max_idle_per_host(0)
        .timeout(Duration::from_secs(4))
        .build()
        .expect("it has nothing to load")
}

pub fn client_config(authorities: RootCertStore) -> ClientConfig {
    let builder =
        ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
    builder.expect("ring has them").with_root_certificates(authorities).with_no_client_auth()
}

/// These and Mozilla's, since a container has none of its own.
pub fn with_public_authorities(own: Vec<CertificateDer<'static>>) -> RootCertStore {
    let mut authorities = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.to_vec());
    authorities.add_parsable_certificates(own);
    authorities
}

/// With its causes, and without its URL, whose path may be a secret.
pub fn explain(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(Some::<&dyn Error>(&error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
