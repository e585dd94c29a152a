//! What a server first sees of the bot: one line on being added, and the welcome panel.

use attangle_rules::Position;

use crate::{
    club::{App, Caller, Result, community, play, refusal, refuse},
    discord::{
        api::ApiError,
        delivery::{Delivered, Delivery, Failure},
        features::play::lobby,
        interaction::{Cx, flood},
        message::{Button, Card, Control, Picture},
    },
    model::{ChannelId, ClubId, Language, RoleId},
    words::{markdown, phrase, plain},
};

pub async fn greet(delivery: &Delivery<'_>, channels: &[ChannelId]) -> Delivered {
    let card = Card::new(markdown!(delivery.club.language(), "greeting"));
    for &channel in channels {
        match delivery.post_to(channel, card.clone()).await {
            Err(Failure::Never(_)) => {}
            sent => return sent,
        }
    }
    Ok(Vec::new())
}

pub async fn panel(app: &App, club: ClubId, lang: Language) -> Result<Card> {
    let settings = community::club(app, club).await?.unwrap_or_default().settings;
    let crowd_game = play::running_crowd_game(app, club).await?;
    // A game in full swing says more than an empty board, so long as it is not crowded.
    let positions = attangle_engine::puzzles()
        .iter()
        .map(|puzzle| puzzle.position)
        .filter(|it| it.variant() == settings.variant);
    let position =
        positions.min_by_key(|it| it.occupied().len()).unwrap_or(Position::new(settings.variant));
    let ping_me = (settings.lobby_role.is_none() || settings.joinable_role().is_some())
        .then(|| Button::new(plain!(lang, "button-ping-me"), Control::PingMe));
    let vote = crowd_game
        .map(|game| Button::new(plain!(lang, "button-crowd-game"), Control::Board(game.number)));
    Ok(Card::new(markdown!(lang, "welcome", what = phrase!("what-attangle-is")))
        .footnote(markdown!(lang, "welcome-footnote", variant = settings.variant))
        .board(Picture::new(position, None), lang)
        .buttons([
            Button::new(plain!(lang, "button-learn"), Control::Lesson(None)).success(),
            lobby::view::computer_button(lang),
            lobby::view::seek_button(lang),
        ])
        .buttons(
            [Button::new(plain!(lang, "button-todays-puzzle"), Control::Puzzle(None))]
                .into_iter()
                .chain(vote)
                .chain(ping_me),
        ))
}

/// Ping me only ever joins, so that a second tap can't undo the first. Its answer has the way out.
pub async fn set_pings(cx: &Cx<'_>, joins: bool) -> Result<()> {
    let settings = &cx.caller.club.settings;
    // The invite doesn't allow the bot to make a role, so until one is chosen it remembers who asked.
    let told = if settings.lobby_role.is_none() {
        play::set_lobby_pings(cx.app, &cx.caller, joins).await?;
        if joins { phrase!("ping-me-on") } else { phrase!("ping-me-off") }
    } else {
        let role = settings.joinable_role().ok_or_else(|| refusal!("ping-me-unavailable"))?;
        set_role(cx, role, joins).await?;
        if joins {
            phrase!("ping-me-joined", role = role)
        } else {
            phrase!("ping-me-left", role = role)
        }
    };
    let stop = joins.then(|| Button::new(plain!(cx.lang, "button-stop-pings"), Control::StopPings));
    cx.out.reply_privately(Card::new(cx.lang.markdown(told)).buttons(stop)).await
}

async fn set_role(cx: &Cx<'_>, role: RoleId, joins: bool) -> Result<()> {
    let Caller { actor, club, .. } = &cx.caller;
    let (api, server) = (&cx.bot.api, club.id.server());
    cx.charge(flood::COMMAND)?;
    let switch = async {
        // It may have gained permissions since it was chosen.
        if joins && api.roles(server).await?.fault_in(role).is_some() {
            return Ok(false);
        }
        api.set_role(server, (role, actor.user), joins).await.map(|()| true)
    };
    match switch.await {
        Ok(true) => Ok(()),
        Ok(false) | Err(ApiError::Refused { .. }) => refuse!("ping-me-unavailable"),
        Err(_) => refuse!("ping-me-later"),
    }
}
