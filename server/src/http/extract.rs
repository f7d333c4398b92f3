//! Extractors: axum's own with our format of refusal, and those for players and rooms.

use std::net::SocketAddr;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{
    ConnectInfo, FromRequest, FromRequestParts, OptionalFromRequestParts, Request,
};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use headers::HeaderMapExt;
use headers::authorization::{Authorization, Bearer};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tablee_protocol::{ErrorCode, Refusal};

use super::error::{ApiError, ApiResult};
use super::state::HttpState;
use super::transport::agent::device_label;
use super::transport::body::read_body;
use crate::limits::{Address, BODY_BYTES, Limits};
use crate::room::{Player, RoomCode};
use crate::store::{Store, TokenHash};

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(ApiError))]
pub struct Path<T>(pub T);

impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> Self {
        ErrorCode::NotFound.into()
    }
}

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(ApiError))]
pub struct Query<T>(pub T);

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Refusal::about(ErrorCode::Malformed, &rejection.body_text()).into()
    }
}

/// Unlike axum's `Json`, it takes any content type, and reads no body at all as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        let bytes = read_body(request, BODY_BYTES, |_| Ok(())).await?;
        let json = match bytes.trim_ascii() {
            b"" => b"{}",
            json if json.starts_with(b"{") => json,
            _ => return Err(Refusal::about(ErrorCode::Malformed, "expected a JSON object").into()),
        };
        let read = serde_json::from_slice(json);
        Ok(Self(read.map_err(|error| Refusal::about(ErrorCode::Malformed, &error.to_string()))?))
    }
}

/// The page's own header for a token, since a proxy's password takes `Authorization`.
const TOKEN_HEADER: &str = "x-tablee-token";

/// The token that came with the request, which may stand for nobody.
pub struct Token(pub TokenHash);

impl Token {
    fn of(parts: &Parts) -> Option<TokenHash> {
        if let Some(own) = parts.headers.get(TOKEN_HEADER) {
            // An empty one says that there is none, whatever a proxy has put in `Authorization`.
            return (!own.is_empty()).then(|| TokenHash::of(own.to_str().unwrap_or_default()));
        }
        let bearer: Authorization<Bearer> = parts.headers.typed_get()?;
        Some(TokenHash::of(bearer.token()))
    }
}

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        Ok(Self(Self::of(parts).ok_or(ErrorCode::BadToken)?))
    }
}

/// The player whose token came with the request. As an `Option`, a wrong token is still refused.
pub struct Caller(pub Player);

impl FromRequestParts<HttpState> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        let caller = <Option<Self>>::from_request_parts(parts, state).await?;
        Ok(caller.ok_or(ErrorCode::BadToken)?)
    }
}

impl OptionalFromRequestParts<HttpState> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Option<Self>> {
        let Some(token) = Token::of(parts) else { return Ok(None) };
        Ok(Some(Self(state.store.authenticate(&token, &device_label(&parts.headers)).await?)))
    }
}

/// Whom the request counts against.
pub struct Client(pub Address);

impl FromRequestParts<HttpState> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        let peer =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(ErrorCode::Unavailable)?;
        Ok(Self(state.limits.address_of(peer.ip(), &parts.headers)))
    }
}

/// The room that `{code}` in the path names, which exists.
pub struct KnownRoom(pub RoomCode);

impl FromRequestParts<HttpState> for KnownRoom {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        #[derive(Deserialize)]
        struct WithCode {
            code: String,
        }

        let Client(address) = Client::from_request_parts(parts, state).await?;
        let path = Path::<WithCode>::from_request_parts(parts, state).await;
        let typed = path.map_err(|_| ErrorCode::UnknownRoom)?.0.code;
        Ok(Self(find_room(&state.store, &state.limits, address, &typed).await?))
    }
}

/// Every look-up of a room by its code goes through here, so that wrong codes count as guesses.
pub async fn find_room(
    store: &Store,
    limits: &Limits,
    address: Address,
    typed: &str,
) -> ApiResult<RoomCode> {
    limits.check_guesser(address)?;
    let code = typed.parse()?;
    if store.has_room(code).await? {
        return Ok(code);
    }
    limits.note_guess(address);
    Err(ErrorCode::UnknownRoom.into())
}

/// Empty if the header is absent or is not text.
pub fn header_text<'h>(headers: &'h HeaderMap, name: &str) -> &'h str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
