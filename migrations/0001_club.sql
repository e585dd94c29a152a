-- Times are milliseconds since 1970. Columns marked JSON hold the type of that name in
-- bot/src/model. Ids that controls carry are AUTOINCREMENT, so that none is ever reused.

CREATE TABLE servers (
    id                INTEGER PRIMARY KEY, -- Discord's
    reported_language TEXT    NOT NULL,
    settings          TEXT    NOT NULL DEFAULT '{}', -- JSON ServerSettings
    last_number       INTEGER NOT NULL DEFAULT 0,
    last_finish_order INTEGER NOT NULL DEFAULT 0,
    puzzle_posted_day INTEGER NOT NULL DEFAULT 0,
    removed_at        INTEGER
) STRICT;

CREATE TABLE members (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      INTEGER REFERENCES servers ON DELETE CASCADE,
    user        INTEGER, -- Discord's; NULL once erased
    name        TEXT NOT NULL DEFAULT '',
    language    TEXT NOT NULL DEFAULT 'en',
    preferences TEXT NOT NULL DEFAULT '{}', -- JSON Preferences
    vacation    TEXT NOT NULL DEFAULT '{}', -- JSON Vacation
    UNIQUE (server, user)
) STRICT;
CREATE INDEX members_by_user ON members (user);

-- The computer.
INSERT INTO members (id) VALUES (0);

-- By user rather than member, so that a bar outlasts erasure.
CREATE TABLE bars (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    PRIMARY KEY (server, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    challenger INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    opponent   INTEGER, -- a user; NULL is open to anyone
    terms      TEXT    NOT NULL, -- JSON Terms
    colour     INTEGER, -- the challenger's: 0 White, 1 Black, NULL random
    channel    INTEGER NOT NULL,
    poster     TEXT    NOT NULL DEFAULT 'null', -- JSON Poster
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_challenger ON challenges (challenger);

CREATE TABLE seasons (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name      TEXT    NOT NULL,
    channel   INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    closed_at INTEGER
) STRICT;
CREATE INDEX seasons_by_server ON seasons (server);

CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    format     TEXT    NOT NULL, -- JSON Format
    place      TEXT    NOT NULL, -- JSON Place
    phase      TEXT    NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (server);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    member     INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    division   INTEGER NOT NULL DEFAULT 0,
    seed       INTEGER NOT NULL DEFAULT 0,
    withdrawn  INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (tournament, member)
) STRICT;
CREATE INDEX entrants_by_member ON entrants (member);

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    server       INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    white        INTEGER NOT NULL REFERENCES members,
    black        INTEGER NOT NULL REFERENCES members,
    terms        TEXT    NOT NULL, -- JSON Terms
    season       INTEGER REFERENCES seasons,
    tournament   INTEGER REFERENCES tournaments,
    started_at   INTEGER NOT NULL,

    moves        TEXT    NOT NULL DEFAULT '',
    revision     INTEGER NOT NULL DEFAULT 0,
    since        INTEGER NOT NULL,
    turn         TEXT    NOT NULL, -- JSON Turn
    alarm_at     INTEGER, -- the next reminder or deadline
    place        TEXT    NOT NULL, -- JSON Place
    thread       INTEGER, -- repeats part of place, for the index

    finish_order INTEGER, -- NULL while the game runs
    finished_at  INTEGER,
    ending       TEXT,
    winner       INTEGER, -- 0 White, 1 Black
    rated        INTEGER NOT NULL DEFAULT FALSE, -- whether the result is in the ratings
    reason       TEXT,
    UNIQUE (server, number)
) STRICT;
-- With these columns, a profile reads none of a veteran's games.
CREATE INDEX games_by_white ON games (white, finish_order, black, winner, ending);
CREATE INDEX games_by_black ON games (black, finish_order, white, winner, ending);
CREATE INDEX games_by_finish ON games (server, finish_order);
CREATE INDEX games_by_alarm ON games (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE INDEX games_by_thread ON games (thread) WHERE thread IS NOT NULL;
CREATE INDEX games_by_season ON games (season, finish_order) WHERE season IS NOT NULL;
CREATE INDEX games_by_tournament ON games (tournament, finish_order) WHERE tournament IS NOT NULL;

CREATE VIEW games_with_players AS
SELECT games.*,
       w.user AS white_user, w.name AS white_name, w.language AS white_language,
       w.preferences AS white_preferences, w.vacation AS white_vacation,
       b.user AS black_user, b.name AS black_name, b.language AS black_language,
       b.preferences AS black_preferences, b.vacation AS black_vacation
FROM games
CROSS JOIN members w ON w.id = games.white
CROSS JOIN members b ON b.id = games.black;

-- Ratings are derived from results. A ladder is rebuilt beside the live one, then swapped in.
CREATE TABLE ladders (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER REFERENCES seasons ON DELETE CASCADE, -- NULL is all time
    live   INTEGER NOT NULL
) STRICT;
CREATE INDEX ladders_by_server ON ladders (server, season);

CREATE TABLE ratings (
    ladder        INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    variant       TEXT    NOT NULL,
    member        INTEGER NOT NULL,
    rating        REAL    NOT NULL,
    deviation     REAL    NOT NULL,
    volatility    REAL    NOT NULL,
    peak          REAL    NOT NULL,
    wins          INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    last_played   INTEGER NOT NULL,
    only_opponent INTEGER,
    PRIMARY KEY (ladder, variant, member)
) STRICT, WITHOUT ROWID;
-- With these columns, a page of a leaderboard needs no sorting.
CREATE INDEX ratings_by_rank
ON ratings (ladder, variant, rating DESC, member, wins, losses, last_played, only_opponent);

CREATE TABLE rating_changes (
    ladder       INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    member       INTEGER NOT NULL,
    finish_order INTEGER NOT NULL,
    variant      TEXT    NOT NULL,
    at           INTEGER NOT NULL,
    before       REAL    NOT NULL,
    after        REAL    NOT NULL,
    PRIMARY KEY (ladder, member, finish_order)
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from the same count as the server's games
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    record TEXT    NOT NULL,
    PRIMARY KEY (server, number)
) STRICT;
CREATE INDEX imports_by_member ON imports (member, number);

CREATE TABLE reviews (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    review TEXT    NOT NULL, -- JSON Review
    PRIMARY KEY (server, number)
) STRICT;

CREATE TABLE studies (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    member     INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    parent     INTEGER,
    number     INTEGER NOT NULL,
    ply        INTEGER NOT NULL,
    tried      TEXT    NOT NULL,
    position   TEXT    NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX studies_by_member ON studies (member);

CREATE TABLE attempts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    puzzle   INTEGER NOT NULL,
    day      INTEGER, -- NULL is practice
    moves    TEXT    NOT NULL DEFAULT '',
    mistakes INTEGER NOT NULL DEFAULT 0,
    progress TEXT    NOT NULL DEFAULT 'open',
    streak   INTEGER NOT NULL DEFAULT 0, -- of daily puzzles, as of solving this one
    shown_at INTEGER NOT NULL, -- a typed answer goes to the one shown last
    UNIQUE (member, day)
) STRICT;

CREATE TABLE jobs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    lane     TEXT,
    task     TEXT    NOT NULL, -- JSON Task
    due_at   INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX jobs_by_due ON jobs (due_at);
CREATE INDEX jobs_by_lane ON jobs (lane);

-- Interactions that took effect lately, so that none does twice.
CREATE TABLE interactions (
    id INTEGER PRIMARY KEY, -- Discord's
    at INTEGER NOT NULL
) STRICT;

-- One row, which says until when the bot was last known to be reachable.
CREATE TABLE heartbeat (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    at   INTEGER NOT NULL
) STRICT;
