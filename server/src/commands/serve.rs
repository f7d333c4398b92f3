//! `tablee` with no command: sets the process up, and serves until it is told to stop.

use std::io::Write;
use std::time::Duration;

use tablee::{Server, addresses_to_open};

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
    let ready = match as_json {
        true => serde_json::json!({ "ready": format!("http://{}", server.address()) }).to_string(),
        false => {
            format!("Tablée is ready. Open:\n{}", addresses_to_open(server.address(), public_url))
        }
    };
    // On a thread, since the terminal may be on hold.
    std::thread::spawn(move || {
        if let Err(error) = writeln!(std::io::stdout(), "{ready}") {
            tracing::warn!("cannot print the addresses to open: {error}");
        }
    });
    loop {
        match tokio::time::timeout(Duration::from_secs(1), signals.next()).await {
            Ok(Signal::Stop) => break,
            Ok(Signal::TerminalClosed) => server.note_closed_terminal(),
            Err(_) => log.say_what_was_left_out(),
        }
    }
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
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
