//! Serves the web client: its files, and its one page at every other address.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use tablee_protocol::ErrorCode;

use super::error::ApiResult;
use crate::config::Config;

const PAGE: &str = "index.html";

pub async fn serve(State(config): State<Arc<Config>>, uri: Uri) -> ApiResult<Response> {
    let path = uri.path().trim_start_matches('/');
    if let Some(bytes) = file(&config, path).filter(|_| path != PAGE) {
        // The build puts a hash of its contents in the name of each asset.
        let cache =
            if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
        return Ok(
            ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)], bytes).into_response()
        );
    }
    let wants_a_file = path.starts_with("assets/") || !path.contains('/') && path.contains('.');
    let page = file(&config, PAGE).filter(|_| path == PAGE || !wants_a_file);
    // A URL's path is percent-encoded, so it cannot break out of the quotes.
    let base = format!(r#"<base href="{}""#, config.base_path());
    let page = String::from_utf8_lossy(&page.ok_or(ErrorCode::NotFound)?)
        .replace(r#"<base href="/""#, &base);
    let headers =
        [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, page).into_response())
}

fn file(config: &Config, path: &str) -> Option<Cow<'static, [u8]>> {
    let Some(folder) = &config.client_dir else { return tablee_client::file(path) };
    let plain = |part: &str| !part.starts_with('.') && !part.contains(['\\', ':']);
    path.split('/')
        .all(plain)
        .then(|| std::fs::read(folder.join(path)).ok())
        .flatten()
        .map(Cow::Owned)
}
