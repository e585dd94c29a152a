use super::names::read_name;
use crate::{
    club::{Change, Club, Result, Visit, refusal, refuse},
    model::{Game, Post, Season, SeasonId, ServerId, Terms},
    words::{Arg, tidy},
};

impl Club {
    pub async fn start_season(&self, visit: &Visit, name: &str) -> Result<String> {
        visit.require_organiser()?;
        let name = read_name(name)?;
        let server = visit.server.id;
        let (mut change, _) = self.change_as_member(visit).await?;
        if let Some(season) = change.tx.open_season(server).await? {
            refuse!("season-already-open", name = Arg::theirs(season.name));
        } else if let Some(season) = change.tx.season_named(server, &name).await? {
            refuse!("name-taken", name = Arg::theirs(season.name));
        }
        let season = change.tx.add_season(server, &name, visit.notice_board(), change.now).await?;
        change.owe(server, Post::SeasonOpened { season }).await?;
        change.commit().await?;
        Ok(name)
    }

    pub async fn close_season(&self, visit: &Visit) -> Result<Season> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let season = change
            .tx
            .open_season(visit.server.id)
            .await?
            .ok_or_else(|| refusal!("season-none-open"))?;
        change.tx.close_season(season.id, visit.notice_board(), change.now).await?;
        change.owe(season.server, Post::Podium { season: season.id }).await?;
        change.commit().await?;
        Ok(season)
    }

    /// No name stands for all time.
    pub async fn season_named(&self, visit: &Visit, name: Option<&str>) -> Result<Option<Season>> {
        let Some(name) = name else { return Ok(None) };
        let season = self.read().await?.season_named(visit.server.id, &tidy(name)).await?;
        season.map(Some).ok_or_else(|| refusal!("season-unknown", name = Arg::theirs(name)))
    }
}

impl Change<'_> {
    /// The season that a game starting now on these terms counts for.
    pub(in crate::club) async fn season_for(
        &mut self,
        server: ServerId,
        terms: Terms,
    ) -> Result<Option<SeasonId>> {
        let season = self.tx.open_season(server).await?;
        Ok(season.filter(|_| terms.unrated.is_none()).map(|season| season.id))
    }

    /// A game can outlast its season. The podium is announced again once the last such has ended.
    pub(in crate::club) async fn report_to_season(&mut self, game: &Game) -> Result<()> {
        let Some(id) = self.closed_season_of(game).await? else { return Ok(()) };
        if self.tx.running_games_in_season(id).await? == 0 {
            self.owe(game.server, Post::Podium { season: id }).await?;
        }
        Ok(())
    }

    /// A podium that counted the game's result no longer holds.
    pub(super) async fn report_resumed_to_season(&mut self, game: &Game) -> Result<()> {
        let Some(season) = self.closed_season_of(game).await? else { return Ok(()) };
        self.owe(game.server, Post::Podium { season }).await
    }

    async fn closed_season_of(&mut self, game: &Game) -> Result<Option<SeasonId>> {
        let Some(id) = game.season else { return Ok(None) };
        Ok(self.tx.season(id).await?.and_then(|season| season.closed_at).map(|_| id))
    }
}
