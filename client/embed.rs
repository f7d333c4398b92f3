//! Tablée's web client, built by the build script and carried inside the binary.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Built;

/// A file of the built client, such as `index.html`.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Built::get(path).map(|file| file.data)
}
