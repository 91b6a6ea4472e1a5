-- heel.enqueue refuses a request once 1,000,000 rows are due in its world or wait for a login to its realm.
CREATE OR REPLACE FUNCTION heel.enqueue(world text, request jsonb) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp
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
