DO $$
DECLARE
    known text[] := '{@checksums@}';
BEGIN
    IF (SELECT count(*) FROM heel.migrations) > cardinality(known) THEN
        RAISE 'the backup is from a newer heel';
    ELSIF EXISTS (SELECT FROM heel.migrations WHERE checksum IS DISTINCT FROM known[number]) THEN
        RAISE 'the backup has a migration that is not this heel''s';
    END IF;
END
$$;

-- The owners and grants of the schema that is replaced stay as they are.
DO $$
DECLARE
    worlds_owner oid := (SELECT relowner FROM pg_class WHERE oid = to_regclass('heel_replaced.worlds'));
    object record;
    granted record;
BEGIN
    IF to_regnamespace('heel_replaced') IS NULL THEN
        RETURN;
    END IF;
    FOR object IN
        SELECT 'SCHEMA heel' AS name, nspowner AS owner, nspacl AS rights FROM pg_namespace WHERE nspname = 'heel_replaced'
        UNION ALL
        SELECT 'TABLE ' || new.oid::regclass, coalesce(old.relowner, worlds_owner), old.relacl
        FROM pg_class AS new LEFT JOIN pg_class AS old
            ON old.relnamespace = 'heel_replaced'::regnamespace AND old.relname = new.relname
        WHERE new.relnamespace = 'heel'::regnamespace AND new.relkind = 'r'
        UNION ALL
        SELECT 'FUNCTION ' || new.oid::regprocedure, coalesce(old.proowner, worlds_owner), old.proacl
        FROM pg_proc AS new LEFT JOIN pg_proc AS old
            ON old.pronamespace = 'heel_replaced'::regnamespace AND old.proname = new.proname
        WHERE new.pronamespace = 'heel'::regnamespace
    LOOP
        IF object.owner IS NOT NULL THEN
            EXECUTE format('ALTER %s OWNER TO %s', object.name, object.owner::regrole);
        END IF;
        IF object.rights IS NOT NULL THEN
            EXECUTE format('REVOKE ALL ON %s FROM PUBLIC', object.name);
        END IF;
        FOR granted IN SELECT * FROM aclexplode(object.rights) LOOP
            EXECUTE format('GRANT %s ON %s TO %s', granted.privilege_type, object.name,
                           CASE granted.grantee WHEN 0 THEN 'PUBLIC' ELSE granted.grantee::regrole::text END);
        END LOOP;
    END LOOP;
END
$$;

DO $$
DECLARE
    restored regclass;
BEGIN
    FOR restored IN SELECT oid FROM pg_class WHERE relnamespace = 'heel'::regnamespace AND relkind = 'r' LOOP
        EXECUTE format('ANALYZE %s', restored);
    END LOOP;
END
$$;

-- Each world stays with the process that holds it now. A schema of release 1.x has no holders.
DO $$
BEGIN
    UPDATE heel.worlds SET holder = '';
    BEGIN
        UPDATE heel.worlds SET holder = old.holder, holder_host = old.holder_host, holder_pid = old.holder_pid
        FROM heel_replaced.worlds AS old WHERE old.name = worlds.name;
    EXCEPTION WHEN undefined_table OR undefined_column THEN NULL;
    END;
EXCEPTION WHEN undefined_column THEN NULL;
END
$$;

-- Ticks queue up behind a drop that waits for a reader, so it gives way and tries again.
SET LOCAL lock_timeout = '200ms';
DO $$
BEGIN
    LOOP
        BEGIN
            DROP SCHEMA IF EXISTS heel_replaced CASCADE;
            EXIT;
        EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
            PERFORM pg_sleep(0.5);
        END;
    END LOOP;
END
$$;

SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';
COMMIT;
