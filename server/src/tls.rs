//! What every outgoing TLS connection shares: its cryptography, and whom it trusts.

use std::sync::Arc;

use rustls::RootCertStore;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;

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

/// These and Mozilla's, since a container has none of its own.
pub fn with_public_authorities(own: Vec<CertificateDer<'static>>) -> RootCertStore {
    let mut authorities = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.to_vec());
    authorities.add_parsable_certificates(own);
    authorities
}
