-- The order in which ended games were taken, which no game's events hold. Rows are only ever inserted.
-- The game's column has another name than `game_id`, so that Citus keeps the log on one node.
CREATE TABLE ended_games (
  ordinal integer PRIMARY KEY,
  -- Readers resume by this. An ordinal would count the private games, and is used again after a restore.
  cursor uuid NOT NULL UNIQUE,
  game uuid NOT NULL UNIQUE,
  is_public boolean NOT NULL,
  player_ids uuid[] NOT NULL
);
CREATE INDEX ended_games_public ON ended_games (ordinal) WHERE is_public;
CREATE INDEX ended_games_by_player ON ended_games USING gin (player_ids);

INSERT INTO ended_games (ordinal, cursor, game, is_public, player_ids)
SELECT row_number() OVER (ORDER BY updated_at, game_id), gen_random_uuid(), game_id, visibility = 'public',
  ARRAY(SELECT (seat ->> 'playerId')::uuid FROM json_array_elements(summary -> 'seats') AS seat
    WHERE seat ->> 'playerId' IS NOT NULL)
FROM games WHERE status IN ('finished', 'cancelled');
INSERT INTO projections (name, round, caught_up, leased_until) VALUES ('ended-games', 1, true, 'epoch');

-- An index on `updated_at` would have every move write to every index of the table. This column changes once.
ALTER TABLE games ADD COLUMN ended_at timestamptz(3)
  GENERATED ALWAYS AS (CASE WHEN status IN ('finished', 'cancelled') THEN updated_at END) STORED;
CREATE INDEX games_public_by_end ON games (ended_at, game_id) WHERE visibility = 'public';

CREATE INDEX game_players_expected ON game_players (player_id, game_id) WHERE seat IS NULL;
CREATE INDEX messages_by_time ON messages (at);
