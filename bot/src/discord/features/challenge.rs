use attangle_engine::Level;

use super::{Cx, board, computer};
use crate::{
    club::{Club, Offer, Offered, Result, refuse},
    discord::{
        card::{Button, Card},
        control::Control,
        options::Options,
    },
    model::{Challenge, ChallengeId, Game, GameNumber, Language},
    words::{label, phrase, t},
};

pub fn card(challenge: &Challenge, ping: bool, lang: Language) -> Card {
    let (id, name, terms) = (challenge.id, &challenge.challenger, challenge.terms);
    let heading = match challenge.opponent {
        Some(user) => t!(lang, "challenge-to", name = name, user = user),
        None => t!(lang, "challenge-open", name = name),
    };
    let colour = challenge
        .colour
        .map(|colour| phrase!("challenge-colour", name = name, colour = colour).into());
    let terms =
        [terms.variant.into(), terms.pace.into(), terms.unrated.into()].into_iter().chain(colour);
    let accept = Button::new(label!(lang, "button-accept"), Control::Accept(id)).success();
    let decline = challenge
        .opponent
        .map(|_| Button::new(label!(lang, "button-decline"), Control::Decline(id)));
    let cancel = Button::new(label!(lang, "button-cancel"), Control::Cancel(id));
    Card::new(heading)
        .line(board::dotted(terms, lang))
        .footnote(t!(lang, "challenge-expires", at = challenge.expires_at))
        .buttons([Some(accept), decline, Some(cancel)].into_iter().flatten())
        .pinging(challenge.opponent.filter(|_| ping))
}

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let opponent = options.user("opponent");
    match &opponent {
        Some(named) if named.is_bot => refuse!("challenge-bot"),
        Some(named) if !named.is_member => refuse!("not-in-server"),
        _ => {}
    }
    let offer = Offer {
        opponent: opponent.map(|named| named.user),
        variant: options.variant(),
        colour: options.colour("colour"),
        rated: options.flag("rated").unwrap_or(true),
        pace: options.pace(),
    };
    make(cx, offer).await
}

async fn make(cx: &Cx<'_>, offer: Offer) -> Result<()> {
    let Offered { challenge, ping, held } = cx.club.challenge(&cx.visit, offer).await?;
    let is_announced =
        held.is_some() && cx.out.announce(card(&challenge, ping, cx.public_lang())).await?;
    cx.hand_over(held, is_announced).await;
    if !is_announced {
        return cx.say(t!(cx.lang, "challenge-posted", channel = challenge.channel)).await;
    }
    // The challenge stands without this, so a failure must not sound like a refusal.
    if let Some(message) = cx.out.first_message().await
        && let Err(error) = cx.club.note_poster(challenge.id, (challenge.channel, message)).await
    {
        tracing::warn!("cannot remember a challenge's message: {error}");
    }
    Ok(())
}

pub async fn accept(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    let game = cx.club.accept(&cx.visit, id, cx.public_source()).await?;
    cx.out.update(started(cx.club, &game, cx.source_lang()).await?).await
}

/// Gives no reason, which could give away a block or a bar.
pub fn closed(lang: Language) -> Card {
    Card::new(t!(lang, "challenge-over"))
}

pub async fn started(club: &Club, game: &Game, lang: Language) -> Result<Card> {
    let show = Button::new(label!(lang, "button-show-board"), Control::Board(game.number));
    Ok(Card::new(board::heading(game, lang))
        .line(board::terms(club, game, lang).await?)
        .buttons([show]))
}

pub async fn decline(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    let challenge = cx.club.decline(&cx.visit, id, cx.public_source()).await?;
    let text = t!(
        cx.source_lang(),
        "challenge-declined",
        name = &cx.visit.me,
        challenger = &challenge.challenger
    );
    cx.out.update(Card::new(text)).await
}

pub async fn cancel(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    let challenge = cx.club.cancel(&cx.visit, id, cx.public_source()).await?;
    cx.out
        .update(Card::new(t!(
            cx.source_lang(),
            "challenge-cancelled",
            name = &challenge.challenger
        )))
        .await
}

/// When both players press Rematch, the second press accepts the first.
pub async fn rematch(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let (game, offer) = cx.club.rematch_offer(&cx.visit, number).await?;
    if let Some(level) = game.terms.level.and_then(Level::from_number) {
        return computer::start(cx, level, offer.variant, offer.colour).await;
    }
    let offered = cx
        .club
        .read()
        .await?
        .challenges_to(game.server, cx.visit.actor.user, cx.club.now())
        .await?;
    let Some(theirs) = offered.iter().find(|challenge| offer.mirrors(challenge)) else {
        return make(cx, offer).await;
    };
    let game = cx.club.accept(&cx.visit, theirs.id, None).await?;
    computer::lead_to(cx, &game).await
}
