//! The real binary on a real disk that fills up: a small tmpfs in a mount namespace of its own.

use std::path::PathBuf;
use std::process::Stdio;

use serde_json::json;
use tablee_tests::{Duel, Process, eventually, tablee};
use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, Command};

use super::operator::{log_with, run};

struct SmallDisk {
    /// Keeps the namespace alive.
    holder: Child,
    data: PathBuf,
}

impl SmallDisk {
    async fn mount(data: PathBuf) -> Self {
        std::fs::create_dir(&data).unwrap();
        let mount = r#"mount -t tmpfs -o size=8m tmpfs "$0" && echo && exec cat"#;
        let mut holder = Command::new("unshare");
        holder.args(["--map-root-user", "--mount", "sh", "-c", mount]).arg(&data);
        let mut holder =
            holder.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        holder.stdout.as_mut().unwrap().read_u8().await.expect("this test needs user namespaces");
        Self { holder, data }
    }

    fn tablee(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--mount", "--preserve-credentials", "--target"]);
        command.arg(self.holder.id().unwrap().to_string()).arg(tablee().as_std().get_program());
        command.args(arguments).env("TABLEE_DATA_DIR", &self.data).kill_on_drop(true);
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        format!("/proc/{}/root{}/{name}", self.holder.id().unwrap(), self.data.display()).into()
    }

    fn fill(&self, name: &str) {
        std::fs::write(self.path(name), vec![1; 8 << 20]).unwrap_err();
    }
}

#[tokio::test]
async fn a_full_disk_is_named_and_a_backup_can_still_be_taken() {
    let folder = TempDir::new().unwrap();
    let disk = SmallDisk::mount(folder.path().join("data")).await;
    let server = Process::start_build(disk.tablee(&[]), folder.path(), &[]).await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    duel.set_up().await;
    let before = duel.pictures();
    server.stop().await;

    // Even with room for a copy, a backup does not crowd the store.
    let server = Process::start_build(disk.tablee(&[]), folder.path(), &[]).await;
    log_with(folder.path(), "the daily backup failed: the disk of").await;
    assert_eq!(disk.path("backups").read_dir().unwrap().count(), 0);

    disk.fill("filler");
    let (status, refusal) = server.api.get("/healthz", "").await;
    assert!(status == 503 && refusal["message"].as_str().unwrap().contains("disk is full"));
    let address = server.api.address.to_string();
    assert!(
        run(&mut disk.tablee(&["--listen", &address, "health"]))
            .await
            .unwrap_err()
            .contains("disk is full")
    );
    eventually(async || server.api.post("/api/players", "", json!({})).await.0 == 503).await;
    log_with(folder.path(), "the disk is full").await;
    let status = disk.tablee(&["status"]).output().await.unwrap().stdout;
    assert!(String::from_utf8(status).unwrap().contains("the disk is nearly full"));
    let while_running = disk.tablee(&["backup", "-"]).output().await.unwrap();

    std::fs::remove_file(disk.path("filler")).unwrap();
    assert_eq!(server.api.get("/healthz", "").await.0, 200);
    server.stop().await;
    disk.fill("filler");
    let refused = run(&mut disk.tablee(&["--listen", "127.0.0.1:0"])).await.unwrap_err();
    assert!(refused.contains("the disk is full"), "{refused}");
    let while_stopped = disk.tablee(&["backup", "-"]).output().await.unwrap();

    for backup in [while_running, while_stopped] {
        assert!(backup.status.success(), "{}", String::from_utf8_lossy(&backup.stderr));
        let elsewhere = TempDir::new().unwrap();
        std::fs::write(elsewhere.path().join("copy.db"), backup.stdout).unwrap();
        super::operator::run_on(&elsewhere, &["restore", "copy.db"]).await.unwrap();
        let server = Process::start(elsewhere.path(), &[]).await;
        duel.reconnect(&server.api).await;
        assert_eq!(duel.pictures(), before);
    }
}
