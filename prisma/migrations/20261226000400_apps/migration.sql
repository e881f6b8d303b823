-- OAuth clients. The id is the `client_id`.
CREATE TABLE apps (
  id uuid PRIMARY KEY,
  owner_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  name text NOT NULL,
  redirect_uris text[] NOT NULL,
  secret_hash text NOT NULL,
  secret_required boolean NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX apps_by_owner ON apps (owner_id);

-- Tokens from client credentials, which stand for an app and for no player.
CREATE TABLE app_tokens (
  id uuid PRIMARY KEY,
  app_id uuid NOT NULL REFERENCES apps ON DELETE CASCADE,
  hash text NOT NULL UNIQUE,
  expires_at timestamptz(3) NOT NULL
);
CREATE INDEX app_tokens_by_app ON app_tokens (app_id);

-- All that a player has allowed an app. Whatever the app holds of the player goes with this row.
CREATE TABLE consents (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  app_id uuid NOT NULL REFERENCES apps ON DELETE CASCADE,
  scopes text[] NOT NULL,
  created_at timestamptz(3) NOT NULL,
  UNIQUE (player_id, app_id)
);
CREATE INDEX consents_by_app ON consents (app_id);

-- One sign-in to an app: its code, and the family of tokens that comes of it.
CREATE TABLE grants (
  id uuid PRIMARY KEY,
  consent_id uuid NOT NULL REFERENCES consents ON DELETE CASCADE,
  scopes text[] NOT NULL,
  -- It stays once it is used, so that a second use is known for one.
  code_hash text NOT NULL UNIQUE,
  -- Both are null for a device's code.
  code_challenge text,
  redirect_uri text,
  -- Of the part that all its refresh tokens share, and of the one that is good now. Null until the code is used.
  family_hash text UNIQUE,
  refresh_hash text,
  with_secret boolean NOT NULL,
  expires_at timestamptz(3) NOT NULL
);
CREATE INDEX grants_by_consent ON grants (consent_id);
CREATE INDEX grants_by_expiry ON grants (expires_at);

-- Devices that wait for a player's answer. One that is agreed to becomes a grant.
CREATE TABLE device_requests (
  code_hash text PRIMARY KEY,
  user_code_hash text NOT NULL UNIQUE,
  app_id uuid NOT NULL REFERENCES apps ON DELETE CASCADE,
  scopes text[] NOT NULL,
  with_secret boolean NOT NULL,
  refused boolean NOT NULL,
  polled_at timestamptz(3),
  expires_at timestamptz(3) NOT NULL
);
CREATE INDEX device_requests_by_app ON device_requests (app_id);
CREATE INDEX device_requests_by_expiry ON device_requests (expires_at);

-- An app's token has a grant, and its `scope` is a list with spaces. The grant's consent is repeated here,
-- so that checking a token reads one row.
ALTER TABLE tokens
  ADD COLUMN expires_at timestamptz(3),
  ADD COLUMN grant_id uuid REFERENCES grants ON DELETE CASCADE,
  ADD COLUMN consent_id uuid;
CREATE INDEX tokens_by_grant ON tokens (grant_id) WHERE grant_id IS NOT NULL;
CREATE INDEX tokens_by_expiry ON tokens (expires_at) WHERE expires_at IS NOT NULL;

-- What a pairing code gives, if that is less than a token of scope `account` that lasts.
ALTER TABLE codes
  ADD COLUMN token_scope text,
  ADD COLUMN token_seconds integer;

-- With both, the app made the channel for its player. With `app_id` alone, it is the app's webhook for all
-- who consent, and the player is the app's owner.
ALTER TABLE channels
  ADD COLUMN consent_id uuid REFERENCES consents ON DELETE CASCADE,
  ADD COLUMN app_id uuid REFERENCES apps ON DELETE CASCADE;
CREATE INDEX channels_by_consent ON channels (consent_id) WHERE consent_id IS NOT NULL;
CREATE INDEX channels_by_app ON channels (app_id, consent_id) WHERE app_id IS NOT NULL;

-- For an app's webhook: the consent of the player whom the notice is for.
ALTER TABLE deliveries ADD COLUMN consent_id uuid REFERENCES consents ON DELETE CASCADE;
CREATE INDEX deliveries_by_consent ON deliveries (consent_id) WHERE consent_id IS NOT NULL;
