//! The stated limits. Each is set well above real use, and listed in `docs/settings.md`.

mod address;
mod tally;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tablee_protocol::{ErrorCode, Refusal};
use tokio::sync::Semaphore;

pub use self::address::Address;
use self::tally::Tally;
pub use self::tally::Ticket;
use crate::Config;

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
/// How much history a `hello` is answered with.
pub const EVENTS_ON_HELLO: usize = 600;

/// Sockets of one player on one room.
pub const TABS: usize = 10;
pub const SPECTATORS: usize = 100;
/// People who have ever entered one room.
pub const MEMBERS: usize = 500;
/// For each seat. The longest game of Quantum Cat that the rules allow is shorter.
pub const ACTIONS_A_GAME: u32 = 20_000;
/// For each player. Past it, or past so many games, there is no rematch.
pub const ACTIONS_A_ROOM: u32 = 50_000;
pub const GAMES_A_ROOM: u32 = 500;
/// Changes of seat or of settings, and offers, between the starts of two games.
pub const TABLE_TALK: u32 = 2000;
pub const CHAT_LENGTH: usize = 300;
pub const CHAT_LINES: u32 = 5000;
/// A line every so many milliseconds, after a burst.
pub const CHAT_PACE: i64 = 2000;
pub const CHAT_BURST: i64 = 6;
pub const DEVICE_LINKS: u32 = 20;

const REPLAYS_AT_ONCE: usize = 4;
/// Enough for a school behind one address.
const SOCKETS_AN_ADDRESS: usize = 300;
const CONNECTIONS_AN_ADDRESS: usize = 1000;
const CONNECTIONS: usize = 4000;

/// A burst, and then one every so many milliseconds.
fn quota(burst: u32, millis: u64) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(millis)).expect("a period above zero");
    quota.allow_burst(NonZeroU32::new(burst).expect("a burst above zero"))
}

/// What one address may do only so often.
#[derive(Clone, Copy)]
pub enum Rate {
    Requests,
    NewPlayers,
    NewRooms,
    Replays,
    /// Codes that name no room.
    Guesses,
}

pub struct Limits {
    /// Whether the limits on rates and on addresses apply. Those on totals always do.
    enforced: bool,
    /// By [`Rate`].
    rates: [DefaultKeyedRateLimiter<Address>; 5],
    guessers: Arc<Tally>,
    sockets: Arc<Tally>,
    connections: Arc<Tally>,
    /// As last counted, with those created here since.
    pub stored_rooms: AtomicU64,
    most_rooms: u64,
    pub replays: Semaphore,
}

impl Limits {
    pub fn new(config: &Config) -> Self {
        let enforced = !config.no_rate_limits;
        let an_address = |most| if enforced { most } else { usize::MAX };
        let quotas = [
            quota(3000, 10),
            quota(200, 3000),
            quota(300, 5000),
            quota(300, 200),
            quota(100, 1000),
        ];
        Self {
            enforced,
            rates: quotas.map(RateLimiter::keyed),
            guessers: Tally::new(1, usize::MAX),
            sockets: Tally::new(an_address(SOCKETS_AN_ADDRESS), config.max_sockets),
            connections: Tally::new(an_address(CONNECTIONS_AN_ADDRESS), CONNECTIONS),
            stored_rooms: 0.into(),
            most_rooms: config.max_rooms,
            replays: Semaphore::new(REPLAYS_AT_ONCE),
        }
    }

    /// The allowance of one socket.
    pub fn message_rate(&self) -> Option<DefaultDirectRateLimiter> {
        self.enforced.then(|| RateLimiter::direct(quota(120, 33)))
    }

    pub fn spend(&self, rate: Rate, address: Address) -> Result<(), Refusal> {
        let within = !self.enforced || self.rates[rate as usize].check_key(&address).is_ok();
        if within { Ok(()) } else { Err(ErrorCode::TooFast.into()) }
    }

    /// Notes a code that names no room. After too many, the address may try no code for a while:
    /// refusing the wrong ones alone would still tell them from the right ones.
    pub fn note_guess(&self, address: Address) {
        if let Some(ban) =
            self.spend(Rate::Guesses, address).err().and_then(|_| self.guessers.take(Some(address)))
        {
            tokio::spawn(async move {
                tokio::time::sleep(Duration::from_secs(10)).await;
                drop(ban);
            });
        }
    }

    pub fn check_guesser(&self, address: Address) -> Result<(), Refusal> {
        if self.guessers.holds(address) { Err(ErrorCode::TooFast.into()) } else { Ok(()) }
    }

    pub fn count_new_room(&self) -> Result<(), Refusal> {
        let one_more = |stored| (stored < self.most_rooms).then_some(stored + 1);
        let counted =
            self.stored_rooms.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more);
        counted.map(drop).map_err(|_| ErrorCode::TooManyRooms.into())
    }

    /// A socket with no address comes from another node, which has counted it already.
    pub fn open_socket(&self, address: Option<Address>) -> Result<Ticket, Refusal> {
        self.sockets.take(address).ok_or_else(|| ErrorCode::TooManySockets.into())
    }

    /// A proxy speaks for many, so it is held to the total alone.
    pub fn open_connection(&self, peer: IpAddr, config: &Config) -> Option<Ticket> {
        self.connections.take((!config.trusts(peer)).then(|| peer.into()))
    }

    pub fn sockets_open(&self) -> usize {
        self.sockets.total()
    }

    /// Drops what is known of addresses that have gone quiet.
    pub fn forget_the_quiet(&self) {
        for rate in &self.rates {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}
