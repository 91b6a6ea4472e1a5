-- Reading, acquiring and writing accounts.

-- `pending` is a list of world::Event: the durable events after `applied`, and the last few before those, which a
-- report may not include yet. `version` changes whenever the row does. The history's last seq counts too, because an
-- operator may have deleted or lowered the row and left the history.
CREATE OR REPLACE FUNCTION heel.read_accounts(the_realm text, names text[], applied bigint[])
    RETURNS TABLE (name text, online boolean, seq bigint, acknowledged bigint, follower bigint, state jsonb,
                   pending json, version text) LANGUAGE plpgsql AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    SELECT stored.name::text COLLATE "default", stored.world IS NOT NULL,
           greatest(stored.seq, (SELECT max(seq) FROM heel.events WHERE realm = the_realm AND account = stored.name AND seq > 0)),
           stored.acknowledged, stored.follower, stored.state,
           (SELECT coalesce(json_agg(json_build_object(
                'account', account, 'seq', seq, 'durable', true, 'cost', json_build_object('slots', cost_slots, 'coins', cost_coins),
                'rests_on', rests_on, 'json', body::text) ORDER BY seq), '[]')
            FROM ((SELECT * FROM heel.events
                   WHERE realm = the_realm AND account = stored.name AND durable AND NOT bounced AND seq > wanted.save_has)
                  UNION ALL
                  (SELECT * FROM heel.events
                   WHERE realm = the_realm AND account = stored.name AND durable AND NOT bounced
                     AND seq > stored.acknowledged AND seq <= wanted.save_has
                   ORDER BY seq DESC LIMIT @events_for_debits@)) AS durable_events),
           stored.version
    FROM unnest(names, applied) AS wanted (login, save_has),
         LATERAL (SELECT *, xmin::text AS version FROM heel.accounts WHERE realm = the_realm AND name = wanted.login LIMIT 1) AS stored;
END
$$;

-- Locks those that are offline, in this world, or in a world that has been silent for its lease. A row that is locked
-- belongs to a commit under way elsewhere, so it is skipped rather than waited for.
CREATE OR REPLACE FUNCTION heel.lock_free_accounts(the_world text, the_realm text, names text[])
    RETURNS TABLE (login text, version text) LANGUAGE plpgsql AS $$
DECLARE
    silent text[] := ARRAY(
        SELECT name FROM heel.worlds
        WHERE name <> the_world AND seen_at + lease < now()
          AND name = ANY(ARRAY(SELECT world FROM heel.accounts WHERE realm = the_realm AND name = ANY(names)))
        FOR SHARE SKIP LOCKED);
BEGIN
    RETURN QUERY
    SELECT name::text COLLATE "default", xmin::text FROM heel.accounts
    WHERE realm = the_realm AND name = ANY(names) AND coalesce(world = ANY(silent || the_world), true)
    FOR NO KEY UPDATE SKIP LOCKED;
END
$$;

-- Makes empty rows. Unlike a conflict, the subquery does not wait for a commit elsewhere that is writing the row.
CREATE OR REPLACE FUNCTION heel.add_accounts(the_realm text, names text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO heel.accounts (realm, name)
    SELECT the_realm, login FROM unnest(names) AS login
    WHERE (SELECT true FROM heel.accounts WHERE realm = the_realm AND name = login) IS NULL
    ON CONFLICT DO NOTHING;
END
$$;

-- Reads the accounts that may log in. Its locks end with the call, so the tick's commit checks each one's version.
CREATE OR REPLACE FUNCTION heel.acquire_accounts(the_world text, the_realm text, names text[], applied bigint[])
    RETURNS TABLE (name text, online boolean, seq bigint, acknowledged bigint, follower bigint, state jsonb,
                   pending json, version text, is_outdated boolean, waiting json) LANGUAGE plpgsql AS $$
#variable_conflict use_column
DECLARE
    free text[];
    free_applied bigint[];
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true), heel.add_accounts(the_realm, names);
    free := ARRAY(SELECT login FROM heel.lock_free_accounts(the_world, the_realm, names));
    SELECT array_agg(login ORDER BY login), array_agg(save_has ORDER BY login) INTO free, free_applied FROM (
        SELECT login, max(save_has) AS save_has
        FROM (SELECT * FROM unnest(names, applied) UNION ALL SELECT unnest(free), NULL) AS asked_or_free (login, save_has)
        GROUP BY login HAVING count(*) = 2) AS both_lists;
    RETURN QUERY
    SELECT account.name, online, seq, acknowledged, follower, state, pending, version,
           coalesce(free_applied[place] < (SELECT through FROM heel.pruned_accounts AS pruned
                                           WHERE realm = the_realm AND pruned.account = account.name), false),
           heel.queue_json(ARRAY(SELECT number FROM heel.queue WHERE realm = the_realm AND waits_for = account.name
                                 ORDER BY number + 0 LIMIT @waiting_rows_a_login@))
    FROM heel.read_accounts(the_realm, free, free_applied)
        WITH ORDINALITY AS account (name, online, seq, acknowledged, follower, state, pending, version, place);
END
$$;

-- A state of JSON null is one that has not changed. A world that loses an account by this is told at its next tick.
-- A row is found by its key and then by its address, which leaves the planner no slower way.
CREATE OR REPLACE FUNCTION heel.write_accounts(
    the_world text, the_realm text, names text[], online boolean[], followers bigint[], seqs bigint[],
    acknowledgements bigint[], states jsonb[], versions text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    logins text[] := ARRAY(SELECT name FROM unnest(names, versions) AS given (name, version) WHERE version <> '');
    written bigint;
BEGIN
    IF logins <> '{}' THEN
        PERFORM heel.require(NOT EXISTS (
            SELECT * FROM unnest(names, versions) AS given (name, version) WHERE version <> ''
            EXCEPT SELECT * FROM heel.lock_free_accounts(the_world, the_realm, logins)),
            'an account has changed since its login was read');
    END IF;
    WITH changed AS (
        SELECT given.*, old.*
        FROM unnest(names, online, followers, seqs, acknowledgements, states, versions)
            AS given (name, is_online, follower, seq, acknowledged, state, version),
        LATERAL (SELECT ctid AS address, world AS was_in FROM heel.accounts WHERE realm = the_realm AND name = given.name LIMIT 1) AS old
        WHERE was_in = the_world OR version <> ''),
    taken AS (
        INSERT INTO heel.evictions (world, account) SELECT was_in, name FROM changed WHERE was_in <> the_world
        ON CONFLICT DO NOTHING),
    -- These rows are apart because naming the state works out its generated columns again. A login always names it.
    counted AS (
        UPDATE heel.accounts SET world = CASE WHEN is_online THEN was_in END, follower = nullif(changed.follower, 0),
                                 seq = changed.seq
        FROM changed WHERE accounts.ctid = address AND changed.state = 'null' RETURNING 1),
    rewritten AS (
        UPDATE heel.accounts SET world = CASE WHEN is_online THEN the_world END, follower = nullif(changed.follower, 0),
            seq = changed.seq, acknowledged = changed.acknowledged, state = changed.state
        FROM changed WHERE accounts.ctid = address AND changed.state <> 'null' RETURNING 1)
    SELECT (SELECT count(*) FROM counted) + (SELECT count(*) FROM rewritten) INTO written;
    PERFORM heel.require(written = cardinality(names), 'an online account''s row was changed or deleted from outside');
END
$$;

-- A name that stays the same is left alone, as changing it touches an index.
CREATE OR REPLACE FUNCTION heel.write_display_names(the_realm text, names text[], display_names text[]) RETURNS void
    LANGUAGE plpgsql AS $$
BEGIN
    UPDATE heel.accounts SET display_name = given.display_name
    FROM unnest(names, display_names) AS given (name, display_name),
    LATERAL (SELECT ctid AS address FROM heel.accounts
             WHERE realm = the_realm AND name = given.name AND display_name IS DISTINCT FROM given.display_name LIMIT 1) AS old
    WHERE accounts.ctid = address;
END
$$;

-- Evicts those that the world no longer has, so that its tick can do without them. Returns the world's inbox.
CREATE OR REPLACE FUNCTION heel.evict_lost_accounts(the_world text, token text, the_clock bigint, the_realm text, names text[])
    RETURNS json LANGUAGE plpgsql AS $$
BEGIN
    PERFORM heel.lock_world(the_world, token, the_clock);
    INSERT INTO heel.evictions (world, account) SELECT the_world, given FROM unnest(names) AS given
    WHERE (SELECT world FROM heel.accounts WHERE realm = the_realm AND name = given) IS DISTINCT FROM the_world
    ON CONFLICT DO NOTHING;
    RETURN heel.inbox(the_world);
END
$$;
