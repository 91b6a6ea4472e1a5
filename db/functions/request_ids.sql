-- The request ids that a run has used. Migration 007 explains the two tables.

-- The ids of each shape, with the last of that shape in any batch, which is '' if there is none. A shape is a length
-- and a number of leading digits, so that r9 and r10, or 99.10 and 100.1, are never compared.
CREATE OR REPLACE FUNCTION heel.ids_by_shape(the_world text, run bigint, given text[])
    RETURNS TABLE (shape integer, first_id text, last_id text, ids text[], batched_through text) LANGUAGE sql STABLE AS $$
    SELECT own.*, coalesce((SELECT last_id FROM heel.request_batches
                            WHERE world = the_world AND run_began = run AND shape = own.shape
                            ORDER BY last_id DESC LIMIT 1), '')
    FROM (SELECT 1000 * octet_length(id) + octet_length(ltrim(id, '0123456789')) AS shape,
                 min(id COLLATE "C"), max(id COLLATE "C"), array_agg(id)
          FROM unnest(given) AS id GROUP BY 1) AS own
$$;

-- Uses the ids up and returns none, or else changes nothing and returns those that were used before.
CREATE OR REPLACE FUNCTION heel.use_request_ids(the_world text, run bigint, given text[]) RETURNS text[]
    LANGUAGE plpgsql AS $$
DECLARE
    used text[] := '{}';
BEGIN
    IF (SELECT true FROM heel.requests WHERE world = the_world ORDER BY at DESC LIMIT 1) THEN
        used := ARRAY(SELECT asked FROM unnest(given) AS asked
                      WHERE (SELECT true FROM heel.requests WHERE id = asked AND world = the_world AND run_began = run));
    END IF;
    WITH by_shape AS MATERIALIZED (SELECT * FROM heel.ids_by_shape(the_world, run, given)),
    late AS MATERIALIZED (
        SELECT asked, asked = ANY((
            SELECT ids FROM heel.request_batches
            WHERE world = the_world AND run_began = run AND shape = own.shape AND last_id >= asked
            ORDER BY last_id LIMIT 1)::text[]) AS is_used
        FROM by_shape AS own, unnest(ids) AS asked
        WHERE first_id <= batched_through COLLATE "C" AND asked <= batched_through COLLATE "C"),
    verdict AS (SELECT used || ARRAY(SELECT asked FROM late WHERE is_used) AS all_used),
    singly AS (
        INSERT INTO heel.requests (world, run_began, id) SELECT the_world, run, asked FROM late WHERE (TABLE verdict) = '{}'),
    batched AS (
        INSERT INTO heel.request_batches (world, run_began, shape, last_id, ids)
        SELECT the_world, run, shape, last_id,
               CASE WHEN first_id > batched_through COLLATE "C" THEN ids
                    ELSE ARRAY(SELECT asked FROM unnest(ids) AS asked WHERE asked > batched_through COLLATE "C") END
        FROM by_shape WHERE last_id > batched_through COLLATE "C" AND (TABLE verdict) = '{}')
    SELECT all_used INTO used FROM verdict;
    RETURN used;
END
$$;
