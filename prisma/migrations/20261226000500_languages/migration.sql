-- Null until the player has chosen one. Their notices are then in English.
ALTER TABLE players ADD COLUMN language text;
