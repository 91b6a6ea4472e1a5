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
INSERT INTO heel.accounts VALUES
	('taming', 'ada', 'taming', 2, 9, 0, '{"out": {"x": 0, "y": 0, "map": null, "pet": 1, "plane": 0, "stance": "following", "travel": "", "provoked": false, "rests_at": 11}, "eggs": [{"pet": {"id": 3, "xp": 1, "evs": [0, 0, 0, 0, 0, 0], "ivs": [17, 6, 22, 13, 29, 10], "bond": 0, "level": 1, "female": false, "nature": 18, "wounds": 0, "species": "burrpup", "defeated": false, "abilities": [["nip", 35], ["bramble", 25], ["cinder", 25], ["pounce", 20]]}, "steps_left": 20}], "owed": [], "pets": [{"id": 1, "xp": 343, "evs": [0, 0, 0, 0, 0, 0], "ivs": [15, 6, 18, 13, 3, 3], "bond": 0, "level": 7, "female": false, "nature": 14, "wounds": 0, "species": "cinderfoal", "defeated": false, "abilities": [["nip", 35], ["cinder", 25], ["pounce", 20]]}, {"id": 2, "xp": 64, "evs": [0, 0, 0, 0, 0, 0], "ivs": [2, 16, 30, 7, 6, 10], "bond": 0, "level": 4, "female": true, "nature": 4, "wounds": 0, "species": "burrpup", "defeated": false, "abilities": [["nip", 35], ["bramble", 25], ["nettle", 20]]}], "gifts": [], "battle": 3, "format": 1, "cleared": [], "last_id": 3, "presence": {"clock": 5, "names": [], "played": 4, "missing": "", "returns_at": -1}}', DEFAULT, DEFAULT, NULL),
	('shop', 'wren', 'shop', NULL, 1, 0, '{"guest": true, "format": 1, "purchases": [], "last_number": 0}', DEFAULT, DEFAULT, NULL),
	('absence', 'grendel', 'absence', NULL, 15, 0, '{"guest": false, "format": 1, "presence": {"clock": 7, "names": [["1", "Soot"]], "played": 6, "missing": "1", "returns_at": 16}, "purchases": [{"bought": {"id": 9001, "name": "Shadow Cat", "price": 500, "damage_pct": 8, "damage_type": "slash", "description": "You notice it mostly by the gap that it leaves in the lamplight."}, "number": 1, "paid_by": 1, "fleeting": false, "released": false}], "last_number": 1}', DEFAULT, DEFAULT, NULL),
	('shop', 'grendel', 'shop', 2, 16, 0, '{"guest": false, "format": 1, "purchases": [{"bought": {"id": 9001, "name": "Shadow Cat", "price": 500, "damage_pct": 8, "damage_type": "slash", "description": "You notice it mostly by the gap that it leaves in the lamplight."}, "number": 1, "paid_by": 2, "fleeting": false, "released": false}, {"bought": {"id": 9002, "name": "Ember Hound", "price": 750, "damage_pct": 10, "damage_type": "fire", "description": "Its collar is always warm."}, "number": 2, "paid_by": 12, "fleeting": false, "released": false}], "last_number": 2}', DEFAULT, DEFAULT, NULL),
	('osrs', 'ada', 'osrs', 2, 15, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 9, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "held", "paid_by": 0, "given_by": 14, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 6}], "pet_insured": [13322]}', DEFAULT, DEFAULT, NULL),
	('minis', 'ada', 'minis', 3, 11, 0, '{"floor": 2, "piles": [{"pet": "mini-loot-goblin", "item": 1000, "moves": [3], "settled": 0}], "format": 1, "summoned": 1000, "menagerie": ["mini-loot-goblin"]}', DEFAULT, DEFAULT, NULL);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES
	(1, 'osrs', 'ada', 1, 'osrs', 2, '2026-12-29 15:12:00.837993+00', true, false, 1, 0, 0, 'yield', '{"seq":1,"type":"received","account":"ada","request":"2","pet":"beaver","item":13322,"to":"follower","name":"Beaver","source":"woodcutting/magic","one_in":700,"durable":true}', NULL, false),
	(2, 'osrs', 'ada', 2, 'osrs', 2, '2026-12-29 15:12:00.837993+00', false, false, 2, 0, 0, 'yield', '{"seq":2,"type":"message","account":"ada","request":"2","text":"You have a funny feeling like you''re being followed."}', NULL, false),
	(3, 'osrs', 'ada', 3, 'osrs', 2, '2026-12-29 15:12:00.837993+00', false, false, 3, 0, 0, 'yield', '{"seq":3,"type":"duplicate","account":"ada","request":"2","pet":"beaver","item":13322}', NULL, false),
	(4, 'osrs', 'ada', 4, 'osrs', 2, '2026-12-29 15:12:00.837993+00', false, false, 4, 0, 0, 'yield', '{"seq":4,"type":"message","account":"ada","request":"2","text":"You have a funny feeling like you would have been followed..."}', NULL, false),
	(5, 'osrs', 'ada', 5, 'osrs', 3, '2026-12-29 15:12:00.852157+00', false, false, 5, 0, 0, 'talk', '{"seq":5,"type":"say","account":"ada","request":"3","speaker":"pet","text":"That tree was looking at me funny.","basis":"ours"}', NULL, false),
	(6, 'osrs', 'ada', 6, 'osrs', 5, '2026-12-29 15:12:00.874412+00', true, false, 6, 0, 500000, 'insure', '{"seq":6,"type":"charge","account":"ada","request":"4","coins":500000,"durable":true}', NULL, false),
	(7, 'osrs', 'ada', 7, 'osrs', 5, '2026-12-29 15:12:00.874412+00', false, false, 6, 0, 0, 'insure', '{"seq":7,"type":"insured","account":"ada","request":"4","pet":"beaver","rests_on":6}', NULL, false),
	(8, 'osrs', '', 0, 'osrs', 6, '2026-12-29 15:12:00.885383+00', false, false, 0, 0, 0, 'kill', '{"type":"refused","request":"5","code":"out_of_reach","text":"Zulrah (boss/zulrah) does not stand in this world: this boss is left out by default. Add it to \"reach\" in the world file to let it in."}', NULL, false),
	(9, 'osrs', 'ada', 8, 'osrs', 7, '2026-12-29 15:12:00.896313+00', false, false, 8, 0, 0, 'death', '{"seq":8,"type":"lost","account":"ada","request":"6","pet":"beaver","item":13322,"reclaimable":true}', NULL, false),
	(10, 'osrs', 'ada', 9, 'osrs', 8, '2026-12-29 15:12:00.908605+00', true, false, 9, 0, 1000000, 'reclaim', '{"seq":9,"type":"charge","account":"ada","request":"7","coins":1000000,"durable":true}', NULL, false),
	(11, 'osrs', 'ada', 10, 'osrs', 8, '2026-12-29 15:12:00.908605+00', true, false, 9, 1, 0, 'reclaim', '{"seq":10,"type":"give_item","account":"ada","request":"7","item":13322,"durable":true,"rests_on":9}', NULL, false),
	(12, 'osrs', 'ada', 11, 'osrs', 8, '2026-12-29 15:12:00.908605+00', false, false, 9, 0, 0, 'reclaim', '{"seq":11,"type":"reclaimed","account":"ada","request":"7","pet":"beaver","item":13322,"rests_on":9}', NULL, false),
	(13, 'osrs', 'ada', 12, 'osrs', 9, '2026-12-29 15:12:00.922273+00', true, false, 12, 0, 0, 'drop', '{"seq":12,"type":"take_item","account":"ada","request":"8","item":13322,"durable":true}', NULL, false),
	(14, 'osrs', 'ada', 13, 'osrs', 10, '2026-12-29 15:12:00.9358+00', true, false, 13, 0, 0, 'grant', '{"seq":13,"type":"received","account":"ada","request":"a","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}', NULL, false),
	(15, 'osrs', 'ada', 14, 'osrs', 10, '2026-12-29 15:12:00.9358+00', true, false, 14, 1, 0, 'grant', '{"seq":14,"type":"give_item","account":"ada","request":"a","item":13320,"durable":true}', NULL, false),
	(16, 'osrs', 'ada', 15, 'osrs', 10, '2026-12-29 15:12:00.9358+00', false, false, 15, 0, 0, 'grant', '{"seq":15,"type":"message","account":"ada","request":"a","text":"You feel something weird sneaking into your backpack."}', NULL, false),
	(17, 'shop', 'grendel', 1, 'shop', 2, '2026-12-29 15:12:01.48189+00', false, false, 1, 0, 0, 'list', '{"seq":1,"type":"stock","account":"grendel","request":"3","pets":[{"id":9001,"name":"Shadow Cat","description":"You notice it mostly by the gap that it leaves in the lamplight.","damage_type":"slash","damage_pct":8,"price":500},{"id":9002,"name":"Ember Hound","description":"Its collar is always warm.","damage_type":"fire","damage_pct":10,"price":750},{"id":9003,"name":"Bone Raven","description":"It rattles when it lands.","damage_type":"shadow","damage_pct":6,"price":400},{"id":9005,"name":"Iron Beetle","description":"It dents floors.","damage_type":"blunt","damage_pct":12,"price":900}]}', NULL, false),
	(18, 'shop', 'grendel', 2, 'shop', 3, '2026-12-29 15:12:01.496091+00', true, false, 2, 0, 500, 'buy', '{"seq":2,"type":"charge","account":"grendel","request":"4","coins":500,"durable":true}', NULL, false),
	(19, 'shop', 'grendel', 3, 'shop', 3, '2026-12-29 15:12:01.496091+00', false, false, 2, 0, 0, 'buy', '{"seq":3,"type":"received","account":"grendel","request":"4","pet":"shadow-cat","rests_on":2}', NULL, false),
	(20, 'shop', 'grendel', 4, 'shop', 3, '2026-12-29 15:12:01.496091+00', false, false, 2, 0, 0, 'buy', '{"seq":4,"type":"message","account":"grendel","request":"4","text":"You buy the Shadow Cat for 500 gold.","rests_on":2}', NULL, false),
	(21, 'shop', 'grendel', 5, 'shop', 4, '2026-12-29 15:12:01.51189+00', false, false, 5, 0, 0, 'pet', '{"seq":5,"type":"message","account":"grendel","request":"5","text":"Shadow Cat: You notice it mostly by the gap that it leaves in the lamplight. It deals 8% of your base damage, as slash."}', NULL, false),
	(22, 'shop', 'grendel', 6, 'shop', 4, '2026-12-29 15:12:01.51189+00', false, false, 6, 0, 0, 'look', '{"seq":6,"type":"message","account":"grendel","request":"6","text":"Your companion Shadow Cat pads silently beside you."}', NULL, false),
	(23, 'shop', 'grendel', 7, 'shop', 5, '2026-12-29 15:12:01.527093+00', false, false, 7, 0, 0, 'round', '{"seq":7,"type":"message","account":"grendel","text":"Your Shadow Cat follows you."}', NULL, false),
	(24, 'shop', 'wren', 1, 'shop', 5, '2026-12-29 15:12:01.527093+00', false, false, 1, 0, 0, 'look', '{"seq":1,"type":"message","account":"wren","request":"7","text":"Grendel''s Shadow Cat watches you with glowing eyes."}', NULL, false),
	(25, 'shop', 'grendel', 8, 'shop', 6, '2026-12-29 15:12:01.54204+00', false, false, 8, 0, 0, 'combat_round', '{"seq":8,"type":"pet_attack","account":"grendel","request":"8","pet":"shadow-cat","target":"the goblin","damage":3,"damage_type":"slash","killed":true,"credit":"grendel"}', NULL, false),
	(26, 'shop', 'grendel', 9, 'shop', 6, '2026-12-29 15:12:01.54204+00', false, false, 9, 0, 0, 'combat_round', '{"seq":9,"type":"message","account":"grendel","request":"8","text":"Your Shadow Cat slashes the goblin for 3 damage."}', NULL, false),
	(27, 'shop', 'grendel', 10, 'shop', 7, '2026-12-29 15:12:01.556345+00', false, false, 10, 0, 0, 'round', '{"seq":10,"type":"message","account":"grendel","text":"Your Shadow Cat follows you."}', NULL, false),
	(28, 'shop', 'grendel', 11, 'shop', 7, '2026-12-29 15:12:01.556345+00', false, false, 11, 0, 0, 'buy', '{"seq":11,"type":"refused","account":"grendel","request":"9","code":"needs_confirmation","text":"The Ember Hound would replace your Shadow Cat, for good. Confirm to buy it."}', NULL, false),
	(29, 'shop', 'grendel', 12, 'shop', 8, '2026-12-29 15:12:01.569729+00', true, false, 12, 0, 750, 'buy', '{"seq":12,"type":"charge","account":"grendel","request":"10","coins":750,"durable":true}', NULL, false),
	(30, 'shop', 'grendel', 13, 'shop', 8, '2026-12-29 15:12:01.569729+00', false, false, 12, 0, 0, 'buy', '{"seq":13,"type":"lost","account":"grendel","request":"10","pet":"shadow-cat","why":"replaced","reclaimable":false,"rests_on":12}', NULL, false),
	(31, 'shop', 'grendel', 14, 'shop', 8, '2026-12-29 15:12:01.569729+00', false, false, 12, 0, 0, 'buy', '{"seq":14,"type":"received","account":"grendel","request":"10","pet":"ember-hound","rests_on":12}', NULL, false),
	(32, 'shop', 'grendel', 15, 'shop', 8, '2026-12-29 15:12:01.569729+00', false, false, 12, 0, 0, 'buy', '{"seq":15,"type":"message","account":"grendel","request":"10","text":"You buy the Ember Hound for 750 gold.","rests_on":12}', NULL, false),
	(33, 'shop', 'grendel', 16, 'shop', 9, '2026-12-29 15:12:01.583417+00', false, false, 16, 0, 0, 'pet', '{"seq":16,"type":"message","account":"grendel","request":"a","text":"Ember Hound: Its collar is always warm. It deals 10% of your base damage, as fire."}', NULL, false),
	(34, 'minis', 'ada', 1, 'minis', 3, '2026-12-29 15:12:02.100521+00', false, false, 1, 0, 0, 'kill', '{"seq":1,"type":"received","account":"ada","request":"4","pet":"mini-loot-goblin","item":1000,"to":"floor"}', NULL, false),
	(35, 'minis', 'ada', 2, 'minis', 3, '2026-12-29 15:12:02.100521+00', false, false, 2, 0, 0, 'kill', '{"seq":2,"type":"item_dropped","account":"ada","request":"4","object":1,"item":1000,"pet":"mini-loot-goblin","x":1.5,"y":0.5,"floor":1,"name":"Mini Loot Goblin","rarity":"legendary","beacon":"#ff9a1f","icon":"paw","expires":false,"evictable":false}', NULL, false),
	(36, 'minis', 'ada', 3, 'minis', 4, '2026-12-29 15:12:02.116625+00', true, false, 3, 1, 0, 'pick_up', '{"seq":3,"type":"give_item","account":"ada","request":"5","item":1000,"durable":true}', NULL, false),
	(37, 'minis', 'ada', 4, 'minis', 4, '2026-12-29 15:12:02.116625+00', false, false, 4, 0, 0, 'pick_up', '{"seq":4,"type":"item_removed","account":"ada","request":"5","object":1}', NULL, false),
	(38, 'minis', 'ada', 5, 'minis', 5, '2026-12-29 15:12:02.132583+00', false, false, 5, 0, 0, 'equip', '{"seq":5,"type":"refused","account":"ada","request":"6","code":"not_equippable","text":"A pet cannot be equipped. Use it instead."}', NULL, false),
	(39, 'minis', 'ada', 6, 'minis', 5, '2026-12-29 15:12:02.132583+00', false, false, 6, 0, 0, 'use', '{"seq":6,"type":"summoned","account":"ada","request":"7","pet":"mini-loot-goblin","item":1000,"first":true}', NULL, false),
	(40, 'minis', 'ada', 7, 'minis', 8, '2026-12-29 15:12:02.180124+00', false, false, 7, 0, 0, 'drop_all', '{"seq":7,"type":"kept","account":"ada","request":"8","items":[1000]}', NULL, false),
	(41, 'minis', 'ada', 8, 'minis', 9, '2026-12-29 15:12:02.196847+00', false, false, 8, 0, 0, 'round', '{"seq":8,"type":"dismissed","account":"ada","pet":"mini-loot-goblin","loot":false}', NULL, false),
	(42, 'minis', 'ada', 9, 'minis', 10, '2026-12-29 15:12:02.211933+00', false, false, 9, 0, 0, 'use', '{"seq":9,"type":"summoned","account":"ada","request":"9","pet":"mini-loot-goblin","item":1000,"first":false}', NULL, false),
	(43, 'minis', 'ada', 10, 'minis', 11, '2026-12-29 15:12:02.227929+00', false, false, 10, 0, 0, 'kill', '{"seq":10,"type":"received","account":"ada","request":"a","pet":"mini-loot-goblin","item":1000,"to":"floor"}', NULL, false),
	(44, 'minis', 'ada', 11, 'minis', 11, '2026-12-29 15:12:02.227929+00', false, false, 11, 0, 0, 'kill', '{"seq":11,"type":"item_dropped","account":"ada","request":"a","object":4,"item":1000,"pet":"mini-loot-goblin","x":0,"y":0,"floor":2,"name":"Mini Loot Goblin","rarity":"legendary","beacon":"#ff9a1f","icon":"paw","expires":false,"evictable":false}', NULL, false),
	(45, 'taming', 'ada', 1, 'taming', 2, '2026-12-29 15:12:02.712283+00', true, false, 1, 0, 0, 'tame', '{"seq":1,"type":"take_item","account":"ada","request":"3","item":2,"durable":true}', NULL, false),
	(46, 'taming', 'ada', 2, 'taming', 2, '2026-12-29 15:12:02.712283+00', false, false, 2, 0, 0, 'tame', '{"seq":2,"type":"tamed","account":"ada","request":"3","pet":"cinderfoal","pet_id":1,"level":7,"nature":"brooding","sex":"male","chance":1}', NULL, false),
	(47, 'taming', 'ada', 3, 'taming', 2, '2026-12-29 15:12:02.712283+00', false, false, 3, 0, 0, 'tame', '{"seq":3,"type":"received","account":"ada","request":"3","pet":"cinderfoal","pet_id":1}', NULL, false),
	(48, 'taming', 'ada', 4, 'taming', 3, '2026-12-29 15:12:02.73084+00', false, false, 4, 0, 0, 'summon', '{"seq":4,"type":"summoned","account":"ada","request":"4","pet":"cinderfoal","pet_id":1,"hp":45,"max_hp":45}', NULL, false),
	(49, 'taming', 'ada', 5, 'taming', 4, '2026-12-29 15:12:02.746294+00', true, false, 5, 0, 0, 'tame', '{"seq":5,"type":"take_item","account":"ada","request":"5","item":2,"durable":true}', NULL, false),
	(50, 'taming', 'ada', 6, 'taming', 4, '2026-12-29 15:12:02.746294+00', false, false, 6, 0, 0, 'tame', '{"seq":6,"type":"tamed","account":"ada","request":"5","pet":"burrpup","pet_id":2,"level":4,"nature":"dogged","sex":"female","chance":1}', NULL, false),
	(51, 'taming', 'ada', 7, 'taming', 4, '2026-12-29 15:12:02.746294+00', false, false, 7, 0, 0, 'tame', '{"seq":7,"type":"received","account":"ada","request":"5","pet":"burrpup","pet_id":2}', NULL, false),
	(52, 'taming', 'ada', 8, 'taming', 5, '2026-12-29 15:12:02.761632+00', false, false, 8, 0, 0, 'breed', '{"seq":8,"type":"egg_laid","account":"ada","request":"a","pet":"burrpup","pet_id":3,"steps":20}', NULL, false),
	(53, 'taming', 'ada', 9, 'taming', 5, '2026-12-29 15:12:02.761632+00', false, false, 9, 0, 0, 'challenge', '{"seq":9,"type":"battle_started","account":"ada","request":"b","battle":3,"side":0,"mode":"turn_based","format":1,"scene":{"name":"sheepfold","background":"heath-sky","midground":"drystone-wall","tint":"#ffd9a0","music":"duel","tint_opacity":0.2},"teams":[[{"pet":"cinderfoal","level":7,"hp":25,"sprite":"cinderfoal","seen_from":"behind","pet_id":1,"abilities":[["nip",35],["cinder",25],["pounce",20]]}],[{"pet":"burrpup","level":5,"hp":21,"sprite":"burrpup","seen_from":"front"},{"pet":"burrpup","level":7,"hp":25,"sprite":"burrpup","seen_from":"front"}]]}', NULL, false),
	(54, 'absence', 'grendel', 1, 'absence', 1, '2026-12-29 15:12:03.253955+00', true, false, 1, 0, 500, 'buy', '{"seq":1,"type":"charge","account":"grendel","request":"2","coins":500,"durable":true}', NULL, false),
	(55, 'absence', 'grendel', 2, 'absence', 1, '2026-12-29 15:12:03.253955+00', false, false, 1, 0, 0, 'buy', '{"seq":2,"type":"received","account":"grendel","request":"2","pet":"shadow-cat","rests_on":1}', NULL, false),
	(56, 'absence', 'grendel', 3, 'absence', 1, '2026-12-29 15:12:03.253955+00', false, false, 1, 0, 0, 'buy', '{"seq":3,"type":"message","account":"grendel","request":"2","text":"You buy the Shadow Cat for 500 gold.","rests_on":1}', NULL, false),
	(57, 'absence', 'grendel', 4, 'absence', 2, '2026-12-29 15:12:03.277994+00', false, false, 4, 0, 0, 'send_away', '{"seq":4,"type":"pet_left","account":"grendel","request":"3","pet":"shadow-cat","rounds":3}', NULL, false),
	(58, 'absence', 'grendel', 5, 'absence', 2, '2026-12-29 15:12:03.277994+00', false, false, 5, 0, 0, 'send_away', '{"seq":5,"type":"room_message","account":"grendel","request":"3","text":"Shadow Cat darts into the shadows and disappears!","except":[]}', NULL, false),
	(59, 'absence', 'grendel', 6, 'absence', 3, '2026-12-29 15:12:03.293758+00', false, false, 6, 0, 0, 'command', '{"seq":6,"type":"message","account":"grendel","request":"4","text":"Shadow Cat is not here."}', NULL, false),
	(60, 'absence', 'grendel', 7, 'absence', 3, '2026-12-29 15:12:03.293758+00', false, false, 7, 0, 0, 'command', '{"seq":7,"type":"command","account":"grendel","request":"4","command":"look","rest":"pet","consumed":true}', NULL, false),
	(61, 'absence', 'grendel', 8, 'absence', 3, '2026-12-29 15:12:03.293758+00', false, false, 8, 0, 0, 'command', '{"seq":8,"type":"refused","account":"grendel","request":"5","code":"no_follower","text":"You have no pet here."}', NULL, false),
	(62, 'absence', 'grendel', 9, 'absence', 3, '2026-12-29 15:12:03.293758+00', false, false, 9, 0, 0, 'status', '{"seq":9,"type":"status","account":"grendel","request":"6","has_pet":false}', NULL, false),
	(63, 'absence', 'grendel', 10, 'absence', 5, '2026-12-29 15:12:03.321251+00', false, false, 10, 0, 0, 'round', '{"seq":10,"type":"pet_returned","account":"grendel","pet":"shadow-cat"}', NULL, false),
	(64, 'absence', 'grendel', 11, 'absence', 5, '2026-12-29 15:12:03.321251+00', false, false, 11, 0, 0, 'round', '{"seq":11,"type":"room_message","account":"grendel","text":"Shadow Cat trots back to your side.","except":[]}', NULL, false),
	(65, 'absence', 'grendel', 12, 'absence', 6, '2026-12-29 15:12:03.337091+00', false, false, 12, 0, 0, 'command', '{"seq":12,"type":"renamed","account":"grendel","request":"7","pet":"shadow-cat","name":"Soot"}', NULL, false),
	(66, 'absence', 'grendel', 13, 'absence', 6, '2026-12-29 15:12:03.337091+00', false, false, 13, 0, 0, 'command', '{"seq":13,"type":"command","account":"grendel","request":"7","command":"rename","rest":"Soot","consumed":true}', NULL, false),
	(67, 'absence', 'grendel', 14, 'absence', 7, '2026-12-29 15:12:03.351325+00', false, false, 14, 0, 0, 'send_away', '{"seq":14,"type":"pet_left","account":"grendel","request":"a","pet":"shadow-cat","rounds":10}', NULL, false),
	(68, 'absence', 'grendel', 15, 'absence', 7, '2026-12-29 15:12:03.351325+00', false, false, 15, 0, 0, 'send_away', '{"seq":15,"type":"room_message","account":"grendel","request":"a","text":"Soot darts into the shadows and disappears!","except":[]}', NULL, false);
INSERT INTO heel.migrations VALUES
	(1, '001_schema', '47a691d2610306de', '2026-12-29 15:12:00.690426+00'),
	(2, '002_queue_limit', 'b6c33ab396263fb2', '2026-12-29 15:12:00.690426+00'),
	(3, '003_recovery', '0c45b1ec99fac5b3', '2026-12-29 15:12:00.690426+00'),
	(4, '004_roll_deviations', '60a5cd3847643b5d', '2026-12-29 15:12:00.690426+00'),
	(5, '005_staff', '94defcacb0bc85c9', '2026-12-29 15:12:00.690426+00');
INSERT INTO heel.objects VALUES
	('minis', 'item/4', NULL, '{"x": 0, "y": 0, "pet": "mini-loot-goblin", "item": 1000, "floor": 2, "format": 1, "object": 4}'),
	('taming', 'character/shepherd', 1, '{"npc": "shepherd", "owner": "shepherd", "format": 1}'),
	('taming', 'battle/3', NULL, '{"due": 105, "npc": "shepherd", "mode": "turn_based", "seed": [1197096224, 2510704591, 332248075], "sides": [[[0], ["1 cinderfoal 7 25 0 0 0 0 25 13 12 16 11 13 1 ember nip 35 cinder 25 pounce 20"]], [[0], ["0 burrpup 5 21 0 0 0 0 21 11 11 9 10 10 2 leaf beast nip 35 bramble 25 nettle 20", "0 burrpup 7 25 0 0 0 0 25 13 13 10 12 12 2 leaf beast nip 35 bramble 25 nettle 20"]]], "turns": 0, "format": 1, "number": 3, "choices": [[null], [null]], "players": ["ada", ""], "trainer": "shepherds-dogs"}');
INSERT INTO heel.queue OVERRIDING SYSTEM VALUE VALUES
	(1, 'osrs', '{"id": "gift", "type": "status", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-29 15:12:00.983928+00', 'osrs', 'osrs', NULL, false, 'heel'),
	(2, 'osrs', '{"by": "unnamed", "pet": "chaos-elemental", "type": "staff", "action": "grant", "reason": "a prize", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-29 15:12:01.013536+00', 'osrs', 'osrs', NULL, true, 'heel'),
	(3, 'shop', '{"id": "gift", "type": "status", "account": "grendel"}', DEFAULT, DEFAULT, '2026-12-29 15:12:01.625989+00', 'shop', 'shop', NULL, false, 'heel'),
	(4, 'shop', '{"by": "unnamed", "pet": "shadow-cat", "type": "staff", "action": "grant", "reason": "a prize", "account": "grendel"}', DEFAULT, DEFAULT, '2026-12-29 15:12:01.664016+00', 'shop', 'shop', NULL, true, 'heel'),
	(5, 'minis', '{"id": "gift", "type": "status", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-29 15:12:02.278179+00', 'minis', 'minis', NULL, false, 'heel'),
	(6, 'minis', '{"by": "unnamed", "pet": "mini-loot-goblin", "type": "staff", "action": "grant", "reason": "a prize", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-29 15:12:02.316413+00', 'minis', 'minis', NULL, true, 'heel'),
	(7, 'taming', '{"id": "gift", "type": "status", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-29 15:12:02.811538+00', 'taming', 'taming', NULL, false, 'heel'),
	(8, 'taming', '{"by": "unnamed", "pet": "ashcourser", "type": "staff", "action": "grant", "reason": "a prize", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-29 15:12:02.856393+00', 'taming', 'taming', NULL, true, 'heel'),
	(9, 'absence', '{"id": "gift", "type": "status", "account": "grendel"}', DEFAULT, DEFAULT, '2026-12-29 15:12:03.399147+00', 'absence', 'absence', NULL, false, 'heel'),
	(10, 'absence', '{"by": "unnamed", "pet": "shadow-cat", "type": "staff", "action": "grant", "reason": "a prize", "account": "grendel"}', DEFAULT, DEFAULT, '2026-12-29 15:12:03.442417+00', 'absence', 'absence', NULL, true, 'heel');
INSERT INTO heel.requests VALUES
	(1, '2026-12-29 15:12:00.815868+00', '1', 'osrs'),
	(1, '2026-12-29 15:12:00.837993+00', '2', 'osrs'),
	(1, '2026-12-29 15:12:00.852157+00', '3', 'osrs'),
	(1, '2026-12-29 15:12:00.874412+00', '4', 'osrs'),
	(1, '2026-12-29 15:12:00.885383+00', '5', 'osrs'),
	(1, '2026-12-29 15:12:00.896313+00', '6', 'osrs'),
	(1, '2026-12-29 15:12:00.908605+00', '7', 'osrs'),
	(1, '2026-12-29 15:12:00.922273+00', '8', 'osrs'),
	(1, '2026-12-29 15:12:00.9358+00', 'a', 'osrs'),
	(1, '2026-12-29 15:12:00.9358+00', 'b', 'osrs'),
	(1, '2026-12-29 15:12:01.457986+00', '1', 'shop'),
	(1, '2026-12-29 15:12:01.457986+00', '2', 'shop'),
	(1, '2026-12-29 15:12:01.48189+00', '3', 'shop'),
	(1, '2026-12-29 15:12:01.496091+00', '4', 'shop'),
	(1, '2026-12-29 15:12:01.51189+00', '5', 'shop'),
	(1, '2026-12-29 15:12:01.51189+00', '6', 'shop'),
	(1, '2026-12-29 15:12:01.527093+00', '7', 'shop'),
	(1, '2026-12-29 15:12:01.54204+00', '8', 'shop'),
	(1, '2026-12-29 15:12:01.556345+00', '9', 'shop'),
	(1, '2026-12-29 15:12:01.569729+00', '10', 'shop'),
	(1, '2026-12-29 15:12:01.583417+00', 'a', 'shop'),
	(1, '2026-12-29 15:12:02.06168+00', '1', 'minis'),
	(1, '2026-12-29 15:12:02.084774+00', '2', 'minis'),
	(1, '2026-12-29 15:12:02.084774+00', '3', 'minis'),
	(1, '2026-12-29 15:12:02.100521+00', '4', 'minis'),
	(1, '2026-12-29 15:12:02.116625+00', '5', 'minis'),
	(1, '2026-12-29 15:12:02.132583+00', '6', 'minis'),
	(1, '2026-12-29 15:12:02.132583+00', '7', 'minis'),
	(1, '2026-12-29 15:12:02.180124+00', '8', 'minis'),
	(1, '2026-12-29 15:12:02.211933+00', '9', 'minis'),
	(1, '2026-12-29 15:12:02.227929+00', 'a', 'minis'),
	(1, '2026-12-29 15:12:02.685426+00', '1', 'taming'),
	(1, '2026-12-29 15:12:02.685426+00', '2', 'taming'),
	(1, '2026-12-29 15:12:02.712283+00', '3', 'taming'),
	(1, '2026-12-29 15:12:02.73084+00', '4', 'taming'),
	(1, '2026-12-29 15:12:02.746294+00', '5', 'taming'),
	(1, '2026-12-29 15:12:02.761632+00', 'a', 'taming'),
	(1, '2026-12-29 15:12:02.761632+00', 'b', 'taming'),
	(1, '2026-12-29 15:12:03.253955+00', '1', 'absence'),
	(1, '2026-12-29 15:12:03.253955+00', '2', 'absence'),
	(1, '2026-12-29 15:12:03.277994+00', '3', 'absence'),
	(1, '2026-12-29 15:12:03.293758+00', '4', 'absence'),
	(1, '2026-12-29 15:12:03.293758+00', '5', 'absence'),
	(1, '2026-12-29 15:12:03.293758+00', '6', 'absence'),
	(1, '2026-12-29 15:12:03.337091+00', '7', 'absence'),
	(1, '2026-12-29 15:12:03.351325+00', 'a', 'absence');
INSERT INTO heel.roll_counts VALUES
	('osrs', 'woodcutting/magic', 700, 2000, 2, 0, 0),
	('minis', 'enemy/skeleton', 100, 1, 0, 0, 0),
	('minis', 'jackpot/loot-goblin', 1, 2, 2, 0, 0);
INSERT INTO heel.runs VALUES
	('osrs', ''),
	('shop', ''),
	('minis', ''),
	('taming', ''),
	('absence', '');
INSERT INTO heel.staff_actions VALUES
	(2, 'osrs', NULL, '2026-12-29 15:12:01.013536+00', 'grant', 'ada', 'chaos-elemental', NULL, 'unnamed', 'a prize', NULL, NULL, NULL),
	(4, 'shop', NULL, '2026-12-29 15:12:01.664016+00', 'grant', 'grendel', 'shadow-cat', NULL, 'unnamed', 'a prize', NULL, NULL, NULL),
	(6, 'minis', NULL, '2026-12-29 15:12:02.316413+00', 'grant', 'ada', 'mini-loot-goblin', NULL, 'unnamed', 'a prize', NULL, NULL, NULL),
	(8, 'taming', NULL, '2026-12-29 15:12:02.856393+00', 'grant', 'ada', 'ashcourser', NULL, 'unnamed', 'a prize', NULL, NULL, NULL),
	(10, 'absence', NULL, '2026-12-29 15:12:03.442417+00', 'grant', 'grendel', 'shadow-cat', NULL, 'unnamed', 'a prize', NULL, NULL, NULL);
INSERT INTO heel.timers VALUES
	('osrs', 3, 11, '', 'b', '{"dice": "drop", "format": 1, "inputs": [], "source": "boss/kraken", "top_damager": "ada"}');
INSERT INTO heel.worlds VALUES
	('minis', 'minis', 'minis', '\x2b0610d0642fe8291c69642dd97e495c44c066f18c04876f91830d0902f0afd0', '00:01:00', '2026-12-29 15:12:02.229701+00', 11, '', 1, 11, '752d50c052da4e3cada968da321e1f25d9fddddd48d23df5c093c618b0ace635', 4, '{"seq":10,"type":"received","account":"ada","request":"a","pet":"mini-loot-goblin","item":1000,"to":"floor"}
{"seq":11,"type":"item_dropped","account":"ada","request":"a","object":4,"item":1000,"pet":"mini-loot-goblin","x":0,"y":0,"floor":2,"name":"Mini Loot Goblin","rarity":"legendary","beacon":"#ff9a1f","icon":"paw","expires":false,"evictable":false}', '[]', '', false, '[]', '24:00:00', '2160:00:00'),
	('shop', 'shop', 'shop', '\xb4be11aee8d6f193f2225dea912c2e3324ba688a81432f8777e543204fa0b502', '00:01:00', '2026-12-29 15:12:01.58456+00', 9, '', 1, 9, '409a26d71de46a5b55a662231fe3fafffa16ad419e97fa59a00c071dc977720f', 2, '{"seq":16,"type":"message","account":"grendel","request":"a","text":"Ember Hound: Its collar is always warm. It deals 10% of your base damage, as fire."}', '[]', '', false, '[]', '24:00:00', '2160:00:00'),
	('absence', 'absence', 'shop', '\xfacff41d93462ca55ad16d057ca8a5a2919e4ede76a547bcbaae6e74378c6843', '00:01:00', '2026-12-29 15:12:03.353258+00', 7, '', 1, 7, '5d4a4c40d219ddb6a2d790761eef18e503f7e9b5a8eb3579775ad02266e16ffe', 2, '{"seq":14,"type":"pet_left","account":"grendel","request":"a","pet":"shadow-cat","rounds":10}
{"seq":15,"type":"room_message","account":"grendel","request":"a","text":"Soot darts into the shadows and disappears!","except":[]}', '[{"id":2,"account":"grendel","pet":"shadow-cat","name":"Soot","targetable":false,"move":"despawn"}]', '', false, '[]', '24:00:00', '2160:00:00'),
	('osrs', 'osrs', 'osrs', '\x59646cc1aa6a2d82bec49c872b688a94d0f013bb62d786aeafb9db9401394f69', '00:01:00', '2026-12-29 15:12:00.937538+00', 10, '', 1, 10, '56c96a3ee5bebb444ddf8637907e3cd583226f476aa19a5c9be4c0939c0fb60d', 3, '{"seq":13,"type":"received","account":"ada","request":"a","pet":"heron","item":13320,"to":"backpack","name":"Heron","durable":true}
{"seq":14,"type":"give_item","account":"ada","request":"a","item":13320,"durable":true}
{"seq":15,"type":"message","account":"ada","request":"a","text":"You feel something weird sneaking into your backpack."}', '[]', '', false, '[]', '24:00:00', '2160:00:00'),
	('taming', 'taming', 'taming', '\x3defe1b44bfdfb453ba1141b37d316d82e67fd5bc0d46e637b700a457fe4c3a9', '00:01:00', '2026-12-29 15:12:02.763499+00', 5, '', 1, 5, 'b839c1419767d331c49b3adf1cc694eafad22af47c4cc0d70874f3fcec7fc7b3', 3, '{"seq":8,"type":"egg_laid","account":"ada","request":"a","pet":"burrpup","pet_id":3,"steps":20}
{"seq":9,"type":"battle_started","account":"ada","request":"b","battle":3,"side":0,"mode":"turn_based","format":1,"scene":{"name":"sheepfold","background":"heath-sky","midground":"drystone-wall","tint":"#ffd9a0","music":"duel","tint_opacity":0.2},"teams":[[{"pet":"cinderfoal","level":7,"hp":25,"sprite":"cinderfoal","seen_from":"behind","pet_id":1,"abilities":[["nip",35],["cinder",25],["pounce",20]]}],[{"pet":"burrpup","level":5,"hp":21,"sprite":"burrpup","seen_from":"front"},{"pet":"burrpup","level":7,"hp":25,"sprite":"burrpup","seen_from":"front"}]]}', '[]', '', false, '[]', '24:00:00', '2160:00:00');
SELECT pg_catalog.setval('heel.events_id_seq', 68, true);
SELECT pg_catalog.setval('heel.queue_number_seq', 10, true);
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
