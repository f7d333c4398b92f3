-- Times are milliseconds since 1970, in UTC.

CREATE TABLE secrets (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) WITHOUT ROWID;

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

-- Each player's ranked game of each day. More merit is better, and null is not listed.
CREATE TABLE results (
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  player BIGINT NOT NULL,
  room BIGINT NOT NULL,
  game_number BIGINT NOT NULL,
  merit BIGINT,
  at BIGINT NOT NULL,
  PRIMARY KEY (game, day, player)
) WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player);

CREATE TABLE bests (
  player BIGINT NOT NULL,
  game TEXT NOT NULL,
  merit BIGINT NOT NULL,
  PRIMARY KEY (player, game)
) WITHOUT ROWID;
