-- Times are milliseconds since 1970, in UTC.

CREATE TABLE players (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  player BIGINT NOT NULL
) WITHOUT ROWID;

-- The truth about each room. The tables below it are summaries, written in the same transaction.
CREATE TABLE log (
  room BIGINT NOT NULL,
  position BIGINT NOT NULL,
  at BIGINT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (room, position)
) WITHOUT ROWID;

CREATE TABLE rooms (
  code BIGINT PRIMARY KEY,
  created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE members (
  room BIGINT NOT NULL,
  player BIGINT NOT NULL,
  PRIMARY KEY (room, player)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);
