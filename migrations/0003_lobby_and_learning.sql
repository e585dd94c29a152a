ALTER TABLE challenges ADD COLUMN introduction TEXT NOT NULL DEFAULT '{}'; -- JSON Introduction
CREATE INDEX open_challenges ON challenges (server) WHERE fate IS NULL AND opponent IS NULL;

-- Members who want a game: once, or so many at all times.
CREATE TABLE waits (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member      INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    terms       TEXT    NOT NULL, -- JSON Terms
    keep        INTEGER NOT NULL, -- 0 for one game
    channel     INTEGER NOT NULL,
    since       INTEGER NOT NULL,
    expires_at  INTEGER, -- NULL if games are kept going
    is_paused   INTEGER NOT NULL DEFAULT FALSE,
    pinged_role INTEGER -- the role that its announcement pinged
) STRICT;
CREATE UNIQUE INDEX waits_by_member ON waits (member, keep > 0);
CREATE INDEX waits_by_server ON waits (server);
CREATE INDEX waits_by_expiry ON waits (expires_at) WHERE expires_at IS NOT NULL;

ALTER TABLE servers ADD COLUMN role_pinged_at INTEGER NOT NULL DEFAULT 0;

-- No event tells of a member leaving, so Discord is asked.
ALTER TABLE members ADD COLUMN left_at    INTEGER;
ALTER TABLE members ADD COLUMN checked_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX members_by_check ON members (checked_at) WHERE user IS NOT NULL AND left_at IS NULL;

-- With the variant too, a page of a member's games reads only the games that it shows.
DROP INDEX games_by_white;
DROP INDEX games_by_black;
CREATE INDEX games_by_white ON games (white, finish_order, black, winner, ending, terms ->> 'variant');
CREATE INDEX games_by_black ON games (black, finish_order, white, winner, ending, terms ->> 'variant');

-- A member's private lines and note for a game or an import.
CREATE TABLE notebooks (
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    notebook TEXT    NOT NULL, -- JSON Notebook
    PRIMARY KEY (member, number)
) STRICT;

CREATE TABLE learners (
    member   INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    progress TEXT    NOT NULL -- JSON Learner
) STRICT;

ALTER TABLE attempts ADD COLUMN is_hinted INTEGER NOT NULL DEFAULT FALSE;
