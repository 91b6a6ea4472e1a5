BEGIN;
-- Renaming takes no lock that a tick needs, and no one else sees it before the commit.
DO $$
BEGIN
    IF to_regnamespace('heel') IS NOT NULL THEN
        ALTER SCHEMA heel RENAME TO heel_replaced;
    END IF;
END
$$;
