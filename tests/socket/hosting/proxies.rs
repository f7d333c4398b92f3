//! A real nginx, set up wrongly, is named in the log and by `tablee status`.

use std::net::{SocketAddr, TcpListener};

use serde_json::json;
use tablee_tests::{Api, Process, eventually};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::operator::{listing, log_with};

const UPGRADE: &str = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;
                       proxy_set_header Connection upgrade;";

/// On a loopback address that no other test uses, so that its port stays free. It speaks TLS if
/// the folder has a `server.pem`.
pub async fn nginx(
    folder: &TempDir,
    host: &str,
    upstream: SocketAddr,
    settings: &str,
) -> (Child, Api) {
    let tls = match folder.path().join("server.pem").exists() {
        true => "ssl; ssl_certificate server.pem; ssl_certificate_key server.key",
        false => "",
    };
    let address = TcpListener::bind((host, 0)).unwrap().local_addr().unwrap();
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path .;"));
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {} server {{ listen {address} {tls}; location / {{
           proxy_pass http://{upstream}; proxy_set_header X-Forwarded-For $remote_addr; {settings} }} }} }}",
        temporary.concat()
    );
    std::fs::write(folder.path().join("nginx.conf"), config).unwrap();
    let mut command = Command::new("/usr/sbin/nginx");
    command.args(["-c", "nginx.conf", "-e", "stderr", "-p"]).arg(folder.path());
    let child = command.kill_on_drop(true).spawn().unwrap();
    eventually(async || tokio::net::TcpStream::connect(address).await.is_ok()).await;
    (child, Api::new(address))
}

#[tokio::test]
async fn a_proxy_that_drops_upgrade_and_is_not_trusted_is_named_once() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let (_nginx, front) = nginx(&folder, "127.0.7.1", server.api.address, "").await;
    let room = front.room(&front.player("Host").await, "shunt", json!({})).await;
    assert!(front.try_dial(&room).await.is_err() && front.try_dial(&room).await.is_err());
    assert_eq!(front.get("/api/server", "").await.1["untrusted_proxy"], true);
    for cause in ["without its Upgrade header", "--trusted-proxy 127.0.0.1"] {
        assert_eq!(log_with(folder.path(), cause).await.matches(cause).count(), 1);
        eventually(async || listing(&folder, &["status"]).await.contains(cause)).await;
    }

    server.stop().await;
    let server = Process::start(folder.path(), &["--trusted-proxy", "localhost"]).await;
    let (_nginx, front) = nginx(&folder, "127.0.7.2", server.api.address, UPGRADE).await;
    front.visitor(&room, "Guest").await;
    assert_eq!(front.get("/api/server", "").await.1["untrusted_proxy"], false);
    let status = listing(&folder, &["status"]).await;
    assert!(status.contains("players       2") && !status.contains("proxy"), "{status}");
}
