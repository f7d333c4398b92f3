//! Alerts get through a failing service, a crash and a second node, and never hold up a move.

use tablee::store::{Database, Statement};
use tablee_tests::{Api, Postgres, Process, PushService, TestServer, eventually, tablee};
use tempfile::TempDir;
use tokio::process::Command;

use super::alerts::{sent, slow_duel};
use crate::dice;
use crate::hosting::operator::{listing, log_of};
use crate::hosting::proxies::nginx;

#[tokio::test]
async fn a_service_that_hangs_or_is_dead_holds_up_no_move_and_no_other_alert() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    service.answer("guest", None);
    duel.play(1, &mut dice(1)).await;
    assert_eq!(service.next().await.device, "guest");
    duel.play(1, &mut dice(1)).await;
    assert_eq!(service.next().await.device, "host");
    drop(service);
    duel.play(10, &mut dice(1)).await;
    assert_eq!(duel.players.map(|player| player.seq()), [6, 6]);
}

#[tokio::test]
async fn each_answer_of_a_service_is_heeded() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    let token = duel.players[1].token.clone();
    for status in [307, 403, 404, 406, 410, 429, 503] {
        service.subscribe(&server, &token, &status.to_string()).await;
        service.answer(&status.to_string(), Some(status));
    }
    duel.play(1, &mut dice(1)).await;
    let put_off = "SELECT COUNT(*) FROM alerts WHERE send_at - queued_at = 600000";
    eventually(async || server.count(put_off).await == 3).await;
    eventually(async || server.count("SELECT COUNT(*) FROM alerts").await == 3).await;
    assert_eq!(service.take().len(), 8, "each once, and no redirect followed");

    ["406", "429", "503"].iter().for_each(|device| service.answer(device, Some(201)));
    server.environment.advance(600_000);
    assert_eq!(sent(&server, &service).await, ["406: turn", "429: turn", "503: turn"]);
    duel.play(2, &mut dice(1)).await;
    let later = sent(&server, &service).await;
    let kept = ["307", "403", "406", "429", "503", "guest", "host"]
        .map(|device| format!("{device}: turn"));
    assert_eq!(later, kept);
}

#[tokio::test]
async fn an_alert_that_waits_is_dropped_when_its_player_looks() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    service.answer("guest", Some(503));
    duel.play(1, &mut dice(1)).await;
    service.next().await;
    duel.players[1].set_hidden(false).await;
    assert_eq!(sent(&server, &service).await, [""; 0]);
}

#[tokio::test]
async fn an_alert_outlives_a_kill() {
    let (service, folder) = (PushService::start().await, TempDir::new().unwrap());
    let process = Process::start(folder.path(), &service.flags()).await;
    let mut duel = slow_duel([&process.api, &process.api], &service).await;
    service.answer("guest", None);
    duel.play(1, &mut dice(1)).await;
    let unanswered = service.next().await;
    process.kill().await;
    service.answer("guest", Some(201));
    let _process = Process::start(folder.path(), &service.flags()).await;
    assert_eq!(service.next().await.alert, unanswered.alert);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_nodes_send_each_alert_once() {
    let (service, postgres) = (PushService::start().await, Postgres::shared());
    let server = TestServer::on(Some(&postgres.url), &service.flags()).await;
    let other = Api::new(server.second_node().await.address());
    let mut duel = slow_duel([&server, &other], &service).await;
    let devices = Vec::from_iter((10..40).map(|device| device.to_string()));
    for device in &devices {
        service.subscribe(&other, &duel.players[1].token, device).await;
        service.answer(device, Some(503));
    }
    duel.play(1, &mut dice(1)).await;
    let put_off = "SELECT COUNT(*) FROM alerts WHERE send_at - queued_at = 600000";
    eventually(async || server.count(put_off).await == 30).await;
    assert_eq!(service.take().len(), 31);

    // Both nodes now find all thirty due, and race to take them.
    devices.iter().for_each(|device| service.answer(device, Some(201)));
    let held = server.database.gate.lock().await;
    let before = server.database.writes_begun_with("SET send_at = $5");
    server.environment.advance(600_000);
    eventually(async || server.database.writes_begun_with("SET send_at = $5") == before + 60).await;
    drop(held);
    let expected = Vec::from_iter(devices.iter().map(|device| format!("{device}: turn")));
    assert_eq!(sent(&server, &service).await, expected);
}

#[tokio::test(flavor = "multi_thread")]
async fn three_thousand_alerts_stuck_on_one_service_delay_none_to_another() {
    let (healthy, hanging) = (PushService::start().await, PushService::start().await);
    let origins = format!("{},{}", healthy.origin, hanging.origin);
    let server = TestServer::on(None, &["--push-service", &origins]).await;
    let mut duel = slow_duel([&server, &server], &healthy).await;
    hanging.answer("stuck", None);
    hanging.subscribe(&server, &server.player("Other").await, "stuck").await;
    let backlog = [
        "INSERT INTO subscriptions WITH RECURSIVE up (n) AS (SELECT 1 UNION SELECT n + 1 FROM up LIMIT 3000)
         SELECT n, 0, token, endpoint, p256dh, auth, language, contact FROM up, subscriptions
         WHERE endpoint LIKE '%/stuck'",
        "INSERT INTO alerts (room, subscription, position, kind, queued_at, send_at)
         SELECT code, id, 1, '\"turn\"', touched_uptime, -1 FROM rooms, subscriptions WHERE player = 0",
    ];
    let backlog = backlog.map(|sql| Statement { sql, values: Vec::new(), must_change: true });
    server.database.write(backlog.into()).await.unwrap();
    hanging.next().await;

    duel.play(1, &mut dice(1)).await;
    assert_eq!(healthy.next().await.device, "guest");
    assert!(server.count("SELECT COUNT(*) FROM alerts WHERE attempts = 0").await > 2500);
}

#[tokio::test]
async fn alerts_go_through_the_machines_proxy() {
    let (service, proxy) = (PushService::start().await, PushService::start().await);
    let (folder, mut command) = (TempDir::new().unwrap(), tablee());
    command.env("HTTP_PROXY", &proxy.origin).env_remove("NO_PROXY").env_remove("no_proxy");
    let server = Process::start_build(command, folder.path(), &service.flags()).await;
    slow_duel([&server.api, &server.api], &service).await.play(1, &mut dice(1)).await;
    assert_eq!(proxy.next().await.device, "guest");
    assert!(service.take().is_empty());
}

#[tokio::test]
async fn an_unknown_authority_is_named_by_status_and_trusted_once_the_machine_does() {
    let (mut service, folder) = (PushService::start().await, TempDir::new().unwrap());
    let new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    let issue = format!(
        "{new} -subj /CN=School -keyout school.key -out school.pem &&
         {new} -subj /CN=Push -keyout server.key -out server.pem -CA school.pem -CAkey school.key \
           -addext subjectAltName=IP:127.0.7.3 -addext basicConstraints=CA:FALSE"
    );
    let issued = Command::new("sh").args(["-c", &issue]).current_dir(&folder).output().await;
    assert!(issued.unwrap().status.success());
    let upstream = service.origin.trim_start_matches("http://").parse().unwrap();
    let (_nginx, front) = nginx(&folder, "127.0.7.3", upstream, "").await;
    service.origin = format!("https://{}", front.address);

    let server = Process::start(folder.path(), &service.flags()).await;
    slow_duel([&server.api, &server.api], &service).await.play(1, &mut dice(1)).await;
    let status = async || listing(&folder, &["status"]).await;
    eventually(async || status().await.contains("are failing")).await;
    assert!(status().await.contains("UnknownIssuer") && status().await.contains("SSL_CERT_FILE"));
    server.stop().await;
    assert!(!log_of(folder.path()).contains("/guest"), "an endpoint's path is a secret");

    let mut command = tablee();
    command.env("SSL_CERT_FILE", folder.path().join("school.pem"));
    let _server = Process::start_build(command, folder.path(), &service.flags()).await;
    assert_eq!(service.next().await.device, "guest");
}

#[tokio::test]
async fn a_warning_of_failing_alerts_goes_when_the_service_answers_again() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    service.answer("guest", Some(403));
    let warned = "SELECT COUNT(*) FROM warnings WHERE sentence LIKE '%failing: it answered 403%'";
    for warnings in [1, 0] {
        duel.play(1, &mut dice(1)).await;
        eventually(async || server.count(warned).await == warnings).await;
    }
}
