-- A node's id is now a UUID. No node runs during a migration, so no room has an owner to keep.
ALTER TABLE rooms DROP COLUMN owner;
ALTER TABLE rooms ADD COLUMN owner TEXT;

-- Asks for a rebuild, since earlier versions left stale copies of deleted rows in a large store.
INSERT INTO orders (player, removal) SELECT 0, 4 WHERE EXISTS (SELECT 1 FROM players)
ON CONFLICT DO NOTHING;

-- Reviews are worked out again when they are asked for, with each side's own chances.
DELETE FROM reviews;
