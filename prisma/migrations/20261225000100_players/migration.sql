CREATE TABLE players (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  banned_at timestamptz(3),
  -- Confirmed. Several players may share one, so that no refusal shows that an address is known.
  email text,
  pending_email text,
  discord_id text,
  slack_id text
);
CREATE INDEX players_by_email ON players (lower(email)) WHERE email IS NOT NULL;

CREATE TABLE tokens (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  hash text NOT NULL UNIQUE,
  name text NOT NULL,
  scope text NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE idempotency_keys (
  player_id uuid NOT NULL,
  route text NOT NULL,
  key text NOT NULL,
  fingerprint text NOT NULL,
  resource_id uuid NOT NULL,
  answer text,
  leased_until timestamptz(3) NOT NULL,
  created_at timestamptz(3) NOT NULL,
  PRIMARY KEY (player_id, route, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
