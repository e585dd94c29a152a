-- An arena is a tournament that has a length. Its end is in `ends_at`.
ALTER TABLE tournaments ADD COLUMN minutes     INTEGER;
ALTER TABLE tournaments ADD COLUMN repeats     TEXT; -- JSON Repeat
ALTER TABLE tournaments ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE tournaments ADD COLUMN wave_at     INTEGER; -- when it is next paired and drawn
CREATE INDEX arenas_by_wave ON tournaments (wave_at) WHERE wave_at IS NOT NULL;

-- Since when an arena's entrant has wanted their next game. NULL while they want none.
ALTER TABLE entrants ADD COLUMN ready_at INTEGER;

-- An arena's games count as repeated wins, since two players could meet in one without end.
DROP INDEX games_by_pair;
CREATE INDEX games_by_pair
ON games (min(white, black), max(white, black), coalesce(finished_at, 9223372036854775807))
WHERE (tournament IS NULL OR terms ->> 'pace' IN ('live', 'quick')) AND terms ->> 'unrated' IS NULL;
