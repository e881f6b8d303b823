CREATE TABLE decks (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  name text NOT NULL,
  guest boolean NOT NULL,
  size integer NOT NULL,
  -- Not jsonb, which would reorder the fields of a deck that someone downloads to edit.
  content json NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX decks_by_player ON decks (player_id, id);
