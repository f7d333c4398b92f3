//! `--share` and `--tunnel`, against the stand-in for `cloudflared`.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::{Value, json};
use tablee_tests::{Api, Duel, Process, eventually, tablee};
use tempfile::TempDir;
use tokio::process::Command;

use super::operator::{listing, log_of, log_with};
use crate::dice;

fn stand_in() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("stand-ins/cloudflared.cjs")
}

/// The server finds only what is in the folder's `bin`, so that no real tunnel can start.
async fn share(folder: &TempDir, flags: &[&str]) -> Process {
    let mut command = tablee();
    command.arg("--share").env("PATH", folder.path().join("bin")).env("STAND_IN", folder.path());
    Process::start_build(command, folder.path(), flags).await
}

fn install(folder: &TempDir) {
    let path = std::env::var_os("PATH").unwrap();
    let node = std::env::split_paths(&path).map(|it| it.join("node")).find(|it| it.exists());
    let bin = folder.path().join("bin");
    std::fs::create_dir(&bin).unwrap();
    std::os::unix::fs::symlink(node.unwrap(), bin.join("node")).unwrap();
    std::os::unix::fs::symlink(stand_in(), bin.join("cloudflared")).unwrap();
}

async fn once_it_is(server: &Process, state: &str) -> Value {
    let mut info = Value::Null;
    eventually(async || {
        info = server.api.get("/api/server", "").await.1;
        info["tunnel"] == state
    })
    .await;
    info
}

/// The tunnel's address, and the way in by it.
async fn way_in(server: &Process) -> (String, Api) {
    let url = once_it_is(server, "ready").await["public_url"].as_str().unwrap().to_owned();
    let port = url.strip_prefix("https://tablee.test:").unwrap().trim_end_matches('/');
    let api = Api::new(SocketAddr::from(([127, 0, 0, 1], port.parse().unwrap())));
    (url, api)
}

fn pid(folder: &TempDir) -> String {
    std::fs::read_to_string(folder.path().join("pid")).unwrap_or_default()
}

async fn end_the_tunnel(folder: &TempDir) {
    let kill = format!("kill -9 {}", pid(folder));
    assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missing_program_is_named_with_its_install_command_and_used_once_it_is_there() {
    let folder = TempDir::new().unwrap();
    let server = share(&folder, &[]).await;
    let info = once_it_is(&server, "not_installed").await;
    let command = info["to_share"].as_str().unwrap();
    assert!(command.contains("cloudflared") && info["public_url"].is_null());
    log_with(folder.path(), command).await;
    eventually(async || listing(&folder, &["status"]).await.contains(command)).await;
    Duel::quantum_cat(&server.api).await.set_up().await;

    install(&folder);
    let (url, _) = way_in(&server).await;
    log_with(folder.path(), &url).await;
    eventually(async || !listing(&folder, &["status"]).await.contains(command)).await;
    assert!(listing(&folder, &["status"]).await.contains(&url));
    assert!(listing(&folder, &["link", "Host"]).await.starts_with(&format!("{url}#link=")));
    assert!(!log_of(folder.path()).contains("terms.invalid"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tunnel_that_dies_is_started_again_ever_more_slowly_and_stops_with_the_server() {
    let folder = TempDir::new().unwrap();
    install(&folder);
    let server = share(&folder, &[]).await;
    let (first, far) = way_in(&server).await;
    let mut duel = Duel::across([&server.api, &far], json!({ "game": "quantum_cat" })).await;
    duel.play_and_store(30, &mut dice(0)).await;
    let before = duel.pictures();

    std::fs::write(folder.path().join("fatal"), "ERR 429 Too Many Requests").unwrap();
    let died = Instant::now();
    end_the_tunnel(&folder).await;
    assert!(once_it_is(&server, "stopped").await["public_url"].is_null());
    log_with(folder.path(), "429 Too Many Requests").await;
    eventually(async || listing(&folder, &["status"]).await.contains("429 Too Many")).await;
    std::fs::remove_file(folder.path().join("fatal")).unwrap();

    let (second, far) = way_in(&server).await;
    assert!(died.elapsed().as_secs() >= 3, "it pauses for one second, and then for two");
    assert_ne!(first, second);
    duel.reconnect(&far).await;
    assert_eq!(duel.pictures(), before);

    let running = PathBuf::from(format!("/proc/{}/exe", pid(&folder)));
    assert!(running.exists() && server.stop().await.success());
    eventually(async || !running.exists()).await;
    assert!(!listing(&folder, &["status"]).await.contains(&second));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tunnel_that_something_else_runs_is_followed_through_a_cut() {
    let folder = TempDir::new().unwrap();
    // An address that no other test uses, so that the port stays free until the stand-in takes it.
    let metrics = TcpListener::bind("127.0.7.4:0").unwrap().local_addr().unwrap().to_string();
    let server = Process::start(folder.path(), &["--tunnel", &metrics]).await;
    assert!(once_it_is(&server, "connecting").await["public_url"].is_null());
    let origin = format!("http://{}", server.api.address);
    let mut tunnel = Command::new(stand_in());
    tunnel.args(["--metrics", &metrics, "--url", &origin]).env("STAND_IN", folder.path());
    let _tunnel = tunnel.kill_on_drop(true).spawn().unwrap();
    let (url, _) = way_in(&server).await;

    std::fs::write(folder.path().join("offline"), "").unwrap();
    assert!(once_it_is(&server, "unreachable").await["public_url"].is_null());
    log_with(folder.path(), "cannot reach Cloudflare").await;
    std::fs::remove_file(folder.path().join("offline")).unwrap();
    assert_eq!(way_in(&server).await.0, url);
}

#[tokio::test(flavor = "multi_thread")]
async fn visitors_have_their_own_limits_forge_no_address_and_learn_nothing_of_the_network() {
    let folder = TempDir::new().unwrap();
    install(&folder);
    let server = share(&folder, &[]).await;
    let (_, far) = way_in(&server).await;
    let [rude, polite] =
        ["203.0.113.1", "203.0.113.2"].map(|it| far.with_header("x-stand-in-visitor", it));

    // A blank name is refused after the limit is counted, so nothing is written.
    let sign_up =
        async |api: &Api| api.post("/api/players", "", json!({ "name": "\u{200b}" })).await.0;
    let mut tries = 0;
    while sign_up(&rude.forwarded_for(&format!("198.51.{}.{}", tries / 250, tries % 250))).await
        != 429
    {
        tries += 1;
        assert!(tries < 1000, "a forged address was believed");
    }
    assert_eq!([sign_up(&polite).await, sign_up(&server.api).await], [400, 400]);

    for host in ["localhost", "127.0.0.1", &server.api.address.to_string()] {
        let posing = polite.with_header("host", host).forwarded_for("127.0.0.1");
        let info = posing.get("/api/server", "").await.1;
        assert!(info["lan_url"].is_null() && info["untrusted_proxy"] == false, "{info}");
    }
}

#[tokio::test]
async fn what_is_meant_for_the_hosts_machine_is_told_to_no_forwarded_request() {
    let folder = TempDir::new().unwrap();
    let server = share(&folder, &[]).await;
    assert!(once_it_is(&server, "not_installed").await["to_share"].is_string());
    for header in ["x-forwarded-for", "cf-connecting-ip", "forwarded"] {
        let info = server.api.with_header(header, "127.0.0.1").get("/api/server", "").await.1;
        assert!(info["to_share"].is_null(), "{header}");
    }
}

#[tokio::test]
async fn a_proxy_whose_compose_profile_is_off_lets_nobody_in() {
    for (profiles, status) in [("", 410), ("https", 410), ("https, share", 200)] {
        let folder = TempDir::new().unwrap();
        let mut command = tablee();
        command.env("COMPOSE_PROFILES", profiles);
        command.env("TABLEE_COMPOSE_PROXIES", "https=127.0.0.2,share=127.0.0.1");
        let server = Process::start_build(command, folder.path(), &[]).await;
        for path in ["/", "/api/server"] {
            let answer = server.api.request(reqwest::Method::GET, path).send().await.unwrap();
            assert_eq!(answer.status(), status, "{profiles} {path}");
        }
        if status == 410 {
            let log = log_with(folder.path(), "COMPOSE_PROFILES=share").await;
            assert!(log.contains("--profile share down"), "{log}");
        }
    }
}
