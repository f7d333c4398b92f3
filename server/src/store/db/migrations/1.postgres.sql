-- Each running node's lease.
CREATE TABLE nodes (
  id BIGINT PRIMARY KEY,
  address TEXT NOT NULL,
  expires_at TIMESTAMPTZ NOT NULL
);
