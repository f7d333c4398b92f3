//! Serves the web client: its files, and its one page at every other address.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Response};
use tablee_protocol::ErrorCode;

use super::preview::{self, Invite};
use crate::config::Config;
use crate::http::error::ApiResult;
use crate::http::extract::{Client, Path, find_room};
use crate::limits::{Limits, Rate};
use crate::store::Store;

const PAGE: &str = "index.html";

pub async fn serve(
    State(config): State<Arc<Config>>,
    uri: Uri,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let path = uri.path().trim_start_matches('/');
    // A sentence's full stop may have been taken for the end of a link.
    let has_extension = path.trim_end_matches('.').contains('.');
    let names_a_file = path.starts_with("assets/") || !path.contains('/') && has_extension;
    match file(&config, path) {
        _ if path == PAGE => page(&config, None, &uri, &headers),
        Some(bytes) => Ok(file_response(path, bytes)),
        None if names_a_file => Err(ErrorCode::NotFound.into()),
        None => page(&config, None, &uri, &headers),
    }
}

/// The page, with the room's own preview if a stranger may enter it. Whatever stands in the way,
/// the answer is the same general page, which will ask again and explain.
pub async fn room(
    State(config): State<Arc<Config>>,
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    Client(address): Client,
    typed: ApiResult<Path<String>>,
    uri: Uri,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let look_up = async {
        limits.spend(Rate::Requests, address)?;
        let code = find_room(&store, &limits, address, &typed?.0).await?;
        let card = store.card(code).await?.filter(|card| card.is_open_to_strangers);
        let host = store.host_name(code).await?;
        let invite = card.zip(host).map(|(card, host)| Invite {
            host,
            game: card.setup.game,
            phase: card.phase,
        });
        ApiResult::Ok(invite)
    };
    page(&config, look_up.await.ok().flatten(), &uri, &headers)
}

fn page(
    config: &Config,
    invite: Option<Invite>,
    uri: &Uri,
    headers: &HeaderMap,
) -> ApiResult<Response> {
    let page = file(config, PAGE).ok_or(ErrorCode::NotFound)?;
    let mut tags = preview::tags(invite, uri, headers, config).unwrap_or_default();
    // The page shows these before it has asked the server anything, so that nothing moves later.
    if let Some(url) = &config.about_url {
        let url = html_escape::encode_double_quoted_attribute(url.as_str());
        tags += &format!("<link rel=\"privacy-policy\" href=\"{url}\">\n");
    }
    if config.private {
        tags += "<meta name=\"private-server\">\n";
    }
    // A URL's path is percent-encoded, so it cannot break out of the quotes.
    let head = format!(r#"{tags}<base href="{}""#, config.base_path());
    let page = String::from_utf8_lossy(&page).replacen(r#"<base href="/""#, &head, 1);
    let headers =
        [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, page).into_response())
}

fn file_response(path: &str, bytes: Cow<'static, [u8]>) -> Response {
    // The build puts a hash of its contents in the name of each asset.
    let cache =
        if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)], bytes).into_response()
}

fn file(config: &Config, path: &str) -> Option<Cow<'static, [u8]>> {
    let Some(folder) = &config.client_dir else { return tablee_client::file(path) };
    if path.split('/').any(|part| part.starts_with('.') || part.contains(['\\', ':'])) {
        return None;
    }
    std::fs::read(folder.join(path)).ok().map(Cow::Owned)
}
