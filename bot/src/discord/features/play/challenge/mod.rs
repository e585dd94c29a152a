//! Offering a game, answering the offer, and asking for a rematch.

pub mod view;

use attangle_rules::{Colour, Variant};

use super::board;
use crate::{
    club::{Offer, Offered, Rematch, Result, refusal, refuse},
    discord::{
        delivery::Keeping,
        interaction::{Cx, Named, command, option},
    },
    model::{ChallengeId, ChannelId, Game, GameNumber, Pace, Posted, Subject},
    words::markdown,
};

command! {
    MakeChallenge = "challenge" {
        opponent: Option<Named> = option::user("opponent"),
        variant: Option<Variant> = option::variant(),
        colour: Option<Colour> = option::colour_or_random(),
        rated: Option<bool> = option::flag("rated"),
        pace: Option<Pace> = option::clock(|_| true),
    }
}

pub async fn make(cx: &Cx<'_>, command: MakeChallenge) -> Result<()> {
    let MakeChallenge { opponent, variant, colour, rated, pace } = command;
    match &opponent {
        Some(named) if named.is_bot => refuse!("challenge-bot"),
        Some(named) if !named.is_member => refuse!("not-in-server"),
        _ => {}
    }
    let opponent = opponent.map(|named| named.user);
    let wanted =
        Offer { opponent, variant, colour, rated: rated.unwrap_or(true), pace, rematch_of: None };
    offer(cx, wanted, cx.home_channel().await?).await
}

async fn offer(cx: &Cx<'_>, offer: Offer, channel: ChannelId) -> Result<()> {
    let Offered { challenge, ping, held } =
        cx.club.challenge(&cx.visit, offer, channel, cx.announcer_for(channel)).await?;
    let card =
        view::offer(&challenge, cx.public_lang()).pinging(challenge.opponent.filter(|_| ping));
    let card = card.lines(cx.obstacle_in(channel).map(|it| cx.warning(it, cx.public_lang())));
    if cx.announce(held, Keeping::Whole(Subject::Challenge(challenge.id)), card).await {
        return Ok(());
    }
    cx.reply_with(markdown!(cx.lang, "challenge-posted", channel = channel)).await
}

pub async fn accept(cx: &Cx<'_>, id: ChallengeId, even_if_unrated: bool) -> Result<()> {
    cx.change_and_redraw(Subject::Challenge(id), async {
        start(cx, id, cx.public_source().filter(|_| !cx.here.is_direct), even_if_unrated)
            .await
            .map(drop)
    })
    .await
}

/// The game's thread is opened under the challenge's message.
async fn start(
    cx: &Cx<'_>,
    id: ChallengeId,
    pressed: Option<Posted>,
    even_if_unrated: bool,
) -> Result<Game> {
    let challenge = cx.club.read().await?.challenge(id).await?;
    let channel = challenge.ok_or_else(|| refusal!("challenge-closed"))?.channel;
    let place = match pressed {
        Some(pressed) => cx.place_in(pressed.channel, Some(pressed.message)),
        None => cx.place_under(Subject::Challenge(id), channel).await?,
    };
    cx.club.accept(&cx.visit, id, place, even_if_unrated).await
}

pub async fn decline(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    cx.change_and_redraw(Subject::Challenge(id), cx.club.decline(&cx.visit, id)).await
}

pub async fn withdraw(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    cx.change_and_redraw(Subject::Challenge(id), cx.club.withdraw_challenge(&cx.visit, id)).await
}

/// When both players press Rematch, the second press accepts the first.
pub async fn rematch(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let _lock = cx.bot.rematch_locks.lock((cx.visit.server.id, number)).await;
    let game = cx.club.game(&cx.visit, number).await?;
    let channel = match cx.here.is_direct {
        true => cx.visit.server.settings.channel.unwrap_or(game.place.channel),
        false => cx.home_channel().await?,
    };
    let begun = match cx.club.rematch(&cx.visit, &game).await? {
        Rematch::Offer(again) => return offer(cx, again, channel).await,
        Rematch::Pending => return cx.reply_with(markdown!(cx.lang, "rematch-pending")).await,
        Rematch::Begun(begun) => *begun,
        Rematch::Accept(id) => start(cx, id, None, false).await?,
        Rematch::Computer(level, Offer { variant, colour, .. }) => {
            let place = cx.place_in(channel, None);
            let begun = cx.club.play_computer(&cx.visit, level, variant, colour, place).await?;
            cx.club.note_rematch(game.id, begun.id).await?;
            begun
        }
    };
    board::lead_to(cx, &begun).await
}
