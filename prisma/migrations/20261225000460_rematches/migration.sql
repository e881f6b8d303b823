-- The id that a game's rematch has, or is about to get, and how many have fallen through before it.
CREATE TABLE rematches (
  game_id uuid PRIMARY KEY,
  rematch_id uuid NOT NULL,
  called_off integer NOT NULL
);
