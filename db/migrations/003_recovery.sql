-- What a world needs to notice and remember that its database has gone back.
ALTER TABLE heel.worlds
    ADD last_snapshots text NOT NULL DEFAULT '',  -- of the last reply
    ADD is_rewound     boolean NOT NULL DEFAULT false,  -- until a new run begins
    ADD rewound_runs   jsonb NOT NULL DEFAULT '[]',
    -- Its own settings, so that any world can prune for one that has stopped. Null until it has run with this schema.
    ADD keep_request_ids interval,
    ADD keep_queued_ids  interval;
ALTER TABLE heel.worlds ALTER last_snapshots SET STORAGE EXTERNAL;

DROP INDEX heel.requests_by_age, heel.queued_ids_by_age;
CREATE INDEX requests_by_age ON heel.requests (world, at);
CREATE INDEX queued_ids_by_age ON heel.queued_ids (world, at);

-- How far the pruning of messages has looked. The events that are stored already keep their full retention.
ALTER TABLE heel.pruned ADD messages_through bigint NOT NULL DEFAULT 0;
INSERT INTO heel.pruned (world, through, messages_through)
SELECT name, 0, coalesce((SELECT max(id) FROM heel.events WHERE world = name), 0) FROM heel.worlds
ON CONFLICT (world) DO UPDATE SET messages_through = excluded.messages_through;

-- The last durable event of an account that can no longer be replayed. A save from before it is too old.
CREATE TABLE heel.pruned_accounts (
    realm   text COLLATE "C" NOT NULL,
    account text COLLATE "C" NOT NULL,
    through bigint NOT NULL,
    PRIMARY KEY (account, realm)
);
INSERT INTO heel.pruned_accounts (realm, account, through)
SELECT * FROM (
    SELECT realm, name, least(acknowledged, (
        SELECT min(seq) - 1 FROM heel.events WHERE account = name AND realm = accounts.realm AND seq > 0)) AS through
    FROM heel.accounts) AS oldest
WHERE through > 0;

-- A role that was granted the older tables one by one gets the same rights on the new one as it has on heel.pruned.
DO $$
DECLARE
    granted record;
BEGIN
    FOR granted IN
        SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role
        FROM pg_class, aclexplode(relacl) WHERE oid = 'heel.pruned'::regclass
    LOOP
        EXECUTE format('GRANT %s ON heel.pruned_accounts TO %s', granted.privilege_type, granted.role);
    END LOOP;
END
$$;

-- Fails a tick's transaction from within, since its COMMIT is sent before any answer is read.
CREATE FUNCTION heel.require(condition boolean, message text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT condition THEN
        RAISE '%', message USING ERRCODE = 'serialization_failure';
    END IF;
END
$$;
