ALTER TABLE channels ADD COLUMN disabled_advice text;
