CREATE TABLE leagues (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name          TEXT    NOT NULL,
    name_key      TEXT    NOT NULL,
    terms         TEXT    NOT NULL, -- JSON LeagueTerms, for the next edition
    channel       INTEGER NOT NULL,
    phase         TEXT    NOT NULL,
    concluded     INTEGER NOT NULL DEFAULT 0, -- the last edition whose end has been told
    next_at       INTEGER, -- when to try to begin the next edition
    waiting_since INTEGER  -- set while there are too few players
) STRICT;
CREATE INDEX leagues_by_name ON leagues (server, name_key);
CREATE INDEX leagues_by_date ON leagues (next_at) WHERE phase = 'active';

-- Rowids give the order of joining.
CREATE TABLE league_players (
    league   INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    division INTEGER, -- as the latest edition began; NULL for a newcomer
    placed   INTEGER, -- the division that an organiser chose for the next edition
    sits_out INTEGER, -- an edition's number
    whites   INTEGER NOT NULL DEFAULT 0, -- games as White, less games as Black
    UNIQUE (league, member)
) STRICT;
CREATE INDEX league_players_by_member ON league_players (member);

-- A league's edition is a tournament. No two can have one number.
ALTER TABLE tournaments ADD COLUMN league  INTEGER;
ALTER TABLE tournaments ADD COLUMN edition INTEGER;
ALTER TABLE tournaments ADD COLUMN promote INTEGER;
ALTER TABLE tournaments ADD COLUMN ends_at INTEGER;
CREATE UNIQUE INDEX editions ON tournaments (league, edition) WHERE league IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN starts_at INTEGER;
ALTER TABLE tournaments ADD COLUMN minimum   INTEGER NOT NULL DEFAULT 2;

ALTER TABLE seasons ADD COLUMN ends_at INTEGER;
ALTER TABLE seasons ADD COLUMN repeats TEXT; -- JSON Repeat
CREATE INDEX seasons_by_end ON seasons (ends_at) WHERE closed_at IS NULL;

-- Medals are worked out from results, and written again whenever an event's results change.
CREATE TABLE honours (
    kind     TEXT    NOT NULL, -- EventKind
    event    INTEGER NOT NULL, -- a tournament or a season
    variant  TEXT    NOT NULL,
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    server   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    league   INTEGER,
    name     TEXT    NOT NULL, -- the event's
    division INTEGER NOT NULL,
    medal    INTEGER NOT NULL, -- 0 is gold
    at       INTEGER NOT NULL,
    PRIMARY KEY (kind, event, variant, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX honours_by_member ON honours (member, at);
CREATE INDEX honours_by_server ON honours (server, at, member, division, medal);

-- Events that are over already have their honours too.
INSERT INTO jobs (server, priority, task, due_at, nonce)
SELECT server, 3, json_object('award', json_object('tournament', id)), 0, hex(randomblob(10))
FROM tournaments WHERE phase = 'finished';
INSERT INTO jobs (server, queue, priority, task, due_at, nonce, waits_for)
SELECT server, 'ratings ' || server, 3, json_object('award', json_object('season', id)), 0,
       hex(randomblob(10)), 'queue'
FROM seasons WHERE closed_at IS NOT NULL;
UPDATE jobs SET waits_for = ''
WHERE waits_for = 'queue' AND id = (SELECT min(id) FROM jobs other WHERE queue = jobs.queue);

-- Roles that pass from champion to champion.
CREATE TABLE champion_roles (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role   INTEGER NOT NULL,
    kind   TEXT    NOT NULL, -- EventKind
    league INTEGER,
    PRIMARY KEY (server, role)
) STRICT, WITHOUT ROWID;

-- Who was given one, since listing a role's holders takes a privileged intent. By user, so that
-- the role can still be taken from a member who has just been erased.
CREATE TABLE role_holders (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role   INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    PRIMARY KEY (server, role, user)
) STRICT, WITHOUT ROWID;

-- The last week that has had its digest, and the last result in it.
ALTER TABLE servers ADD COLUMN digest_week  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN digest_order INTEGER NOT NULL DEFAULT 0;

-- Leaderboards leave these out.
CREATE INDEX members_who_left ON members (server) WHERE left_at IS NOT NULL;
