//! Private links. One is for its maker's own player, so nobody can hand out another's seat.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use tablee_protocol::{ErrorCode, LinkOpening, OpenedLink, PrivateLink, Refusal};

use super::check_link_count;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client, Token};
use crate::http::transport::agent::device_label;
use crate::limits::{LINK_LIFE, Limits, Rate};
use crate::room::{Environment, LinkCode};
use crate::store::{Store, TokenHash};

pub async fn create(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(environment): State<Arc<dyn Environment>>,
    Client(address): Client,
    Caller(player): Caller,
    Token(maker): Token,
) -> ApiResult<(StatusCode, Json<PrivateLink>)> {
    limits.spend(Rate::Links, address)?;
    check_link_count(&store, player.id, environment.now()).await?;
    let code = store.add_link(player.id, Some(maker), &*environment).await?.to_string();
    let link = PrivateLink { id: TokenHash::of(&code).id(), code, expires_in_ms: LINK_LIFE };
    Ok((StatusCode::CREATED, Json(link)))
}

/// Safe to repeat: the device brings its own token, so it has it even if the answer is lost.
pub async fn open(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(environment): State<Arc<dyn Environment>>,
    Client(address): Client,
    headers: HeaderMap,
    Body(LinkOpening { code, held, token }): Body<LinkOpening>,
) -> ApiResult<Json<OpenedLink>> {
    limits.check_guesser(address)?;
    let code = LinkCode::parse(&code).ok_or(ErrorCode::UnknownLink)?;
    let bad_token = || Refusal::about(ErrorCode::Malformed, "token must be 64 new hex digits");
    let is_token =
        |it: &String| it.len() == 64 && it.bytes().all(|b| b"0123456789abcdef".contains(&b));
    if !token.iter().all(is_token) {
        return Err(bad_token().into());
    }
    let held: Vec<_> = held.into_iter().flatten().chain(token.clone()).collect();
    let (now, mut unused) = (environment.now(), token.as_deref().map(TokenHash::of));
    // Twice at most. After a try, the store says who got there first.
    loop {
        let Some((player, end)) = store.link(code, now).await? else {
            limits.note_guess(address);
            return Err(ErrorCode::UnknownLink.into());
        };
        let theirs = store.tokens_of(player.id).await?;
        let own = held.iter().find(|token| theirs.contains(&TokenHash::of(token))).cloned();
        match (own, end, unused.take()) {
            (None, Some(end), _) => return Err(end.into()),
            (None, None, Some(new)) => {
                store.use_link(code, new, &device_label(&headers), now).await?
            }
            (None, None, None) if token.is_some() => return Err(bad_token().into()),
            (token, ..) => return Ok(Json(OpenedLink { name: player.name, token })),
        };
    }
}
