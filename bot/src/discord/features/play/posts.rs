//! Posts about challenges and games.

use super::{challenge, ending, game_words, snapshots};
use crate::{
    club::{Receipt, play},
    discord::delivery::{Delivered, Delivery},
    model::{
        Audience, ChallengeId, ChannelId, Game, GameId, MemberId, News, Notice, Place, Shown,
        Snapshot, Subject, Thread,
    },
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

pub async fn board(
    delivery: &Delivery<'_>,
    id: GameId,
    news: &News,
    pings: &[MemberId],
) -> Delivered {
    let Some(mut game) = delivery.lock_game(id).await? else { return Ok(Vec::new()) };
    let now = delivery.app.now();
    let revealed = game.turn.is_unseen.then_some(Receipt::Revealed(id, now));
    game.reveal(now);
    let shown = Shown::Board { news: news.clone(), pings: pings.to_vec() };
    let mut receipts = show(delivery, &game, Audience::Public, shown, pings).await?;
    receipts.extend(revealed);
    Ok(receipts)
}

pub async fn notice(
    delivery: &Delivery<'_>,
    id: GameId,
    notice: Notice,
    pings: &[MemberId],
) -> Delivered {
    let Some(game) = delivery.lock_game(id).await? else { return Ok(Vec::new()) };
    show(delivery, &game, Audience::Public, Shown::Notice(notice), pings).await
}

/// Posts a board or a notice for one audience, if it still holds.
pub async fn show(
    delivery: &Delivery<'_>,
    game: &Game,
    audience: Audience<'_>,
    shown: Shown,
    pings: &[MemberId],
) -> Delivered {
    let snapshot = Snapshot { reader: audience.reader(), ..Snapshot::of(game, shown) };
    let lang = audience.language(&delivery.club);
    let Some(card) = snapshots::present(game, &snapshot, delivery.app.now(), lang) else {
        return Ok(Vec::new());
    };
    delivery
        .post_about(game, audience, snapshot, card.pinging(game_words::users(game, pings)))
        .await
}

pub async fn result(delivery: &Delivery<'_>, id: GameId) -> Delivered {
    let Some(game) = delivery.lock_game(id).await? else { return Ok(Vec::new()) };
    if game.place.is_settled_in(game.place.channel) {
        return Ok(Vec::new());
    }
    delivery
        .post_to(game.place.channel, ending::view::summary(&game, delivery.club.language()))
        .await
}
