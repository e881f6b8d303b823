-- Table chat, outside the chain. An erased player's rows stay without their text, so that no
-- number is given twice.
CREATE TABLE messages (
  game_id uuid NOT NULL,
  n integer NOT NULL,
  id uuid NOT NULL,
  player_id uuid NOT NULL,
  text text,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, n),
  UNIQUE (game_id, id)
);
CREATE INDEX messages_by_player ON messages (player_id) WHERE text IS NOT NULL;
