//! Reads a connection URL as libpq does. tokio-postgres's own reader lacks its TLS modes, its
//! variables, and several forms of host.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

/// libpq's keywords, with their values.
pub type Parameters = BTreeMap<String, String>;

const FORM: &str = "write it like postgres://user:password@host/name, with %40 for an @ in the \
                    password, %2F for a /, and %3F for a ?";
/// These fill in what the URL leaves out.
const VARIABLES: [(&str, &str); 9] = [
    ("host", "PGHOST"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];
/// libpq's that change nothing here, and then those that providers add for other clients.
const IGNORED: [&str; 11] = [
    "client_encoding",
    "fallback_application_name",
    "gssencmode",
    "krbsrvname",
    "sslcompression",
    "sslsni",
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "schema",
    "supa",
];
const DEFAULT_HOSTS: &str = if cfg!(unix) { "/tmp,/var/run/postgresql" } else { "localhost" };

/// No error quotes the URL, as it may hold a password.
pub fn parse(
    url: &str,
    variable: impl Fn(&str) -> Option<String>,
) -> Result<Parameters, &'static str> {
    let url = url.trim().trim_matches(['"', '\'']);
    let (scheme, rest) = url.split_once("://").ok_or(FORM)?;
    if !["postgres", "postgresql"].contains(&&*scheme.to_lowercase()) {
        return Err(FORM);
    }
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, database) = rest.split_once('/').unwrap_or((rest, ""));
    let (credentials, servers) = authority.rsplit_once('@').unwrap_or(("", authority));
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).unzip();
    if ports.iter().any(|port| !port.is_empty() && port.parse::<u16>().is_err()) {
        return Err(FORM);
    }
    let (hosts, ports) = (hosts.join(","), ports.join(","));

    let mut pairs = vec![
        ("user", user),
        ("password", password),
        ("host", &hosts),
        ("port", &ports),
        ("dbname", database),
    ];
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        pairs.push(match pair.split_once('=').ok_or(FORM)? {
            ("ssl", "true") | ("requiressl", "1") => ("sslmode", "require"),
            ("target_session_attrs", "primary") => ("target_session_attrs", "read-write"),
            ("keepalives_count", count) => ("keepalives_retries", count),
            pair => pair,
        });
    }
    let mut parameters = Parameters::new();
    for (name, value) in
        pairs.into_iter().filter(|(name, value)| !value.is_empty() && !IGNORED.contains(name))
    {
        parameters
            .insert(name.into(), percent_decode_str(value).decode_utf8().map_err(|_| FORM)?.into());
    }
    for (name, variable_name) in VARIABLES {
        if let Some(value) = variable(variable_name).filter(|value| !value.is_empty()) {
            parameters.entry(name.into()).or_insert(value);
        }
    }
    // TLS needs a name, and with an address alone libpq uses that.
    let host = parameters.get("hostaddr").cloned().unwrap_or(DEFAULT_HOSTS.into());
    parameters.entry("host".into()).or_insert(host);
    Ok(parameters)
}

/// Either may be empty. An IPv6 address is in brackets.
fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((address, port)) => (address, port.trim_start_matches(':')),
        None => server.split_once(':').unwrap_or((server, "")),
    }
}

/// In libpq's `keyword='value'` form, which tokio-postgres reads faithfully.
pub fn as_keywords(parameters: &Parameters) -> String {
    let quoted = |value: &str| value.replace('\\', "\\\\").replace('\'', "\\'");
    parameters.iter().map(|(name, value)| format!("{name}='{}' ", quoted(value))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str) -> String {
        let variable = |name: &str| (name == "PGUSER").then(|| "env".into());
        as_keywords(&parse(url, variable).unwrap())
    }

    #[test]
    fn every_form_of_host_is_read() {
        assert_eq!(
            read("postgresql://a:1,[::1]:2,b/d"),
            "dbname='d' host='a,::1,b' port='1,2,' user='env' "
        );
        assert_eq!(
            read("postgres://u@%2Frun%2Fpg:5/d"),
            "dbname='d' host='/run/pg' port='5' user='u' "
        );
        assert_eq!(read("postgres://u@/?host=/run/pg&port=5"), "host='/run/pg' port='5' user='u' ");
        assert_eq!(read("postgres://?hostaddr=::1"), "host='::1' hostaddr='::1' user='env' ");
    }

    #[test]
    fn a_password_keeps_its_odd_characters() {
        assert_eq!(
            read("postgres://u:p@s+s%2F'%20@h\r"),
            r"host='h' password='p@s+s/\' ' user='u' "
        );
        assert_eq!(parse("postgres://u:pa/ss@h/d", |_| None), Err(FORM));
    }

    #[test]
    fn what_providers_add_for_other_clients_is_left_out() {
        assert_eq!(
            read("postgres://u@h?ssl=true&pgbouncer=true&supa=base"),
            "host='h' sslmode='require' user='u' "
        );
    }
}
