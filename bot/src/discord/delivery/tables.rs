//! Live tables and the weekly digest.

use super::{Courier, Delivered, Failure, Home, live::draw};
use crate::{
    club::{Club, Field, Receipt, Result, Roster},
    discord::{
        api::ApiError,
        features::compete::{digest, ladder, league},
        message::Card,
    },
    model::{ChannelId, Language, LeagueId, LiveLadder, Place, Subject, Thread, Week},
};

pub(super) async fn leaderboard(club: &Club, shown: LiveLadder, lang: Language) -> Result<Card> {
    let latest = club.read().await?.latest_season(shown.server).await?;
    let season = latest.filter(|_| shown.is_season);
    let board = club.leaderboard_for(shown.server, None, shown.variant, season, 0).await?;
    Ok(ladder::view::live(&board, lang))
}

pub(super) async fn league_table(club: &Club, id: LeagueId, lang: Language) -> Result<Card> {
    let field = Field::load(&mut club.read().await?, id).await?;
    let Some(latest) = field.league.latest else {
        return Ok(league::table::live(&field, &[], 0, lang));
    };
    let roster = Roster::load(&mut club.read().await?, latest).await?;
    let hidden = roster.entrants.get(league::table::PLAYERS_SHOWN);
    let shown = hidden.map_or(roster.division_count(), |entrant| entrant.division);
    let tables = club.divisions(&roster, 0..shown).await?;
    Ok(league::table::live(&field, &tables, roster.division_count(), lang))
}

impl Courier<'_> {
    pub(super) async fn table(&self, table: Subject, channel: ChannelId) -> Delivered {
        let card = draw(&self.bot.club, table, self.server.language()).await?.card;
        self.post_live(table, Home::Nobody, Place::new(channel, Thread::None), card).await
    }

    /// Pins the table's newest message if the bot may, and deletes any that it replaces.
    pub(super) async fn pin(&self, table: Subject) -> Delivered {
        let api = &self.bot.api;
        let mut messages = self.bot.club.read().await?.live_messages(table).await?;
        let Some(newest) = messages.pop() else { return Ok(Vec::new()) };
        for old in messages {
            // A redraw that is under way would store the message again.
            let _lock = self.bot.subject_locks.lock(table).await;
            unless_refused(api.delete_message(old.posted).await)?;
            self.bot.club.note([Receipt::Retired(table, old.posted.message)]).await?;
        }
        unless_refused(api.pin_message(newest.posted).await).map(|()| Vec::new())
    }

    pub(super) async fn digest(&self, week: Week) -> Delivered {
        let digest = self.bot.club.digest(self.server.id, week).await?;
        match digest.zip(self.server.settings.digest_channel) {
            Some((digest, channel)) => {
                self.post_to(channel, digest::card(&digest, self.server.language())).await
            }
            None => Ok(Vec::new()),
        }
    }
}

fn unless_refused(answer: std::result::Result<(), ApiError>) -> std::result::Result<(), Failure> {
    match answer {
        Ok(()) | Err(ApiError::Refused { .. }) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
