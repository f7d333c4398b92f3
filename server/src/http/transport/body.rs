//! Reads a request's body within a limit, and warns the sender if it is left unread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::TryStreamExt;
use tablee_protocol::{ErrorCode, Refusal};
use tokio::time::timeout;

use crate::http::error::ApiResult;
use crate::limits::HEADER_WAIT;

#[derive(Clone, Default)]
struct WasRead(Arc<AtomicBool>);

/// `reserve` is told the length so far, before each part is kept, and may refuse it.
pub async fn read_body(
    mut request: Request,
    limit: usize,
    mut reserve: impl FnMut(usize) -> Result<(), Refusal>,
) -> ApiResult<Vec<u8>> {
    if request.body().size_hint().lower() > limit as u64 {
        return Err(ErrorCode::TooLarge.into());
    }
    let was_read: WasRead = request.extensions_mut().remove().unwrap_or_default();
    let mut parts = request.into_body().into_data_stream();
    let mut bytes = Vec::new();
    let read = async {
        while let Some(part) = parts.try_next().await.map_err(|_| ErrorCode::Malformed)? {
            if bytes.len() + part.len() > limit {
                return Err(ErrorCode::TooLarge.into());
            }
            reserve(bytes.len() + part.len())?;
            bytes.extend_from_slice(&part);
        }
        ApiResult::Ok(())
    };
    timeout(HEADER_WAIT, read).await.map_err(|_| ErrorCode::Malformed)??;
    was_read.0.store(true, Ordering::Relaxed);
    Ok(bytes)
}

/// hyper hangs up after an unread body, and does not say so. A browser or a proxy would then send
/// its next request down a dead connection.
pub async fn close_if_unread(mut request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let was_read = WasRead::default();
    request.extensions_mut().insert(was_read.clone());
    let mut response = next.run(request).await;
    if !was_read.0.load(Ordering::Relaxed) {
        let close = HeaderValue::from_static("close");
        response.headers_mut().entry(header::CONNECTION).or_insert(close);
    }
    response
}
