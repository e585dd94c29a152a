use super::names::{next_name, read_name};
use crate::{
    club::{Change, Club, Result, Visit, refusal, refuse},
    model::{
        ChannelId, Event, Game, Post, Repeat, Season, SeasonId, ServerId, Subject, Terms, Time,
        Work,
    },
    words::{Arg, tidy},
};

/// With neither, a season goes on until an organiser closes it. With only a repeat, it lasts one
/// period.
#[derive(Clone, Debug, Default)]
pub struct SeasonEnd {
    pub at: Option<Time>,
    pub repeat: Option<Repeat>,
}

impl Club {
    pub async fn start_season(&self, visit: &Visit, name: &str) -> Result<Season> {
        self.start_season_until(visit, name, SeasonEnd::default()).await
    }

    pub async fn start_season_until(
        &self,
        visit: &Visit,
        name: &str,
        end: SeasonEnd,
    ) -> Result<Season> {
        visit.require_event_organiser()?;
        let name = read_name(name)?;
        let server = visit.server.id;
        let (mut change, _) = self.change_as_member(visit).await?;
        if let Some(season) = change.tx.open_season(server).await? {
            refuse!("season-already-open", name = Arg::theirs(season.name));
        } else if let Some(season) = change.tx.season_named(server, &name).await? {
            refuse!("name-taken", name = Arg::theirs(season.name));
        }
        let season = change.open_season(server, &name, visit.notice_board(), end).await?;
        change.commit_season(season).await
    }

    /// Replaces any end that it had.
    pub async fn set_season_end(
        &self,
        visit: &Visit,
        id: SeasonId,
        end: SeasonEnd,
    ) -> Result<Season> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let season = change.tx.season(id).await?.filter(|it| it.server == visit.server.id);
        let season = season.ok_or_else(|| refusal!("gone"))?;
        if season.closed_at.is_some() {
            refuse!("season-is-closed", name = Arg::theirs(season.name));
        }
        change.set_season_end(id, end).await?;
        change.redraw(season.server, Subject::Season(id)).await?;
        change.commit_season(id).await
    }

    /// No other follows it, even if it was to repeat.
    pub async fn close_season(&self, visit: &Visit) -> Result<Season> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let season = change.tx.open_season(visit.server.id).await?;
        let season = season.ok_or_else(|| refusal!("season-none-open"))?;
        change.close_season(&season, visit.notice_board()).await?;
        change.commit_season(season.id).await
    }

    /// No name stands for all time.
    pub async fn season_named(&self, visit: &Visit, name: Option<&str>) -> Result<Option<Season>> {
        let Some(name) = name else { return Ok(None) };
        let season = self.read().await?.season_named(visit.server.id, &tidy(name)).await?;
        season.map(Some).ok_or_else(|| refusal!("season-unknown", name = Arg::theirs(name)))
    }
}

impl Change<'_> {
    async fn commit_season(mut self, id: SeasonId) -> Result<Season> {
        let season = self.tx.season(id).await?.ok_or_else(|| refusal!("gone"))?;
        self.commit().await?;
        Ok(season)
    }

    async fn open_season(
        &mut self,
        server: ServerId,
        name: &str,
        channel: ChannelId,
        end: SeasonEnd,
    ) -> Result<SeasonId> {
        let season = self.tx.add_season(server, name, channel, self.now).await?;
        self.set_season_end(season, end).await?;
        self.owe(server, Post::SeasonOpened { season }).await?;
        self.redraw_leaderboards(server).await?;
        Ok(season)
    }

    async fn set_season_end(
        &mut self,
        id: SeasonId,
        SeasonEnd { at, repeat }: SeasonEnd,
    ) -> Result<()> {
        at.map(|at| self.require_future(at)).transpose()?;
        let at = at.or_else(|| repeat.as_ref()?.next_end(self.now, self.now));
        Ok(self.tx.set_season_end(id, at, repeat.as_ref()).await?)
    }

    async fn close_season(&mut self, season: &Season, channel: ChannelId) -> Result<()> {
        self.tx.close_season(season.id, channel, self.now).await?;
        self.redraw_shown(season.server, &[Subject::Season(season.id)]).await?;
        self.redraw_leaderboards(season.server).await?;
        self.owe(season.server, Work::Award(Event::Season(season.id))).await?;
        self.owe(season.server, Post::Podium { season: season.id }).await
    }

    /// Closes a season whose date has come, and opens the next if it repeats.
    pub(super) async fn end_season(&mut self, id: SeasonId) -> Result<()> {
        let season = self.tx.season(id).await?.filter(|season| season.closed_at.is_none());
        let Some(season) = season else { return Ok(()) };
        let Some(end) = season.ends_at.filter(|&at| at <= self.now) else { return Ok(()) };
        self.close_season(&season, season.channel).await?;
        // A server that has removed the bot would gather empty seasons.
        let is_removed = self.tx.is_removed(season.server).await?;
        let Some(repeat) = season.repeats.filter(|_| !is_removed) else { return Ok(()) };
        let mut name = season.name;
        while self.tx.season_named(season.server, &name).await?.is_some() {
            name = next_name(&name, repeat.period);
        }
        let end = SeasonEnd { at: repeat.next_end(end, self.now), repeat: Some(repeat) };
        self.open_season(season.server, &name, season.channel, end).await.map(drop)
    }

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
        self.owe(game.server, Work::Award(Event::Season(id))).await?;
        if self.tx.running_games_in_season(id).await? == 0 {
            self.owe(game.server, Post::Podium { season: id }).await?;
        }
        Ok(())
    }

    /// A podium that counted the game's result no longer holds.
    pub(super) async fn report_resumed_to_season(&mut self, game: &Game) -> Result<()> {
        let Some(season) = self.closed_season_of(game).await? else { return Ok(()) };
        self.owe(game.server, Work::Award(Event::Season(season))).await?;
        self.owe(game.server, Post::Podium { season }).await
    }

    async fn closed_season_of(&mut self, game: &Game) -> Result<Option<SeasonId>> {
        let Some(id) = game.season else { return Ok(None) };
        Ok(self.tx.season(id).await?.and_then(|season| season.closed_at).map(|_| id))
    }
}
