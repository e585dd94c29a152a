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

-- What a ladder ranks by, as it is shown: the rating, or in a season that less twice the deviation.
ALTER TABLE ratings ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET score = round(rating)
    - iif((SELECT season FROM ladders WHERE id = ladder) IS NULL, 0, 2 * round(deviation));
-- With these columns, a page of a leaderboard needs no sorting.
DROP INDEX ratings_by_rank;
CREATE INDEX ratings_by_rank
ON ratings (ladder, variant, score DESC, member, wins, losses, last_played, only_opponent);
CREATE INDEX ladders_retired ON ladders (server) WHERE NOT live;

-- Who had been erased when a season closed. Anyone erased later keeps their place in it.
CREATE TABLE unlisted (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    member INTEGER NOT NULL,
    PRIMARY KEY (season, member)
) STRICT, WITHOUT ROWID;
INSERT INTO unlisted
SELECT seasons.id, members.id FROM seasons JOIN members USING (server)
WHERE closed_at IS NOT NULL AND user IS NULL;

-- The name in lower case. SQLite can fold only ASCII, so other names from before have NULL.
ALTER TABLE seasons ADD COLUMN name_key TEXT;
ALTER TABLE tournaments ADD COLUMN name_key TEXT;
UPDATE seasons SET name_key = lower(name) WHERE name NOT GLOB '*[^ -~]*';
UPDATE tournaments SET name_key = lower(name) WHERE name NOT GLOB '*[^ -~]*';
CREATE INDEX seasons_by_name ON seasons (server, name_key);
CREATE INDEX tournaments_by_name ON tournaments (server, name_key);
CREATE INDEX tournaments_by_phase ON tournaments (phase, server);
CREATE INDEX tournaments_by_thread ON tournaments (server, place ->> '$.thread.open');

-- Why it was cancelled: in an organiser's words, or because nobody started it.
ALTER TABLE tournaments ADD COLUMN reason TEXT;
ALTER TABLE tournaments ADD COLUMN has_lapsed INTEGER NOT NULL DEFAULT FALSE;

CREATE INDEX games_by_entrant ON games (tournament, white) WHERE tournament IS NOT NULL;
-- For the rule on repeated wins. A running game sorts after every finished one.
CREATE INDEX games_by_pair
ON games (min(white, black), max(white, black), coalesce(finished_at, 9223372036854775807))
WHERE tournament IS NULL AND terms ->> 'unrated' IS NULL;

-- A game as it stood before each ruling that has not been lifted.
CREATE TABLE rulings (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    turn     TEXT    NOT NULL, -- JSON Turn, with the clock stopped
    ending   TEXT, -- NULL if it was running
    winner   INTEGER,
    reason   TEXT,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- The revisions at which a ruling was lifted, so that a second tap is known for one.
CREATE TABLE lifts (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- Who gave up no game has not withdrawn.
UPDATE entrants SET withdrawn = FALSE WHERE withdrawn AND NOT EXISTS (
    SELECT 1 FROM games
    WHERE tournament = entrants.tournament AND member IN (white, black)
      AND (ending IN ('ruling', 'void')
           OR ending IN ('resignation', 'walkover') AND member = iif(winner = 0, black, white)));

-- The sign-ups of finished tournaments still say that the games have begun.
INSERT INTO jobs (server, queue, priority, task, due_at, nonce)
SELECT server, 'redraw SignUp(TournamentId(' || id || '))', 2,
       json_object('redraw', json_object('sign_up', id)), 0, hex(randomblob(10))
FROM tournaments WHERE phase = 'finished';

-- With these, no read of a member's puzzles grows with how many they have tried.
CREATE INDEX attempts_by_showing ON attempts (member, shown_at);
CREATE INDEX practice_by_puzzle ON attempts (member, puzzle) WHERE day IS NULL;
CREATE INDEX open_practice ON attempts (member) WHERE day IS NULL AND progress = 'open';

-- The moves up to and including the last wrong one, so that a repeat of it isn't counted.
ALTER TABLE attempts ADD COLUMN last_mistake TEXT NOT NULL DEFAULT '';

-- Schema 1 stored too short a streak where two days were solved out of order.
UPDATE attempts SET streak = mended.streak
FROM (
    SELECT id, row_number() OVER (PARTITION BY member, run ORDER BY day) AS streak
    FROM (SELECT id, member, day, day - row_number() OVER (PARTITION BY member ORDER BY day) AS run
          FROM attempts WHERE streak > 0)
) mended
WHERE attempts.id = mended.id AND attempts.streak != mended.streak;

-- Running totals of each member's daily attempts.
CREATE TABLE solvers (
    member      INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    solved      INTEGER NOT NULL DEFAULT 0,
    mistakes    INTEGER NOT NULL DEFAULT 0, -- in the solved ones
    streak      INTEGER NOT NULL DEFAULT 0, -- as of streak_day
    streak_day  INTEGER NOT NULL DEFAULT 0, -- the latest that was solved in time
    gave_up_day INTEGER NOT NULL DEFAULT 0  -- the latest
) STRICT;

INSERT INTO solvers (member, solved, mistakes, streak_day, gave_up_day)
SELECT member, sum(progress = 'solved'), sum(iif(progress = 'solved', mistakes, 0)),
       max(iif(streak > 0, day, 0)), max(iif(progress = 'given_up', day, 0))
FROM attempts WHERE day IS NOT NULL AND progress != 'open' GROUP BY member;
UPDATE solvers
SET streak = (SELECT streak FROM attempts WHERE member = solvers.member AND day = streak_day)
WHERE streak_day > 0;

-- Attempts are only ever deleted all together, when their member is erased.
CREATE TRIGGER solvers_follow_attempts AFTER DELETE ON attempts BEGIN
    DELETE FROM solvers WHERE member = old.member;
END;

ALTER TABLE imports ADD COLUMN imported_at INTEGER NOT NULL DEFAULT 0;

-- Games that were posted as GIFs lately, so that a second tap posts nothing.
CREATE TABLE animations (
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    stage     TEXT    NOT NULL, -- differs once the game has moved on or ended
    posted_at INTEGER NOT NULL,
    PRIMARY KEY (server, number, channel)
) STRICT, WITHOUT ROWID;

CREATE INDEX pings_by_member ON jobs (task ->> '$.ping.member')
WHERE task ->> '$.ping.member' IS NOT NULL;
