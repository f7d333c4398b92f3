//! Tablée's web client, built by the build script and carried inside the binary.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Built;

/// A file of the built client, such as `index.html`.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Built::get(path).map(|file| file.data)
}

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// Each language file's path, such as `de/shell.ftl`, with its contents.
pub fn language_files() -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, [u8]>)> {
    Locales::iter().filter_map(|path| Locales::get(&path).map(|file| (path, file.data)))
}
