/// The names in `table` to suggest in server `?1` to someone who has typed the key `?2`.
macro_rules! names_to_suggest {
    ($table:literal) => {
        concat!(
            "SELECT name FROM ",
            $table,
            " WHERE id IN (
                 SELECT * FROM (SELECT id FROM ",
            $table,
            " WHERE club = +?1 ORDER BY id DESC LIMIT 100)
                 UNION ALL
                 SELECT * FROM (SELECT id FROM ",
            $table,
            " WHERE club = +?1
                                AND name_key BETWEEN ?2 AND ?2 || char(0x10ffff) LIMIT 25))
             GROUP BY name ORDER BY max(id) DESC"
        )
    };
}

mod arenas;
mod champion_roles;
mod digest;
mod honours;
mod leagues;
mod ratings;
mod results;
mod rulings;
mod seasons;
mod tournaments;

pub use digest::Climb;
pub use honours::HallOfFameEntry;
pub use ratings::{Table, WhoIsListed};
pub use results::{Career, Tally};

/// What a season, a tournament or a league is looked up by.
pub(super) fn name_key(name: &str) -> String {
    name.to_lowercase()
}
