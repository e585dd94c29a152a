-- The crowd, which plays as a member does.
INSERT INTO members (id) VALUES (-2);
CREATE INDEX crowd_games ON games (club, finish_order) WHERE min(white, black) = -2;
CREATE INDEX clubs_by_crowd_game ON clubs (settings ->> '$.weekly_crowd.next')
WHERE removed_at IS NULL AND settings ->> '$.weekly_crowd.next' IS NOT NULL;

CREATE TABLE votes (
    id     INTEGER PRIMARY KEY, -- the order of voting, in which a changed vote is a new one
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply    INTEGER NOT NULL,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    move   TEXT    NOT NULL,
    UNIQUE (game, ply, member)
) STRICT;
CREATE INDEX votes_by_member ON votes (member);

-- The game that a wait last led to, which its announcement then shows. The wait may have gone.
CREATE TABLE served_waits (
    wait INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
) STRICT;
CREATE INDEX served_waits_by_game ON served_waits (game);

-- Whether anyone in the club may find the game: it is neither on a private board nor in a chat.
ALTER TABLE games ADD COLUMN is_listed INTEGER
AS (iif(place ->> 'current' = 0, terms ->> 'level' IS NULL, club != 0));

-- Positions that members have opened a private board on. Its number is its id, negated.
CREATE TABLE free_boards (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    member    INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    start     TEXT    NOT NULL,
    opened_at INTEGER NOT NULL,
    UNIQUE (member, start)
) STRICT;

-- Ping me, in a server with no lobby role. It is NULL for those who haven't asked, and else their last ping.
ALTER TABLE members ADD COLUMN lobby_pinged_at INTEGER;
CREATE INDEX members_by_lobby_ping ON members (club, lobby_pinged_at) WHERE lobby_pinged_at IS NOT NULL;
ALTER TABLE waits ADD COLUMN pinged_members TEXT NOT NULL DEFAULT '[]';

-- Whether an arena is the club's own weekly one.
ALTER TABLE tournaments ADD COLUMN follows_settings INTEGER NOT NULL DEFAULT FALSE;
