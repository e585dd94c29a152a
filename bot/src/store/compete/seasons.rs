use sqlx::{query, query_as, query_scalar};

use crate::{
    model::{ChannelId, Season, SeasonId, ServerId, Time},
    store::{Db, Result, Tx},
};

macro_rules! seasons {
    ($filter:literal) => {
        query_as(concat!(
            "SELECT seasons.*, ladders.id AS ladder FROM seasons
             JOIN ladders ON ladders.server = seasons.server AND season = seasons.id AND live WHERE ",
            $filter
        ))
    };
}

impl Db {
    pub async fn season(&mut self, id: SeasonId) -> Result<Option<Season>> {
        Ok(seasons!("seasons.id = ?").bind(id).fetch_optional(self.sql()).await?)
    }

    /// Newest first.
    pub async fn seasons(&mut self, server: ServerId) -> Result<Vec<Season>> {
        let seasons = seasons!("seasons.server = ? ORDER BY seasons.id DESC").bind(server);
        Ok(seasons.fetch_all(self.sql()).await?)
    }

    pub async fn open_season(&mut self, server: ServerId) -> Result<Option<Season>> {
        let season = seasons!("seasons.server = ? AND closed_at IS NULL").bind(server);
        Ok(season.fetch_optional(self.sql()).await?)
    }

    pub async fn running_games_in_season(&mut self, season: SeasonId) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE season = ? AND finish_order IS NULL";
        Ok(query_scalar(sql).bind(season).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_season(
        &mut self,
        server: ServerId,
        name: &str,
        channel: ChannelId,
        now: Time,
    ) -> Result<SeasonId> {
        let sql = "INSERT INTO seasons (server, name, channel, opened_at) VALUES (?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql).bind(server).bind(name).bind(channel).bind(now);
        let season = self.returning(add).await?;
        self.add_ladder(server, Some(season), true).await?;
        Ok(season)
    }

    pub async fn close_season(
        &mut self,
        id: SeasonId,
        channel: ChannelId,
        now: Time,
    ) -> Result<()> {
        let close = query("UPDATE seasons SET closed_at = ?, channel = ? WHERE id = ?");
        close.bind(now).bind(channel).bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
