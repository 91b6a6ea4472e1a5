-- A roll at a fraction, by a formula or with a boost is counted under its N rounded to two digits, which bounds
-- the rows of a source. These sums keep what the rounding would lose.
ALTER TABLE heel.roll_counts
    ADD COLUMN deviation         double precision NOT NULL DEFAULT 0,  -- of chance - 1 / one_in, over the rolls
    ADD COLUMN squared_deviation double precision NOT NULL DEFAULT 0;
