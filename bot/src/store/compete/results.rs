//! Questions about many games' results, answered without loading the games.

use attangle_rules::Colour;
use sqlx::{Row, query, query_scalar, sqlite::SqliteRow};

use crate::{
    model::{ClubId, MemberId, RatedResult, SeasonId, Terms, Time},
    store::{Db, Result, rows},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

/// A member's decided games against other members, not counting walkovers, and their best
/// win against the computer, not counting rulings.
#[derive(Clone, Debug, Default)]
pub struct Career {
    /// As White, then as Black.
    pub by_colour: [Tally; 2],
    pub against_rival: Tally,
    /// The present run: positive for wins and negative for losses.
    pub streak: i32,
    /// Of the fixed levels. Level 0 follows the member.
    pub highest_level_beaten: Option<u8>,
}

impl Tally {
    fn count(&mut self, won: bool) {
        *if won { &mut self.wins } else { &mut self.losses } += 1;
    }
}

impl Db {
    pub async fn career(&mut self, member: MemberId, rival: MemberId) -> Result<Career> {
        // One row of JSON, because sqlx hands rows over one at a time and a veteran has thousands.
        let sql = "SELECT json_group_array(json_array(colour, winner = colour, opponent, level)) FROM (
                       SELECT finish_order, 0 AS colour, winner, black AS opponent,
                              iif(black = 0, terms ->> 'level', NULL) AS level
                       FROM games WHERE white = +?1 AND winner IS NOT NULL AND ending != 'walkover'
                         AND (black > 0 OR black = 0 AND ending != 'ruling')
                       UNION ALL
                       SELECT finish_order, 1, winner, white, iif(white = 0, terms ->> 'level', NULL)
                       FROM games WHERE black = +?1 AND winner IS NOT NULL AND ending != 'walkover'
                         AND (white > 0 OR white = 0 AND ending != 'ruling')
                       ORDER BY finish_order)";
        type Outcomes = sqlx::types::Json<Vec<(usize, u8, MemberId, Option<u8>)>>;
        let outcomes: Outcomes = query_scalar(sql).bind(member).fetch_one(self.sql()).await?;
        let mut career = Career::default();
        for (colour, won, opponent, level) in outcomes.0 {
            let won = won == 1;
            if level.is_some() {
                career.highest_level_beaten =
                    career.highest_level_beaten.max(level.filter(|&level| won && level > 0));
                continue;
            }
            career.by_colour[colour].count(won);
            if opponent == rival {
                career.against_rival.count(won);
            }
            career.streak = if won { career.streak.max(0) + 1 } else { career.streak.min(0) - 1 };
        }
        Ok(career)
    }

    /// Between two members, in the variant of `terms` and outside round-robins: by how many rated
    /// wins since `since` one leads the other, plus the rated games that they have running.
    pub async fn possible_lead(
        &mut self,
        [a, b]: [MemberId; 2],
        terms: Terms,
        since: Time,
    ) -> Result<u32> {
        let sql =
            "SELECT abs(coalesce(sum(iif(rated, iif((winner = 0) = (white = ?1), 1, -1), 0)), 0))
                        + coalesce(sum(finish_order IS NULL), 0)
                   FROM games INDEXED BY games_by_pair
                   WHERE min(white, black) = min(?1, ?2) AND max(white, black) = max(?1, ?2)
                     AND coalesce(finished_at, 9223372036854775807) >= ?4
                     AND (tournament IS NULL OR terms ->> 'pace' IN ('live', 'quick'))
                     AND terms ->> 'variant' = ?3 AND terms ->> 'unrated' IS NULL";
        let lead = query_scalar(sql).bind(a).bind(b).bind(terms.variant.name()).bind(since);
        Ok(lead.fetch_one(self.sql()).await?)
    }

    /// Up to `limit` rated results that finished after the one at `order`, in order.
    pub async fn rated_results(
        &mut self,
        club: ClubId,
        season: Option<SeasonId>,
        order: i64,
        limit: u32,
    ) -> Result<Vec<RatedResult>> {
        let sql = "SELECT finish_order, terms, white, black, winner, finished_at FROM games
                   WHERE club = +?1 AND finish_order > ?3 AND rated AND (?2 IS NULL OR season = +?2)
                   ORDER BY finish_order LIMIT +?4";
        let results = query(sql).bind(club).bind(season).bind(order).bind(limit);
        let results = results.try_map(|row: SqliteRow| {
            let mut players = [row.try_get("white")?, row.try_get("black")?];
            if rows::colour(&row, "winner")? == Some(Colour::Black) {
                players.reverse();
            }
            Ok(RatedResult {
                order: row.try_get("finish_order")?,
                variant: rows::json::<Terms>(&row, "terms")?.variant,
                players,
                at: row.try_get("finished_at")?,
            })
        });
        Ok(results.fetch_all(self.sql()).await?)
    }

    pub async fn game_count(&mut self, member: MemberId) -> Result<u32> {
        let count = query_scalar("SELECT count(*) FROM games WHERE white = +?1 OR black = +?1");
        Ok(count.bind(member).fetch_one(self.sql()).await?)
    }
}
