//! The limits on requests, sockets and addresses. Each is set well above real use, and listed in
//! `docs/settings.md`. Those on one room are in `room/limits.rs`.

mod address;
mod permits;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use tablee_protocol::{ErrorCode, Refusal};
use tokio::sync::{Semaphore, SemaphorePermit};

pub use self::address::Address;
use self::address::is_trusted;
pub use self::permits::Permit;
use self::permits::PermitPool;
use crate::config::Config;
use crate::room::time::{Millis, SECOND};

pub const MESSAGE_BYTES: usize = 8 * 1024;
pub const HEADER_BYTES: usize = 32 * 1024;
pub const BODY_BYTES: usize = 16 * 1024;
pub const REPLAY_BYTES: usize = 4 * 1024 * 1024;
/// For a request's headers, and again for its body.
pub const HEADER_WAIT: Duration = Duration::from_secs(10);
/// After this a plain HTTP connection gets one more wait to finish, which ends slow readers.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(120);
pub const HELLO_WAIT: Duration = Duration::from_secs(10);
/// A reader that takes longer to accept one frame is dropped, and resyncs.
pub const WRITE_WAIT: Duration = Duration::from_secs(10);
/// A reader so many frames behind is dropped, and resyncs.
pub const FRAMES_BEHIND: usize = 256;
pub const DEVICE_LINKS: u32 = 20;
pub const LINK_LIFE: Millis = 24 * 60 * 60 * SECOND;
/// For this long after a link has lapsed, whoever opens it is told what became of it.
pub const LINK_MEMORY: Millis = 7 * LINK_LIFE;
/// For one player: their first device and each link, and as many again that have lapsed unseen.
pub const SUBSCRIPTIONS: u32 = 40;
pub const ENDPOINT_BYTES: usize = 2048;
/// From one player to another, unanswered.
pub const OPEN_CHALLENGES: usize = 5;
/// A class on one tablet. Their tokens take half of the 4 KiB that a cookie may hold.
pub const PLAYERS_PER_DEVICE: usize = 50;
pub const SEAT_REQUEST_LIFE: Millis = 5 * 60 * SECOND;
/// For one test of the balance.
pub const BALANCE_GAMES: u32 = 400;
pub const BALANCE_TIME: Duration = Duration::from_secs(5);
pub const CLUB_MEMBERS: u32 = 300;
pub const CLUB_NAME_LENGTH: usize = 40;
pub const CLUBS_PER_PLAYER: usize = 50;
/// In one club. Challenges that do not count have as many again, so that they cannot block a round.
pub const UNFINISHED_TABLES: usize = 1000;
pub const EVENING_TABLES: usize = 3000;
/// How long a club's member counts as present after a sign of them. A page may be reloading.
pub const PRESENT_FOR: Millis = 30 * SECOND;

const REPLAYS_AT_ONCE: usize = 4;
/// Replay files on their way in hold memory in units of this size: 32 MiB for an address, 48 in all.
const UPLOAD_UNIT: usize = 64 * 1024;
const UPLOAD_UNITS_PER_ADDRESS: usize = 512;
const UPLOAD_UNITS: usize = 768;
/// Enough for a full club behind one address, with two for each member and its projector.
const SOCKETS_PER_ADDRESS: usize = 700;
const CONNECTIONS_PER_ADDRESS: usize = 1000;
const CONNECTIONS: usize = 4000;

/// A burst, and then one every so many milliseconds.
fn quota(burst: u32, millis: u64) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(millis)).expect("a period above zero");
    quota.allow_burst(NonZeroU32::new(burst).expect("a burst above zero"))
}

/// How fast one socket may send.
pub type MessageRate = DefaultDirectRateLimiter;

/// What one address may do only so often.
#[derive(Clone, Copy)]
pub enum Rate {
    Requests,
    NewPlayers,
    NewRooms,
    Replays,
    BalanceTests,
    /// Private links and seat requests.
    Links,
    /// Codes that name no room, link or seat request.
    Guesses,
}

impl Rate {
    /// In the order declared.
    const ALL: [Self; 7] = [
        Self::Requests,
        Self::NewPlayers,
        Self::NewRooms,
        Self::Replays,
        Self::BalanceTests,
        Self::Links,
        Self::Guesses,
    ];

    fn quota(self) -> Quota {
        match self {
            Self::Requests => quota(5000, 10),
            Self::NewPlayers => quota(600, 3000),
            Self::NewRooms => quota(1500, 1000),
            Self::Replays => quota(1000, 40),
            Self::BalanceTests => quota(120, 5000),
            Self::Links => quota(600, 3000),
            Self::Guesses => quota(1000, 1000),
        }
    }
}

pub struct Limits {
    /// Whether the limits on rates and on addresses apply. Those on totals always do.
    enforced: bool,
    /// By [`Rate`].
    rates: [DefaultKeyedRateLimiter<Address>; Rate::ALL.len()],
    guessers: Arc<PermitPool>,
    sockets: Arc<PermitPool>,
    connections: Arc<PermitPool>,
    uploads: Arc<PermitPool>,
    /// As last counted, with those created here since.
    stored_rooms: AtomicU64,
    most_rooms: u64,
    replays: Semaphore,
    trusted_proxies: Vec<IpNet>,
}

impl Limits {
    pub fn new(config: &Config) -> Self {
        let enforced = !config.no_rate_limits;
        let per_address = |most| if enforced { most } else { usize::MAX };
        Self {
            enforced,
            rates: Rate::ALL.map(|rate| RateLimiter::keyed(rate.quota())),
            guessers: PermitPool::new(1, usize::MAX),
            sockets: PermitPool::new(per_address(SOCKETS_PER_ADDRESS), config.max_sockets),
            connections: PermitPool::new(per_address(CONNECTIONS_PER_ADDRESS), CONNECTIONS),
            uploads: PermitPool::new(per_address(UPLOAD_UNITS_PER_ADDRESS), UPLOAD_UNITS),
            stored_rooms: 0.into(),
            most_rooms: config.max_rooms,
            replays: Semaphore::new(REPLAYS_AT_ONCE),
            trusted_proxies: (config.trusted_proxy.iter().copied())
                .chain(config.tunnel_address().map(IpNet::from))
                .collect(),
        }
    }

    pub fn trusts(&self, peer: IpAddr) -> bool {
        is_trusted(peer, &self.trusted_proxies)
    }

    pub fn address_of(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        Address::of(peer, headers, &self.trusted_proxies)
    }

    pub fn message_rate(&self) -> Option<MessageRate> {
        self.enforced.then(|| RateLimiter::direct(quota(120, 33)))
    }

    pub fn spend(&self, rate: Rate, address: Address) -> Result<(), Refusal> {
        let within = !self.enforced || self.rates[rate as usize].check_key(&address).is_ok();
        if within { Ok(()) } else { Err(ErrorCode::TooFast.into()) }
    }

    /// Notes a code that names no room. After too many, the address may try no code for a while:
    /// refusing the wrong ones alone would still tell them from the right ones.
    pub fn note_guess(&self, address: Address) {
        if self.spend(Rate::Guesses, address).is_ok() {
            return;
        }
        if let Some(ban) = self.guessers.take(Some(address)) {
            tokio::spawn(async move {
                tokio::time::sleep(Duration::from_secs(10)).await;
                drop(ban);
            });
        }
    }

    pub fn check_guesser(&self, address: Address) -> Result<(), Refusal> {
        if self.guessers.holds(address) { Err(ErrorCode::TooFast.into()) } else { Ok(()) }
    }

    /// Adds to `held` until it covers an upload of `bytes`. One as small as any other body is free.
    pub fn reserve_upload(
        &self,
        address: Address,
        bytes: usize,
        held: &mut Vec<Permit>,
    ) -> Result<(), Refusal> {
        while BODY_BYTES + held.len() * UPLOAD_UNIT < bytes {
            held.push(self.uploads.take(Some(address)).ok_or(ErrorCode::Unavailable)?);
        }
        Ok(())
    }

    /// Replays are large, so only a few are worked on at once.
    pub async fn replay_slot(&self) -> Result<SemaphorePermit<'_>, Refusal> {
        let waited = tokio::time::timeout(HEADER_WAIT, self.replays.acquire()).await;
        Ok(waited.ok().and_then(Result::ok).ok_or(ErrorCode::Unavailable)?)
    }

    pub fn set_stored_rooms(&self, count: u64) {
        self.stored_rooms.store(count, Ordering::Relaxed);
    }

    pub fn count_new_rooms(&self, count: u64) -> Result<(), Refusal> {
        let more = |stored: u64| Some(stored + count).filter(|&total| total <= self.most_rooms);
        let counted = self.stored_rooms.fetch_update(Ordering::Relaxed, Ordering::Relaxed, more);
        counted.map(drop).map_err(|_| ErrorCode::TooManyRooms.into())
    }

    /// For rooms that were counted and then not saved.
    pub fn uncount_rooms(&self, count: u64) {
        let fewer = |stored: u64| stored.checked_sub(count);
        self.stored_rooms.fetch_update(Ordering::Relaxed, Ordering::Relaxed, fewer).ok();
    }

    /// A socket with no address comes from another node, which has counted it already.
    pub fn open_socket(&self, address: Option<Address>) -> Result<Permit, Refusal> {
        self.sockets.take(address).ok_or_else(|| ErrorCode::TooManySockets.into())
    }

    /// A proxy speaks for many, so it is held to the total alone.
    pub fn open_connection(&self, peer: IpAddr) -> Option<Permit> {
        self.connections.take((!self.trusts(peer)).then(|| peer.into()))
    }

    pub fn sockets_open(&self) -> usize {
        self.sockets.total()
    }

    /// Drops what is known of addresses that have gone quiet.
    pub fn forget_idle_addresses(&self) {
        for rate in &self.rates {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}
