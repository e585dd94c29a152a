-- For how long, up to `at`, members have been unable to reach the bot.
ALTER TABLE heartbeat ADD COLUMN outage INTEGER NOT NULL DEFAULT 0;

-- So that a restored backup can tell which erasures it has missed.
CREATE TABLE erasures (
    at   INTEGER NOT NULL,
    hash TEXT    NOT NULL, -- of the user's id
    PRIMARY KEY (at, hash)
) STRICT, WITHOUT ROWID;

-- Lately made. A club that seems new after one may have had games that were lost.
CREATE TABLE restores (at INTEGER NOT NULL) STRICT;

CREATE TRIGGER lost_clubs_skip_numbers AFTER INSERT ON clubs WHEN EXISTS (SELECT 1 FROM restores)
BEGIN
    UPDATE clubs SET last_number = last_number + 1000 WHERE id = new.id;
END;
