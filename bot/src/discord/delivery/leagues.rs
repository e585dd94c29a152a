//! Posts about a league. Those about an edition are a tournament's.

use super::{Courier, Delivered, Home};
use crate::{
    club::Field,
    discord::features::compete::league::view,
    model::{LeagueId, LeagueNews, LeaguePhase, Place, Subject, Thread},
};

impl Courier<'_> {
    pub(super) async fn league_news(&self, id: LeagueId, news: &LeagueNews) -> Delivered {
        let club = &self.bot.club;
        let lang = self.server.language();
        let field = Field::load(&mut club.read().await?, id).await?;
        let league = &field.league;
        let card = match news {
            LeagueNews::SignUp => {
                let subject = Subject::League(id);
                if !club.read().await?.live_messages(subject).await?.is_empty() {
                    return self.redraw(subject).await;
                }
                let place = Place::new(league.channel, Thread::None);
                return self
                    .post_live(subject, Home::Nobody, place, view::sign_up(&field, lang))
                    .await;
            }
            _ if league.phase == LeaguePhase::Ended => return Ok(Vec::new()),
            LeagueNews::Waiting if field.has_enough() => return Ok(Vec::new()),
            LeagueNews::Waiting => view::waiting(league, lang),
            LeagueNews::Dropped(leavers) => {
                let mut members = Vec::new();
                for &leaver in leavers {
                    members.extend(club.read().await?.member(leaver).await?);
                }
                view::dropped(league, &members, lang)
            }
        };
        self.post_to_main(league.channel, card).await
    }
}
