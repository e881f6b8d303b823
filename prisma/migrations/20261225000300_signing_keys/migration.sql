-- Every key that has signed receipts. One that the server made has a generation, and only the
-- highest keeps its secret. One from the settings has neither.
CREATE TABLE signing_keys (
  public_key text PRIMARY KEY,
  generation integer UNIQUE,
  secret text,
  created_at timestamptz(3) NOT NULL
);
