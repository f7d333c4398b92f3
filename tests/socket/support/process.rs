//! The real binary, as a child process on loopback.

use std::path::Path;
use std::process::{ExitStatus, Stdio};

use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::binary::BINARY;
use crate::{Api, PATIENCE};

pub fn tablee() -> Command {
    let mut command = Command::new(&*BINARY);
    command.kill_on_drop(true).env("TZ", "UTC");
    command
}

pub struct Process {
    pub api: Api,
    child: Child,
}

impl Process {
    /// Its log is appended to `server.log` in `folder`.
    pub async fn start(folder: &Path, flags: &[&str]) -> Self {
        Self::start_build(tablee(), folder, flags).await
    }

    /// The same, for any build of Tablée.
    pub async fn start_build(mut command: Command, folder: &Path, flags: &[&str]) -> Self {
        let log =
            std::fs::File::options().create(true).append(true).open(folder.join("server.log"));
        command.env("TABLEE_LISTEN", "127.0.0.1:0").env("TABLEE_DATA_DIR", folder.join("data"));
        Self::spawn(command.args(flags).stderr(log.unwrap())).await
    }

    /// Runs any server that prints its address once it listens.
    pub async fn spawn(command: &mut Command) -> Self {
        let mut child = command.kill_on_drop(true).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let listening = async {
            loop {
                let line = lines.next_line().await.unwrap().expect("the server did not start");
                if let Some((_, address)) = line.split_once("http://") {
                    return address.trim_end_matches(['"', '}']).parse().unwrap();
                }
            }
        };
        Self { api: Api::new(tokio::time::timeout(PATIENCE, listening).await.unwrap()), child }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    /// `kill -9`
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// Returns once every thread has stopped. Until then, a busy machine may let some run on.
    pub async fn pause(&self) {
        self.signal("STOP").await;
        let process = Pid::from_raw(self.id() as i32).unwrap();
        let stopped = move || waitid(WaitId::Pid(process), WaitIdOptions::STOPPED).map(drop);
        tokio::task::spawn_blocking(stopped).await.unwrap().unwrap();
    }

    pub async fn stop(mut self) -> ExitStatus {
        self.signal("TERM").await;
        tokio::time::timeout(PATIENCE, self.child.wait()).await.unwrap().unwrap()
    }
}
