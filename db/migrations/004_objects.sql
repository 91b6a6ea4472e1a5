-- What belongs to a world and not to an account, such as an item on the floor or a battle.
CREATE TABLE heel.objects (
    world    text COLLATE "C" NOT NULL,
    id       text COLLATE "C" NOT NULL,
    follower bigint,
    state    jsonb NOT NULL,  -- the rule set's document
    PRIMARY KEY (world, id)
) WITH (fillfactor = 50, toast_tuple_target = 8160);  -- compressing a battle in every turn costs more than it saves

-- The rest is for the tick's speed. Room in a page lets a row be rewritten without touching an index.
ALTER TABLE heel.accounts SET (fillfactor = 60);
-- The last reply is rewritten in every tick, and compressing it cost more than writing it.
ALTER TABLE heel.worlds ALTER last_events SET STORAGE EXTERNAL, ALTER last_despawns SET STORAGE EXTERNAL;
-- The lists come sorted now, so this needs no query.
CREATE OR REPLACE FUNCTION heel.item_ids(list jsonb) RETURNS integer[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$ BEGIN RETURN coalesce(translate(list::text, '[]', '{}'), '{}')::integer[]; END $$;
