ALTER TABLE clubs ADD COLUMN challenges_count BIGINT NOT NULL DEFAULT 0;
-- The code in the projector's link.
ALTER TABLE clubs ADD COLUMN projector BIGINT;
CREATE UNIQUE INDEX projectors ON clubs (projector) WHERE projector IS NOT NULL;

-- `removed` is now 2 for someone who has left, and whose results are there if they come back.
-- `name` is now always set. It is their own (0), was typed for the club (1), or is an organiser's (2).
ALTER TABLE club_members ADD COLUMN named_by BIGINT NOT NULL DEFAULT 0;
-- Namesakes have the same folded name and different numbers. Null until the server first starts.
ALTER TABLE club_members ADD COLUMN folded TEXT;
ALTER TABLE club_members ADD COLUMN number BIGINT NOT NULL DEFAULT 1;
ALTER TABLE club_members ADD COLUMN plays BIGINT NOT NULL DEFAULT 1;
UPDATE club_members SET named_by = 2 WHERE name IS NOT NULL;
UPDATE club_members SET plays = 0 WHERE organiser = 1 AND wins + losses + draws + byes = 0;
CREATE INDEX unnamed_club_members ON club_members (club, id) WHERE folded IS NULL;

-- The row of a game that counts now outlives its room. One that does not count is in no evening.
ALTER TABLE club_tables ADD COLUMN counts BIGINT NOT NULL DEFAULT 1;
-- The club's version when it last changed, so that only what is new has to be read.
ALTER TABLE club_tables ADD COLUMN changed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE club_tables ADD COLUMN started_at BIGINT NOT NULL DEFAULT 0;
-- JSON: `ClubGame` in room/summaries/summary.rs, once it has started, and how it ended.
ALTER TABLE club_tables ADD COLUMN game TEXT;
ALTER TABLE club_tables ADD COLUMN outcome TEXT NOT NULL DEFAULT 'null';
-- The members in the first and the second seat, and the first's half points if there is a result.
ALTER TABLE club_tables ADD COLUMN first_member BIGINT;
ALTER TABLE club_tables ADD COLUMN second_member BIGINT;
ALTER TABLE club_tables ADD COLUMN score BIGINT;
UPDATE club_tables SET counts = 0 WHERE version = 0;
DROP INDEX club_tables_by_evening;
CREATE INDEX club_tables_by_evening ON club_tables (club, evening, changed);
CREATE INDEX undescribed_club_tables ON club_tables (room) WHERE game IS NULL AND version > 0;

-- The opponent's name in the club where the two last played, or null for their own.
ALTER TABLE opponents ADD COLUMN club_name TEXT;
UPDATE opponents SET club_name = (
  SELECT MIN(theirs.name) FROM club_members theirs JOIN club_members yours ON yours.club = theirs.club
  WHERE theirs.player = opponents.opponent AND yours.player = opponents.player
) WHERE opponent IN (SELECT player FROM club_members WHERE name IS NOT NULL);
