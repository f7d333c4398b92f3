//! Runs `cloudflared`, and starts it again with a growing pause whenever it ends.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::Stdio;
use std::time::Duration;

use tablee_protocol::TunnelState;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep};
use url::Url;

use super::{Keeper, install_command};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// In characters.
const LONGEST_QUOTE: usize = 300;

pub async fn keep_running(keeper: &Keeper, origin: SocketAddr) {
    let mut pause = FIRST_PAUSE;
    loop {
        let began = Instant::now();
        let (state, why) = match start(origin) {
            Ok((child, metrics)) => tokio::select! {
                why = ending_of(child) => (TunnelState::Stopped, why),
                () = keeper.watch(&metrics) => continue,
            },
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let why = "cloudflared is not installed, or is not on the PATH. To install it, run";
                (TunnelState::NotInstalled, format!("{why}: {}", install_command()))
            }
            Err(error) => (TunnelState::Stopped, format!("cloudflared cannot start: {error}")),
        };
        keeper.note_failure(state, why).await;
        if began.elapsed() > LONGEST_PAUSE {
            pause = FIRST_PAUSE;
        }
        sleep(pause).await;
        pause = LONGEST_PAUSE.min(2 * pause);
    }
}

fn start(origin: SocketAddr) -> io::Result<(Child, Url)> {
    let metrics = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
    let mut command = Command::new("cloudflared");
    // Where UDP is blocked, it is slow to fall back from its own choice of protocol.
    command.args(["tunnel", "--no-autoupdate", "--protocol", "http2"]);
    command.args(["--metrics", &metrics.to_string(), "--url", &format!("http://{origin}")]);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).kill_on_drop(true);
    // The server outlives its terminal, and the tunnel should keep its address then too.
    #[cfg(unix)]
    command.process_group(0);
    let metrics = Url::parse(&format!("http://{metrics}")).map_err(io::Error::other)?;
    Ok((command.spawn()?, metrics))
}

/// Waits for it to end, and says why. Its log is not copied to ours, since it names rooms.
async fn ending_of(mut child: Child) -> String {
    let mut last_words = String::new();
    if let Some(log) = child.stderr.take() {
        let mut lines = BufReader::new(log).split(b'\n');
        while let Ok(Some(line)) = lines.next_segment().await {
            let line = String::from_utf8_lossy(&line);
            let is_routine = line.trim().is_empty() || line.contains(" INF ");
            if !is_routine && !line.contains("dest=") {
                last_words = line.trim().chars().take(LONGEST_QUOTE).collect();
            }
        }
    }
    let status = child.wait().await.map_or_else(|error| error.to_string(), |it| it.to_string());
    match last_words.is_empty() {
        true => format!("cloudflared stopped ({status})"),
        false => format!("cloudflared stopped ({status}), after saying {last_words:?}"),
    }
}
