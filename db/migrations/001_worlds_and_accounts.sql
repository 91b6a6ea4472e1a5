-- One row a world, and all that an empty tick writes.
CREATE TABLE heel.worlds (
    name       text PRIMARY KEY,
    realm      text NOT NULL,
    rules      text NOT NULL,
    secret     bytea NOT NULL,  -- whoever reads this can foresee every roll
    lease      interval NOT NULL,
    seen_at    timestamptz NOT NULL,
    clock      bigint NOT NULL DEFAULT 0,
    run        text NOT NULL DEFAULT '',
    tick       bigint,
    digest     text NOT NULL DEFAULT '',
    last_id    bigint NOT NULL DEFAULT 0,
    -- The last reply, for when its tick is sent again: its events one a line, and its despawns.
    last_events   text NOT NULL DEFAULT '',
    last_despawns text NOT NULL DEFAULT '[]'
);

-- A generated column may not hold a subquery, but may call a function that does.
CREATE FUNCTION heel.item_ids(list jsonb) RETURNS integer[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$ SELECT ARRAY(SELECT jsonb_array_elements_text(list)::integer ORDER BY 1) $$;

CREATE TABLE heel.accounts (
    realm        text NOT NULL,
    name         text COLLATE "C" NOT NULL,
    world        text REFERENCES heel.worlds,  -- where it is online
    follower     bigint,
    seq          bigint NOT NULL DEFAULT 0,
    acknowledged bigint NOT NULL DEFAULT 0,
    state        jsonb,  -- the rule set's document
    -- Item ids, never NPC ids: the game reuses those.
    pet_out      integer GENERATED ALWAYS AS ((state ->> 'pet_out')::integer) STORED,
    pet_insured  integer[] GENERATED ALWAYS AS (heel.item_ids(state -> 'pet_insured')) STORED,
    PRIMARY KEY (realm, name)
);
CREATE INDEX accounts_online ON heel.accounts (world) WHERE world IS NOT NULL;

CREATE TABLE heel.events (
    id               bigint GENERATED ALWAYS AS IDENTITY,
    realm            text NOT NULL,
    account          text COLLATE "C" NOT NULL,
    seq              bigint NOT NULL,
    world            text NOT NULL,
    clock            bigint NOT NULL,
    at               timestamptz NOT NULL DEFAULT now(),
    durable          boolean NOT NULL,
    bounced          boolean NOT NULL DEFAULT false,
    first_of_request bigint NOT NULL,
    cost_slots       bigint NOT NULL,
    cost_coins       bigint NOT NULL,
    body             json NOT NULL,  -- not jsonb, so that it is sent again to the byte
    PRIMARY KEY (realm, account, seq)
);
CREATE INDEX events_to_resend ON heel.events (realm, account, seq) WHERE durable AND NOT bounced;

-- Every boot of the game that a world has seen. Any but the current one is refused.
CREATE TABLE heel.runs (
    world text NOT NULL REFERENCES heel.worlds,
    run   text NOT NULL,
    PRIMARY KEY (world, run)
);

-- The request ids of each world's current run.
CREATE TABLE heel.requests (
    world text COLLATE "C" NOT NULL,
    id    text COLLATE "C" NOT NULL,
    clock bigint NOT NULL,
    PRIMARY KEY (world, id)
);

-- What a rule set has asked to be woken for, such as a corpse that has yet to vanish.
CREATE TABLE heel.timers (
    world   text NOT NULL REFERENCES heel.worlds,
    id      bigint NOT NULL,
    due     bigint NOT NULL,
    run     text NOT NULL,
    request text NOT NULL,
    state   jsonb NOT NULL,
    PRIMARY KEY (world, id)
);

-- Accounts taken from a world that had been silent for its lease, until it has been told.
CREATE TABLE heel.evictions (
    world   text NOT NULL,
    account text COLLATE "C" NOT NULL,
    PRIMARY KEY (world, account)
);
