//! `tablee` with no command: sets the process up, and serves until it is told to stop.

use std::io::{IsTerminal, Write};

use tablee::{Config, Server, addresses_to_open};
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use super::{Arguments, Failure, settings};

#[tokio::main]
pub async fn run(arguments: Arguments) -> Result<(), Failure> {
    start_logging(&arguments.config);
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
    let stop = prepare_process()?;
    let public_url = config.public_url.clone().filter(|_| is_reachable);
    let as_json = config.log_json;
    let server = Server::start(config).await?;
    let ready = match as_json {
        true => serde_json::json!({ "ready": format!("http://{}", server.address()) }).to_string(),
        false => {
            format!("Tablée is ready. Open:\n{}", addresses_to_open(server.address(), public_url))
        }
    };
    if let Err(error) = writeln!(std::io::stdout(), "{ready}") {
        tracing::warn!("cannot print the addresses to open: {error}");
    }
    stop.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

fn start_logging(config: &Config) {
    // Our own lines only, at any level: the socket library traces whole messages.
    let ours = Targets::new().with_target("tablee", config.log_level);
    // A log that cannot be written, as on a full disk, must not stop a room.
    let lines =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let lines = match config.log_json {
        true => lines.json().flatten_event(true).boxed(),
        false => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
    };
    tracing_subscriber::registry().with(lines.with_filter(ours)).init();
    // A panic's message may quote a position or an action, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("a task panicked at {place}; the others go on");
    }));
}

/// Gives the signal to stop. It listens from now on, so that an early one is not fatal.
#[cfg(unix)]
fn prepare_process() -> std::io::Result<impl Future<Output = ()>> {
    use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
    use tokio::signal::unix::{SignalKind, signal};

    // The usual soft limit of 1,024 open files is far below our own on sockets.
    let maximum = getrlimit(Resource::Nofile).maximum;
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }) {
        tracing::warn!("cannot raise the limit on open files, so fewer sockets will fit: {error}");
    }
    // Once this has a handler, a file at its size limit fails a write instead of killing the process.
    drop(signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn prepare_process() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
