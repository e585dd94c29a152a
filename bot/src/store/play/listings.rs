//! Pages of games, and searching for one. One that isn't listed is found only by a `reader` who plays in it.

use attangle_rules::Variant;
use sqlx::{query_as, query_scalar, types::Json};

use super::games::games;
use crate::{
    model::{ClubId, Game, GameFilter, MemberId},
    store::{Db, Result},
};

impl Db {
    /// Latest first.
    pub async fn finished_page(
        &mut self,
        member: MemberId,
        reader: MemberId,
        filter: GameFilter,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT id FROM (
                 SELECT id, finish_order FROM games WHERE white = +?1 AND finish_order > 0
                     AND (?2 IS NULL OR black = +?2) AND (?3 IS NULL OR terms ->> 'variant' = +?3)
                     AND (?6 IN (white, black) OR is_listed)
                 UNION ALL
                 SELECT id, finish_order FROM games WHERE black = +?1 AND finish_order > 0
                     AND (?2 IS NULL OR white = +?2) AND (?3 IS NULL OR terms ->> 'variant' = +?3)
                     AND (?6 IN (white, black) OR is_listed)
                 ORDER BY finish_order DESC LIMIT +?4 OFFSET +?5))
             ORDER BY finish_order DESC"
        );
        let games =
            games.bind(member).bind(filter.opponent).bind(filter.variant.map(Variant::name));
        Ok(games.bind(limit).bind(skip).bind(reader).fetch_all(self.sql()).await?)
    }

    /// Newest first.
    pub async fn running_page(
        &mut self,
        club: ClubId,
        reader: MemberId,
        filter: GameFilter,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT id FROM games INDEXED BY games_by_finish
                    WHERE club = +?1 AND finish_order IS NULL
                      AND (?2 IS NULL OR ?2 IN (white, black)) AND (?3 IS NULL OR ?3 IN (white, black))
                      AND (?4 IS NULL OR terms ->> 'variant' = +?4)
                      AND (?7 IN (white, black) OR is_listed)
                    ORDER BY id DESC LIMIT +?5 OFFSET +?6)
             ORDER BY id DESC"
        );
        let games = games.bind(club).bind(filter.member).bind(filter.opponent);
        let games = games.bind(filter.variant.map(Variant::name));
        Ok(games.bind(limit).bind(skip).bind(reader).fetch_all(self.sql()).await?)
    }

    /// The newest games of any of `these` against any of `those`, or with `None` against anyone.
    pub async fn games_between(
        &mut self,
        these: &[MemberId],
        those: Option<&[MemberId]>,
        reader: MemberId,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT id FROM (
                 SELECT games.id FROM json_each(?1) CROSS JOIN games ON white = value
                 WHERE (?2 IS NULL OR +black IN (SELECT value FROM json_each(?2)))
                   AND (?4 IN (white, black) OR is_listed)
                 UNION ALL
                 SELECT games.id FROM json_each(?1) CROSS JOIN games ON black = value
                 WHERE (?2 IS NULL OR +white IN (SELECT value FROM json_each(?2)))
                   AND (?4 IN (white, black) OR is_listed))
               ORDER BY id DESC LIMIT +?3)
             ORDER BY id DESC"
        );
        Ok(games
            .bind(Json(these))
            .bind(those.map(Json))
            .bind(limit)
            .bind(reader)
            .fetch_all(self.sql())
            .await?)
    }

    pub async fn latest_listed_games(&mut self, club: ClubId, limit: u32) -> Result<Vec<Game>> {
        let games = games!("club = +? AND is_listed ORDER BY number DESC LIMIT +?");
        Ok(games.bind(club).bind(limit).fetch_all(self.sql()).await?)
    }

    /// Those whose folded name is `part` or, if there are none, those that begin so and then any
    /// that hold it.
    pub async fn members_named(
        &mut self,
        club: ClubId,
        part: &str,
        limit: u32,
    ) -> Result<Vec<MemberId>> {
        let sql = "SELECT id, name_key = ?2 AS is_whole FROM members INDEXED BY members_by_name
                   WHERE club = +?1 AND instr(name_key, ?2)
                   ORDER BY is_whole DESC, instr(name_key, ?2) > 1, id LIMIT +?3";
        let found: Vec<(MemberId, bool)> =
            query_as(sql).bind(club).bind(part).bind(limit).fetch_all(self.sql()).await?;
        let has_whole = found.iter().any(|&(_, is_whole)| is_whole);
        Ok(found
            .into_iter()
            .filter(|&(_, is_whole)| is_whole == has_whole)
            .map(|(id, _)| id)
            .collect())
    }

    /// Whether the member has played another through to a result.
    pub async fn has_finished_a_game(&mut self, member: MemberId) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM games WHERE (white = +?1 AND black > 0 OR black = +?1 AND white > 0)
                       AND winner IS NOT NULL AND ending != 'walkover')";
        Ok(query_scalar(sql).bind(member).fetch_one(self.sql()).await?)
    }
}
