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
CREATE FUNCTION heel.enqueue(world text, request jsonb) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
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
    pet_insured integer[] GENERATED ALWAYS AS ((string_to_array(btrim(COALESCE((state ->> 'pet_insured'::text), ''::text), '[]'::text), ', '::text))::integer[]) STORED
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
    body json NOT NULL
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
    drops bigint NOT NULL
);
CREATE TABLE heel.runs (
    world text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C"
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
    last_despawns text DEFAULT '[]'::text NOT NULL
);
ALTER TABLE ONLY heel.worlds ALTER COLUMN last_events SET STORAGE EXTERNAL;
ALTER TABLE ONLY heel.worlds ALTER COLUMN last_despawns SET STORAGE EXTERNAL;
INSERT INTO heel.accounts VALUES
	('taming', 'ada', 'taming', 2, 9, 0, '{"out": {"x": 0, "y": 0, "map": null, "pet": 1, "plane": 0, "stance": "following", "travel": "", "provoked": false, "rests_at": 11}, "eggs": [{"pet": {"id": 3, "xp": 1, "evs": [0, 0, 0, 0, 0, 0], "ivs": [17, 6, 22, 13, 29, 10], "bond": 0, "level": 1, "female": false, "nature": 18, "wounds": 0, "species": "burrpup", "defeated": false, "abilities": [["nip", 35], ["bramble", 25], ["cinder", 25], ["pounce", 20]]}, "steps_left": 20}], "owed": [], "pets": [{"id": 1, "xp": 343, "evs": [0, 0, 0, 0, 0, 0], "ivs": [15, 6, 18, 13, 3, 3], "bond": 0, "level": 7, "female": false, "nature": 14, "wounds": 0, "species": "cinderfoal", "defeated": false, "abilities": [["nip", 35], ["cinder", 25], ["pounce", 20]]}, {"id": 2, "xp": 64, "evs": [0, 0, 0, 0, 0, 0], "ivs": [2, 16, 30, 7, 6, 10], "bond": 0, "level": 4, "female": true, "nature": 4, "wounds": 0, "species": "burrpup", "defeated": false, "abilities": [["nip", 35], ["bramble", 25], ["nettle", 20]]}], "gifts": [], "battle": 3, "format": 1, "cleared": [], "last_id": 3, "presence": {"clock": 5, "names": [], "played": 4, "missing": "", "returns_at": -1}}', DEFAULT, DEFAULT),
	('shop', 'wren', 'shop', NULL, 1, 0, '{"guest": true, "format": 1, "purchases": [], "last_number": 0}', DEFAULT, DEFAULT),
	('absence', 'grendel', 'absence', NULL, 15, 0, '{"guest": false, "format": 1, "presence": {"clock": 7, "names": [["1", "Soot"]], "played": 6, "missing": "1", "returns_at": 16}, "purchases": [{"bought": {"id": 9001, "name": "Shadow Cat", "price": 500, "damage_pct": 8, "damage_type": "slash", "description": "You notice it mostly by the gap that it leaves in the lamplight."}, "number": 1, "paid_by": 1, "fleeting": false, "released": false}], "last_number": 1}', DEFAULT, DEFAULT),
	('shop', 'grendel', 'shop', 2, 16, 0, '{"guest": false, "format": 1, "purchases": [{"bought": {"id": 9001, "name": "Shadow Cat", "price": 500, "damage_pct": 8, "damage_type": "slash", "description": "You notice it mostly by the gap that it leaves in the lamplight."}, "number": 1, "paid_by": 2, "fleeting": false, "released": false}, {"bought": {"id": 9002, "name": "Ember Hound", "price": 750, "damage_pct": 10, "damage_type": "fire", "description": "Its collar is always warm."}, "number": 2, "paid_by": 12, "fleeting": false, "released": false}], "last_number": 2}', DEFAULT, DEFAULT),
	('osrs', 'ada', 'osrs', 2, 15, 0, '{"pets": [{"pet": "beaver", "item": 13322, "state": "following", "paid_by": 9, "given_by": 0, "free_to_reclaim": false}, {"pet": "heron", "item": 13320, "state": "held", "paid_by": 0, "given_by": 14, "free_to_reclaim": false}], "format": 1, "pet_out": 13322, "policies": [{"pet": "beaver", "item": 13322, "paid_by": 6}], "pet_insured": [13322]}', DEFAULT, DEFAULT),
	('minis', 'ada', 'minis', 3, 11, 0, '{"floor": 2, "piles": [{"pet": "mini-loot-goblin", "item": 1000, "moves": [3], "settled": 0}], "format": 1, "summoned": 1000, "menagerie": ["mini-loot-goblin"]}', DEFAULT, DEFAULT);
INSERT INTO heel.events OVERRIDING SYSTEM VALUE VALUES
	(1, 'osrs', 'ada', 1, 'osrs', 2, '2026-12-26 07:13:54.682688+00', false, false, 1, 0, 0, 'yield', '{"seq":1,"type":"received","account":"ada","request":"2","pet":"beaver","item":13322,"to":"follower"}'),
	(2, 'osrs', 'ada', 2, 'osrs', 2, '2026-12-26 07:13:54.682688+00', false, false, 2, 0, 0, 'yield', '{"seq":2,"type":"message","account":"ada","request":"2","text":"You have a funny feeling like you''re being followed."}'),
	(3, 'osrs', 'ada', 3, 'osrs', 2, '2026-12-26 07:13:54.682688+00', false, false, 3, 0, 0, 'yield', '{"seq":3,"type":"duplicate","account":"ada","request":"2","pet":"beaver","item":13322}'),
	(4, 'osrs', 'ada', 4, 'osrs', 2, '2026-12-26 07:13:54.682688+00', false, false, 4, 0, 0, 'yield', '{"seq":4,"type":"message","account":"ada","request":"2","text":"You have a funny feeling like you would have been followed..."}'),
	(5, 'osrs', 'ada', 5, 'osrs', 3, '2026-12-26 07:13:54.710094+00', false, false, 5, 0, 0, 'talk', '{"seq":5,"type":"say","account":"ada","request":"3","speaker":"pet","text":"That tree was looking at me funny.","basis":"ours"}'),
	(6, 'osrs', 'ada', 6, 'osrs', 5, '2026-12-26 07:13:54.758429+00', true, false, 6, 0, 500000, 'insure', '{"seq":6,"type":"charge","account":"ada","request":"4","coins":500000,"durable":true}'),
	(7, 'osrs', 'ada', 7, 'osrs', 5, '2026-12-26 07:13:54.758429+00', false, false, 6, 0, 0, 'insure', '{"seq":7,"type":"insured","account":"ada","request":"4","pet":"beaver"}'),
	(8, 'osrs', '', 0, 'osrs', 6, '2026-12-26 07:13:54.778944+00', false, false, 0, 0, 0, 'kill', '{"type":"refused","request":"5","code":"out_of_reach","text":"Zulrah (boss/zulrah) does not stand in this world: this boss is left out by default. Add it to \"reach\" in the world file to let it in."}'),
	(9, 'osrs', 'ada', 8, 'osrs', 7, '2026-12-26 07:13:54.803483+00', false, false, 8, 0, 0, 'death', '{"seq":8,"type":"lost","account":"ada","request":"6","pet":"beaver","item":13322,"reclaimable":true}'),
	(10, 'osrs', 'ada', 9, 'osrs', 8, '2026-12-26 07:13:54.822828+00', true, false, 9, 0, 1000000, 'reclaim', '{"seq":9,"type":"charge","account":"ada","request":"7","coins":1000000,"durable":true}'),
	(11, 'osrs', 'ada', 10, 'osrs', 8, '2026-12-26 07:13:54.822828+00', true, false, 9, 1, 0, 'reclaim', '{"seq":10,"type":"give_item","account":"ada","request":"7","item":13322,"durable":true}'),
	(12, 'osrs', 'ada', 11, 'osrs', 8, '2026-12-26 07:13:54.822828+00', false, false, 9, 0, 0, 'reclaim', '{"seq":11,"type":"reclaimed","account":"ada","request":"7","pet":"beaver","item":13322}'),
	(13, 'osrs', 'ada', 12, 'osrs', 9, '2026-12-26 07:13:54.841151+00', true, false, 12, 0, 0, 'drop', '{"seq":12,"type":"take_item","account":"ada","request":"8","item":13322,"durable":true}'),
	(14, 'osrs', 'ada', 13, 'osrs', 10, '2026-12-26 07:13:54.863861+00', false, false, 13, 0, 0, 'grant', '{"seq":13,"type":"received","account":"ada","request":"a","pet":"heron","item":13320,"to":"backpack"}'),
	(15, 'osrs', 'ada', 14, 'osrs', 10, '2026-12-26 07:13:54.863861+00', true, false, 14, 1, 0, 'grant', '{"seq":14,"type":"give_item","account":"ada","request":"a","item":13320,"durable":true}'),
	(16, 'osrs', 'ada', 15, 'osrs', 10, '2026-12-26 07:13:54.863861+00', false, false, 15, 0, 0, 'grant', '{"seq":15,"type":"message","account":"ada","request":"a","text":"You feel something weird sneaking into your backpack."}'),
	(17, 'shop', 'grendel', 1, 'shop', 2, '2026-12-26 07:13:55.970454+00', false, false, 1, 0, 0, 'list', '{"seq":1,"type":"stock","account":"grendel","request":"3","pets":[{"id":9001,"name":"Shadow Cat","description":"You notice it mostly by the gap that it leaves in the lamplight.","damage_type":"slash","damage_pct":8,"price":500},{"id":9002,"name":"Ember Hound","description":"Its collar is always warm.","damage_type":"fire","damage_pct":10,"price":750},{"id":9003,"name":"Bone Raven","description":"It rattles when it lands.","damage_type":"shadow","damage_pct":6,"price":400},{"id":9005,"name":"Iron Beetle","description":"It dents floors.","damage_type":"blunt","damage_pct":12,"price":900}]}'),
	(18, 'shop', 'grendel', 2, 'shop', 3, '2026-12-26 07:13:56.001337+00', true, false, 2, 0, 500, 'buy', '{"seq":2,"type":"charge","account":"grendel","request":"4","coins":500,"durable":true}'),
	(19, 'shop', 'grendel', 3, 'shop', 3, '2026-12-26 07:13:56.001337+00', false, false, 2, 0, 0, 'buy', '{"seq":3,"type":"received","account":"grendel","request":"4","pet":"shadow-cat"}'),
	(20, 'shop', 'grendel', 4, 'shop', 3, '2026-12-26 07:13:56.001337+00', false, false, 2, 0, 0, 'buy', '{"seq":4,"type":"message","account":"grendel","request":"4","text":"You buy the Shadow Cat for 500 gold."}'),
	(21, 'shop', 'grendel', 5, 'shop', 4, '2026-12-26 07:13:56.023456+00', false, false, 5, 0, 0, 'pet', '{"seq":5,"type":"message","account":"grendel","request":"5","text":"Shadow Cat: You notice it mostly by the gap that it leaves in the lamplight. It deals 8% of your base damage, as slash."}'),
	(22, 'shop', 'grendel', 6, 'shop', 4, '2026-12-26 07:13:56.023456+00', false, false, 6, 0, 0, 'look', '{"seq":6,"type":"message","account":"grendel","request":"6","text":"Your companion Shadow Cat pads silently beside you."}'),
	(23, 'shop', 'grendel', 7, 'shop', 5, '2026-12-26 07:13:56.045422+00', false, false, 7, 0, 0, 'round', '{"seq":7,"type":"message","account":"grendel","text":"Your Shadow Cat follows you."}'),
	(24, 'shop', 'wren', 1, 'shop', 5, '2026-12-26 07:13:56.045422+00', false, false, 1, 0, 0, 'look', '{"seq":1,"type":"message","account":"wren","request":"7","text":"Grendel''s Shadow Cat watches you with glowing eyes."}'),
	(25, 'shop', 'grendel', 8, 'shop', 6, '2026-12-26 07:13:56.075315+00', false, false, 8, 0, 0, 'combat_round', '{"seq":8,"type":"pet_attack","account":"grendel","request":"8","pet":"shadow-cat","target":"the goblin","damage":3,"damage_type":"slash","killed":true,"credit":"grendel"}'),
	(26, 'shop', 'grendel', 9, 'shop', 6, '2026-12-26 07:13:56.075315+00', false, false, 9, 0, 0, 'combat_round', '{"seq":9,"type":"message","account":"grendel","request":"8","text":"Your Shadow Cat slashes the goblin for 3 damage."}'),
	(27, 'shop', 'grendel', 10, 'shop', 7, '2026-12-26 07:13:56.099462+00', false, false, 10, 0, 0, 'round', '{"seq":10,"type":"message","account":"grendel","text":"Your Shadow Cat follows you."}'),
	(28, 'shop', 'grendel', 11, 'shop', 7, '2026-12-26 07:13:56.099462+00', false, false, 11, 0, 0, 'buy', '{"seq":11,"type":"refused","account":"grendel","request":"9","code":"needs_confirmation","text":"The Ember Hound would replace your Shadow Cat, for good. Confirm to buy it."}'),
	(29, 'shop', 'grendel', 12, 'shop', 8, '2026-12-26 07:13:56.119328+00', true, false, 12, 0, 750, 'buy', '{"seq":12,"type":"charge","account":"grendel","request":"10","coins":750,"durable":true}'),
	(30, 'shop', 'grendel', 13, 'shop', 8, '2026-12-26 07:13:56.119328+00', false, false, 12, 0, 0, 'buy', '{"seq":13,"type":"lost","account":"grendel","request":"10","pet":"shadow-cat","why":"replaced","reclaimable":false}'),
	(31, 'shop', 'grendel', 14, 'shop', 8, '2026-12-26 07:13:56.119328+00', false, false, 12, 0, 0, 'buy', '{"seq":14,"type":"received","account":"grendel","request":"10","pet":"ember-hound"}'),
	(32, 'shop', 'grendel', 15, 'shop', 8, '2026-12-26 07:13:56.119328+00', false, false, 12, 0, 0, 'buy', '{"seq":15,"type":"message","account":"grendel","request":"10","text":"You buy the Ember Hound for 750 gold."}'),
	(33, 'shop', 'grendel', 16, 'shop', 9, '2026-12-26 07:13:56.142836+00', false, false, 16, 0, 0, 'pet', '{"seq":16,"type":"message","account":"grendel","request":"a","text":"Ember Hound: Its collar is always warm. It deals 10% of your base damage, as fire."}'),
	(34, 'minis', 'ada', 1, 'minis', 3, '2026-12-26 07:13:56.862513+00', false, false, 1, 0, 0, 'kill', '{"seq":1,"type":"received","account":"ada","request":"4","pet":"mini-loot-goblin","item":1000,"to":"floor"}'),
	(35, 'minis', 'ada', 2, 'minis', 3, '2026-12-26 07:13:56.862513+00', false, false, 2, 0, 0, 'kill', '{"seq":2,"type":"item_dropped","account":"ada","request":"4","object":1,"item":1000,"pet":"mini-loot-goblin","x":1.5,"y":0.5,"floor":1,"name":"Mini Loot Goblin","rarity":"legendary","beacon":"#ff9a1f","icon":"paw","expires":false,"evictable":false}'),
	(36, 'minis', 'ada', 3, 'minis', 4, '2026-12-26 07:13:56.881032+00', true, false, 3, 1, 0, 'pick_up', '{"seq":3,"type":"give_item","account":"ada","request":"5","item":1000,"durable":true}'),
	(37, 'minis', 'ada', 4, 'minis', 4, '2026-12-26 07:13:56.881032+00', false, false, 4, 0, 0, 'pick_up', '{"seq":4,"type":"item_removed","account":"ada","request":"5","object":1}'),
	(38, 'minis', 'ada', 5, 'minis', 5, '2026-12-26 07:13:56.896925+00', false, false, 5, 0, 0, 'equip', '{"seq":5,"type":"refused","account":"ada","request":"6","code":"not_equippable","text":"A pet cannot be equipped. Use it instead."}'),
	(39, 'minis', 'ada', 6, 'minis', 5, '2026-12-26 07:13:56.896925+00', false, false, 6, 0, 0, 'use', '{"seq":6,"type":"summoned","account":"ada","request":"7","pet":"mini-loot-goblin","item":1000,"first":true}'),
	(40, 'minis', 'ada', 7, 'minis', 8, '2026-12-26 07:13:56.953261+00', false, false, 7, 0, 0, 'drop_all', '{"seq":7,"type":"kept","account":"ada","request":"8","items":[1000]}'),
	(41, 'minis', 'ada', 8, 'minis', 9, '2026-12-26 07:13:56.971616+00', false, false, 8, 0, 0, 'round', '{"seq":8,"type":"dismissed","account":"ada","pet":"mini-loot-goblin","loot":false}'),
	(42, 'minis', 'ada', 9, 'minis', 10, '2026-12-26 07:13:56.989135+00', false, false, 9, 0, 0, 'use', '{"seq":9,"type":"summoned","account":"ada","request":"9","pet":"mini-loot-goblin","item":1000,"first":false}'),
	(43, 'minis', 'ada', 10, 'minis', 11, '2026-12-26 07:13:57.009094+00', false, false, 10, 0, 0, 'kill', '{"seq":10,"type":"received","account":"ada","request":"a","pet":"mini-loot-goblin","item":1000,"to":"floor"}'),
	(44, 'minis', 'ada', 11, 'minis', 11, '2026-12-26 07:13:57.009094+00', false, false, 11, 0, 0, 'kill', '{"seq":11,"type":"item_dropped","account":"ada","request":"a","object":4,"item":1000,"pet":"mini-loot-goblin","x":0,"y":0,"floor":2,"name":"Mini Loot Goblin","rarity":"legendary","beacon":"#ff9a1f","icon":"paw","expires":false,"evictable":false}'),
	(45, 'taming', 'ada', 1, 'taming', 2, '2026-12-26 07:13:57.722843+00', true, false, 1, 0, 0, 'tame', '{"seq":1,"type":"take_item","account":"ada","request":"3","item":2,"durable":true}'),
	(46, 'taming', 'ada', 2, 'taming', 2, '2026-12-26 07:13:57.722843+00', false, false, 2, 0, 0, 'tame', '{"seq":2,"type":"tamed","account":"ada","request":"3","pet":"cinderfoal","pet_id":1,"level":7,"nature":"brooding","sex":"male","chance":1}'),
	(47, 'taming', 'ada', 3, 'taming', 2, '2026-12-26 07:13:57.722843+00', false, false, 3, 0, 0, 'tame', '{"seq":3,"type":"received","account":"ada","request":"3","pet":"cinderfoal","pet_id":1}'),
	(48, 'taming', 'ada', 4, 'taming', 3, '2026-12-26 07:13:57.746498+00', false, false, 4, 0, 0, 'summon', '{"seq":4,"type":"summoned","account":"ada","request":"4","pet":"cinderfoal","pet_id":1,"hp":45,"max_hp":45}'),
	(49, 'taming', 'ada', 5, 'taming', 4, '2026-12-26 07:13:57.766504+00', true, false, 5, 0, 0, 'tame', '{"seq":5,"type":"take_item","account":"ada","request":"5","item":2,"durable":true}'),
	(50, 'taming', 'ada', 6, 'taming', 4, '2026-12-26 07:13:57.766504+00', false, false, 6, 0, 0, 'tame', '{"seq":6,"type":"tamed","account":"ada","request":"5","pet":"burrpup","pet_id":2,"level":4,"nature":"dogged","sex":"female","chance":1}'),
	(51, 'taming', 'ada', 7, 'taming', 4, '2026-12-26 07:13:57.766504+00', false, false, 7, 0, 0, 'tame', '{"seq":7,"type":"received","account":"ada","request":"5","pet":"burrpup","pet_id":2}'),
	(52, 'taming', 'ada', 8, 'taming', 5, '2026-12-26 07:13:57.781693+00', false, false, 8, 0, 0, 'breed', '{"seq":8,"type":"egg_laid","account":"ada","request":"a","pet":"burrpup","pet_id":3,"steps":20}'),
	(53, 'taming', 'ada', 9, 'taming', 5, '2026-12-26 07:13:57.781693+00', false, false, 9, 0, 0, 'challenge', '{"seq":9,"type":"battle_started","account":"ada","request":"b","battle":3,"side":0,"mode":"turn_based","format":1,"scene":{"name":"sheepfold","background":"heath-sky","midground":"drystone-wall","tint":"#ffd9a0","music":"duel","tint_opacity":0.2},"teams":[[{"pet":"cinderfoal","level":7,"hp":25,"sprite":"cinderfoal","seen_from":"behind","pet_id":1,"abilities":[["nip",35],["cinder",25],["pounce",20]]}],[{"pet":"burrpup","level":5,"hp":21,"sprite":"burrpup","seen_from":"front"},{"pet":"burrpup","level":7,"hp":25,"sprite":"burrpup","seen_from":"front"}]]}'),
	(54, 'absence', 'grendel', 1, 'absence', 1, '2026-12-26 07:13:58.426702+00', true, false, 1, 0, 500, 'buy', '{"seq":1,"type":"charge","account":"grendel","request":"2","coins":500,"durable":true}'),
	(55, 'absence', 'grendel', 2, 'absence', 1, '2026-12-26 07:13:58.426702+00', false, false, 1, 0, 0, 'buy', '{"seq":2,"type":"received","account":"grendel","request":"2","pet":"shadow-cat"}'),
	(56, 'absence', 'grendel', 3, 'absence', 1, '2026-12-26 07:13:58.426702+00', false, false, 1, 0, 0, 'buy', '{"seq":3,"type":"message","account":"grendel","request":"2","text":"You buy the Shadow Cat for 500 gold."}'),
	(57, 'absence', 'grendel', 4, 'absence', 2, '2026-12-26 07:13:58.449296+00', false, false, 4, 0, 0, 'send_away', '{"seq":4,"type":"pet_left","account":"grendel","request":"3","pet":"shadow-cat","rounds":3}'),
	(58, 'absence', 'grendel', 5, 'absence', 2, '2026-12-26 07:13:58.449296+00', false, false, 5, 0, 0, 'send_away', '{"seq":5,"type":"room_message","account":"grendel","request":"3","text":"Shadow Cat darts into the shadows and disappears!","except":[]}'),
	(59, 'absence', 'grendel', 6, 'absence', 3, '2026-12-26 07:13:58.47327+00', false, false, 6, 0, 0, 'command', '{"seq":6,"type":"message","account":"grendel","request":"4","text":"Shadow Cat is not here."}'),
	(60, 'absence', 'grendel', 7, 'absence', 3, '2026-12-26 07:13:58.47327+00', false, false, 7, 0, 0, 'command', '{"seq":7,"type":"command","account":"grendel","request":"4","command":"look","rest":"","consumed":true}'),
	(61, 'absence', 'grendel', 8, 'absence', 3, '2026-12-26 07:13:58.47327+00', false, false, 8, 0, 0, 'command', '{"seq":8,"type":"refused","account":"grendel","request":"5","code":"no_follower","text":"You have no pet here."}'),
	(62, 'absence', 'grendel', 9, 'absence', 3, '2026-12-26 07:13:58.47327+00', false, false, 9, 0, 0, 'status', '{"seq":9,"type":"status","account":"grendel","request":"6","has_pet":false}'),
	(63, 'absence', 'grendel', 10, 'absence', 5, '2026-12-26 07:13:58.52142+00', false, false, 10, 0, 0, 'round', '{"seq":10,"type":"pet_returned","account":"grendel","pet":"shadow-cat"}'),
	(64, 'absence', 'grendel', 11, 'absence', 5, '2026-12-26 07:13:58.52142+00', false, false, 11, 0, 0, 'round', '{"seq":11,"type":"room_message","account":"grendel","text":"Shadow Cat trots back to your side.","except":[]}'),
	(65, 'absence', 'grendel', 12, 'absence', 6, '2026-12-26 07:13:58.540884+00', false, false, 12, 0, 0, 'command', '{"seq":12,"type":"renamed","account":"grendel","request":"7","pet":"shadow-cat","name":"Soot"}'),
	(66, 'absence', 'grendel', 13, 'absence', 6, '2026-12-26 07:13:58.540884+00', false, false, 13, 0, 0, 'command', '{"seq":13,"type":"command","account":"grendel","request":"7","command":"rename","rest":"Soot","consumed":true}'),
	(67, 'absence', 'grendel', 14, 'absence', 7, '2026-12-26 07:13:58.560834+00', false, false, 14, 0, 0, 'send_away', '{"seq":14,"type":"pet_left","account":"grendel","request":"a","pet":"shadow-cat","rounds":10}'),
	(68, 'absence', 'grendel', 15, 'absence', 7, '2026-12-26 07:13:58.560834+00', false, false, 15, 0, 0, 'send_away', '{"seq":15,"type":"room_message","account":"grendel","request":"a","text":"Soot darts into the shadows and disappears!","except":[]}');
INSERT INTO heel.migrations VALUES
	(1, '001_schema', '47a691d2610306de', '2026-12-26 07:13:54.422257+00');
INSERT INTO heel.objects VALUES
	('minis', 'item/4', NULL, '{"x": 0, "y": 0, "pet": "mini-loot-goblin", "item": 1000, "floor": 2, "format": 1, "object": 4}'),
	('taming', 'character/shepherd', 1, '{"npc": "shepherd", "owner": "shepherd", "format": 1}'),
	('taming', 'battle/3', NULL, '{"due": 105, "mode": "turn_based", "seed": [1197096224, 2510704591, 332248075], "sides": [[[0], ["1 cinderfoal 7 25 0 0 0 0 25 13 12 16 11 13 1 ember nip 35 cinder 25 pounce 20"]], [[0], ["0 burrpup 5 21 0 0 0 0 21 11 11 9 10 10 2 leaf beast nip 35 bramble 25 nettle 20", "0 burrpup 7 25 0 0 0 0 25 13 13 10 12 12 2 leaf beast nip 35 bramble 25 nettle 20"]]], "turns": 0, "format": 1, "number": 3, "choices": [[null], [null]], "players": ["ada", ""], "trainer": "shepherds-dogs"}');
INSERT INTO heel.queue OVERRIDING SYSTEM VALUE VALUES
	(1, 'osrs', '{"id": "gift", "type": "status", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-26 07:13:54.938773+00', 'osrs', 'osrs', NULL),
	(2, 'shop', '{"id": "gift", "type": "status", "account": "grendel"}', DEFAULT, DEFAULT, '2026-12-26 07:13:56.19582+00', 'shop', 'shop', NULL),
	(3, 'minis', '{"id": "gift", "type": "status", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-26 07:13:57.078094+00', 'minis', 'minis', NULL),
	(4, 'taming', '{"id": "gift", "type": "status", "account": "ada"}', DEFAULT, DEFAULT, '2026-12-26 07:13:57.829586+00', 'taming', 'taming', NULL),
	(5, 'absence', '{"id": "gift", "type": "status", "account": "grendel"}', DEFAULT, DEFAULT, '2026-12-26 07:13:58.622746+00', 'absence', 'absence', NULL);
INSERT INTO heel.requests VALUES
	(1, '2026-12-26 07:13:54.645051+00', '1', 'osrs'),
	(1, '2026-12-26 07:13:54.682688+00', '2', 'osrs'),
	(1, '2026-12-26 07:13:54.710094+00', '3', 'osrs'),
	(1, '2026-12-26 07:13:54.758429+00', '4', 'osrs'),
	(1, '2026-12-26 07:13:54.778944+00', '5', 'osrs'),
	(1, '2026-12-26 07:13:54.803483+00', '6', 'osrs'),
	(1, '2026-12-26 07:13:54.822828+00', '7', 'osrs'),
	(1, '2026-12-26 07:13:54.841151+00', '8', 'osrs'),
	(1, '2026-12-26 07:13:54.863861+00', 'a', 'osrs'),
	(1, '2026-12-26 07:13:54.863861+00', 'b', 'osrs'),
	(1, '2026-12-26 07:13:55.933499+00', '1', 'shop'),
	(1, '2026-12-26 07:13:55.933499+00', '2', 'shop'),
	(1, '2026-12-26 07:13:55.970454+00', '3', 'shop'),
	(1, '2026-12-26 07:13:56.001337+00', '4', 'shop'),
	(1, '2026-12-26 07:13:56.023456+00', '5', 'shop'),
	(1, '2026-12-26 07:13:56.023456+00', '6', 'shop'),
	(1, '2026-12-26 07:13:56.045422+00', '7', 'shop'),
	(1, '2026-12-26 07:13:56.075315+00', '8', 'shop'),
	(1, '2026-12-26 07:13:56.099462+00', '9', 'shop'),
	(1, '2026-12-26 07:13:56.119328+00', '10', 'shop'),
	(1, '2026-12-26 07:13:56.142836+00', 'a', 'shop'),
	(1, '2026-12-26 07:13:56.810585+00', '1', 'minis'),
	(1, '2026-12-26 07:13:56.83718+00', '2', 'minis'),
	(1, '2026-12-26 07:13:56.83718+00', '3', 'minis'),
	(1, '2026-12-26 07:13:56.862513+00', '4', 'minis'),
	(1, '2026-12-26 07:13:56.881032+00', '5', 'minis'),
	(1, '2026-12-26 07:13:56.896925+00', '6', 'minis'),
	(1, '2026-12-26 07:13:56.896925+00', '7', 'minis'),
	(1, '2026-12-26 07:13:56.953261+00', '8', 'minis'),
	(1, '2026-12-26 07:13:56.989135+00', '9', 'minis'),
	(1, '2026-12-26 07:13:57.009094+00', 'a', 'minis'),
	(1, '2026-12-26 07:13:57.684225+00', '1', 'taming'),
	(1, '2026-12-26 07:13:57.684225+00', '2', 'taming'),
	(1, '2026-12-26 07:13:57.722843+00', '3', 'taming'),
	(1, '2026-12-26 07:13:57.746498+00', '4', 'taming'),
	(1, '2026-12-26 07:13:57.766504+00', '5', 'taming'),
	(1, '2026-12-26 07:13:57.781693+00', 'a', 'taming'),
	(1, '2026-12-26 07:13:57.781693+00', 'b', 'taming'),
	(1, '2026-12-26 07:13:58.426702+00', '1', 'absence'),
	(1, '2026-12-26 07:13:58.426702+00', '2', 'absence'),
	(1, '2026-12-26 07:13:58.449296+00', '3', 'absence'),
	(1, '2026-12-26 07:13:58.47327+00', '4', 'absence'),
	(1, '2026-12-26 07:13:58.47327+00', '5', 'absence'),
	(1, '2026-12-26 07:13:58.47327+00', '6', 'absence'),
	(1, '2026-12-26 07:13:58.540884+00', '7', 'absence'),
	(1, '2026-12-26 07:13:58.560834+00', 'a', 'absence');
INSERT INTO heel.roll_counts VALUES
	('osrs', 'woodcutting/magic', 700, 2000, 2),
	('minis', 'enemy/skeleton', 100, 1, 0),
	('minis', 'jackpot/loot-goblin', 1, 2, 2);
INSERT INTO heel.runs VALUES
	('osrs', ''),
	('shop', ''),
	('minis', ''),
	('taming', ''),
	('absence', '');
INSERT INTO heel.timers VALUES
	('osrs', 3, 11, '', 'b', '{"format": 1, "source": "boss/kraken", "top_damager": "ada"}');
INSERT INTO heel.worlds VALUES
	('shop', 'shop', 'shop', '\xc0c90ea505429365d0d960cbcb0f643f60f3db1df5739163aed7787710b3e095', '00:01:00', '2026-12-26 07:13:56.144211+00', 9, '', 1, 9, '46b3e33351e4269ccb081a5b9af2ce2efe2039bb0964ba8527f506b08d55554a', 2, '{"seq":16,"type":"message","account":"grendel","request":"a","text":"Ember Hound: Its collar is always warm. It deals 10% of your base damage, as fire."}', '[]'),
	('taming', 'taming', 'taming', '\xc0af7efa478216a3c22c3e4bbdc6d79106d99890b9e0527f03d36607b6978fb8', '00:01:00', '2026-12-26 07:13:57.783189+00', 5, '', 1, 5, 'db694ebb11dc3b2e3378d5afb67e80a52e0886a640689b5d2eb7add4438c6066', 3, '{"seq":8,"type":"egg_laid","account":"ada","request":"a","pet":"burrpup","pet_id":3,"steps":20}
{"seq":9,"type":"battle_started","account":"ada","request":"b","battle":3,"side":0,"mode":"turn_based","format":1,"scene":{"name":"sheepfold","background":"heath-sky","midground":"drystone-wall","tint":"#ffd9a0","music":"duel","tint_opacity":0.2},"teams":[[{"pet":"cinderfoal","level":7,"hp":25,"sprite":"cinderfoal","seen_from":"behind","pet_id":1,"abilities":[["nip",35],["cinder",25],["pounce",20]]}],[{"pet":"burrpup","level":5,"hp":21,"sprite":"burrpup","seen_from":"front"},{"pet":"burrpup","level":7,"hp":25,"sprite":"burrpup","seen_from":"front"}]]}', '[]'),
	('osrs', 'osrs', 'osrs', '\x5934720949cf58d1b3fb026f0ba31ec8d0101f2bc090959bcafe5b68f6523f05', '00:01:00', '2026-12-26 07:13:54.870658+00', 10, '', 1, 10, 'afd2c6e6672aca652a5708f0eb6cf9e5d88a1d386346d04d48ca47eb83631eb4', 3, '{"seq":13,"type":"received","account":"ada","request":"a","pet":"heron","item":13320,"to":"backpack"}
{"seq":14,"type":"give_item","account":"ada","request":"a","item":13320,"durable":true}
{"seq":15,"type":"message","account":"ada","request":"a","text":"You feel something weird sneaking into your backpack."}', '[]'),
	('absence', 'absence', 'shop', '\xc27281e00fa3dc22566969242882d36a16210b87a3a7513e2f260551d5a84f5a', '00:01:00', '2026-12-26 07:13:58.566399+00', 7, '', 1, 7, '7a9d2ca15a32e3fc549b377ad649199e56e8a89a8a9c0188db12a65ea67fe524', 2, '{"seq":14,"type":"pet_left","account":"grendel","request":"a","pet":"shadow-cat","rounds":10}
{"seq":15,"type":"room_message","account":"grendel","request":"a","text":"Soot darts into the shadows and disappears!","except":[]}', '[{"id":2,"account":"grendel","pet":"shadow-cat","name":"Soot","targetable":false,"move":"despawn"}]'),
	('minis', 'minis', 'minis', '\xb4fb778487c23ac1dfa4c3556128ef13c83504d09cdf4201446b4ecc53730ba0', '00:01:00', '2026-12-26 07:13:57.01021+00', 11, '', 1, 11, '2f898c2523168f76c8cc875a575d907820f05d6bb3d6747d1253148c7d8cc933', 4, '{"seq":10,"type":"received","account":"ada","request":"a","pet":"mini-loot-goblin","item":1000,"to":"floor"}
{"seq":11,"type":"item_dropped","account":"ada","request":"a","object":4,"item":1000,"pet":"mini-loot-goblin","x":0,"y":0,"floor":2,"name":"Mini Loot Goblin","rarity":"legendary","beacon":"#ff9a1f","icon":"paw","expires":false,"evictable":false}', '[]');
SELECT pg_catalog.setval('heel.events_id_seq', 68, true);
SELECT pg_catalog.setval('heel.queue_number_seq', 5, true);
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
ALTER TABLE ONLY heel.timers
    ADD CONSTRAINT timers_pkey PRIMARY KEY (world, id);
ALTER TABLE ONLY heel.worlds
    ADD CONSTRAINT worlds_pkey PRIMARY KEY (name);
CREATE INDEX accounts_online ON heel.accounts USING btree (world) WHERE (world IS NOT NULL);
CREATE UNIQUE INDEX events_of_account ON heel.events USING btree (account, realm, seq) WHERE (seq > 0);
CREATE INDEX events_to_resend ON heel.events USING btree (account, realm, seq) WHERE (durable AND (NOT bounced));
CREATE INDEX queue_due ON heel.queue USING btree (due_in, number) WHERE (due_in IS NOT NULL);
CREATE INDEX queue_ids ON heel.queue USING btree (request_id, world) WHERE (request_id IS NOT NULL);
CREATE INDEX queue_waiting ON heel.queue USING btree (waits_for, realm) WHERE (waits_for IS NOT NULL);
CREATE INDEX queued_ids_by_age ON heel.queued_ids USING btree (at);
CREATE INDEX requests_by_age ON heel.requests USING btree (at);
ALTER TABLE ONLY heel.accounts
    ADD CONSTRAINT accounts_world_fkey FOREIGN KEY (world) REFERENCES heel.worlds(name);
ALTER TABLE ONLY heel.runs
    ADD CONSTRAINT runs_world_fkey FOREIGN KEY (world) REFERENCES heel.worlds(name);
ALTER TABLE ONLY heel.timers
    ADD CONSTRAINT timers_world_fkey FOREIGN KEY (world) REFERENCES heel.worlds(name);
