-- An arena is a tournament that has a length. Its end is in `ends_at`.
ALTER TABLE tournaments ADD COLUMN minutes     INTEGER;
ALTER TABLE tournaments ADD COLUMN repeats     TEXT; -- JSON Repeat
ALTER TABLE tournaments ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE tournaments ADD COLUMN wave_at     INTEGER; -- when it is next paired and drawn
CREATE INDEX arenas_by_wave ON tournaments (wave_at) WHERE wave_at IS NOT NULL;

-- Since when an arena's entrant has wanted their next game. NULL while they want none.
ALTER TABLE entrants ADD COLUMN ready_at INTEGER;
