//! Pings that no announcement could carry, and reminders.

use super::{lobby, notices, posts, snapshots};
use crate::{
    club::{community, outbox, play},
    discord::{
        delivery::{Delivered, Delivery, Failure, PlaceOwner},
        features::compete,
    },
    model::{About, Audience, ChannelId, Game, GameId, Member, MemberId, Shown},
};

pub async fn ping(delivery: &Delivery<'_>, member: MemberId, about: About) -> Delivered {
    let app = delivery.app;
    let member = &community::member(app, member).await?;
    match about {
        About::Challenge(id) => {
            let Some(challenge) = play::open_challenge(app, id).await? else {
                return Ok(Vec::new());
            };
            let member = &community::invited(app, &challenge).await?;
            delivery
                .tell(member, challenge.channel, |lang| match challenge.channel {
                    ChannelId::NONE => super::challenge::view::offer(&challenge, lang),
                    _ => notices::challenged(&challenge, member, lang),
                })
                .await
        }
        About::Game { game, revision } => match delivery.lock_game(game).await? {
            Some(game) if game.revision == revision => about_game(delivery, member, game).await,
            _ => Ok(Vec::new()),
        },
        About::Unanswered(id) => {
            let Some(challenge) = play::challenge_by_id(app, id).await? else {
                return Ok(Vec::new());
            };
            delivery
                .tell(member, challenge.channel, |lang| notices::unanswered(&challenge, lang))
                .await
        }
        About::WaitOver(channel) => {
            delivery.tell(member, channel, |lang| lobby::view::nobody_came(member, lang)).await
        }
        About::KeepPaused(id) => {
            let wait = play::wait_by_id(app, id).await?;
            let Some(wait) = wait.filter(|wait| wait.is_paused) else { return Ok(Vec::new()) };
            delivery.tell(member, wait.channel, |lang| lobby::view::paused(&wait, lang)).await
        }
        About::ArenaWait { tournament, since } => {
            compete::arena::posts::offer_computer(delivery, member, tournament, since).await
        }
        About::ArenaPaused(id) => compete::arena::posts::paused(delivery, member, id).await,
        About::Tournament(id) => compete::posts::ping_about_event(delivery, member, id).await,
    }
}

/// A direct message carries the board or the request itself, so that it can be answered there.
async fn about_game(delivery: &Delivery<'_>, member: &Member, mut game: Game) -> Delivered {
    // The ping links to the thread, which the board may not have opened yet.
    game.place =
        delivery.open_thread(PlaceOwner::Game(&game), game.place.clone(), &mut Vec::new()).await?;
    let Some(shown) = snapshots::awaiting(&game, member.id) else { return Ok(Vec::new()) };
    let card = |lang| notices::ping(&game, &shown, member, lang);
    let (owner, place) = (PlaceOwner::Game(&game), game.place.clone());
    if game.is_in_chat() && matches!(shown, Shown::Notice(_)) {
        return posts::show(delivery, &game, Audience::Direct(member), shown, &[]).await;
    } else if game.is_in_chat() {
        return match delivery.direct_message(member, card(member.language)).await {
            Err(Failure::Never(_)) if game.awaits(member.id) => {
                Ok(outbox::note_unannounced(delivery.app, &game).await.map(|()| Vec::new())?)
            }
            sent => sent.map(|_| Vec::new()),
        };
    } else if game.is_live() {
        return delivery.tell_in(member, owner, place, card).await;
    } else if member.preferences.direct_messages || place.is_nowhere() {
        match posts::show(delivery, &game, Audience::Direct(member), shown.clone(), &[]).await {
            Err(Failure::Never(_)) if place.is_nowhere() && game.awaits(member.id) => {
                outbox::note_unannounced(delivery.app, &game).await?
            }
            Err(Failure::Never(_)) => {}
            sent => return sent,
        }
    }
    delivery.tell_publicly(member, owner, place, card(delivery.club.language())).await
}

pub async fn remind(
    delivery: &Delivery<'_>,
    member: MemberId,
    id: GameId,
    last: bool,
) -> Delivered {
    let member = &community::member(delivery.app, member).await?;
    let mut waiting = play::games_awaiting(delivery.app, member.id).await?;
    let Some(due) = play::game_by_id(delivery.app, id).await? else { return Ok(Vec::new()) };
    waiting.retain(|game| !game.is_live() && game.shares_reminders_with(&due));
    let host = waiting.iter().find(|game| game.id == id).or(waiting.first());
    let Some(host) = host else { return Ok(Vec::new()) };
    let Some(game) = delivery.lock_game(host.id).await? else { return Ok(Vec::new()) };
    let card = |lang| notices::reminder(member, &waiting, last, lang);
    delivery.tell_in(member, PlaceOwner::Game(&game), game.place.clone(), card).await
}
