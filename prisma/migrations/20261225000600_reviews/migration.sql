-- Kept results, which can be deleted at any time: a missing review is computed again on demand.
CREATE TABLE reviews (
  game_id uuid PRIMARY KEY,
  head text NOT NULL,
  review json NOT NULL
);
