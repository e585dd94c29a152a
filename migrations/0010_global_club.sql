-- Where members of different servers meet. It has no server, and so no threads.
INSERT INTO clubs (id, reported_language, settings) VALUES (0, 'en', '{"threads":false}');

-- The last board that each person was shown privately in each channel.
CREATE TABLE focus (
    user    INTEGER NOT NULL, -- Discord's
    channel INTEGER NOT NULL,
    focus   TEXT    NOT NULL, -- JSON Focus
    PRIMARY KEY (user, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX focus_by_age ON focus (focus ->> 'at');
REPLACE INTO focus
SELECT user, focus ->> 'channel', json_object(
    'club', club, 'channel', focus ->> 'channel', 'shown_by', focus ->> 'shown_by',
    'board', json(iif(focus ->> 'game' IS NULL, '"picture"', json_object('game', focus ->> 'game'))),
    'at', coalesce((SELECT at FROM heartbeat), 0))
FROM members WHERE focus IS NOT NULL AND user IS NOT NULL ORDER BY focus ->> 'shown_by';
ALTER TABLE members DROP COLUMN focus;

-- Text that a command brought, while its answer asks for a tap.
CREATE TABLE drafts (
    interaction INTEGER PRIMARY KEY, -- Discord's
    user        INTEGER NOT NULL,
    text        TEXT    NOT NULL,
    at          INTEGER NOT NULL
) STRICT;
