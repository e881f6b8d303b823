-- The service's time is the database's clock plus `skew_ms`, which is 0 but while a jump of that clock
-- is being waited out, until `skew_until`. Every break in the service's time raises `epoch`.
ALTER TABLE heartbeat
  ADD COLUMN skew_ms double precision NOT NULL DEFAULT 0,
  ADD COLUMN skew_until timestamptz(3),
  ADD COLUMN epoch integer NOT NULL DEFAULT 0,
  -- An instance has had a write refused for lack of room, and none has found room since.
  ADD COLUMN disk_full boolean NOT NULL DEFAULT false;
