-- The truth. Rows are only ever inserted. `json` keeps the text as written, which `jsonb` does not.
CREATE TABLE events (
  game_id uuid NOT NULL,
  seq integer NOT NULL,
  at timestamptz(3) NOT NULL,
  type text NOT NULL,
  data json NOT NULL,
  cause json,
  hash text NOT NULL,
  PRIMARY KEY (game_id, seq)
);

CREATE TABLE game_secrets (
  game_id uuid PRIMARY KEY,
  seed text NOT NULL,
  invite text NOT NULL
);

-- A read model, and the row that an append is conditional on. The spare room in each page lets
-- a move rewrite its row without touching an index.
CREATE TABLE games (
  game_id uuid PRIMARY KEY,
  version integer NOT NULL,
  head text NOT NULL,
  ruleset text NOT NULL,
  visibility text NOT NULL,
  status text NOT NULL,
  waiting json NOT NULL,
  summary json NOT NULL,
  updated_at timestamptz(3) NOT NULL,
  due_at timestamptz(3)
) WITH (fillfactor = 70);
CREATE INDEX games_public ON games (game_id) WHERE visibility = 'public';
CREATE INDEX games_public_by_status ON games (status, game_id) WHERE visibility = 'public';
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;

-- A read model. A null seat is one that is kept for the player.
CREATE TABLE game_players (
  game_id uuid NOT NULL,
  player_id uuid NOT NULL,
  seat integer,
  active boolean NOT NULL,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX game_players_by_player ON game_players (player_id, game_id);
CREATE INDEX game_players_active ON game_players (player_id, game_id) WHERE active;

-- One row for each game that has events from `first_seq` to `last_seq` still to be announced.
CREATE TABLE outbox (
  game_id uuid PRIMARY KEY,
  first_seq integer NOT NULL,
  last_seq integer NOT NULL,
  due_at timestamptz(3) NOT NULL
) WITH (fillfactor = 50);
CREATE INDEX outbox_due ON outbox (due_at);

-- The last moment at which any instance was known to be serving.
CREATE TABLE heartbeat (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  at timestamptz(3) NOT NULL
);

CREATE TABLE outages (
  ended_at timestamptz(3) PRIMARY KEY,
  began_at timestamptz(3) NOT NULL,
  credited boolean NOT NULL DEFAULT false
);
