//! What only an organiser may do.

use attangle_rules::{Colour, Variant};

use super::{Change, Club, Result, Visit, choosing, refusal, refuse};
use crate::{
    model::{
        ChannelId, Ending, Game, GameNumber, Language, Member, News, Pace, Phase, ServerId,
        ServerSettings, UserId,
    },
    words::tidy,
};

pub enum SettingsChange {
    Language(Language),
    Defaults(Option<Variant>, Option<Pace>),
    Channel(Option<ChannelId>),
    Threads(bool),
    PuzzleChannel(Option<ChannelId>),
}

impl Club {
    pub async fn change_settings(
        &self,
        visit: &Visit,
        wanted: SettingsChange,
    ) -> Result<ServerSettings> {
        visit.require_organiser()?;
        let (mut change, _) = self.act(visit).await?;
        let mut settings = change.tx.server(visit.server.id).await?.unwrap_or_default().settings;
        match wanted {
            SettingsChange::Language(language) => settings.language = Some(language),
            SettingsChange::Defaults(variant, pace) => {
                settings.variant = variant.unwrap_or(settings.variant);
                settings.pace = pace.unwrap_or(settings.pace);
            }
            SettingsChange::Channel(channel) => settings.channel = channel,
            SettingsChange::Threads(threads) => settings.threads = threads,
            SettingsChange::PuzzleChannel(channel) => settings.puzzle_channel = channel,
        }
        change.tx.save_settings(visit.server.id, &settings).await?;
        change.post_daily_puzzles().await?;
        change.commit().await?;
        Ok(settings)
    }

    /// Awards a game, running or finished, to `winner`. With none, voids it.
    pub async fn rule(
        &self,
        visit: &Visit,
        number: GameNumber,
        winner: Option<Colour>,
        reason: &str,
    ) -> Result<Game> {
        visit.require_organiser()?;
        let reason = Some(tidy(reason)).filter(|reason| !reason.is_empty());
        let reason = reason.ok_or_else(|| refusal!("ruling-needs-reason"))?;
        let (mut change, _) = self.act(visit).await?;
        let mut game = choosing::numbered(&mut change.tx, visit, number).await?;
        let ending = if winner.is_some() { Ending::Ruling } else { Ending::Void };
        change.finish(&mut game, winner, ending, Some(reason)).await?;
        change.show_board(&game, News::End, &Colour::ALL).await?;
        change.commit().await?;
        Ok(game)
    }

    /// A bar stops new games. Running ones go on, unless the organiser rules on them.
    pub async fn set_barred(&self, visit: &Visit, user: UserId, barred: bool) -> Result<()> {
        visit.require_organiser()?;
        let (mut change, _) = self.act(visit).await?;
        let server = visit.server.id;
        change.tx.set_barred(server, user, barred).await?;
        if barred {
            let challenges = change.tx.challenges_naming(user).await?;
            for challenge in challenges.iter().filter(|challenge| challenge.server == server) {
                change.close_challenge(challenge, None, None).await?;
            }
            if let Some(member) = change.tx.member_for(server, user).await? {
                change.leave_tournaments(&member, &[Phase::SignUp]).await?;
            }
        }
        change.commit().await
    }
}

impl Change<'_> {
    pub(super) async fn require_unbarred(&mut self, server: ServerId, me: &Member) -> Result<()> {
        if self.tx.is_barred(server, me.user.unwrap_or_default()).await? {
            refuse!("barred");
        }
        Ok(())
    }

    pub(super) async fn leave_tournaments(
        &mut self,
        member: &Member,
        phases: &[Phase],
    ) -> Result<()> {
        for tournament in self.tx.tournaments_of(member.id).await? {
            if phases.contains(&tournament.phase) {
                self.withdraw(&tournament, member).await?;
            }
        }
        Ok(())
    }
}
