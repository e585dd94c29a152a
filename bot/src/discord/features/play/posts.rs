//! Posts about challenges and games.

use super::{challenge, ending, game_words, snapshots};
use crate::{
    club::{Receipt, play},
    discord::{
        delivery::{Delivered, Delivery, PlaceOwner},
        message::{Card, dotted},
    },
    model::{
        Audience, ChallengeId, ChannelId, Game, GameId, GameNumber, MemberId, Notice, Place, Shown,
        Side, Snapshot, Subject, Thread,
    },
    words::markdown,
};

pub async fn challenge(
    delivery: &Delivery<'_>,
    id: ChallengeId,
    ping: bool,
    asked_in: ChannelId,
) -> Delivered {
    let Some(challenge) = play::open_challenge(delivery.app, id).await? else {
        return Ok(Vec::new());
    };
    let place = Place { last_seen: Some(asked_in), ..Place::new(challenge.channel, Thread::None) };
    let card = challenge::view::offer(&challenge, delivery.club.language());
    let card = card.pinging(challenge.opponent.filter(|_| ping));
    delivery.post_live(Subject::Challenge(id), place, card).await
}

pub async fn notice(
    delivery: &Delivery<'_>,
    id: GameId,
    notice: Notice,
    pings: &[MemberId],
) -> Delivered {
    let Some(game) = delivery.lock_game(id).await? else { return Ok(Vec::new()) };
    let mut receipts = Vec::new();
    let audiences = match game.to_move() {
        // It could not be deleted in a chat.
        Side::Member(mover) if notice == Notice::Nudge && game.is_in_chat() => {
            vec![Audience::Direct(mover)]
        }
        _ => game.audiences(pings),
    };
    for audience in audiences {
        receipts.extend(show(delivery, &game, audience, Shown::Notice(notice), pings).await?);
    }
    Ok(receipts)
}

/// Posts a board or a notice for one audience, if it still holds.
pub async fn show(
    delivery: &Delivery<'_>,
    game: &Game,
    audience: Audience<'_>,
    shown: Shown,
    pings: &[MemberId],
) -> Delivered {
    let snapshot = Snapshot::of(game, audience, shown);
    let lang = game.language_for(audience, &delivery.club);
    let Some(card) = snapshots::present(game, &snapshot, delivery.app.now(), lang) else {
        return Ok(Vec::new());
    };
    let tracked = delivery
        .post_about(game, audience, snapshot, card.pinging(game_words::users(game, pings)))
        .await?;
    Ok(Vec::from_iter(game.is_running().then_some(Receipt::Shown(game.club, tracked))))
}

/// Where the last board is not news enough: it is in a thread, or was only edited.
pub async fn result(delivery: &Delivery<'_>, id: GameId) -> Delivered {
    let Some(game) = delivery.lock_game(id).await? else { return Ok(Vec::new()) };
    let lang = game.language_for(Audience::Public, &delivery.club);
    if game.is_running() || !game.is_single() && game.place.is_settled_in(game.place.channel) {
        return Ok(Vec::new());
    } else if !game.is_single() {
        return delivery.post_to(game.place.channel, ending::view::summary(&game, lang)).await;
    } else if !game.place.is_nowhere() {
        let users: Vec<_> = game.members().filter_map(|it| it.user).collect();
        let card = ending::view::summary(&game, lang)
            .line(dotted(users.iter().map(|&it| it.into()), lang));
        return delivery
            .post_once(PlaceOwner::Game(&game), game.place.clone(), card.pinging(users))
            .await;
    }
    for member in game.members() {
        delivery.tell(member, ChannelId::NONE, |lang| ending::view::summary(&game, lang)).await?;
    }
    Ok(Vec::new())
}

pub async fn game_lost(
    delivery: &Delivery<'_>,
    number: GameNumber,
    thread: ChannelId,
) -> Delivered {
    let text = markdown!(delivery.club.language(), "game-lost", game = number);
    delivery.post_to(thread, Card::new(text)).await
}
