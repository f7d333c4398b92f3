//! Each top-level module uses only those that `lib.rs` declares after it.

#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

fn text_of(path: PathBuf) -> String {
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| text_of(entry.unwrap().path())).collect();
    }
    std::fs::read_to_string(path).unwrap()
}

fn source_of(module: &str) -> String {
    let folder = Path::new(SOURCE).join(module);
    text_of(if folder.is_dir() { folder } else { folder.with_extension("rs") })
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let lib = source_of("lib");
    let layers =
        lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    let layers: Vec<_> = layers.map(|name| name.trim_end_matches(';')).collect();
    assert_eq!(layers.last(), Some(&"room"));
    for (depth, layer) in layers.iter().enumerate() {
        // A name that `lib.rs` re-exports is no layer, so it fails here too.
        for path in source_of(layer).split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(layers[depth..].contains(&used), "{layer} uses crate::{used}");
        }
    }
}

#[test]
fn the_room_has_no_async_and_no_io() {
    let room = source_of("room");
    for word in ["tokio", "async ", "axum", "std::fs", "std::net", "SystemTime", "Instant::"] {
        assert!(!room.contains(word), "{word}");
    }
}
