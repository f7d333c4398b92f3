//! `tablee` with no command: sets the process up, and serves until it is told to stop.

use std::io::{IsTerminal, Write};
use std::time::Duration;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tablee::{Server, addresses_to_open};
use url::Url;

use super::log::Log;
use super::signals::{Signal, Signals};
use super::{Arguments, Failure, settings};

#[tokio::main]
pub async fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut log = Log::start(&arguments.config);
    for warning in [settings::unknown_variables(), arguments.serving_warnings()].concat() {
        tracing::warn!("{warning}");
    }
    let is_reachable = !arguments.domain_is_unserved();
    let (published, is_behind_caddy) = (arguments.published_address(), arguments.is_behind_caddy());
    let config = arguments.config;
    if config.private && config.room_key.is_none() {
        return Err(
            "--private needs a key for your own people: set --room-key (TABLEE_ROOM_KEY)".into()
        );
    }
    raise_file_limit();
    let mut signals = Signals::listen()?;
    let public_url = config.public_url.clone().filter(|_| is_reachable);
    let as_json = config.log_json;
    let server = Server::start(config).await?;
    let own = (!is_behind_caddy).then(|| published.unwrap_or(server.address()));
    print(match as_json {
        true => serde_json::json!({ "ready": format!("http://{}", server.address()) }).to_string(),
        false => format!("Tablée is ready. Open:\n{}", addresses_to_open(own, public_url)),
    });
    let mut announced = None;
    loop {
        match tokio::time::timeout(Duration::from_secs(1), signals.next()).await {
            Ok(Signal::Stop) => break,
            Ok(Signal::TerminalClosed) => server.note_closed_terminal(),
            Err(_) => log.say_what_was_left_out(),
        }
        if let Some(url) = server.tunnel_url().filter(|url| announced.as_ref() != Some(url)) {
            // The log has it too, and a JSON log has nothing else.
            if !as_json {
                print(addresses_to_open(None, Some(url.clone())) + &qr_code(&url));
            }
            announced = Some(url);
        }
    }
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

/// On a thread, since the terminal may be on hold.
fn print(text: String) {
    std::thread::spawn(move || {
        if let Err(error) = writeln!(std::io::stdout(), "{text}") {
            tracing::warn!("cannot print the addresses to open: {error}");
        }
    });
}

/// Only for a terminal. It is black on white whatever the terminal's colours, as scanners expect.
fn qr_code(url: &Url) -> String {
    let code = QrCode::new(url.as_str()).ok().filter(|_| std::io::stdout().is_terminal());
    let drawn = code.map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    drawn.lines().flat_map(|line| ["\n  \x1b[30;107m", line, "\x1b[0m"]).collect()
}

/// The usual soft limit of 1,024 open files is far below our own on sockets.
fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let maximum = getrlimit(Resource::Nofile).maximum;
        if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }) {
            tracing::warn!(
                "cannot raise the limit on open files, so fewer sockets will fit: {error}"
            );
        }
    }
}
