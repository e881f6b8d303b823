-- An extension is a row that begins where the last one ends. A row is `settled` once the
-- player's games have been told of it.
CREATE TABLE holidays (
  id uuid PRIMARY KEY,
  player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
  begins_at timestamptz(3) NOT NULL,
  ends_at timestamptz(3) NOT NULL,
  settled boolean NOT NULL
);
CREATE INDEX holidays_by_player ON holidays (player_id, ends_at);
CREATE INDEX holidays_unsettled ON holidays (player_id) WHERE NOT settled;
