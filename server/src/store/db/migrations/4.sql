CREATE TABLE clubs (
  code BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  locked BIGINT NOT NULL DEFAULT 0,
  chat BIGINT NOT NULL DEFAULT 1,
  -- 1 while its tables are being deleted. It then has no name and no members.
  deleted BIGINT NOT NULL DEFAULT 0,
  -- It rises with each change, which is how every node learns of one.
  version BIGINT NOT NULL DEFAULT 0,
  evening BIGINT NOT NULL DEFAULT 0,
  round BIGINT NOT NULL DEFAULT 0,
  -- When its last game started, or 0 once an organiser has ended the evening.
  played_at BIGINT NOT NULL DEFAULT 0,
  -- The uptime at which a member was last present.
  used_at BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX deleted_clubs ON clubs (deleted) WHERE deleted = 1;

CREATE TABLE club_members (
  club BIGINT NOT NULL,
  player BIGINT NOT NULL,
  -- The club's version when they joined.
  id BIGINT NOT NULL,
  -- Given by an organiser, in place of the player's own.
  name TEXT,
  organiser BIGINT NOT NULL,
  -- The row of a removed member stays, so that they cannot join again.
  removed BIGINT NOT NULL DEFAULT 0,
  -- An uptime.
  present_until BIGINT NOT NULL DEFAULT 0,
  -- For all time, since the rooms do not last.
  wins BIGINT NOT NULL DEFAULT 0,
  losses BIGINT NOT NULL DEFAULT 0,
  draws BIGINT NOT NULL DEFAULT 0,
  byes BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (club, player)
) WITHOUT ROWID;
CREATE INDEX club_members_by_player ON club_members (player);

CREATE TABLE club_tables (
  room BIGINT PRIMARY KEY,
  club BIGINT NOT NULL,
  -- 1 until its game has ended.
  unfinished BIGINT NOT NULL DEFAULT 1,
  -- The club's, when the game started. All 0 while it is a challenge.
  version BIGINT NOT NULL DEFAULT 0,
  evening BIGINT NOT NULL DEFAULT 0,
  round BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX club_tables_by_evening ON club_tables (club, evening);
CREATE INDEX unfinished_club_tables ON club_tables (club) WHERE unfinished = 1;

CREATE TABLE club_byes (
  club BIGINT NOT NULL,
  evening BIGINT NOT NULL,
  round BIGINT NOT NULL,
  member BIGINT NOT NULL,
  PRIMARY KEY (club, evening, round)
) WITHOUT ROWID;

-- Null while the ranked game counts, 0 once it has ended, and 1 if help stopped it first.
ALTER TABLE results ADD COLUMN had_help BIGINT;

CREATE TABLE reviews (
  room BIGINT NOT NULL,
  game_number BIGINT NOT NULL,
  review TEXT NOT NULL,
  PRIMARY KEY (room, game_number)
);
