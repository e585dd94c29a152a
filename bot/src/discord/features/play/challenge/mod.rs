//! Offering a game, answering the offer, and asking for a rematch.

pub mod view;

use attangle_rules::{Colour, Position, Variant};

use super::{beginning, board, game_words, lobby};
use crate::{
    club::{
        App, Result, community, learn, play,
        play::{Acceptance, Offer, Offered, Rematch, StonesFor},
        refusal, refuse,
    },
    discord::{
        interaction::{Cx, Named, command, option},
        message::Card,
    },
    model::{
        Challenge, ChallengeId, ChallengeOutcome, ChannelId, Game, GameNumber, Language, Opening,
        Posted, Subject, TimeControl, UserId,
    },
    words::markdown,
};

command! {
    MakeChallenge = "challenge" => make {
        opponent: Option<Named> = option::user("opponent"),
        variant: Option<Variant> = option::variant(),
        colour: Option<Colour> = option::colour_or_random(),
        rated: Option<bool> = option::flag("rated"),
        time_control: Option<TimeControl> = option::clock(|_| true),
        opening: Option<Opening> = option::opening(),
        handicap: Option<u8> = beginning::handicap_option(),
        handicap_for: Option<StonesFor> = option::receiver(),
        position: Option<Position> = option::position(),
    }
}
command! { ChallengeUser = "Challenge to Attangle" => make_for_user { opponent: Named = option::target() } }

pub async fn make(cx: &Cx<'_>, command: MakeChallenge) -> Result<()> {
    let MakeChallenge {
        opponent,
        variant,
        colour,
        rated,
        time_control,
        opening,
        handicap,
        handicap_for,
        position,
    } = command;
    if handicap_for.is_some() && handicap.is_none() {
        refuse!("handicap-for-alone");
    }
    let wanted = Offer {
        opponent: opponent.map(|it| playable(cx, it)).transpose()?,
        variant,
        colour,
        is_casual: rated == Some(false),
        handicap_for,
        time_control,
        ..beginning::chosen(opening, handicap, position)?
    };
    offer(cx, wanted, cx.home_channel().await?).await
}

pub async fn make_for_user(cx: &Cx<'_>, ChallengeUser { opponent }: ChallengeUser) -> Result<()> {
    let wanted = Offer { opponent: Some(playable(cx, opponent)?), ..Offer::default() };
    offer(cx, wanted, cx.home_channel().await?).await
}

fn playable(cx: &Cx<'_>, named: Named) -> Result<UserId> {
    match named {
        Named { is_bot: true, .. } => refuse!("challenge-bot"),
        Named { is_member: false, .. } if !cx.caller.club.id.is_global() => {
            refuse!("not-in-server")
        }
        Named { user, .. } => Ok(user),
    }
}

pub async fn offer(cx: &Cx<'_>, offer: Offer, channel: ChannelId) -> Result<()> {
    let asked_for = offer.opening;
    let Offered { challenge, ping, held } =
        play::challenge(cx.app, &cx.caller, offer, channel, cx.announcer_for(channel)).await?;
    let card =
        view::offer(&challenge, cx.public_lang()).pinging(challenge.opponent.filter(|_| ping));
    let card = card.lines(cx.obstacle_in(channel).map(|it| cx.warning(it, cx.public_lang())));
    let is_announced = cx.announce(held, Subject::Challenge(challenge.id), card).await;
    let posted = (!is_announced).then(|| markdown!(cx.lang, "challenge-posted", channel = channel));
    let remarks: Vec<_> = posted
        .into_iter()
        .chain(game_words::grand_is_level(challenge.terms.variant, asked_for, cx.lang))
        .collect();
    // The challenge stands, so a failure to look for its like must not sound like a refusal.
    let lobby = if challenge.opponent.is_none() {
        play::lobby_like(cx.app, &challenge).await.ok()
    } else {
        None
    };
    match lobby.and_then(|it| lobby::view::likewise(&it, cx.lang)) {
        None if remarks.is_empty() => Ok(()),
        card => cx.out.reply_privately(card.unwrap_or_default().lines(remarks)).await,
    }
}

pub async fn accept(cx: &Cx<'_>, id: ChallengeId, how: Acceptance) -> Result<()> {
    cx.change_and_redraw(Subject::Challenge(id), async {
        start(cx, id, cx.public_source().filter(|_| !cx.here.is_direct), how).await.map(drop)
    })
    .await
}

/// The game's thread is opened under the challenge's message.
pub async fn start(
    cx: &Cx<'_>,
    id: ChallengeId,
    pressed: Option<Posted>,
    how: Acceptance,
) -> Result<Game> {
    let challenge = play::challenge_by_id(cx.app, id).await?;
    let channel = challenge.ok_or_else(|| refusal!("challenge-closed"))?.channel;
    let place = match pressed {
        Some(pressed) => cx.place_in(pressed.channel, Some(pressed.message)),
        None => cx.place_under(Subject::Challenge(id), channel).await?,
    };
    play::accept(cx.app, &cx.caller, id, place, how).await
}

pub async fn decline(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    cx.change_and_redraw(Subject::Challenge(id), play::decline(cx.app, &cx.caller, id)).await
}

pub async fn withdraw(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    cx.change_and_redraw(Subject::Challenge(id), play::withdraw_challenge(cx.app, &cx.caller, id))
        .await
}

/// When both players press Rematch, the second press accepts the first.
pub async fn rematch(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let _lock = cx.bot.rematch_locks.async_lock((cx.caller.club.id, number)).await;
    let game = play::game(cx.app, &cx.caller, number).await?;

    let begun = match play::rematch(cx.app, &cx.caller, &game).await? {
        Rematch::Offer(again) => {
            let channel = cx.channel_after(Some(&game), again.opponent).await?;
            return offer(cx, again, channel).await;
        }
        Rematch::Pending => return cx.reply_with(markdown!(cx.lang, "rematch-pending")).await,
        Rematch::Begun(begun) => *begun,
        Rematch::Accept(id) => start(cx, id, None, Acceptance::AsOffered).await?,
        Rematch::Computer(level, again) => {
            learn::play_computer(cx.app, &cx.caller, level, again).await?
        }
    };
    board::lead_to(cx, &begun, |card| card).await
}

/// The challenge, or what has become of it.
pub async fn draw(app: &App, challenge: &Challenge, lang: Language) -> Result<Card> {
    Ok(match challenge.outcome {
        None => view::offer(challenge, lang),
        Some(ChallengeOutcome::Accepted(game)) => view::started(
            &play::game_by_id(app, game).await?.ok_or_else(|| refusal!("gone"))?,
            lang,
        ),
        Some(_) => {
            let opponent =
                community::member_for(app, challenge.club, challenge.opponent.unwrap_or_default())
                    .await?;
            view::closed(challenge, &opponent.unwrap_or_default(), lang)
        }
    })
}
