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
