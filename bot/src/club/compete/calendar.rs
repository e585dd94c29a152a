//! Keeping dates. Chores only find what is due, so that each event has a transaction of its own.

use crate::{
    club::{Change, Club, Result},
    model::{Appointment, Post, Work},
    store::Durability,
};

impl Club {
    pub async fn keep(&self, appointment: Appointment) -> Result<()> {
        let mut change = self.change(Durability::Synced).await?;
        match appointment {
            Appointment::StartTournament(id) => change.start_on_its_date(id).await?,
            Appointment::BeginEdition(id) => change.begin_edition(id).await?,
            Appointment::EndEdition(id) => change.end_edition(id).await?,
            Appointment::EndSeason(id) => change.end_season(id).await?,
        }
        change.commit().await
    }
}

impl Change<'_> {
    pub(in crate::club) async fn look_at_the_calendar(&mut self) -> Result<()> {
        for (server, appointment) in self.tx.appointments_due(self.now).await? {
            self.owe(server, Work::Keep(appointment)).await?;
        }
        for (server, week) in self.tx.claim_digests(self.now).await? {
            self.owe(server, Post::Digest(week)).await?;
        }
        Ok(())
    }
}
