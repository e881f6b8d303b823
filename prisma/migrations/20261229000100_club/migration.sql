CREATE TABLE blocks (
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  blocked_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- Quick games on the same terms are seated by one instance at a time. A row is its lease.
CREATE TABLE quick_pools (
  terms text PRIMARY KEY,
  leased_until timestamptz(3) NOT NULL
);

-- Ratings and statistics are projections. They keep an erased player's rows, on which the others' numbers rest.
-- A game's column has another name than `game_id`, so that Citus keeps these tables on one node.
CREATE TABLE ratings (
  player_id uuid NOT NULL,
  ruleset text NOT NULL,
  mu float8 NOT NULL,
  sigma float8 NOT NULL,
  games integer NOT NULL,
  figure integer NOT NULL,
  PRIMARY KEY (player_id, ruleset)
);
CREATE INDEX ratings_by_figure ON ratings (ruleset, figure, player_id);

-- One seat of one rated game, with the rating that it came with. A game that is found late is put in its place.
CREATE TABLE rating_steps (
  game uuid NOT NULL,
  seat integer NOT NULL,
  player_id uuid NOT NULL,
  ruleset text NOT NULL,
  ended_at timestamptz(3) NOT NULL,
  is_public boolean NOT NULL,
  rank integer NOT NULL,
  mu_before float8 NOT NULL,
  sigma_before float8 NOT NULL,
  games integer NOT NULL,
  figure integer NOT NULL,
  PRIMARY KEY (game, seat)
);
CREATE INDEX rating_steps_by_end ON rating_steps (ended_at);
CREATE INDEX rating_steps_by_player ON rating_steps (player_id, ruleset, games);

CREATE TABLE counted_games (game uuid PRIMARY KEY);

CREATE TABLE player_results (
  player_id uuid NOT NULL,
  ruleset text NOT NULL,
  seats integer NOT NULL,
  with_bots boolean NOT NULL,
  is_public boolean NOT NULL,
  games integer NOT NULL,
  wins integer NOT NULL,
  forfeits integer NOT NULL,
  -- In 24ths, which every share of one to four opponents is a whole number of.
  points integer NOT NULL,
  moves integer NOT NULL,
  waited_seconds float8 NOT NULL,
  PRIMARY KEY (player_id, ruleset, seats, with_bots, is_public)
);

CREATE TABLE encounters (
  player_id uuid NOT NULL,
  opponent_id uuid NOT NULL,
  last_at timestamptz(3) NOT NULL,
  games integer NOT NULL,
  ahead integer NOT NULL,
  behind integer NOT NULL,
  public_games integer NOT NULL,
  public_ahead integer NOT NULL,
  public_behind integer NOT NULL,
  PRIMARY KEY (player_id, opponent_id)
);
CREATE INDEX encounters_by_time ON encounters (player_id, last_at, opponent_id);
CREATE INDEX encounters_by_public_games ON encounters (player_id, public_games, opponent_id);

-- A tournament is its events. This row and the entries are what lists need, and are written with them.
CREATE TABLE tournaments (
  id uuid PRIMARY KEY,
  invite text NOT NULL,
  organiser_id uuid NOT NULL,
  visibility text NOT NULL,
  status text NOT NULL,
  version integer NOT NULL,
  summary json NOT NULL,
  -- When the server next looks at it. Null once nothing is left to do.
  due_at timestamptz(3)
);
CREATE INDEX tournaments_public ON tournaments (id) WHERE visibility = 'public';
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_events (
  tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  seq integer NOT NULL,
  at timestamptz(3) NOT NULL,
  type text NOT NULL,
  data json NOT NULL,
  PRIMARY KEY (tournament_id, seq)
);

CREATE TABLE tournament_entries (
  player_id uuid NOT NULL,
  tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  PRIMARY KEY (player_id, tournament_id)
);

ALTER TABLE channels ADD COLUMN tournament_id uuid UNIQUE;
