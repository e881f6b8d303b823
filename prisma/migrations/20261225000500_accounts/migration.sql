-- Codes that sign a player in or confirm an address. A recovery code has no expiry.
CREATE TABLE codes (
  hash text PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  kind text NOT NULL,
  expires_at timestamptz(3)
);
CREATE INDEX codes_by_player ON codes (player_id);
CREATE INDEX codes_by_expiry ON codes (expires_at) WHERE expires_at IS NOT NULL;

-- Counters that all instances share. A key is a hash, so that no address stands here.
CREATE TABLE allowances (
  key text PRIMARY KEY,
  used integer NOT NULL,
  resets_at timestamptz(3) NOT NULL
);
CREATE INDEX allowances_by_reset ON allowances (resets_at);

-- Account mail that is still to be sent: with a player, a confirmation; without, sign-in links.
CREATE TABLE letters (
  id uuid PRIMARY KEY,
  address text NOT NULL,
  player_id uuid REFERENCES players ON DELETE CASCADE,
  due_at timestamptz(3) NOT NULL,
  created_at timestamptz(3) NOT NULL
);

-- Players who were just erased or banned, and may still have seats.
CREATE TABLE removals (
  player_id uuid PRIMARY KEY,
  erased boolean NOT NULL,
  created_at timestamptz(3) NOT NULL
);
