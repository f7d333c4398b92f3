//! Turning a browser's alerts on and off.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use tablee_protocol::{EndedSubscription, ErrorCode, NewSubscription, SubscriptionKeys};
use url::Url;

use crate::alerts::{BrowserKeys, Push};
use crate::config::Config;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Token, header_text};
use crate::http::pages::preview::base_url;
use crate::languages::Language;
use crate::limits::SUBSCRIPTIONS;
use crate::store::{Store, StoreError, Subscription};

pub async fn add(
    State(config): State<Arc<Config>>,
    State(store): State<Store>,
    State(push): State<Option<Arc<Push>>>,
    Caller(player): Caller,
    Token(token): Token,
    headers: HeaderMap,
    Body(new): Body<NewSubscription>,
) -> ApiResult<StatusCode> {
    let push = push.ok_or(ErrorCode::NoPush)?;
    let endpoint =
        push.allowed_endpoint(&new.endpoint).ok_or(ErrorCode::UnknownPushService)?.url.into();
    let SubscriptionKeys { p256dh, auth } = new.keys;
    BrowserKeys::parse(&p256dh, &auth).ok_or(ErrorCode::BadPushKeys)?;
    let language = Language::among(new.language.as_deref()).tag().into();
    let contact = contact(&headers, &config).ok_or(ErrorCode::BadOrigin)?;
    let subscription = Subscription { endpoint, p256dh, auth, language, contact };
    match store.subscribe(player.id, token, subscription, SUBSCRIPTIONS).await {
        Err(StoreError::Conflict) => Err(ErrorCode::TooManySubscriptions.into()),
        saved => Ok(saved.map(|()| StatusCode::NO_CONTENT)?),
    }
}

/// The public URL's origin, or else the page's.
fn contact(headers: &HeaderMap, config: &Config) -> Option<String> {
    let page = || Url::parse(header_text(headers, header::ORIGIN.as_str())).ok();
    let url = config.public_url.clone().or_else(page).or_else(|| base_url(headers, config))?;
    Some(url.origin().ascii_serialization())
}

pub async fn end(
    State(store): State<Store>,
    Caller(player): Caller,
    Body(ended): Body<EndedSubscription>,
) -> ApiResult<StatusCode> {
    // In the form in which it was saved.
    let endpoint = Url::parse(&ended.endpoint).map_err(|_| ErrorCode::UnknownPushService)?;
    store.unsubscribe(player.id, endpoint.as_str()).await?;
    Ok(StatusCode::NO_CONTENT)
}
