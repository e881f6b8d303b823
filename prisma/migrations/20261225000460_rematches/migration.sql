-- The id that a game's rematch has, or is about to get.
CREATE TABLE rematches (
  game_id uuid PRIMARY KEY,
  rematch_id uuid NOT NULL
);
