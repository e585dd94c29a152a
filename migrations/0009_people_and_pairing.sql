-- What holds for a Discord user in every club.
CREATE TABLE people (
    user           INTEGER PRIMARY KEY, -- Discord's
    language       TEXT NOT NULL DEFAULT 'en',
    preferences    TEXT NOT NULL DEFAULT '{}', -- JSON Preferences
    vacation       TEXT NOT NULL DEFAULT '{}', -- JSON Vacation
    direct_channel INTEGER, -- kept, as Discord refuses a bot that opens many
    learning       TEXT NOT NULL DEFAULT '{}' -- JSON Learner
) STRICT;

-- A choice in any server beats a default. Quiet hours come with the zone that they were set in.
INSERT INTO people (user, language, preferences, direct_channel)
SELECT user,
       (SELECT language FROM members WHERE user = m.user ORDER BY id DESC LIMIT 1),
       json_set(
           (SELECT preferences FROM members WHERE user = m.user
            ORDER BY preferences ->> 'quiet_hours' IS NULL, preferences ->> 'zone' IS NULL, id DESC LIMIT 1),
           '$.previews', json(iif(max(preferences ->> 'previews'), 'true', 'false')),
           '$.direct_messages', json(iif(max(preferences ->> 'direct_messages'), 'true', 'false')),
           '$.reminders', json(iif(min(preferences ->> 'reminders') IS FALSE, 'false', 'true')),
           '$.blocked', json((SELECT json_group_array(DISTINCT value)
                              FROM members, json_each(preferences, '$.blocked') WHERE user = m.user))),
       max(direct_channel)
FROM members m WHERE user IS NOT NULL GROUP BY user;

-- The vacation that ends last, with the most days that any server had counted in its year.
UPDATE people SET vacation = (
    SELECT json_set(vacation, '$.booked', (
        SELECT max(vacation ->> 'booked') FROM members
        WHERE user = m.user AND vacation ->> 'year' = m.vacation ->> 'year'))
    FROM members m WHERE user = people.user ORDER BY vacation ->> 'until' DESC LIMIT 1)
WHERE user IN (SELECT user FROM members WHERE vacation ->> 'until' > 0);

-- Every lesson passed, the best puzzle rating that was played for, and the strongest Match me.
UPDATE people SET learning = json_object(
    'lessons', json((SELECT json_group_array(DISTINCT value)
                     FROM members JOIN learners ON member = members.id, json_each(progress, '$.lessons')
                     WHERE user = people.user)),
    'puzzle_rating', coalesce((SELECT max(nullif(progress ->> 'puzzle_rating', 1000))
                               FROM members JOIN learners ON member = id WHERE user = people.user), 1000),
    'matcher', (SELECT progress ->> 'matcher' FROM members JOIN learners ON member = id
                WHERE user = people.user ORDER BY (progress ->> 'matcher') & 0xffff DESC LIMIT 1))
WHERE user IN (SELECT user FROM members JOIN learners ON member = id);
DROP TABLE learners;

-- This job puts a member's clocks, alarms and boards right.
DELETE FROM jobs WHERE task ->> '$.end_vacation.member' IN (
    SELECT id FROM members WHERE user IN (SELECT user FROM members GROUP BY user HAVING count(*) > 1));
INSERT INTO jobs (club, priority, task, due_at, nonce)
SELECT club, 3, json_object('end_vacation', json_object('member', id)), 0, hex(randomblob(10))
FROM members WHERE user IN (SELECT user FROM members GROUP BY user HAVING count(*) > 1);
INSERT OR IGNORE INTO pending_conversions VALUES ('queues');

DROP VIEW games_with_players;
ALTER TABLE members DROP COLUMN language;
ALTER TABLE members DROP COLUMN preferences;
ALTER TABLE members DROP COLUMN vacation;
ALTER TABLE members DROP COLUMN direct_channel;

-- The computer and erased members have no person.
CREATE VIEW members_with_people AS
SELECT members.*, coalesce(language, 'en') AS language,
       coalesce(preferences, '{}') AS preferences, coalesce(vacation, '{}') AS vacation
FROM members LEFT JOIN people ON people.user = members.user;

-- A game brings all that its messages show.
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
           WHERE ladder = (SELECT id FROM ladders WHERE club = games.club AND season IS NULL AND live)
             AND member IN (games.white, games.black) AND finish_order = games.finish_order
       ), '[]') AS rating_changes
FROM games
CROSS JOIN members_with_people w ON w.id = games.white
CROSS JOIN members_with_people b ON b.id = games.black;

DROP TRIGGER solvers_follow_attempts;
DROP TABLE solvers;
ALTER TABLE attempts RENAME TO old_attempts;

CREATE TABLE attempts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    user         INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    puzzle       INTEGER NOT NULL,
    day          INTEGER, -- NULL is practice
    moves        TEXT    NOT NULL DEFAULT '',
    mistakes     INTEGER NOT NULL DEFAULT 0,
    progress     TEXT    NOT NULL DEFAULT 'open',
    streak       INTEGER NOT NULL DEFAULT 0, -- of daily puzzles, as of solving this one
    shown_at     INTEGER NOT NULL, -- a typed answer goes to the one shown last
    last_mistake TEXT    NOT NULL DEFAULT '', -- the moves up to it, so that a repeat isn't counted
    is_hinted    INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (user, day)
) STRICT;
INSERT INTO sqlite_sequence SELECT 'attempts', seq FROM sqlite_sequence WHERE name = 'old_attempts';

-- Of one day's attempts in several servers, the best stays.
INSERT OR IGNORE INTO attempts
SELECT a.id, user, puzzle, day, moves, mistakes, progress, streak, shown_at, last_mistake, is_hinted
FROM old_attempts a JOIN members ON members.id = member WHERE user IS NOT NULL
ORDER BY streak = 0, progress != 'solved', progress = 'open', mistakes, a.id;
DROP TABLE old_attempts;

-- With these, no read of a person's puzzles grows with how many they have tried.
CREATE INDEX attempts_by_showing ON attempts (user, shown_at);
CREATE INDEX practice_by_puzzle ON attempts (user, puzzle) WHERE day IS NULL;
CREATE INDEX open_practice ON attempts (user) WHERE day IS NULL AND progress = 'open';

-- Days solved in different servers make one streak.
UPDATE attempts SET streak = joined.streak
FROM (
    SELECT id, row_number() OVER (PARTITION BY user, run ORDER BY day) AS streak
    FROM (SELECT id, user, day, day - row_number() OVER (PARTITION BY user ORDER BY day) AS run
          FROM attempts WHERE streak > 0)
) joined
WHERE attempts.id = joined.id AND attempts.streak != joined.streak;

-- Running totals of each person's daily attempts.
CREATE TABLE solvers (
    user        INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    solved      INTEGER NOT NULL DEFAULT 0,
    mistakes    INTEGER NOT NULL DEFAULT 0, -- in the solved ones
    streak      INTEGER NOT NULL DEFAULT 0, -- as of streak_day
    streak_day  INTEGER NOT NULL DEFAULT 0, -- the latest that was solved in time
    gave_up_day INTEGER NOT NULL DEFAULT 0  -- the latest
) STRICT;
INSERT INTO solvers (user, solved, mistakes, streak_day, gave_up_day)
SELECT user, sum(progress = 'solved'), sum(iif(progress = 'solved', mistakes, 0)),
       max(iif(streak > 0, day, 0)), max(iif(progress = 'given_up', day, 0))
FROM attempts WHERE day IS NOT NULL AND progress != 'open' GROUP BY user;
UPDATE solvers
SET streak = (SELECT streak FROM attempts WHERE user = solvers.user AND day = streak_day)
WHERE streak_day > 0;

ALTER TABLE studies DROP COLUMN parent;

-- What a member's aborts have left them owing.
ALTER TABLE members ADD COLUMN aborted_black_at INTEGER;
ALTER TABLE members ADD COLUMN rests_until      INTEGER;

-- Worked out whenever a wait is saved, so that a search reads only waits that could suit it.
ALTER TABLE waits ADD COLUMN is_short INTEGER NOT NULL DEFAULT TRUE; -- of a game
ALTER TABLE waits ADD COLUMN ready_at INTEGER; -- after any vacation or rest; NULL while paused
ALTER TABLE waits ADD COLUMN strength REAL    NOT NULL DEFAULT 1500; -- the member's rating
ALTER TABLE waits ADD COLUMN due_at   INTEGER; -- when pairing is next to look at it

UPDATE waits SET
    is_short = keep = 0 OR keep > (
        SELECT count(*) FROM games WHERE +tournament IS NULL AND (
            white = member AND finish_order IS NULL AND black != 0
            OR black = member AND finish_order IS NULL AND white != 0)),
    ready_at = iif(is_paused, NULL,
                   (SELECT coalesce(vacation ->> 'until', 0) FROM members_with_people WHERE id = member)),
    strength = coalesce((SELECT rating FROM ratings JOIN ladders ON ladders.id = ladder
                         WHERE ladders.club = waits.club AND season IS NULL AND live
                           AND variant = terms ->> 'variant' AND ratings.member = waits.member), 1500);
UPDATE waits SET due_at = max(ready_at, since) WHERE is_short;

CREATE INDEX waits_by_length ON waits (club, is_short, since, ready_at, expires_at, member)
WHERE ready_at IS NOT NULL;
CREATE INDEX waits_by_terms ON waits (club, is_short, terms ->> 'variant', terms ->> 'pace', since)
WHERE ready_at IS NOT NULL;
CREATE INDEX waits_by_strength ON waits (club, is_short, terms ->> 'variant', terms ->> 'pace', strength)
WHERE ready_at IS NOT NULL;
CREATE INDEX waits_by_due ON waits (club, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX open_challenges_by_terms ON challenges (club, terms ->> 'variant', terms ->> 'pace', terms ->> 'unrated')
WHERE outcome IS NULL AND opponent IS NULL AND colour IS NULL;
