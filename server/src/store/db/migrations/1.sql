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
  player BIGINT NOT NULL,
  -- 1 if it was made for another device, and so can be revoked.
  linked BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- Players whose rooms have yet to hear that they were removed (1) or renamed (0).
CREATE TABLE orders (
  player BIGINT NOT NULL,
  removal BIGINT NOT NULL,
  PRIMARY KEY (player, removal)
) WITHOUT ROWID;

-- One row: when a server was last up, and all the downtime before that.
CREATE TABLE uptime (
  id BIGINT PRIMARY KEY,
  alive_at BIGINT NOT NULL,
  downtime BIGINT NOT NULL
) WITHOUT ROWID;

-- The truth about each room. It is kept in order of time, not of room, so that all the actions of
-- one commit land on the same few pages. Each line holds the time of its room's line before it.
CREATE TABLE log (
  at BIGINT NOT NULL,
  room BIGINT NOT NULL,
  position BIGINT NOT NULL,
  previous_at BIGINT NOT NULL,
  downtime BIGINT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (at, room, position)
) WITHOUT ROWID;

-- Every action rewrites its room's row, so rows are small and lie in order of creation.
CREATE TABLE rooms (
  code BIGINT PRIMARY KEY,
  -- The length of its log, and the time of the last line.
  lines BIGINT NOT NULL DEFAULT 0,
  last_at BIGINT NOT NULL DEFAULT 0,
  -- With several nodes: the last to take the room, and how many times it has been taken.
  owner BIGINT,
  epoch BIGINT NOT NULL DEFAULT 0,
  -- From here to the end of the file: summaries, written in the same transaction as the log.
  touched_at BIGINT NOT NULL DEFAULT 0,
  touched_uptime BIGINT NOT NULL DEFAULT 0,
  mover BIGINT,
  due BIGINT,
  is_open BIGINT NOT NULL DEFAULT 0,
  finished BIGINT NOT NULL DEFAULT 0,
  solo BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL;
CREATE INDEX rooms_open ON rooms (is_open) WHERE is_open = 1;

CREATE TABLE cards (
  room BIGINT PRIMARY KEY,
  card TEXT NOT NULL
);

CREATE TABLE members (
  room BIGINT NOT NULL,
  player BIGINT NOT NULL,
  host BIGINT NOT NULL,
  seated BIGINT NOT NULL DEFAULT 0,
  removed BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (room, player)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE chat (
  room BIGINT NOT NULL,
  number BIGINT NOT NULL,
  member BIGINT NOT NULL,
  player BIGINT NOT NULL,
  words TEXT NOT NULL,
  PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE INDEX chat_by_player ON chat (player);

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
