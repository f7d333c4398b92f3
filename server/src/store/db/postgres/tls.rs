//! TLS to PostgreSQL, under libpq's `sslmode`, `sslrootcert`, `sslcert` and `sslkey`.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use tokio_postgres::config::SslMode;
use x509_cert::Certificate;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::SubjectAltName;

use super::url::Parameters;
use crate::outgoing::{provider, system_certificates, with_public_authorities};

/// Added to a failure that is about the server's certificate.
pub const ADVICE: &str = "Add sslrootcert=FILE with the provider's or the server's certificate, \
                          use sslmode=verify-ca if only its name is wrong, or use sslmode=prefer \
                          to encrypt without verifying";

pub struct Tls {
    /// To try in this order.
    pub attempts: &'static [SslMode],
    pub config: ClientConfig,
}

/// Takes the TLS keywords out of `parameters`.
pub fn take_settings(parameters: &mut Parameters) -> Result<Tls, String> {
    let mode = parameters.remove("sslmode").unwrap_or("prefer".into());
    let root = parameters.remove("sslrootcert");
    let root_file = root.clone().filter(|root| root != "system").or_else(|| {
        let default = std::env::home_dir()?.join(".postgresql/root.crt");
        let applies = root.is_none() && mode.starts_with("verify") && default.exists();
        applies.then(|| default.to_string_lossy().into())
    });
    let is_local = parameters["host"].split(',').all(|host| host.starts_with('/'));
    let (attempts, verifies): (&[SslMode], _) = match &*mode {
        "disable" => (&[SslMode::Disable], false),
        "allow" | "prefer" | "require" | "verify-ca" | "verify-full" if is_local => {
            (&[SslMode::Disable], false)
        }
        "allow" if root.is_none() => (&[SslMode::Disable, SslMode::Require], false),
        "prefer" if root.is_none() => (&[SslMode::Require, SslMode::Disable], false),
        // Stricter than libpq, whose `require` verifies only if it is given a root.
        "allow" | "prefer" | "require" | "verify-ca" | "verify-full" => (&[SslMode::Require], true),
        other => return Err(format!("there is no sslmode {other}")),
    };

    let provider = provider();
    let trust = match (verifies, &root_file) {
        (false, _) => None,
        (true, Some(file)) => Some(Trust::in_file(file, mode == "verify-full")?),
        (true, None) => Some(Trust::public()),
    };
    let verifier = Verifier { trust, algorithms: provider.signature_verification_algorithms };
    let builder =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let builder = builder.map_err(|error| error.to_string())?;
    let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match (parameters.remove("sslcert"), parameters.remove("sslkey")) {
        (None, None) => builder.with_no_client_auth(),
        (Some(chain), Some(key)) => {
            let key = PrivateKeyDer::from_pem_file(&key)
                .map_err(|error| format!("cannot read {key}: {error}"))?;
            builder
                .with_client_auth_cert(certificates(&chain)?, key)
                .map_err(|error| error.to_string())?
        }
        _ => return Err("give both sslcert and sslkey".into()),
    };
    // `sslnegotiation=direct` needs it.
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(Tls { attempts, config })
}

fn certificates(file: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    let read: Result<Vec<_>, _> = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    match read.map_err(|error| format!("cannot read {file}: {error}"))? {
        none if none.is_empty() => Err(format!("{file} holds no certificate in PEM form")),
        certificates => Ok(certificates),
    }
}

#[derive(Debug)]
struct Trust {
    authorities: RootCertStore,
    /// A self-signed server may show one of these itself, which rustls would refuse.
    own: Vec<CertificateDer<'static>>,
    checks_name: bool,
}

impl Trust {
    fn in_file(file: &str, checks_name: bool) -> Result<Self, String> {
        let own = certificates(file)?;
        let mut authorities = RootCertStore::empty();
        authorities.add_parsable_certificates(own.clone());
        Ok(Self { authorities, own, checks_name })
    }

    /// Anyone can get a certificate from a public authority, so the name is always checked.
    fn public() -> Self {
        let own = system_certificates();
        Self { authorities: with_public_authorities(own.clone()), own, checks_name: true }
    }
}

#[derive(Debug)]
struct Verifier {
    /// `None` takes any certificate.
    trust: Option<Trust>,
    algorithms: WebPkiSupportedAlgorithms,
}

fn decode(certificate: &CertificateDer) -> Result<Certificate, rustls::Error> {
    Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding.into())
}

/// libpq falls back on the common name when a certificate lists no other.
fn has_only_common_name(certificate: &Certificate, name: &ServerName) -> bool {
    let fields = &certificate.tbs_certificate;
    let wanted = format!("CN={}", name.to_str());
    matches!(fields.get::<SubjectAltName>(), Ok(None))
        && fields.subject.0.iter().any(|part| part.to_string().eq_ignore_ascii_case(&wanted))
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(trust) = &self.trust else { return Ok(ServerCertVerified::assertion()) };
        let decoded = decode(shown)?;
        if trust.own.contains(shown) {
            if decoded.tbs_certificate.validity.not_after.to_unix_duration().as_secs()
                < now.as_secs()
            {
                return Err(CertificateError::Expired.into());
            }
        } else {
            let parsed = ParsedCertificate::try_from(shown)?;
            let algorithms = self.algorithms.all;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &trust.authorities,
                intermediates,
                now,
                algorithms,
            )?;
        }
        if trust.checks_name && !has_only_common_name(&decoded, name) {
            verify_server_name(&ParsedCertificate::try_from(shown)?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, shown, signature, &self.algorithms)
    }

    /// By the bare key, since rustls cannot parse the version 1 certificates that OpenSSL makes.
    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let key = decode(shown)?.tbs_certificate.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?;
        crypto::verify_tls13_signature_with_raw_key(
            message,
            &key.into(),
            signature,
            &self.algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
