//! Settings as people type them.

use std::path::Path;

use reqwest::Method;
use serde_json::json;
use tablee_tests::{Api, Process, tablee};
use tempfile::TempDir;

use super::old_store::{check_and_play_on, fixtures};
use super::operator::{log_of, log_with, run};

/// Serves from `folder`, with these variables and no flag.
async fn serve(folder: &Path, variables: &[(&str, &str)]) -> Process {
    let mut command = tablee();
    command.current_dir(folder).env("HOME", folder).env("TABLEE_LISTEN", "127.0.0.1:0");
    command.envs(variables.iter().copied());
    Process::spawn(command.stderr(std::fs::File::create(folder.join("server.log")).unwrap())).await
}

#[test]
fn an_address_is_understood_in_its_usual_forms() {
    use clap::Parser;
    let read = |flag, typed| tablee::Config::try_parse_from(["tablee", flag, typed]).unwrap();
    for (typed, meant) in [
        ("8080", "0.0.0.0:8080"),
        (":8080\r", "0.0.0.0:8080"),
        ("localhost:8080", "127.0.0.1:8080"),
        (" http://localhost:8080/", "127.0.0.1:8080"),
        ("[::]:8080", "[::]:8080"),
    ] {
        assert_eq!(read("--listen", typed).listen.to_string(), meant);
    }
    assert_eq!(
        read("--metrics-listen", "9090").metrics_listen.unwrap().to_string(),
        "127.0.0.1:9090"
    );
}

#[tokio::test]
async fn a_file_of_variables_saved_on_windows_means_the_same() {
    let folder = TempDir::new().unwrap();
    let variables = [
        ("TABLEE_LISTEN", "localhost:0\r"),
        ("TABLEE_DATA_DIR", "\"~/games\"\r"),
        ("TABLEE_ROOM_KEY", "secret\r"),
        ("TABLEE_PRIVATE", "True\r"),
        ("TABLEE_MAX_ROOMS", "10 \r"),
        ("TABLEE_LOG_LEVEL", "INFO\r"),
        ("TABLEE_PUBLIC_URL", "\r"),
        ("TABLEE_DATABASE_URL", "\r"),
    ];
    let server = serve(folder.path(), &variables).await;
    assert!(folder.path().join("games/tablee.db").exists());
    let token = server.api.player("Host").await;
    server
        .api
        .create("/api/rooms", &token, json!({ "game": "shunt", "key": "secret" }), "room")
        .await;
    assert_eq!(server.api.get("/api/server", "").await.1["private"], true);
    server.stop().await;
    assert!(!log_of(folder.path()).contains("WARN"));
}

#[tokio::test]
async fn a_store_that_already_lies_in_an_odd_folder_still_opens() {
    let (folder, fixture) = (TempDir::new().unwrap(), fixtures().remove(0));
    std::fs::create_dir(folder.path().join("data\r")).unwrap();
    std::fs::copy(fixture.join("tablee.db"), folder.path().join("data\r/tablee.db")).unwrap();
    let server = serve(folder.path(), &[("TABLEE_DATA_DIR", "data\r")]).await;
    check_and_play_on(&fixture, &server.api).await;
    log_with(folder.path(), r#"rename that folder to "data""#).await;
}

#[tokio::test]
async fn a_misspelt_variable_is_named_with_the_nearest_and_never_its_value() {
    let folder = TempDir::new().unwrap();
    serve(folder.path(), &[("TABLEE_ROOMKEY", "hunter2"), ("tablee_private", "1")])
        .await
        .stop()
        .await;
    let log = log_of(folder.path());
    for (typed, meant) in
        [("TABLEE_ROOMKEY", "TABLEE_ROOM_KEY"), ("tablee_private", "TABLEE_PRIVATE")]
    {
        assert!(
            log.lines().any(|line| line.contains(typed) && line.ends_with(&format!("{meant}?"))),
            "{log}"
        );
    }
    assert!(!log.contains("hunter2"));
}

#[tokio::test]
async fn a_domain_is_read_as_pasted_and_half_a_set_up_is_named() {
    let folder = TempDir::new().unwrap();
    let domain = ("TABLEE_DOMAIN", "https://Example.org/\r");
    let two = ("TABLEE_DOMAIN", "example.org, www.example.org");
    assert_eq!(serve(folder.path(), &[two]).await.stop().await.code(), Some(0));
    let server = serve(folder.path(), &[domain, ("TABLEE_PORT", "9000")]).await;
    let (_, info) = Api::answer(server.api.request(Method::GET, "/api/server")).await;
    assert_eq!(info["public_url"], "https://example.org/");
    server.stop().await;
    let log = log_of(folder.path());
    assert!(log.contains("COMPOSE_PROFILES=https") && log.contains("TABLEE_PORT=9000 publishes"));
    serve(
        folder.path(),
        &[domain, ("TABLEE_PORT", "127.0.0.1:9000"), ("COMPOSE_PROFILES", "https")],
    )
    .await
    .stop()
    .await;
    assert!(!log_of(folder.path()).contains("WARN"));
}

#[tokio::test]
async fn what_is_not_understood_is_refused_with_the_form_to_use() {
    for (name, value, form) in [
        ("TABLEE_LISTEN", "127.0.0.1", "localhost:8080"),
        ("TABLEE_PUBLIC_URL", "https://https://example.org//", "https://example.org/"),
        ("TABLEE_DOMAIN", "example.org/games", "play.example.org"),
        ("TABLEE_KEEP_BACKUPS", "seven", "whole number"),
        ("TABLEE_PRIVATE", "oui", "true or false"),
        ("TABLEE_PRIVATE", "true", "--room-key"),
    ] {
        let line = run(tablee().env(name, value)).await.unwrap_err();
        assert!(line.contains(form), "{line}");
    }
}
