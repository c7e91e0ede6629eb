/** Each takes the store from the format of its index to the next. A released one never changes. */
export const MIGRATIONS = [
  (schema: string) => `
  CREATE TABLE ${schema}.networks (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    epoch bigint NOT NULL DEFAULT 0,
    owner bigint,
    taken timestamptz,
    deaths int NOT NULL DEFAULT 0,
    rests_until timestamptz,
    position bigint NOT NULL DEFAULT 0,
    updated float8,
    status text,
    scope text,
    wake_at float8,
    waits boolean,
    detail text
  ) WITH (fillfactor = 70);
  CREATE INDEX ON ${schema}.networks (owner) WHERE owner IS NOT NULL;
  CREATE INDEX ON ${schema}.networks (status, number);
  CREATE INDEX ON ${schema}.networks (scope, number) WHERE scope IS NOT NULL;
  CREATE INDEX ON ${schema}.networks (wake_at) WHERE wake_at IS NOT NULL;
  CREATE INDEX ON ${schema}.networks (waits, number) WHERE waits IS NOT NULL;

  -- JSON is kept as text, since jsonb reorders keys and refuses NUL and half of a surrogate pair.
  CREATE TABLE ${schema}.facts (
    network bigint NOT NULL,
    position bigint NOT NULL,
    time float8 NOT NULL,
    settles boolean NOT NULL,
    log text COLLATE "C" NOT NULL,
    type text COLLATE "C" NOT NULL,
    namespace text COLLATE "C" NOT NULL,
    key text NOT NULL,
    data text NOT NULL,
    PRIMARY KEY (network, position)
  );
  CREATE INDEX ON ${schema}.facts (network, log, position);
  CREATE INDEX ON ${schema}.facts (type, namespace) WHERE namespace <> '';

  CREATE TABLE ${schema}.inbox (
    number bigint GENERATED ALWAYS AS IDENTITY,
    network text COLLATE "C" NOT NULL,
    id text NOT NULL,
    data text NOT NULL
  );
  -- A command's id holds its caller's key, which may be longer than an index allows.
  CREATE INDEX ON ${schema}.inbox (network);

  -- When the server was first seen since it last dropped its locks. Its own start time comes before recovery, and
  -- stays the same when a backend crashes or a standby is promoted. Both of those leave an unlogged table empty.
  CREATE UNLOGGED TABLE ${schema}.starts (postmaster timestamptz NOT NULL, seen timestamptz NOT NULL);
  CREATE FUNCTION ${schema}.up_since() RETURNS timestamptz LANGUAGE sql AS $$
    INSERT INTO ${schema}.starts SELECT pg_postmaster_start_time(), now()
      WHERE NOT EXISTS (SELECT FROM ${schema}.starts WHERE postmaster = pg_postmaster_start_time());
    SELECT min(seen) FROM ${schema}.starts WHERE postmaster = pg_postmaster_start_time()
  $$;

  -- An owner holds the advisory lock of its number. A restart of the server drops every lock, so those who owned
  -- something before it have five seconds to come back.
  CREATE FUNCTION ${schema}.is_alive(owner bigint, taken timestamptz) RETURNS boolean LANGUAGE sql AS $$
    SELECT CASE WHEN owner IS NULL THEN false WHEN NOT pg_try_advisory_xact_lock_shared(owner) THEN true
      ELSE taken < ${schema}.up_since() AND now() < ${schema}.up_since() + interval '5s' END
  $$;

  -- Gives one outcome for each write. A write that is sent twice has the effect of one. IS TRUE keeps the planner
  -- from the index of owners, which it takes for empty, and would walk whole for each of a worker's networks.
  CREATE FUNCTION ${schema}.write(me bigint, writes jsonb, relayed jsonb) RETURNS SETOF jsonb LANGUAGE plpgsql AS $$
  DECLARE
    w record;
    n ${schema}.networks;
  BEGIN
    PERFORM pg_notify(channel, payload) FROM jsonb_to_recordset(relayed) AS (channel text, payload text);
    FOR w IN SELECT * FROM jsonb_to_recordset(writes) AS (kind text, id text, channel text, number bigint, epoch bigint,
      "from" bigint, "to" bigint, updated float8, status text, scope text, "wakeAt" float8, waits boolean, detail text,
      release boolean, facts jsonb, applied text[], command text, data text)
    LOOP
      IF w.kind = 'commit' THEN
        UPDATE ${schema}.networks SET position = w."to", updated = coalesce(w.updated, updated), status = w.status,
          scope = w.scope, wake_at = w."wakeAt", waits = w.waits, detail = w.detail,
          owner = CASE WHEN NOT w.release THEN me END, deaths = CASE WHEN w.release THEN 0 ELSE deaths END
          WHERE number = w.number AND epoch = w.epoch AND (owner = me) IS TRUE AND position = w."from";
        IF NOT FOUND THEN
          RETURN NEXT to_jsonb(EXISTS (SELECT FROM ${schema}.networks WHERE number = w.number AND epoch = w.epoch
            AND position = w."to" AND (w."to" > w."from" OR w.release AND taken IS NOT NULL)));
          CONTINUE;
        END IF;
        INSERT INTO ${schema}.facts SELECT w.number, f.* FROM jsonb_to_recordset(w.facts)
          AS f(position bigint, time float8, settles boolean, log text, type text, namespace text, key text, data text);
        IF cardinality(w.applied) > 0 THEN
          DELETE FROM ${schema}.inbox WHERE network = w.id AND id = ANY (w.applied);
        END IF;
        IF w.release OR w."to" > w."from" THEN PERFORM pg_notify(w.channel, ''); END IF;
        RETURN NEXT 'true';

      ELSIF w.kind = 'claim' THEN
        -- Looking first means that a process which only follows locks nothing.
        PERFORM FROM ${schema}.networks WHERE id = w.id AND (owner <> me) IS TRUE AND ${schema}.is_alive(owner, taken);
        IF FOUND THEN RETURN NEXT 'false'; CONTINUE; END IF;
        INSERT INTO ${schema}.networks AS old (id, epoch, owner, taken) VALUES (w.id, 1, me, now())
          ON CONFLICT (id) DO UPDATE SET epoch = old.epoch + 1, owner = me, taken = now(), rests_until = NULL
          WHERE old.owner = me OR NOT ${schema}.is_alive(old.owner, old.taken) RETURNING * INTO n;
        RETURN NEXT CASE WHEN FOUND
          THEN jsonb_build_object('number', n.number, 'epoch', n.epoch, 'position', n.position) ELSE 'false' END;

      ELSIF w.kind = 'post' THEN
        INSERT INTO ${schema}.networks AS old (id) VALUES (w.id)
          ON CONFLICT (id) DO UPDATE SET epoch = old.epoch RETURNING * INTO n;
        INSERT INTO ${schema}.inbox (network, id, data) SELECT w.id, w.command, w.data
          WHERE NOT EXISTS (SELECT FROM ${schema}.inbox WHERE network = w.id AND id = w.command);
        IF n.owner IS NOT NULL THEN PERFORM pg_notify('datanet_' || n.owner, w.id); END IF;
        RETURN NEXT 'true';

      ELSIF w.kind = 'disown' THEN
        UPDATE ${schema}.networks SET owner = NULL, taken = NULL WHERE id = w.id AND (owner = me) IS TRUE;
        PERFORM pg_notify(w.channel, '');
        RETURN NEXT 'true';

      ELSIF w.kind = 'remove' THEN
        SELECT * INTO n FROM ${schema}.networks WHERE id = w.id FOR UPDATE;
        IF n.owner <> me AND ${schema}.is_alive(n.owner, n.taken) OR w."to" IS NOT NULL
          AND (n.position IS DISTINCT FROM w."to" OR EXISTS (SELECT FROM ${schema}.inbox WHERE network = w.id))
        THEN RETURN NEXT 'false'; CONTINUE; END IF;
        IF FOUND THEN
          DELETE FROM ${schema}.facts WHERE network = n.number;
          DELETE FROM ${schema}.inbox WHERE network = w.id;
          DELETE FROM ${schema}.networks WHERE number = n.number;
        END IF;
        RETURN NEXT 'true';
      END IF;
    END LOOP;
  END $$;`,
];
