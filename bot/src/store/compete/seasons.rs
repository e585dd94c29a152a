use sqlx::{query, query_as, query_scalar, types::Json};

use super::name_key;
use crate::{
    model::{ChannelId, ClubId, Repeat, Season, SeasonId, Time},
    store::{Db, Result, Tx},
};

macro_rules! seasons {
    ($filter:literal) => {
        query_as(concat!(
            "SELECT seasons.*, ladders.id AS ladder FROM seasons
             CROSS JOIN ladders ON ladders.club = seasons.club AND season = seasons.id AND live WHERE ",
            $filter
        ))
    };
}

impl Db {
    pub async fn season(&mut self, id: SeasonId) -> Result<Option<Season>> {
        Ok(seasons!("seasons.id = ?").bind(id).fetch_optional(self.sql()).await?)
    }

    /// All that there have been, newest first. Only a member's export may read so many.
    pub async fn seasons(&mut self, club: ClubId) -> Result<Vec<Season>> {
        let seasons = seasons!("seasons.club = ? ORDER BY seasons.id DESC").bind(club);
        Ok(seasons.fetch_all(self.sql()).await?)
    }

    pub async fn latest_season(&mut self, club: ClubId) -> Result<Option<Season>> {
        let season = seasons!("seasons.id = (SELECT max(id) FROM seasons WHERE club = +?)");
        Ok(season.bind(club).fetch_optional(self.sql()).await?)
    }

    pub async fn open_season(&mut self, club: ClubId) -> Result<Option<Season>> {
        Ok(self.latest_season(club).await?.filter(|season| season.closed_at.is_none()))
    }

    /// The season of this name, in any case.
    pub async fn season_named(&mut self, club: ClubId, name: &str) -> Result<Option<Season>> {
        let season = seasons!(
            "seasons.id = (SELECT min(id) FROM seasons WHERE club = +? AND name_key = +?)"
        );
        Ok(season.bind(club).bind(name_key(name)).fetch_optional(self.sql()).await?)
    }

    /// Names to suggest, newest first: the latest, and older ones that begin as `typed`.
    pub async fn season_names(&mut self, club: ClubId, typed: &str) -> Result<Vec<String>> {
        let names = query_scalar(names_to_suggest!("seasons")).bind(club).bind(name_key(typed));
        Ok(names.fetch_all(self.sql()).await?)
    }

    pub async fn running_games_in_season(&mut self, season: SeasonId) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE season = +? AND finish_order IS NULL";
        Ok(query_scalar(sql).bind(season).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_season(
        &mut self,
        club: ClubId,
        name: &str,
        channel: ChannelId,
        now: Time,
    ) -> Result<SeasonId> {
        let sql = "INSERT INTO seasons (club, name, name_key, channel, opened_at)
                   VALUES (?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql).bind(club).bind(name).bind(name_key(name));
        let add = add.bind(channel).bind(now);
        let season = self.returning(add).await?;
        self.add_ladder(club, Some(season), true).await?;
        Ok(season)
    }

    pub async fn set_season_end(
        &mut self,
        id: SeasonId,
        at: Option<Time>,
        repeat: Option<&Repeat>,
    ) -> Result<()> {
        let set = query("UPDATE seasons SET ends_at = ?, repeats = ? WHERE id = +?");
        set.bind(at).bind(repeat.map(Json)).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn close_season(
        &mut self,
        id: SeasonId,
        channel: ChannelId,
        now: Time,
    ) -> Result<()> {
        let sql = "UPDATE seasons SET closed_at = ?1, channel = ?2 WHERE id = +?3;
                   INSERT INTO unlisted SELECT ?3, id FROM members
                   WHERE club = (SELECT club FROM seasons WHERE id = +?3) 
                     AND (user IS NULL OR left_at IS NOT NULL)";
        query(sql).bind(now).bind(channel).bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
