use super::{Change, Club, Result, Visit, refusal, refuse};
use crate::{
    model::{Game, Season, SeasonId, ServerId, Task, Terms},
    words::{Arg, tidy},
};

/// A name that an organiser typed, on one line.
pub(super) fn read_name(text: &str) -> Result<String> {
    let name = tidy(text);
    if name.is_empty() { Err(refusal!("name-empty")) } else { Ok(name) }
}

pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    tidy(a).to_lowercase() == tidy(b).to_lowercase()
}

impl Club {
    pub async fn start_season(&self, visit: &Visit, name: &str) -> Result<String> {
        visit.require_organiser()?;
        let (name, server) = (read_name(name)?, visit.server.id);
        let (mut change, _) = self.act(visit).await?;
        for season in change.tx.seasons(server).await? {
            if season.closed_at.is_none() {
                refuse!("season-already-open", name = Arg::theirs(season.name));
            } else if is_same_name(&season.name, &name) {
                refuse!("name-taken", name = Arg::theirs(season.name));
            }
        }
        let season = change.tx.add_season(server, &name, visit.notice_board(), change.now).await?;
        change.owe(server, Task::SeasonOpened { season }).await?;
        change.commit().await?;
        Ok(name)
    }

    pub async fn close_season(&self, visit: &Visit) -> Result<Season> {
        visit.require_organiser()?;
        let (mut change, _) = self.act(visit).await?;
        let season = change
            .tx
            .open_season(visit.server.id)
            .await?
            .ok_or_else(|| refusal!("season-none-open"))?;
        change.tx.close_season(season.id, visit.notice_board(), change.now).await?;
        change.owe(season.server, Task::Podium { season: season.id }).await?;
        change.commit().await?;
        Ok(season)
    }

    pub async fn season_named(&self, visit: &Visit, name: &str) -> Result<Season> {
        let seasons = self.read().await?.seasons(visit.server.id).await?;
        let season = seasons.into_iter().find(|season| is_same_name(&season.name, name));
        season.ok_or_else(|| refusal!("season-unknown", name = Arg::theirs(name)))
    }
}

impl Change<'_> {
    /// The season that a game starting now on these terms counts for.
    pub(super) async fn season_for(
        &mut self,
        server: ServerId,
        terms: Terms,
    ) -> Result<Option<SeasonId>> {
        let season = self.tx.open_season(server).await?;
        Ok(season.filter(|_| terms.unrated.is_none()).map(|season| season.id))
    }

    /// A game can outlast its season. The podium is announced again once the last such has ended.
    pub(super) async fn report_to_season(&mut self, game: &Game) -> Result<()> {
        let Some(id) = game.season else { return Ok(()) };
        let is_closed = self.tx.season(id).await?.is_some_and(|season| season.closed_at.is_some());
        if is_closed && self.tx.running_games_in_season(id).await? == 0 {
            self.owe(game.server, Task::Podium { season: id }).await?;
        }
        Ok(())
    }
}
