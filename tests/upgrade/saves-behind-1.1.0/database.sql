SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA heel;
CREATE FUNCTION heel.create_views() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_views WHERE schemaname = 'heel_read' AND viewname = 'events') THEN
        RETURN;
    END IF;
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'heel_read') THEN
        CREATE SCHEMA heel_read;
    END IF;
    CREATE OR REPLACE VIEW heel_read.worlds AS SELECT name, realm, rules, seen_at, run, tick, is_rewound FROM heel.worlds;
    CREATE OR REPLACE VIEW heel_read.accounts AS
        SELECT realm, name, display_name, world, seq, pet_out, pet_insured, state FROM heel.accounts WHERE state IS NOT NULL;
    CREATE OR REPLACE VIEW heel_read.queue AS
        SELECT number, realm, world, at, request, due_in, waits_for, is_staff, queued_by FROM heel.queue;
    CREATE OR REPLACE VIEW heel_read.staff_actions AS SELECT * FROM heel.staff_actions;
    CREATE OR REPLACE VIEW heel_read.roll_counts AS SELECT * FROM heel.roll_counts;
    CREATE VIEW heel_read.events WITH (security_barrier) AS
        SELECT id, realm, world, account, seq, at, cause, queued_by, durable, bounced, body FROM heel.events WHERE NOT is_erased;
    GRANT SELECT ON heel_read.worlds, heel_read.accounts, heel_read.queue, heel_read.staff_actions, heel_read.roll_counts,
        heel_read.events TO PUBLIC;
EXCEPTION WHEN insufficient_privilege THEN
    -- A role that may not create a schema still runs its worlds.
    RETURN;
END
$$;
CREATE FUNCTION heel.enqueue(world text, request jsonb) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    its_realm text := (SELECT realm FROM heel.worlds WHERE name = enqueue.world);
    adding integer := CASE jsonb_typeof(request) WHEN 'array' THEN jsonb_array_length(request) ELSE 1 END;
    one jsonb;
    last_number bigint;
BEGIN
    IF its_realm IS NULL THEN
        RAISE 'heel.enqueue: no world called "%" has run on this database', world USING ERRCODE = '22023';
    END IF;
    -- The span of the row numbers is quick to find, and spares most calls the count.
    IF (SELECT max(number) - min(number) + 1 FROM heel.queue) + adding > 1000000
       AND (SELECT count(*) FROM heel.queue WHERE due_in = enqueue.world)
           + (SELECT count(*) FROM heel.queue WHERE waits_for IS NOT NULL AND realm = its_realm) + adding > 1000000
       OR adding > 1000000 THEN
        RAISE 'heel.enqueue: the queue is full, at 1000000 rows' USING ERRCODE = '54000';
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
CREATE FUNCTION heel.fold(name text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    AS $$ SELECT lower(translate(replace(name, E'\xC2\xA0', ''), ' _-', '') COLLATE "default") $$;
CREATE FUNCTION heel.require(condition boolean, message text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT condition THEN
        RAISE '%', message USING ERRCODE = 'serialization_failure';
    END IF;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE heel.accounts (
    realm text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    world text COLLATE pg_catalog."C",
    follower bigint,
    seq bigint DEFAULT 0 NOT NULL,
    acknowledged bigint DEFAULT 0 NOT NULL,
    state jsonb,
    pet_out integer GENERATED ALWAYS AS (((state ->> 'pet_out'::text))::integer) STORED,
    pet_insured integer[] GENERATED ALWAYS AS ((string_to_array(btrim(COALESCE((state ->> 'pet_insured'::text), ''::text), '[]'::text), ', '::text))::integer[]) STORED,
    display_name text
)
WITH (fillfactor='60');
CREATE TABLE heel.events (
    id bigint NOT NULL,
    realm text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    world text NOT NULL COLLATE pg_catalog."C",
    clock bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    durable boolean NOT NULL,
    bounced boolean DEFAULT false NOT NULL,
    rests_on bigint NOT NULL,
    cost_slots bigint NOT NULL,
    cost_coins bigint NOT NULL,
    cause text NOT NULL,
    body json NOT NULL,
    queued_by text,
    is_erased boolean DEFAULT false NOT NULL
);
ALTER TABLE heel.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME heel.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE heel.evictions (
    world text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE heel.migrations (
    number integer NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE heel.objects (
    world text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    follower bigint,
    state jsonb NOT NULL
)
WITH (fillfactor='50', toast_tuple_target='8160');
CREATE TABLE heel.pruned (
    world text NOT NULL COLLATE pg_catalog."C",
    through bigint NOT NULL,
    messages_through bigint DEFAULT 0 NOT NULL
);
CREATE TABLE heel.pruned_accounts (
    realm text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    through bigint NOT NULL
);
CREATE TABLE heel.queue (
    number bigint NOT NULL,
    world text NOT NULL COLLATE pg_catalog."C",
    request jsonb NOT NULL,
    request_id text GENERATED ALWAYS AS ((request ->> 'id'::text)) STORED COLLATE pg_catalog."C",
    bytes integer GENERATED ALWAYS AS (octet_length((request)::text)) STORED,
    at timestamp with time zone DEFAULT now() NOT NULL,
    due_in text COLLATE pg_catalog."C",
    realm text NOT NULL COLLATE pg_catalog."C",
    waits_for text COLLATE pg_catalog."C",
    is_staff boolean DEFAULT false NOT NULL,
    queued_by text DEFAULT COALESCE(NULLIF(current_setting('role'::text), 'none'::text), (SESSION_USER)::text),
    CONSTRAINT queue_check CHECK (((due_in IS NULL) <> (waits_for IS NULL)))
);
ALTER TABLE heel.queue ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME heel.queue_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE heel.queued_ids (
    at timestamp with time zone DEFAULT now() NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    world text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE heel.requests (
    run_began bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    world text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE heel.roll_counts (
    world text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    one_in bigint NOT NULL,
    rolls bigint NOT NULL,
    drops bigint NOT NULL,
    deviation double precision DEFAULT 0 NOT NULL,
    squared_deviation double precision DEFAULT 0 NOT NULL
);
CREATE TABLE heel.runs (
    world text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE heel.staff_actions (
    number bigint NOT NULL,
    realm text NOT NULL COLLATE pg_catalog."C",
    id text COLLATE pg_catalog."C",
    at timestamp with time zone DEFAULT now() NOT NULL,
    action text NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    pet text,
    cancels bigint,
    actor text NOT NULL,
    reason text NOT NULL,
    settled_at timestamp with time zone,
    code text,
    refusal text
);
CREATE TABLE heel.timers (
    world text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    due bigint NOT NULL,
    run text NOT NULL,
    request text NOT NULL,
    state jsonb NOT NULL
);
CREATE TABLE heel.worlds (
    name text NOT NULL COLLATE pg_catalog."C",
    realm text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL,
    secret bytea NOT NULL,
    lease interval NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    clock bigint DEFAULT 0 NOT NULL,
    run text DEFAULT ''::text NOT NULL,
    run_began bigint DEFAULT 0 NOT NULL,
    tick bigint,
    digest text DEFAULT ''::text NOT NULL,
    last_id bigint DEFAULT 0 NOT NULL,
    last_events text DEFAULT ''::text NOT NULL,
    last_despawns text DEFAULT '[]'::text NOT NULL,
    last_snapshots text DEFAULT ''::text NOT NULL,
    is_rewound boolean DEFAULT false NOT NULL,
    rewound_runs jsonb DEFAULT '[]'::jsonb NOT NULL,
    keep_request_ids interval,
    keep_queued_ids interval
);
ALTER TABLE ONLY heel.worlds ALTER COLUMN last_events SET STORAGE EXTERNAL;
ALTER TABLE ONLY heel.worlds ALTER COLUMN last_despawns SET STORAGE EXTERNAL;
ALTER TABLE ONLY heel.worlds ALTER COLUMN last_snapshots SET STORAGE EXTERNAL;
INSERT INTO heel.accounts VALUES ('osrs', 'current', 'main', 1, 6, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "held", "paid_by": 0, "given_by": 5, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": [], "grants": [], "version": 2, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'blank', 'main', 2, 6, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "held", "paid_by": 0, "given_by": 5, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": [], "grants": [], "version": 2, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'gifted', 'main', 3, 6, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "held", "paid_by": 0, "given_by": 5, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": [], "grants": [], "version": 3, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'reclaimed', 'main', NULL, 8, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "held", "paid_by": 6, "given_by": 7, "free_to_reclaim": false}], "format": 1, "pet_out": null, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}], "recovery": {"keys": ["705eed88-c343-4c15-adc1-b2934ae5c68b"], "grants": [], "version": 4, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'revoked', 'main', 7, 9, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": [], "grants": ["68bd6188021a9559"], "version": 3, "revocations": [{"pet": "heron", "seq": 8, "action": "68bd6188021a9559", "pet_id": 0}], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'died', 'main', NULL, 10, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "reclaimable", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "reclaimable", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}], "format": 1, "pet_out": null, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": ["365aabb4-9c84-432d-bfb8-c92c71d05137"], "grants": [], "version": 3, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'destroyed', 'main', 6, 7, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": [], "grants": [], "version": 3, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.accounts VALUES ('osrs', 'dying', 'main', 8, 6, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 0, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "held", "paid_by": 0, "given_by": 5, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 0}, {"pet": "heron", "item": 13320, "paid_by": 0}], "recovery": {"keys": [], "grants": [], "version": 2, "revocations": [], "missing_through": 0, "sends_snapshots": true, "contested_through": 0}, "pet_insured": [13320, 13322]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (1, 'osrs', 'current', 1, 'main', 196, '2027-01-02 11:15:39.078053+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"current","request":"196.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (2, 'osrs', 'current', 2, 'main', 247, '2027-01-02 11:15:39.155921+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"current","request":"247.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (3, 'osrs', 'current', 3, 'main', 247, '2027-01-02 11:15:39.155921+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"current","request":"247.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (4, 'osrs', 'current', 4, 'main', 247, '2027-01-02 11:15:39.155921+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"current","request":"247.1","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (5, 'osrs', 'current', 5, 'main', 247, '2027-01-02 11:15:39.155921+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"current","request":"247.1","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (6, 'osrs', 'current', 6, 'main', 247, '2027-01-02 11:15:39.155921+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"current","request":"247.1","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (7, 'osrs', 'blank', 1, 'main', 259, '2027-01-02 11:15:39.214604+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"blank","request":"259.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (8, 'osrs', 'blank', 2, 'main', 265, '2027-01-02 11:15:39.222777+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"blank","request":"265.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (9, 'osrs', 'blank', 3, 'main', 265, '2027-01-02 11:15:39.222777+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"blank","request":"265.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (10, 'osrs', 'blank', 4, 'main', 265, '2027-01-02 11:15:39.222777+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"blank","request":"265.1","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (11, 'osrs', 'blank', 5, 'main', 265, '2027-01-02 11:15:39.222777+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"blank","request":"265.1","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (12, 'osrs', 'blank', 6, 'main', 265, '2027-01-02 11:15:39.222777+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"blank","request":"265.1","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (13, 'osrs', 'gifted', 1, 'main', 276, '2027-01-02 11:15:39.271294+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"gifted","request":"276.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (14, 'osrs', 'gifted', 2, 'main', 284, '2027-01-02 11:15:39.284089+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"gifted","request":"284.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (15, 'osrs', 'gifted', 3, 'main', 284, '2027-01-02 11:15:39.284089+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"gifted","request":"284.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (16, 'osrs', 'gifted', 4, 'main', 295, '2027-01-02 11:15:39.321566+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"gifted","request":"295.0","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (17, 'osrs', 'gifted', 5, 'main', 295, '2027-01-02 11:15:39.321566+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"gifted","request":"295.0","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (18, 'osrs', 'gifted', 6, 'main', 295, '2027-01-02 11:15:39.321566+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"gifted","request":"295.0","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (19, 'osrs', 'reclaimed', 1, 'main', 307, '2027-01-02 11:15:39.35321+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"reclaimed","request":"307.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (20, 'osrs', 'reclaimed', 2, 'main', 314, '2027-01-02 11:15:39.358203+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"reclaimed","request":"314.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (21, 'osrs', 'reclaimed', 3, 'main', 314, '2027-01-02 11:15:39.358203+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"reclaimed","request":"314.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (22, 'osrs', 'reclaimed', 4, 'main', 325, '2027-01-02 11:15:39.392871+00', false, false, 4, 0, 0, 'death', '{"seq":4,"type":"lost","account":"reclaimed","request":"325.0","pet":"beaver","item":13322,"reclaimable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (23, 'osrs', 'reclaimed', 5, 'main', 325, '2027-01-02 11:15:39.392871+00', false, false, 5, 0, 0, 'death', '{"seq":5,"type":"acknowledged","account":"reclaimed","request":"325.0","key":"705eed88-c343-4c15-adc1-b2934ae5c68b"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (24, 'osrs', 'reclaimed', 6, 'main', 337, '2027-01-02 11:15:39.42585+00', true, false, 6, 0, 1000, 'reclaim', '{"seq":6,"type":"charge","account":"reclaimed","request":"337.0","coins":1000,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (25, 'osrs', 'reclaimed', 7, 'main', 337, '2027-01-02 11:15:39.42585+00', true, false, 6, 1, 0, 'reclaim', '{"seq":7,"type":"give_item","account":"reclaimed","request":"337.0","item":13322,"durable":true,"rests_on":6}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (26, 'osrs', 'reclaimed', 8, 'main', 337, '2027-01-02 11:15:39.42585+00', false, false, 6, 0, 0, 'reclaim', '{"seq":8,"type":"reclaimed","account":"reclaimed","request":"337.0","pet":"beaver","item":13322,"rests_on":6}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (27, 'osrs', 'died', 1, 'main', 349, '2027-01-02 11:15:39.479871+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"died","request":"349.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (28, 'osrs', 'died', 2, 'main', 354, '2027-01-02 11:15:39.497816+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"died","request":"354.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (29, 'osrs', 'died', 3, 'main', 354, '2027-01-02 11:15:39.497816+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"died","request":"354.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (30, 'osrs', 'died', 4, 'main', 354, '2027-01-02 11:15:39.497816+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"died","request":"354.1","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (31, 'osrs', 'died', 5, 'main', 354, '2027-01-02 11:15:39.497816+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"died","request":"354.1","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (32, 'osrs', 'died', 6, 'main', 354, '2027-01-02 11:15:39.497816+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"died","request":"354.1","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (33, 'osrs', 'died', 7, 'main', 365, '2027-01-02 11:15:39.534809+00', false, false, 7, 0, 0, 'death', '{"seq":7,"type":"lost","account":"died","request":"365.0","pet":"beaver","item":13322,"reclaimable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (34, 'osrs', 'died', 8, 'main', 365, '2027-01-02 11:15:39.534809+00', true, false, 8, 0, 0, 'death', '{"seq":8,"type":"take_item","account":"died","request":"365.0","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (35, 'osrs', 'died', 9, 'main', 365, '2027-01-02 11:15:39.534809+00', false, false, 9, 0, 0, 'death', '{"seq":9,"type":"lost","account":"died","request":"365.0","pet":"heron","item":13320,"reclaimable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (36, 'osrs', 'died', 10, 'main', 365, '2027-01-02 11:15:39.534809+00', false, false, 10, 0, 0, 'death', '{"seq":10,"type":"acknowledged","account":"died","request":"365.0","key":"365aabb4-9c84-432d-bfb8-c92c71d05137"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (37, 'osrs', 'destroyed', 1, 'main', 377, '2027-01-02 11:15:39.577262+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"destroyed","request":"377.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (38, 'osrs', 'destroyed', 2, 'main', 386, '2027-01-02 11:15:39.586212+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"destroyed","request":"386.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (39, 'osrs', 'destroyed', 3, 'main', 386, '2027-01-02 11:15:39.586212+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"destroyed","request":"386.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (40, 'osrs', 'destroyed', 4, 'main', 386, '2027-01-02 11:15:39.586212+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"destroyed","request":"386.1","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (41, 'osrs', 'destroyed', 5, 'main', 386, '2027-01-02 11:15:39.586212+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"destroyed","request":"386.1","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (42, 'osrs', 'destroyed', 6, 'main', 386, '2027-01-02 11:15:39.586212+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"destroyed","request":"386.1","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (43, 'osrs', 'destroyed', 7, 'main', 397, '2027-01-02 11:15:39.626135+00', true, false, 7, 0, 0, 'destroy', '{"seq":7,"type":"take_item","account":"destroyed","request":"397.0","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (44, 'osrs', 'revoked', 1, 'main', 409, '2027-01-02 11:15:39.654083+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"revoked","request":"409.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (45, 'osrs', 'revoked', 2, 'main', 416, '2027-01-02 11:15:39.660846+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"revoked","request":"416.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (46, 'osrs', 'revoked', 3, 'main', 416, '2027-01-02 11:15:39.660846+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"revoked","request":"416.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (47, 'osrs', 'revoked', 4, 'main', 416, '2027-01-02 11:15:39.660846+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"revoked","request":"416.1","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (48, 'osrs', 'revoked', 5, 'main', 416, '2027-01-02 11:15:39.660846+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"revoked","request":"416.1","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (49, 'osrs', 'revoked', 6, 'main', 416, '2027-01-02 11:15:39.660846+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"revoked","request":"416.1","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (50, 'osrs', 'revoked', 7, 'main', 427, '2027-01-02 11:15:41.250988+00', true, false, 7, 0, 0, 'staff', '{"seq":7,"type":"take_item","account":"revoked","request":"queue-1","item":13320,"durable":true}', 'heel', false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (51, 'osrs', 'revoked', 8, 'main', 427, '2027-01-02 11:15:41.250988+00', false, false, 8, 0, 0, 'staff', '{"seq":8,"type":"revoked","account":"revoked","request":"queue-1","pet":"heron"}', 'heel', false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (52, 'osrs', 'revoked', 9, 'main', 427, '2027-01-02 11:15:41.250988+00', false, false, 9, 0, 0, 'staff', '{"seq":9,"type":"staff_action","account":"revoked","request":"queue-1","action":"revoke","pet":"heron","by":"mod","reason":"a ticket","row":1}', 'heel', false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (53, 'osrs', 'dying', 1, 'main', 439, '2027-01-02 11:15:41.280784+00', false, false, 1, 0, 0, 'login', '{"seq":1,"type":"logged_in","account":"dying","request":"439.0"}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (54, 'osrs', 'dying', 2, 'main', 449, '2027-01-02 11:15:41.292444+00', true, false, 2, 0, 0, 'grant', '{"seq":2,"type":"received","account":"dying","request":"449.0","pet":"beaver","item":13322,"to":"follower","name":"Beaver","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (55, 'osrs', 'dying', 3, 'main', 449, '2027-01-02 11:15:41.292444+00', false, false, 3, 0, 0, 'grant', '{"seq":3,"type":"message","account":"dying","request":"449.0","text":"You have a funny feeling like you''re being followed."}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (56, 'osrs', 'dying', 4, 'main', 449, '2027-01-02 11:15:41.292444+00', true, false, 4, 0, 0, 'grant', '{"seq":4,"type":"received","account":"dying","request":"449.1","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (57, 'osrs', 'dying', 5, 'main', 449, '2027-01-02 11:15:41.292444+00', true, false, 5, 1, 0, 'grant', '{"seq":5,"type":"give_item","account":"dying","request":"449.1","item":13320,"durable":true}', NULL, false);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES (58, 'osrs', 'dying', 6, 'main', 449, '2027-01-02 11:15:41.292444+00', false, false, 6, 0, 0, 'grant', '{"seq":6,"type":"message","account":"dying","request":"449.1","text":"You feel something weird sneaking into your backpack."}', NULL, false);
INSERT INTO heel.migrations VALUES (1, '001_schema', '47a691d2610306de', '2027-01-02 11:15:38.67772+00');
INSERT INTO heel.migrations VALUES (2, '002_queue_limit', 'b6c33ab396263fb2', '2027-01-02 11:15:38.67772+00');
INSERT INTO heel.migrations VALUES (3, '003_recovery', '0c45b1ec99fac5b3', '2027-01-02 11:15:38.67772+00');
INSERT INTO heel.migrations VALUES (4, '004_roll_deviations', '60a5cd3847643b5d', '2027-01-02 11:15:38.67772+00');
INSERT INTO heel.migrations VALUES (5, '005_staff', '94defcacb0bc85c9', '2027-01-02 11:15:38.67772+00');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.078053+00', '196.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.155921+00', '247.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.155921+00', '247.1', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.214604+00', '259.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.222777+00', '265.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.222777+00', '265.1', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.271294+00', '276.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.284089+00', '284.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.321566+00', '295.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.35321+00', '307.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.358203+00', '314.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.392871+00', '325.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.42585+00', '337.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.479871+00', '349.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.497816+00', '354.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.497816+00', '354.1', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.534809+00', '365.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.577262+00', '377.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.586212+00', '386.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.586212+00', '386.1', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.626135+00', '397.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.654083+00', '409.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.660846+00', '416.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:39.660846+00', '416.1', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:41.280784+00', '439.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:41.292444+00', '449.0', 'main');
INSERT INTO heel.requests VALUES (1, '2027-01-02 11:15:41.292444+00', '449.1', 'main');
INSERT INTO heel.runs VALUES ('main', '816068ad-e4ff-4e1f-b54a-7e08804225c0');
INSERT INTO heel.staff_actions VALUES (1, 'osrs', NULL, '2027-01-02 11:15:39.720684+00', 'revoke', 'revoked', 'heron', NULL, 'mod', 'a ticket', '2027-01-02 11:15:41.250988+00', NULL, NULL);
INSERT INTO heel.worlds VALUES ('main', 'osrs', 'osrs', '\x8075f91eba2db2de4743096a0612f086641363ccd0d7d0151da45168cb9a3267', '00:01:00', '2027-01-02 11:15:41.32263+00', 459, '816068ad-e4ff-4e1f-b54a-7e08804225c0', 1, 459, '180a8fceb8b85cad62c404c48e0d3aca55eb076395128c89be07b28f2f09bf38', 8, '', '[]', '', false, '[]', '24:00:00', '2160:00:00');
SELECT pg_catalog.setval('heel.events_id_seq', 58, true);
SELECT pg_catalog.setval('heel.queue_number_seq', 1, true);
ALTER TABLE ONLY heel.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (name, realm);
ALTER TABLE ONLY heel.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (world, id);
ALTER TABLE ONLY heel.evictions
    ADD CONSTRAINT evictions_pkey PRIMARY KEY (world, account);
ALTER TABLE ONLY heel.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY heel.objects
    ADD CONSTRAINT objects_pkey PRIMARY KEY (world, id);
ALTER TABLE ONLY heel.pruned_accounts
    ADD CONSTRAINT pruned_accounts_pkey PRIMARY KEY (account, realm);
ALTER TABLE ONLY heel.pruned
    ADD CONSTRAINT pruned_pkey PRIMARY KEY (world);
ALTER TABLE ONLY heel.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (number);
ALTER TABLE ONLY heel.queued_ids
    ADD CONSTRAINT queued_ids_pkey PRIMARY KEY (id, world);
ALTER TABLE ONLY heel.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (id, world, run_began);
ALTER TABLE ONLY heel.roll_counts
    ADD CONSTRAINT roll_counts_pkey PRIMARY KEY (world, source, one_in);
ALTER TABLE ONLY heel.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (world, run);
ALTER TABLE ONLY heel.staff_actions
    ADD CONSTRAINT staff_actions_id_realm_key UNIQUE (id, realm);
ALTER TABLE ONLY heel.staff_actions
    ADD CONSTRAINT staff_actions_pkey PRIMARY KEY (number);
ALTER TABLE ONLY heel.timers
    ADD CONSTRAINT timers_pkey PRIMARY KEY (world, id);
ALTER TABLE ONLY heel.worlds
    ADD CONSTRAINT worlds_pkey PRIMARY KEY (name);
CREATE INDEX accounts_by_folded_display_name ON heel.accounts USING btree (heel.fold(display_name) COLLATE "C") WHERE (display_name IS NOT NULL);
CREATE INDEX accounts_by_folded_name ON heel.accounts USING btree (heel.fold(name));
CREATE INDEX accounts_online ON heel.accounts USING btree (world) WHERE (world IS NOT NULL);
CREATE UNIQUE INDEX events_of_account ON heel.events USING btree (account, realm, seq) WHERE (seq > 0);
CREATE INDEX events_to_resend ON heel.events USING btree (account, realm, seq) WHERE (durable AND (NOT bounced));
CREATE INDEX queue_due ON heel.queue USING btree (due_in, number) WHERE (due_in IS NOT NULL);
CREATE INDEX queue_ids ON heel.queue USING btree (request_id, world) WHERE (request_id IS NOT NULL);
CREATE INDEX queue_staff ON heel.queue USING btree (realm) WHERE is_staff;
CREATE INDEX queue_waiting ON heel.queue USING btree (waits_for, realm) WHERE (waits_for IS NOT NULL);
CREATE INDEX queued_ids_by_age ON heel.queued_ids USING btree (world, at);
CREATE INDEX requests_by_age ON heel.requests USING btree (world, at);
CREATE INDEX staff_actions_of_account ON heel.staff_actions USING btree (account, realm, number);
ALTER TABLE ONLY heel.accounts
    ADD CONSTRAINT accounts_world_fkey FOREIGN KEY (world) REFERENCES heel.worlds(name);
ALTER TABLE ONLY heel.runs
    ADD CONSTRAINT runs_world_fkey FOREIGN KEY (world) REFERENCES heel.worlds(name);
ALTER TABLE ONLY heel.timers
    ADD CONSTRAINT timers_world_fkey FOREIGN KEY (world) REFERENCES heel.worlds(name);
