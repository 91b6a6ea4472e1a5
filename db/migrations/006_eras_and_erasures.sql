-- The era that a world last ran under, which it keeps if its file names none. Releases 1.0 and 1.1 called the
-- classic world 2017-07-17, so their worlds are marked as ones for which that date still means classic.
ALTER TABLE heel.worlds ADD era text NOT NULL DEFAULT '';
UPDATE heel.worlds SET era = 'classic (1.x)' WHERE rules = 'osrs';

-- An erasure also has to find the events that were made while the account was offline, and other accounts' that name it.
CREATE INDEX events_about_others ON heel.events ((body ->> 'about')) WHERE body::text LIKE '%"about":%';
CREATE INDEX events_while_offline ON heel.events (account, realm) WHERE seq = 0 AND account <> '';

-- For an erasure: the account's events up to this one are hidden, and have yet to be deleted.
ALTER TABLE heel.staff_actions ADD erasing_through bigint;
CREATE INDEX unfinished_erasures ON heel.staff_actions (account, realm) WHERE erasing_through IS NOT NULL;
CREATE INDEX staff_erasures ON heel.staff_actions (number) WHERE action = 'erase';

-- Release 1.1.0 left an erased player's texts in those events, and left the pets' names until the next login.
DELETE FROM heel.events USING heel.staff_actions AS erasure
WHERE action = 'erase' AND (events.realm, events.account) = (erasure.realm, erasure.account) AND events.at <= erasure.at
  AND seq = 0 AND events.account <> '';
UPDATE heel.accounts SET state = jsonb_set(state, '{presence,names}', '[]', false) FROM heel.queue
WHERE is_staff AND request ->> 'action' = 'erase' AND (accounts.realm, name) = (queue.realm, request ->> 'account');
