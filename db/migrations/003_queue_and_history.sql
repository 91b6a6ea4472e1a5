-- Requests that wait for a tick. A tick takes whatever rows it can see and deletes them when it commits. There
-- is no cursor, so a row that commits late is simply taken by a later tick.
CREATE TABLE heel.queue (
    number     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    world      text NOT NULL,
    request    jsonb NOT NULL,
    request_id text COLLATE "C" GENERATED ALWAYS AS (request ->> 'id') STORED,
    bytes      integer GENERATED ALWAYS AS (octet_length(request::text)) STORED,
    at         timestamptz NOT NULL DEFAULT now(),
    -- The world that is to take it. None while it waits for an account to log in, to any world of the realm.
    due_in     text,
    realm      text NOT NULL,
    waits_for  text COLLATE "C",
    CHECK ((due_in IS NULL) <> (waits_for IS NULL))
);
CREATE INDEX queue_due ON heel.queue (due_in, number) WHERE due_in IS NOT NULL;
CREATE INDEX queue_waiting ON heel.queue (realm, waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX queue_ids ON heel.queue (world, request_id) WHERE request_id IS NOT NULL;

-- The ids of queued requests that have been applied. Unlike those of a tick's body, they outlast a run.
CREATE TABLE heel.queued_ids (
    world text NOT NULL,
    id    text COLLATE "C" NOT NULL,
    at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (world, id)
);
CREATE INDEX queued_ids_by_age ON heel.queued_ids (at);

-- Returns the row's number, or for an array the last row's. It runs with its owner's rights, so that a game's
-- role needs only USAGE on the schema, and cannot read the dice's secret.
CREATE FUNCTION heel.enqueue(world text, request jsonb) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp
AS $$
DECLARE
    its_realm text := (SELECT realm FROM heel.worlds WHERE name = enqueue.world);
    one jsonb;
    last_number bigint;
BEGIN
    IF its_realm IS NULL THEN
        RAISE 'heel.enqueue: no world called "%" has run on this database', world USING ERRCODE = '22023';
    END IF;
    FOR one IN SELECT jsonb_array_elements(
        CASE jsonb_typeof(request) WHEN 'array' THEN request ELSE jsonb_build_array(request) END)
    LOOP
        IF jsonb_typeof(one) <> 'object' OR octet_length(one::text) > 16384 OR octet_length(one ->> 'id') > 256 THEN
            RAISE 'heel.enqueue: a request is a JSON object of at most 16384 bytes, with an id of at most 256'
                USING ERRCODE = '22023';
        END IF;
        INSERT INTO heel.queue (world, due_in, realm, request)
        VALUES (enqueue.world, enqueue.world, its_realm, one) RETURNING number INTO last_number;
    END LOOP;
    RETURN last_number;
END
$$;

-- Every event is kept now, with seq 0 if it has none. A world has one writer, so its ids rise in commit order.
ALTER TABLE heel.events DROP CONSTRAINT events_pkey, ADD COLUMN cause text NOT NULL DEFAULT '';
ALTER TABLE heel.events ADD PRIMARY KEY (world, id);
CREATE UNIQUE INDEX events_of_account ON heel.events (realm, account, seq) WHERE seq > 0;

-- The highest event id that pruning has taken from each world, so that a reader can tell what it missed.
CREATE TABLE heel.pruned (
    world   text PRIMARY KEY,
    through bigint NOT NULL
);

-- A new run leaves the last one's request ids for pruning, which takes them a batch at a time.
ALTER TABLE heel.worlds ADD COLUMN run_began bigint NOT NULL DEFAULT 0;
ALTER TABLE heel.requests
    DROP CONSTRAINT requests_pkey,
    DROP COLUMN clock,
    ADD COLUMN run_began bigint NOT NULL DEFAULT 0,
    ADD COLUMN at timestamptz NOT NULL DEFAULT now(),
    ADD PRIMARY KEY (world, run_began, id);
CREATE INDEX requests_by_age ON heel.requests (at);
