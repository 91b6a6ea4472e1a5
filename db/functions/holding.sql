-- Holding a world. db/tick/world_lock.hpp has the rules.

-- Makes this transaction's commit wait for the disk, whatever the server's default is. As an attribute of a function,
-- the setting would be undone before the commit.
CREATE OR REPLACE FUNCTION heel.commit_durably() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
END
$$;

-- Which cluster this is, and how often it has failed over. No row if the server does not tell.
CREATE OR REPLACE FUNCTION heel.timeline() RETURNS TABLE (cluster text, timeline bigint) LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY SELECT system_identifier::text, ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::bigint
                 FROM pg_control_system();
EXCEPTION WHEN OTHERS THEN
    RETURN;
END
$$;

-- Takes the world if it is free, is held by a token that begins with `own`, or is still as it was when its holder was
-- given up for dead. Returns who has it afterwards.
CREATE OR REPLACE FUNCTION heel.take_world(
    the_world text, token text, own text, host text, pid bigint, dead_holder text, dead_heartbeat bigint)
    RETURNS TABLE (holder text, holder_host text, holder_pid bigint, heartbeat bigint) LANGUAGE plpgsql AS $$
#variable_conflict use_column
BEGIN
    PERFORM heel.commit_durably();
    UPDATE heel.worlds SET holder = token, holder_host = host, holder_pid = pid
    WHERE name = the_world
      AND (holder = '' OR starts_with(holder, own) OR (holder, heartbeat) = (dead_holder, dead_heartbeat))
      -- A process of release 1.x that is still running holds its world by this lock instead.
      AND pg_try_advisory_xact_lock(hashtextextended('heel world ' || the_world, 0));
    RETURN QUERY SELECT holder, holder_host, holder_pid, heartbeat FROM heel.worlds WHERE name = the_world;
END
$$;

-- Locks the world's row until the transaction ends, which also shows other worlds that this one is alive.
CREATE OR REPLACE FUNCTION heel.lock_world(the_world text, token text, the_clock bigint) RETURNS heel.worlds
    LANGUAGE plpgsql AS $$
DECLARE
    stored heel.worlds;
BEGIN
    SELECT holder, clock, is_rewound, rewound_runs, last_id, era
    INTO stored.holder, stored.clock, stored.is_rewound, stored.rewound_runs, stored.last_id, stored.era
    FROM heel.worlds WHERE name = the_world FOR NO KEY UPDATE;
    IF (stored.holder, stored.clock) IS DISTINCT FROM (token, the_clock) THEN
        RAISE 'the stored world is not as this process left it' USING ERRCODE = 'object_not_in_prerequisite_state';
    END IF;
    RETURN stored;
END
$$;

-- Between ticks. A heartbeat alone need not wait for the disk.
CREATE OR REPLACE FUNCTION heel.keep_alive(
    the_world text, token text, the_clock bigint, rewound boolean, runs_rewound jsonb, the_last_id bigint, the_era text)
    RETURNS json LANGUAGE plpgsql AS $$
DECLARE
    stored heel.worlds := heel.lock_world(the_world, token, the_clock);
BEGIN
    IF (stored.is_rewound, stored.rewound_runs, stored.last_id, stored.era) = (rewound, runs_rewound, the_last_id, the_era) THEN
        PERFORM set_config('synchronous_commit', 'off', true);
    ELSE
        PERFORM heel.commit_durably();
    END IF;
    UPDATE heel.worlds SET heartbeat = heartbeat + 1, is_rewound = rewound, rewound_runs = runs_rewound,
                           last_id = the_last_id, era = the_era
    WHERE name = the_world;
    RETURN heel.inbox(the_world);
END
$$;
