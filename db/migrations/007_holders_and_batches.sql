-- A world is held by a token in its row, which every commit checks. The holder raises the heartbeat while it lives.
ALTER TABLE heel.worlds
    ADD holder      text NOT NULL DEFAULT '',
    ADD holder_host text NOT NULL DEFAULT '',
    ADD holder_pid  bigint NOT NULL DEFAULT 0,
    ADD heartbeat   bigint NOT NULL DEFAULT 0;

-- A tick's request ids of one shape that sort after all the run's earlier ones, as a counter's do. The batches of one
-- shape never overlap, so one probe finds the only batch that can have an id. Other ids go to heel.requests.
CREATE TABLE heel.request_batches (
    run_began bigint NOT NULL,
    at        timestamptz NOT NULL DEFAULT now(),
    shape integer NOT NULL,
    last_id   text COLLATE "C" NOT NULL,
    world     text COLLATE "C" NOT NULL,
    ids       text[] NOT NULL,
    PRIMARY KEY (world, run_began, shape, last_id)
);
CREATE INDEX request_batches_by_age ON heel.request_batches (world, at);

-- A role that was granted the older tables one by one gets the same rights on the new one as it has on heel.requests.
DO $$
DECLARE
    granted record;
BEGIN
    FOR granted IN
        SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role
        FROM pg_class, aclexplode(relacl) WHERE oid = 'heel.requests'::regclass
    LOOP
        EXECUTE format('GRANT %s ON heel.request_batches TO %s', granted.privilege_type, granted.role);
    END LOOP;
END
$$;

-- db/functions has it from now on.
DROP FUNCTION heel.create_views();
