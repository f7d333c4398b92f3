//! Reads the parts of a request, and refuses in our own format where axum would use its own.

use std::sync::Arc;

use axum::extract::{
    FromRequest, FromRequestParts, OptionalFromRequestParts, RawPathParams, Request,
};
use axum::http::{HeaderMap, header, request::Parts};
use serde::de::DeserializeOwned;
use tablee_protocol::{ErrorCode, Refusal};

use super::body::read_body;
use super::refusal::{Answer, Refused};
use crate::app::App;
use crate::code::RoomCode;
use crate::limits::{Address, BODY_BYTES};
use crate::store::Player;

/// A JSON object, whatever content type it claims. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &S) -> Answer<Self> {
        let bytes = read_body(request, BODY_BYTES).await?;
        let json = match bytes.trim_ascii() {
            b"" => b"{}",
            json if json.starts_with(b"{") => json,
            _ => return Err(Refusal::about(ErrorCode::Malformed, "expected a JSON object").into()),
        };
        let read = serde_json::from_slice(json);
        Ok(Self(read.map_err(|error| Refusal::about(ErrorCode::Malformed, &error.to_string()))?))
    }
}

/// The player whose bearer token came with the request.
pub struct Caller(pub Player);

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        Ok(Self(app.player(bearer(&parts.headers)?).await?))
    }
}

pub fn bearer(headers: &HeaderMap) -> Answer<&str> {
    let token = (headers.get(header::AUTHORIZATION))
        .and_then(|value| value.to_str().ok()?.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Ok(token.ok_or(ErrorCode::BadToken)?.1)
}

impl OptionalFromRequestParts<Arc<App>> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Option<Self>> {
        if !parts.headers.contains_key(header::AUTHORIZATION) {
            return Ok(None);
        }
        <Self as FromRequestParts<_>>::from_request_parts(parts, app).await.map(Some)
    }
}

/// The last variable part of the path.
pub struct PathPart(pub String);

impl<S: Sync> FromRequestParts<S> for PathPart {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        Ok(Self(path_parts(parts).await.pop().ok_or(ErrorCode::NotFound)?))
    }
}

/// None at all, if one is not text.
async fn path_parts(parts: &mut Parts) -> Vec<String> {
    let path = RawPathParams::from_request_parts(parts, &()).await;
    path.iter().flatten().map(|(_, value)| value.into()).collect()
}

pub fn query_value(query: Option<String>, name: &str) -> Option<String> {
    let query = query?;
    let mut pairs = url::form_urlencoded::parse(query.as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into())
}

/// The room named first in the path, which exists.
pub struct KnownRoom(pub RoomCode);

impl FromRequestParts<Arc<App>> for KnownRoom {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        let address = *parts.extensions.get::<Address>().ok_or(ErrorCode::Unavailable)?;
        app.limits.check_guesser(address)?;
        let code = path_parts(parts).await.first().ok_or(ErrorCode::UnknownRoom)?.parse()?;
        if app.store.has_room(code).await? {
            return Ok(Self(code));
        }
        app.limits.note_guess(address);
        Err(ErrorCode::UnknownRoom.into())
    }
}
