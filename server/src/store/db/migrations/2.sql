-- A browser that asks to become a player who has a seat. Rows last a few minutes.
CREATE TABLE pairings (
  code BIGINT PRIMARY KEY,
  -- The hash of the token that the browser holds, which approval makes a linked one.
  hash TEXT NOT NULL UNIQUE,
  room BIGINT NOT NULL,
  -- The one player who may approve. If null, any who hosts the room or sits in it.
  approver BIGINT,
  approved BIGINT NOT NULL DEFAULT 0,
  -- An uptime.
  expires_at BIGINT NOT NULL
) WITHOUT ROWID;

-- Names that the operator took from a player, who may not take them back.
CREATE TABLE removed_names (
  player BIGINT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (player, name)
) WITHOUT ROWID;

-- The hash of the server's key, as the player last gave it.
ALTER TABLE players ADD COLUMN key_hash TEXT;

-- What a running server has seen that looks wrong, for `tablee status`.
CREATE TABLE warnings (
  kind TEXT PRIMARY KEY,
  sentence TEXT NOT NULL,
  at BIGINT NOT NULL
) WITHOUT ROWID;
