//! Tables that stay in a channel, and are edited when a result changes them.

use attangle_rules::Variant;

use crate::{
    club::{Change, Club, Result, Visit},
    model::{ChannelId, LiveLadder, Post, ServerId, Subject},
    store::Durability,
};

/// Every leaderboard that a server could have live.
fn leaderboards(server: ServerId) -> Vec<Subject> {
    let both = |variant| [false, true].map(|is_season| LiveLadder { server, variant, is_season });
    Variant::ALL.into_iter().flat_map(both).map(Subject::Leaderboard).collect()
}

impl Club {
    /// A table is live in one place, so this replaces any earlier one.
    pub async fn place_table(
        &self,
        visit: &Visit,
        table: Subject,
        channel: ChannelId,
    ) -> Result<()> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        change.owe(visit.server.id, Post::Table { table, channel }).await?;
        change.owe(visit.server.id, Post::Pin(table)).await?;
        change.commit().await
    }

    pub async fn has_live_table_in(&self, server: ServerId, channel: ChannelId) -> Result<bool> {
        for table in self.live_tables(server).await? {
            let messages = self.read().await?.live_messages(table).await?;
            if messages.iter().any(|live| live.posted.channel == channel) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn live_tables(&self, server: ServerId) -> Result<Vec<Subject>> {
        let mut db = self.read().await?;
        let mut tables = leaderboards(server);
        tables.extend(db.open_leagues(server).await?.iter().map(|it| Subject::LeagueTable(it.id)));
        Ok(db.shown_subjects(&tables).await?)
    }

    /// Tries pins and champions' roles again, for when the bot may have been given the right to.
    pub async fn catch_up_on_pins_and_roles(&self, server: ServerId) -> Result<()> {
        let tables = self.live_tables(server).await?;
        let mut change = self.change(Durability::Lazy).await?;
        for table in tables {
            change.owe(server, Post::Pin(table)).await?;
        }
        change.pass_roles_on(server).await?;
        change.commit().await
    }
}

impl Change<'_> {
    pub(super) async fn redraw_leaderboards(&mut self, server: ServerId) -> Result<()> {
        self.redraw_shown(server, &leaderboards(server)).await
    }

    /// Most servers show none of them, and are spared the jobs.
    pub(super) async fn redraw_shown(
        &mut self,
        server: ServerId,
        subjects: &[Subject],
    ) -> Result<()> {
        let shown = self.tx.shown_subjects(subjects).await?;
        self.redraw_all(shown.into_iter().map(|subject| (server, subject))).await
    }
}
