-- Every roll that a world has made, added up by source and by the rate that it was made at.
CREATE TABLE heel.roll_counts (
    world  text NOT NULL,
    source text NOT NULL,
    one_in bigint NOT NULL,
    rolls  bigint NOT NULL,
    drops  bigint NOT NULL,  -- lucky rolls, duplicates included
    PRIMARY KEY (world, source, one_in)
);
