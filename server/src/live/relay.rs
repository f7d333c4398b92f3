//! Carries a socket to the node that owns its room: one hop, and never a second.

use futures_util::{SinkExt, StreamExt};
use tablee_protocol::{CloseCode, ErrorCode};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, protocol::WebSocketConfig};

use super::wire::{End, Wire};
use crate::app::App;
use crate::cluster::{Cluster, PASS_HEADER};
use crate::code::RoomCode;
use crate::limits::WRITE_WAIT;
use crate::store::Node;

pub async fn relay(app: &App, owner: Node, code: RoomCode, token: &str, player: &mut Wire) -> End {
    let Some(cluster) = &app.cluster else { return End::Close(CloseCode::TryAgain) };
    tokio::select! {
        Err(end) = carry(cluster, &owner, code, token, player) => end,
        () = cluster.death_of(owner.id) => End::Close(CloseCode::TryAgain),
        () = app.stopping.cancelled() => End::Close(CloseCode::Stopping),
    }
}

async fn carry(
    cluster: &Cluster,
    owner: &Node,
    code: RoomCode,
    token: &str,
    player: &mut Wire,
) -> Result<(), End> {
    let unreachable = || End::Refuse(ErrorCode::Unavailable.into());
    let url =
        format!("ws://{}/nodes/rooms/{code}", owner.address).parse().map_err(|_| unreachable())?;
    let request = ClientRequestBuilder::new(url)
        .with_header(PASS_HEADER, cluster.pass(owner.id, &code.to_string()));
    let config = WebSocketConfig::default().read_buffer_size(4096).write_buffer_size(0);
    let dialled = timeout(WRITE_WAIT, connect_async_with_config(request, Some(config), true)).await;
    let (mut room, _) = dialled.map_err(|_| unreachable())?.map_err(|_| unreachable())?;
    let hello = serde_json::json!({ "type": "hello", "token": token }).to_string();
    room.send(hello.into()).await.map_err(|_| unreachable())?;

    // The owner sets the pace of pings, and this end judges whether the player answers them.
    loop {
        tokio::select! {
            frame = room.next() => match frame {
                Some(Ok(tungstenite::Message::Text(text))) => player.pass_on(&text).await?,
                Some(Ok(tungstenite::Message::Ping(_))) => player.check_pulse().await?,
                Some(Ok(tungstenite::Message::Close(Some(close)))) if u16::from(close.code) == CloseCode::Refused as u16 => {
                    return Err(End::Close(CloseCode::Refused));
                }
                Some(Ok(tungstenite::Message::Close(_)) | Err(_)) | None => return Err(End::Close(CloseCode::TryAgain)),
                Some(Ok(_)) => {}
            },
            received = player.receive() => {
                if let Some(text) = received? {
                    let sent = timeout(WRITE_WAIT, room.send(text.as_str().into())).await;
                    sent.ok().and_then(Result::ok).ok_or(End::Close(CloseCode::TryAgain))?;
                }
                player.drain().await?;
            }
        }
    }
}
