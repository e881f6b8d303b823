-- Where notices go. With `group_game`, it is that game's channel, and the player is its host.
CREATE TABLE channels (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  group_game uuid UNIQUE,
  kind text NOT NULL,
  url text,
  -- Signs a webhook's notices, or unsubscribes from mail.
  secret text UNIQUE,
  notices text[] NOT NULL,
  quiet_seconds integer NOT NULL,
  disabled_reason text,
  -- Nothing is sent before this: the lease of a sender, or a pause that the receiver asked for.
  free_at timestamptz(3) NOT NULL,
  expires_at timestamptz(3),
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX channels_by_player ON channels (player_id);
CREATE UNIQUE INDEX channels_one_mail ON channels (player_id) WHERE kind = 'email';
CREATE INDEX channels_by_expiry ON channels (expires_at) WHERE expires_at IS NOT NULL;

-- A notice for one channel. Its words are made as it is sent, so no name or card stands here.
CREATE TABLE deliveries (
  id uuid PRIMARY KEY,
  channel_id uuid NOT NULL REFERENCES channels ON DELETE CASCADE,
  about_game uuid,
  occasion text NOT NULL,
  type text NOT NULL,
  -- For a warning: how long before the deadline it is due.
  lead_ms integer NOT NULL,
  status text NOT NULL,
  attempts integer NOT NULL,
  outcome text,
  due_at timestamptz(3),
  attempted_at timestamptz(3),
  created_at timestamptz(3) NOT NULL,
  UNIQUE (channel_id, about_game, occasion)
);
CREATE INDEX deliveries_due ON deliveries (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_done ON deliveries (attempted_at) WHERE due_at IS NULL;
