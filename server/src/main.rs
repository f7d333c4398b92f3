//! The `tablee` command.

mod commands;

use std::process::ExitCode;

use clap::Parser;
use tablee::{Config, Server, StartError, addresses_to_open};
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

/// A game server for Quantum Cat, Boucles and Shunt.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    config: Config,

    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let Arguments { config, command } = Arguments::parse();
    let done = match command {
        Some(command) => command.run(),
        None => serve(config).map_err(Into::into),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn serve(config: Config) -> Result<(), StartError> {
    // Our own lines only, at any level: the socket library traces whole messages.
    let ours = Targets::new().with_target("tablee", config.log_level);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_filter(ours);
    tracing_subscriber::registry().with(lines).init();

    let stop = stop_signal();
    let public_url = config.public_url.clone();
    let server = Server::start(config).await?;
    println!("Tablée is ready. Open:\n{}", addresses_to_open(server.address(), public_url));
    stop.await;
    server.stop().await;
    Ok(())
}

/// Listens from the moment it is called, so that an early signal is not fatal.
#[cfg(unix)]
fn stop_signal() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};
    let signals =
        signal(SignalKind::terminate()).and_then(|t| Ok((t, signal(SignalKind::interrupt())?)));
    async move {
        let Ok((mut terminate, mut interrupt)) = signals else {
            return std::future::pending().await;
        };
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
async fn stop_signal() {
    let _ = tokio::signal::ctrl_c().await;
}
