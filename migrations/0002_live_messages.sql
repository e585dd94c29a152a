-- Public messages that are kept true.
CREATE TABLE live_messages (
    subject     TEXT    NOT NULL, -- JSON Subject
    message     INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    server      INTEGER NOT NULL, -- not a foreign key, whose index every move would pay for
    fingerprint INTEGER,
    moment      TEXT, -- JSON Moment
    PRIMARY KEY (subject, message)
) STRICT, WITHOUT ROWID;

INSERT INTO live_messages (subject, message, channel, server)
SELECT json_object('challenge', id), poster ->> 1, poster ->> 0, server
FROM challenges WHERE poster != 'null'
UNION ALL
SELECT json_object('sign_up', id), place ->> '$.poster[1]', place ->> '$.poster[0]', server
FROM tournaments WHERE place ->> '$.poster' IS NOT NULL;

ALTER TABLE challenges DROP COLUMN poster;
ALTER TABLE challenges ADD COLUMN fate TEXT; -- JSON Fate; NULL until it is closed
ALTER TABLE challenges ADD COLUMN rematch_of INTEGER; -- a game
DROP INDEX challenges_by_challenger;
CREATE INDEX challenges_by_challenger ON challenges (challenger, fate);
CREATE INDEX challenges_by_opponent ON challenges (opponent, fate);
CREATE INDEX challenges_by_expiry ON challenges (fate IS NULL, expires_at);

-- With these, finding the next job reads no job that can't run.
DROP INDEX jobs_by_due;
DROP INDEX jobs_by_lane;
ALTER TABLE jobs RENAME COLUMN lane TO queue;
ALTER TABLE jobs ADD COLUMN priority  INTEGER NOT NULL DEFAULT 0; -- Priority
ALTER TABLE jobs ADD COLUMN nonce     TEXT    NOT NULL DEFAULT '';
-- '' if it may run when due, 'queue' behind another job, or else the rate limit that it waits for.
ALTER TABLE jobs ADD COLUMN waits_for TEXT    NOT NULL DEFAULT '';
CREATE INDEX jobs_by_queue ON jobs (queue);
CREATE INDEX jobs_by_readiness ON jobs (waits_for, priority, due_at);

UPDATE jobs SET
    nonce = 'job' || id,
    priority = iif(task = '"purge"' OR coalesce(task -> 'think', task -> 'recompute') NOTNULL, 3, 0),
    waits_for = iif(id > (SELECT min(id) FROM jobs other WHERE queue = jobs.queue), 'queue', '');

CREATE TRIGGER jobs_move_up AFTER DELETE ON jobs BEGIN
    UPDATE jobs SET waits_for = ''
    WHERE id = (SELECT min(id) FROM jobs WHERE queue = old.queue) AND +waits_for = 'queue';
END;

ALTER TABLE games ADD COLUMN rematch INTEGER; -- a game

-- A game brings all that its messages show.
DROP VIEW games_with_players;
CREATE VIEW games_with_players AS
SELECT games.*,
       w.user AS white_user, w.name AS white_name, w.language AS white_language,
       w.preferences AS white_preferences, w.vacation AS white_vacation,
       b.user AS black_user, b.name AS black_name, b.language AS black_language,
       b.preferences AS black_preferences, b.vacation AS black_vacation,
       (SELECT name FROM seasons WHERE id = games.season) AS season_name,
       (SELECT name FROM tournaments WHERE id = games.tournament) AS tournament_name,
       iif(rated, (
           SELECT json_group_array(json_object('member', member, 'before', before, 'after', after))
           FROM rating_changes
           WHERE ladder = (SELECT id FROM ladders WHERE server = games.server AND season IS NULL AND live)
             AND member IN (games.white, games.black) AND finish_order = games.finish_order
       ), '[]') AS rating_changes
FROM games
CROSS JOIN members w ON w.id = games.white
CROSS JOIN members b ON b.id = games.black;

-- Discord refuses a bot that opens many of these.
ALTER TABLE members ADD COLUMN direct_channel INTEGER;
ALTER TABLE members ADD COLUMN focus TEXT; -- JSON Focus
