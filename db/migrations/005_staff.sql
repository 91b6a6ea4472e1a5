-- Search by id and by display name. The bytes are a no-break space, which the game has in its names.
CREATE FUNCTION heel.fold(name text) RETURNS text LANGUAGE sql IMMUTABLE STRICT
AS $$ SELECT lower(translate(replace(name, E'\xC2\xA0', ''), ' _-', '') COLLATE "default") $$;
ALTER TABLE heel.accounts ADD display_name text;
CREATE INDEX accounts_by_folded_name ON heel.accounts ((heel.fold(name) COLLATE "C"));
CREATE INDEX accounts_by_folded_display_name ON heel.accounts ((heel.fold(display_name) COLLATE "C"))
    WHERE display_name IS NOT NULL;

-- heel.enqueue sets neither of these, so a game's role cannot pass for staff or for another role.
ALTER TABLE heel.queue ADD is_staff boolean NOT NULL DEFAULT false, ADD queued_by text;
ALTER TABLE heel.queue ALTER queued_by
    SET DEFAULT coalesce(nullif(current_setting('role'), 'none'), session_user::text);
CREATE INDEX queue_staff ON heel.queue (realm) WHERE is_staff;

ALTER TABLE heel.events
    ADD queued_by text,
    -- An erased account's event that its game may still have to be sent. No reader is shown it.
    ADD is_erased boolean NOT NULL DEFAULT false;

-- Every staff action, under the number of its row in the queue. It is never pruned.
CREATE TABLE heel.staff_actions (
    number     bigint PRIMARY KEY,
    realm      text COLLATE "C" NOT NULL,
    id         text COLLATE "C",
    at         timestamptz NOT NULL DEFAULT now(),
    action     text NOT NULL,
    account    text COLLATE "C" NOT NULL,
    pet        text,
    cancels    bigint,
    actor      text NOT NULL,
    reason     text NOT NULL,
    -- Null while its row waits, and if that was cancelled.
    settled_at timestamptz,
    code       text,
    refusal    text,
    UNIQUE (id, realm)
);
CREATE INDEX staff_actions_of_account ON heel.staff_actions (account, realm, number);

-- A role that was granted the older tables one by one gets the same rights on the new one as it has on heel.queue.
DO $$
DECLARE
    granted record;
BEGIN
    FOR granted IN
        SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role
        FROM pg_class, aclexplode(relacl) WHERE oid = 'heel.queue'::regclass
    LOOP
        EXECUTE format('GRANT %s ON heel.staff_actions TO %s', granted.privilege_type, granted.role);
    END LOOP;
END
$$;

-- The readers' views. A restore of the schema heel drops them, so heel calls this whenever it connects. They are
-- open to all, so that USAGE on their schema is the only right to grant, and outlasts such a restore.
CREATE FUNCTION heel.create_views() RETURNS void LANGUAGE plpgsql AS $$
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
