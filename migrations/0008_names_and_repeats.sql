-- A repeat keeps its first date, which for a stored one is the end that was announced.
UPDATE seasons SET repeats = json_array(repeats ->> 'period', repeats ->> 'zone', coalesce(
    -- A month that fell on its last day by chance, as 28 February does after 28 January, sets no rule.
    (SELECT ends_at FROM seasons AS earlier
     WHERE club = seasons.club AND id < seasons.id AND closed_at = seasons.opened_at
       AND seasons.repeats ->> 'period' = 'monthly'
       AND strftime('%d %H:%M', ends_at / 1000, 'unixepoch')
           = strftime('%d %H:%M', seasons.ends_at / 1000, 'unixepoch')),
    ends_at, opened_at), 0)
WHERE repeats IS NOT NULL;

-- The name as `fold` makes it, for searching.
ALTER TABLE members ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
CREATE INDEX members_by_name ON members (club, name_key);
INSERT INTO pending_conversions (name) VALUES ('member_names');
