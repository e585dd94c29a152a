-- Each server is one club, which has the server's id.
ALTER TABLE servers RENAME TO clubs;
ALTER TABLE live_messages RENAME TO tracked_messages;
ALTER TABLE members RENAME COLUMN server TO club;
ALTER TABLE bars RENAME COLUMN server TO club;
ALTER TABLE challenges RENAME COLUMN server TO club;
ALTER TABLE seasons RENAME COLUMN server TO club;
ALTER TABLE tournaments RENAME COLUMN server TO club;
ALTER TABLE games RENAME COLUMN server TO club;
ALTER TABLE ladders RENAME COLUMN server TO club;
ALTER TABLE imports RENAME COLUMN server TO club;
ALTER TABLE reviews RENAME COLUMN server TO club;
ALTER TABLE jobs RENAME COLUMN server TO club;
ALTER TABLE tracked_messages RENAME COLUMN server TO club;
ALTER TABLE animations RENAME COLUMN server TO club;
ALTER TABLE waits RENAME COLUMN server TO club;
ALTER TABLE leagues RENAME COLUMN server TO club;
ALTER TABLE honours RENAME COLUMN server TO club;
ALTER TABLE champion_roles RENAME COLUMN server TO club;
ALTER TABLE role_holders RENAME COLUMN server TO club;
ALTER TABLE challenges RENAME COLUMN fate TO outcome; -- JSON ChallengeOutcome
ALTER TABLE tracked_messages RENAME COLUMN moment TO snapshot; -- JSON Snapshot

UPDATE tracked_messages SET subject = replace(subject, '"server":', '"club":'),
    snapshot = replace(replace(snapshot, '"troubles":', '"problems":'), '"told":', '"shown":');
UPDATE jobs SET task = replace(replace(task, '"server":', '"club":'), '"bulletin":', '"news":');

-- With these, looking for what is due reads nothing that isn't. It finds dates by itself.
CREATE INDEX clubs_by_puzzle ON clubs (puzzle_posted_day)
WHERE removed_at IS NULL AND settings ->> 'puzzle_channel' IS NOT NULL;
CREATE INDEX clubs_by_digest ON clubs (digest_week)
WHERE removed_at IS NULL AND settings ->> 'digest_channel' IS NOT NULL;
CREATE INDEX clubs_by_removal ON clubs (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX sign_ups_by_date ON tournaments (phase, starts_at, created_at);
CREATE INDEX tournaments_by_end ON tournaments (phase, ends_at);
DELETE FROM jobs WHERE task -> 'keep' IS NOT NULL;

-- Schema 1 deleted a closed challenge, and left a job to edit its message. Each becomes a tracked
-- message of a challenge numbered below zero, which is stored if it was accepted.
INSERT INTO challenges (id, club, challenger, terms, channel, expires_at, outcome)
SELECT -jobs.id, jobs.club, max(white, black), terms, task ->> '$.challenge_closed.poster[0]',
       1 << 62, json_object('accepted', games.id)
FROM jobs JOIN games ON games.id = task ->> '$.challenge_closed.game';
INSERT INTO tracked_messages (subject, message, channel, club)
SELECT json_object('challenge', -id), task ->> '$.challenge_closed.poster[1]',
       task ->> '$.challenge_closed.poster[0]', club
FROM jobs WHERE task -> 'challenge_closed' IS NOT NULL;
UPDATE jobs SET task = json_object('redraw', json_object('challenge', -id))
WHERE task -> 'challenge_closed' IS NOT NULL;

-- See bot/src/store/conversions.rs.
CREATE TABLE pending_conversions (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO pending_conversions VALUES ('queues'), ('event_names'), ('first_rulings');
