-- Where a room stands in a member's list (`Shelf` in room/shelves.rs), or null if it is not there.
ALTER TABLE members ADD COLUMN shelf BIGINT;
-- Unread chat lifts a room to the first shelf. This is where it goes back to.
ALTER TABLE members ADD COLUMN shelf_if_read BIGINT;
-- The last line of chat that they have yet to read, or 0.
ALTER TABLE members ADD COLUMN unread BIGINT NOT NULL DEFAULT 0;
-- Minus the time of the room's last change, so that one index gives the newest first.
ALTER TABLE members ADD COLUMN age BIGINT NOT NULL DEFAULT 0;
-- While the member has a challenge to answer: from whom, and its settings unless they have changed.
ALTER TABLE members ADD COLUMN challenger BIGINT;
ALTER TABLE members ADD COLUMN terms TEXT;

UPDATE members SET
  shelf = (SELECT 2 + finished FROM rooms WHERE code = room),
  shelf_if_read = (SELECT 2 + finished FROM rooms WHERE code = room),
  age = COALESCE((SELECT -touched_at FROM rooms WHERE code = room), 0)
WHERE host = 1 OR seated = 1;

DROP INDEX members_by_player;
CREATE INDEX members_by_player ON members (player, shelf, age, room);
CREATE UNIQUE INDEX challenges ON members (player, challenger, terms) WHERE challenger IS NOT NULL;
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player, room);

-- Each pair of people who have finished a game has a row from each side. It outlives their rooms.
CREATE TABLE opponents (
  player BIGINT NOT NULL,
  opponent BIGINT NOT NULL,
  -- What `player` calls `opponent` in requests.
  id TEXT NOT NULL,
  wins BIGINT NOT NULL,
  losses BIGINT NOT NULL,
  draws BIGINT NOT NULL,
  blocked BIGINT NOT NULL DEFAULT 0,
  -- The settings of their last game, as JSON, and when it ended.
  settings TEXT NOT NULL,
  played_at BIGINT NOT NULL,
  PRIMARY KEY (player, opponent)
) WITHOUT ROWID;
CREATE INDEX opponents_by_id ON opponents (id);
CREATE INDEX opponents_by_time ON opponents (player, played_at);

-- Rooms from before this version whose logs have yet to be read for the table above.
CREATE TABLE uncounted_rooms (
  room BIGINT PRIMARY KEY
) WITHOUT ROWID;
INSERT INTO uncounted_rooms SELECT room FROM members WHERE seated = 1 GROUP BY room HAVING COUNT(*) = 2;

-- Where a player's alerts go: one row for each browser.
CREATE TABLE subscriptions (
  id TEXT PRIMARY KEY,
  player BIGINT NOT NULL,
  -- The hash of the token that made it. Revoking that token ends it.
  token TEXT NOT NULL,
  endpoint TEXT NOT NULL,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL,
  language TEXT NOT NULL,
  -- The server's address, which a push service asks for.
  contact TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX subscriptions_by_player ON subscriptions (player);

-- Alerts that have yet to be sent. Each is written with the log line that caused it.
CREATE TABLE alerts (
  room BIGINT NOT NULL,
  subscription TEXT NOT NULL,
  position BIGINT NOT NULL,
  kind TEXT NOT NULL,
  -- The other party, or null for a bot.
  sender BIGINT,
  -- Uptimes. A node that takes an alert moves `send_at` on, so that no other does.
  queued_at BIGINT NOT NULL,
  send_at BIGINT NOT NULL DEFAULT 0,
  attempts BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (room, subscription)
) WITHOUT ROWID;
CREATE INDEX alerts_due ON alerts (send_at);
