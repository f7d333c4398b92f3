//! The cookie from which a page gets its players back when its own storage has been erased.
//!
//! Only this route reads it, so it authorises nothing else. The store is never asked about its
//! tokens: they must outlast a start on the wrong store.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use headers::{HeaderMapExt, Origin};
use tablee_protocol::{Device, DeviceChange, ErrorCode};

use crate::config::Config;
use crate::http::error::ApiResult;
use crate::http::extract::Body;
use crate::limits::PLAYERS_PER_DEVICE;

/// The longest that browsers allow. Each visit renews it.
const LIFE: Duration = Duration::days(400);

type TokenBytes = [u8; 32];

pub async fn change(
    State(config): State<Arc<Config>>,
    headers: HeaderMap,
    Body(change): Body<DeviceChange>,
) -> ApiResult<impl IntoResponse> {
    // The gate has checked that it is ours. Only a page has a use for the cookie.
    let origin: Origin = headers.typed_get().ok_or(ErrorCode::BadOrigin)?;
    let is_https = origin.scheme() == "https";
    // Cookies ignore ports, so the name keeps two servers on one host apart.
    let name = format!("tablee-{}", origin.port().unwrap_or(if is_https { 443 } else { 80 }));
    let sent = headers.typed_get::<headers::Cookie>();
    let held = sent.and_then(|sent| BASE64_URL_SAFE_NO_PAD.decode(sent.get(&name)?).ok());

    let removed = parse(change.remove);
    let mut tokens = Vec::new();
    for token in parse(change.add).iter().chain(held.unwrap_or_default().as_chunks().0) {
        if !removed.contains(token) && !tokens.contains(token) {
            tokens.push(*token);
        }
    }
    if tokens.len() > PLAYERS_PER_DEVICE {
        return Err(ErrorCode::TooManyPlayers.into());
    }

    let cookie = Cookie::build((name, BASE64_URL_SAFE_NO_PAD.encode(tokens.concat())))
        .path(format!("{}api/device", config.base_path()))
        .max_age(if tokens.is_empty() { Duration::ZERO } else { LIFE })
        .same_site(SameSite::Strict)
        .http_only(true)
        .secure(is_https);
    let device = Device { tokens: tokens.iter().map(hex::encode).collect() };
    Ok(([(header::SET_COOKIE, cookie.to_string())], Json(device)))
}

/// Leaves out any text that has not the form of a token, since it can stand for nobody.
fn parse(tokens: Option<Vec<String>>) -> Vec<TokenBytes> {
    let tokens = tokens.into_iter().flatten();
    tokens.filter_map(|token| hex::FromHex::from_hex(token.trim()).ok()).collect()
}
