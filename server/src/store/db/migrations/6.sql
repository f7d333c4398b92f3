-- What tells a player's devices apart. A token from before this version has neither until it is used.
ALTER TABLE tokens ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN seen_at BIGINT;

-- Private links. A row outlasts its link by a few days, so that a page can say what became of it.
CREATE TABLE links (
  -- The hash of its code.
  hash TEXT PRIMARY KEY,
  player BIGINT NOT NULL,
  -- The hash of the token that made it, and with which it ends. Empty if the operator did.
  maker TEXT NOT NULL,
  -- The hash of the token that it let in, once it is used.
  token TEXT,
  revoked BIGINT NOT NULL DEFAULT 0,
  expires_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX links_by_player ON links (player);
CREATE INDEX links_by_age ON links (expires_at);
