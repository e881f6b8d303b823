-- The row that an append is conditional on. It leaves `games`, which a rebuild may replace. The spare
-- room in each page lets a move rewrite its row without touching an index.
CREATE TABLE game_heads (
  game_id uuid PRIMARY KEY,
  version integer NOT NULL,
  head text NOT NULL,
  -- Why the game is set aside, if its events cannot be folded.
  damage text
) WITH (fillfactor = 70);
INSERT INTO game_heads (game_id, version, head) SELECT game_id, version, head FROM games;
CREATE INDEX game_heads_damaged ON game_heads (game_id) WHERE damage IS NOT NULL;
ALTER TABLE games DROP COLUMN head;

-- Each projection that an instance has known. Until it has caught up, it has been given the old
-- games up to `caught_up_to`. A rebuild raises `round`.
CREATE TABLE projections (
  name text PRIMARY KEY,
  round integer NOT NULL,
  caught_up boolean NOT NULL,
  caught_up_to uuid,
  leased_until timestamptz(3) NOT NULL
);
INSERT INTO projections (name, round, caught_up, leased_until)
SELECT name, 1, true, 'epoch' FROM unnest(ARRAY['games', 'game-players', 'notices']) AS name;

-- The last event of each game that a background projection has applied.
CREATE TABLE projection_positions (
  game_id uuid NOT NULL,
  projection text NOT NULL,
  seq integer NOT NULL,
  PRIMARY KEY (game_id, projection)
);
INSERT INTO projection_positions (game_id, projection, seq)
SELECT game_id, 'notices', COALESCE(first_seq - 1, version) FROM games LEFT JOIN outbox USING (game_id);

-- The games that a background projection has yet to look at. Appends write here, so no transaction
-- ever holds these rows, and no index but the key slows their updates. With no `due_at`, the game
-- kept failing and is set aside.
CREATE TABLE projection_backlog (
  game_id uuid NOT NULL,
  projection text NOT NULL,
  changes integer NOT NULL,
  failures integer NOT NULL,
  due_at timestamptz(3),
  PRIMARY KEY (game_id, projection)
) WITH (fillfactor = 50);
INSERT INTO projection_backlog (game_id, projection, changes, failures, due_at)
SELECT game_id, 'notices', 1, 0, due_at FROM outbox;
DROP TABLE outbox;

-- Seats that a player is about to take. They count toward the player's cap on games.
CREATE TABLE seat_claims (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  in_game uuid NOT NULL,
  expires_at timestamptz(3) NOT NULL
);
CREATE INDEX seat_claims_by_player ON seat_claims (player_id);
