-- The era that a world last ran under, which it keeps if its file names none. Releases 1.0 and 1.1 called the
-- classic world 2017-07-17, so their worlds are marked as ones for which that date still means classic.
ALTER TABLE heel.worlds ADD era text NOT NULL DEFAULT '';
UPDATE heel.worlds SET era = 'classic (1.x)' WHERE rules = 'osrs';

-- An erasure also has to find the events that were made while the account was offline.
CREATE INDEX events_while_offline ON heel.events (account, realm) WHERE seq = 0 AND account <> '';

-- The account's events up to this one are erased, and have yet to be deleted.
ALTER TABLE heel.accounts ADD erasing_through bigint;
CREATE INDEX accounts_being_erased ON heel.accounts (name, realm) WHERE erasing_through IS NOT NULL;
CREATE INDEX staff_erasures ON heel.staff_actions (number) WHERE action = 'erase';
