-- Names are compared byte for byte. A key begins with its most telling column, so that a comparison ends there, and
-- so that no plan can take a whole realm or world for a few rows.

-- One row a world, and all that an empty tick writes.
CREATE TABLE heel.worlds (
    name      text COLLATE "C" PRIMARY KEY,
    realm     text COLLATE "C" NOT NULL,
    rules     text NOT NULL,
    secret    bytea NOT NULL,  -- whoever reads this can foresee every roll
    lease     interval NOT NULL,
    seen_at   timestamptz NOT NULL,
    clock     bigint NOT NULL DEFAULT 0,
    run       text NOT NULL DEFAULT '',
    run_began bigint NOT NULL DEFAULT 0,  -- the clock at the run's first tick
    tick      bigint,
    digest    text NOT NULL DEFAULT '',
    last_id   bigint NOT NULL DEFAULT 0,
    -- The last reply, for when its tick is sent again: its events one a line, and its despawns.
    last_events   text NOT NULL DEFAULT '',
    last_despawns text NOT NULL DEFAULT '[]'
);
-- It is rewritten in every tick, and costs more to compress than to write.
ALTER TABLE heel.worlds ALTER last_events SET STORAGE EXTERNAL, ALTER last_despawns SET STORAGE EXTERNAL;

CREATE TABLE heel.accounts (
    realm        text COLLATE "C" NOT NULL,
    name         text COLLATE "C" NOT NULL,
    world        text COLLATE "C" REFERENCES heel.worlds,  -- where it is online
    follower     bigint,
    seq          bigint NOT NULL DEFAULT 0,
    acknowledged bigint NOT NULL DEFAULT 0,
    state        jsonb,  -- the rule set's document
    -- Item ids, never NPC ids: the game reuses those.
    pet_out      integer GENERATED ALWAYS AS ((state ->> 'pet_out')::integer) STORED,
    pet_insured  integer[] GENERATED ALWAYS AS (
        string_to_array(btrim(coalesce(state ->> 'pet_insured', ''), '[]'), ', ')::integer[]) STORED,
    PRIMARY KEY (name, realm)
) WITH (fillfactor = 60);  -- room in its page lets a row be rewritten without touching an index
CREATE INDEX accounts_online ON heel.accounts (world) WHERE world IS NOT NULL;

-- Accounts taken from a world that had been silent for its lease, until it has been told.
CREATE TABLE heel.evictions (
    world   text COLLATE "C" NOT NULL,
    account text COLLATE "C" NOT NULL,
    PRIMARY KEY (world, account)
);

-- A world has one writer, so its ids rise in commit order.
CREATE TABLE heel.events (
    id         bigint GENERATED ALWAYS AS IDENTITY,
    realm      text COLLATE "C" NOT NULL,
    account    text COLLATE "C" NOT NULL,
    seq        bigint NOT NULL,  -- 0 if the account was not online here
    world      text COLLATE "C" NOT NULL,
    clock      bigint NOT NULL,
    at         timestamptz NOT NULL DEFAULT now(),
    durable    boolean NOT NULL,
    bounced    boolean NOT NULL DEFAULT false,
    rests_on   bigint NOT NULL,  -- the seq of the charge that paid for it, or else its own
    cost_slots bigint NOT NULL,
    cost_coins bigint NOT NULL,
    cause      text NOT NULL,
    body       json NOT NULL,  -- not jsonb, so that it is sent again to the byte
    PRIMARY KEY (world, id)
);
CREATE UNIQUE INDEX events_of_account ON heel.events (account, realm, seq) WHERE seq > 0;
CREATE INDEX events_to_resend ON heel.events (account, realm, seq) WHERE durable AND NOT bounced;

-- The highest event id that pruning has taken from each world, so that a reader can tell what it missed.
CREATE TABLE heel.pruned (
    world   text COLLATE "C" PRIMARY KEY,
    through bigint NOT NULL
);

-- Every boot of the game that a world has seen. Any but the current one is refused.
CREATE TABLE heel.runs (
    world text COLLATE "C" NOT NULL REFERENCES heel.worlds,
    run   text COLLATE "C" NOT NULL,
    PRIMARY KEY (world, run)
);

-- The request ids of ticks' bodies. Those of an ended run are left for pruning, which takes a batch at a time.
CREATE TABLE heel.requests (
    run_began bigint NOT NULL,
    at        timestamptz NOT NULL DEFAULT now(),
    id        text COLLATE "C" NOT NULL,
    world     text COLLATE "C" NOT NULL,
    PRIMARY KEY (id, world, run_began)
);
CREATE INDEX requests_by_age ON heel.requests (at);

-- What belongs to a world and not to an account, such as an item on the floor or a battle.
CREATE TABLE heel.objects (
    world    text COLLATE "C" NOT NULL,
    id       text COLLATE "C" NOT NULL,
    follower bigint,
    state    jsonb NOT NULL,  -- the rule set's document
    PRIMARY KEY (world, id)
) WITH (fillfactor = 50, toast_tuple_target = 8160);  -- compressing a battle in every turn costs more than it saves

-- What a rule set has asked to be woken for, such as a corpse that has yet to vanish.
CREATE TABLE heel.timers (
    world   text COLLATE "C" NOT NULL REFERENCES heel.worlds,
    id      bigint NOT NULL,
    due     bigint NOT NULL,
    run     text NOT NULL,
    request text NOT NULL,
    state   jsonb NOT NULL,
    PRIMARY KEY (world, id)
);

-- Every roll that a world has made, added up by source and by the rate that it was made at.
CREATE TABLE heel.roll_counts (
    world  text COLLATE "C" NOT NULL,
    source text COLLATE "C" NOT NULL,
    one_in bigint NOT NULL,
    rolls  bigint NOT NULL,
    drops  bigint NOT NULL,  -- lucky rolls, duplicates included
    PRIMARY KEY (world, source, one_in)
);

-- Requests that wait for a tick. A tick takes whatever rows it can see and deletes them when it commits. There
-- is no cursor, so a row that commits late is simply taken by a later tick.
CREATE TABLE heel.queue (
    number     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    world      text COLLATE "C" NOT NULL,
    request    jsonb NOT NULL,
    request_id text COLLATE "C" GENERATED ALWAYS AS (request ->> 'id') STORED,
    bytes      integer GENERATED ALWAYS AS (octet_length(request::text)) STORED,
    at         timestamptz NOT NULL DEFAULT now(),
    -- The world that is to take it. None while it waits for an account to log in, to any world of the realm.
    due_in     text COLLATE "C",
    realm      text COLLATE "C" NOT NULL,
    waits_for  text COLLATE "C",
    CHECK ((due_in IS NULL) <> (waits_for IS NULL))
);
CREATE INDEX queue_due ON heel.queue (due_in, number) WHERE due_in IS NOT NULL;
CREATE INDEX queue_waiting ON heel.queue (waits_for, realm) WHERE waits_for IS NOT NULL;
CREATE INDEX queue_ids ON heel.queue (request_id, world) WHERE request_id IS NOT NULL;

-- The ids of queued requests that have been applied. Unlike those of a tick's body, they outlast a run.
CREATE TABLE heel.queued_ids (
    at    timestamptz NOT NULL DEFAULT now(),
    id    text COLLATE "C" NOT NULL,
    world text COLLATE "C" NOT NULL,
    PRIMARY KEY (id, world)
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
