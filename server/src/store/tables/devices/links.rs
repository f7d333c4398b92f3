//! Private links, each of which lets one device in. They count wall time, so that a server which
//! was off for a month comes back with none in force.

use tablee_protocol::ErrorCode;

use crate::limits::{LINK_LIFE, LINK_MEMORY};
use crate::room::{Environment, LinkCode, Millis, Player, PlayerId};
use crate::store::{Store, StoreError, TokenHash};

/// A link ends with the device that made it, or a removed device could come back by one.
macro_rules! is_revoked {
    () => {
        "(revoked = 1 OR maker <> '' AND NOT EXISTS (SELECT 1 FROM tokens WHERE tokens.hash = maker))"
    };
}

fn hash_of(code: LinkCode) -> String {
    TokenHash::of(&code.to_string()).0
}

impl Store {
    /// `maker` is `None` for the operator. Also clears out those that lapsed long ago.
    pub async fn add_link(
        &self,
        player: PlayerId,
        maker: Option<TokenHash>,
        environment: &dyn Environment,
    ) -> Result<LinkCode, StoreError> {
        let (code, now) = (LinkCode::from_bits(environment.random_number()), environment.now());
        let maker = maker.map(|maker| maker.0).unwrap_or_default();
        let add = "INSERT INTO links (hash, player, maker, expires_at) VALUES ($1, $2, $3, $4)";
        let clear = sql!("DELETE FROM links WHERE expires_at <= $1", now - LINK_MEMORY);
        self.write(vec![clear, sql!(add, hash_of(code), player, maker, now + LINK_LIFE)]).await?;
        Ok(code)
    }

    /// Whose link it is, and why it lets nobody in, if it does not.
    pub async fn link(
        &self,
        code: LinkCode,
        now: Millis,
    ) -> Result<Option<(Player, Option<ErrorCode>)>, StoreError> {
        let query = concat!(
            "SELECT CAST(CASE WHEN token IS NOT NULL THEN 1 WHEN ",
            is_revoked!(),
            " THEN 2 WHEN expires_at <= $2 THEN 3 END AS BIGINT), id, name
             FROM links JOIN players ON players.id = player WHERE hash = $1"
        );
        let Some(mut row) = self.read_one(sql!(query, hash_of(code), now)).await? else {
            return Ok(None);
        };
        let end = row.optional_integer()?.map(|end| match end {
            1 => ErrorCode::LinkUsed,
            2 => ErrorCode::LinkRevoked,
            _ => ErrorCode::LinkLapsed,
        });
        Ok(Some((row.player()?, end)))
    }

    /// Those that would let a device in, each with the time at which it lapses.
    pub async fn unused_links(
        &self,
        player: PlayerId,
        now: Millis,
    ) -> Result<Vec<(TokenHash, Millis)>, StoreError> {
        let query = concat!(
            "SELECT hash, expires_at FROM links
             WHERE player = $1 AND token IS NULL AND expires_at > $2 AND NOT ",
            is_revoked!(),
            " ORDER BY expires_at DESC, hash"
        );
        let rows = self.database.read(sql!(query, player, now)).await?;
        rows.into_iter().map(|mut row| Ok((TokenHash(row.text()?), row.integer()?))).collect()
    }

    /// False if it was used or revoked meanwhile, or if `token` already stands for someone.
    pub async fn use_link(
        &self,
        code: LinkCode,
        token: TokenHash,
        label: &str,
        now: Millis,
    ) -> Result<bool, StoreError> {
        let spend = concat!(
            "UPDATE links SET token = $2 WHERE hash = $1 AND token IS NULL AND NOT ",
            is_revoked!()
        );
        let add = "INSERT INTO tokens (hash, player, linked, label, seen_at)
                   SELECT token, player, 1, $2, $3 FROM links WHERE hash = $1 ON CONFLICT DO NOTHING";
        self.try_write(vec![
            sql!(spend, hash_of(code), token.0).or_conflict(),
            sql!(add, hash_of(code), label, now).or_conflict(),
        ])
        .await
    }
}
