//! Posts about a league. Those about an edition are a tournament's.

use super::view;
use crate::{
    club::{community, compete, outbox},
    discord::{
        delivery::{Delivered, Delivery},
        features::redraw,
    },
    model::{LeagueId, LeagueNews, LeaguePhase, Place, Subject, Thread},
};

pub async fn league_news(delivery: &Delivery<'_>, id: LeagueId, news: &LeagueNews) -> Delivered {
    let app = delivery.app;
    let lang = delivery.club.language();
    let lineup = compete::lineup_by_id(app, id).await?;
    let league = &lineup.league;
    let card = match news {
        LeagueNews::SignUp => {
            let subject = Subject::League(id);
            if !outbox::tracked_messages(app, subject).await?.is_empty() {
                return redraw::messages_of(delivery, subject).await;
            }
            let place = Place::new(league.channel, Thread::None);
            return delivery.post_live(subject, place, view::sign_up(&lineup, lang)).await;
        }
        _ if league.phase == LeaguePhase::Ended => return Ok(Vec::new()),
        LeagueNews::Waiting if lineup.has_enough() => return Ok(Vec::new()),
        LeagueNews::Waiting => view::waiting(league, lang),
        LeagueNews::Dropped(leavers) => {
            let mut members = Vec::new();
            for &leaver in leavers {
                members.push(community::member(app, leaver).await?);
            }
            view::dropped(league, &members, lang)
        }
    };
    delivery.post_to_main(league.channel, card).await
}
