-- What no audit needs of a game, and so stands outside its chain.
CREATE TABLE game_titles (
  game_id uuid PRIMARY KEY,
  title text NOT NULL
);

CREATE TABLE declines (
  game_id uuid NOT NULL,
  player_id uuid NOT NULL,
  -- The player has blocked the host, who is not to learn of it.
  silent boolean NOT NULL,
  PRIMARY KEY (game_id, player_id)
);

CREATE TABLE notes (
  game_id uuid NOT NULL,
  player_id uuid NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX notes_by_player ON notes (player_id);

-- The one VAPID pair, to which browsers' subscriptions are bound.
CREATE TABLE push_keys (
  id integer PRIMARY KEY,
  public_key text NOT NULL,
  private_key text NOT NULL
);

ALTER TABLE channels
  -- By topic, whether it is wanted. One that is left out has its kind's default, so a new topic needs no migration.
  ADD COLUMN topics json,
  -- For a push channel: the subscription's keys, and the token of the browser that has it.
  ADD COLUMN push_keys json,
  ADD COLUMN token_id uuid REFERENCES tokens ON DELETE CASCADE;
CREATE INDEX channels_by_token ON channels (token_id) WHERE token_id IS NOT NULL;
CREATE INDEX channels_by_endpoint ON channels USING hash (url) WHERE kind = 'push';
