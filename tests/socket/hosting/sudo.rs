//! Commands run as root leave files that the service's own user can use.

use std::os::unix::fs::PermissionsExt;

use tablee_tests::{Duel, Process, eventually, tablee};
use tempfile::TempDir;
use tokio::process::Command;

use super::operator::log_of;

/// A shell script in `folder`, as root: the real one, or else that of a user namespace.
fn as_root(folder: &TempDir, script: &str) -> Command {
    let mut command = Command::new("unshare");
    if !rustix::process::geteuid().is_root() {
        command.args(["--map-root-user", "--map-auto"]);
    }
    command.args(["sh", "-ec", script]).current_dir(folder).env("TABLEE_DATA_DIR", "data");
    command
}

async fn printed_by(mut command: Command) -> String {
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn backups_and_restores_by_root_belong_to_the_stores_owner() {
    let folder = TempDir::new().unwrap();
    std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o755)).unwrap();
    // The service's user may have no way into the checkout.
    let binary = tablee().as_std().get_program().display().to_string();
    let set_up = format!("cp '{binary}' tablee; mkdir data; chown 1234:1234 data");
    printed_by(as_root(&folder, &set_up)).await;
    let serve = async || {
        let service = "exec setpriv --reuid 1234 --regid 1234 --clear-groups ./tablee";
        Process::start_build(as_root(&folder, service), folder.path(), &[]).await
    };
    let server = serve().await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    let while_running =
        "./tablee backup; ./tablee backup --backup-dir data/deep/er; ./tablee status";
    printed_by(as_root(&folder, while_running)).await;
    server.stop().await;
    let while_stopped = "./tablee status; ./tablee backup data/copy.db; rm data/tablee.lock
                         ./tablee restore --replace data/copy.db; ./tablee players";
    printed_by(as_root(&folder, while_stopped)).await;
    let unfit = "find data ! -uid 1234 -o ! -gid 1234 -o -type f -perm /077";
    assert_eq!(printed_by(as_root(&folder, unfit)).await, "");

    let server = serve().await;
    duel.reconnect(&server.api).await;
    eventually(async || log_of(folder.path()).contains("backed up to")).await;
}
