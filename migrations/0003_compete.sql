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
