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
    model::{ChannelId, ClubId, Language},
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

/// Gives the member the lobby role, or takes it if they have it. The invite doesn't allow the bot to
/// make one, so until a role is chosen it remembers who asked.
pub async fn switch_pings(cx: &Cx<'_>) -> Result<()> {
    let Caller { actor, club, .. } = &cx.caller;
    if club.settings.lobby_role.is_none() {
        let told = match play::switch_lobby_pings(cx.app, &cx.caller).await? {
            true => phrase!("ping-me-on"),
            false => phrase!("ping-me-off"),
        };
        return cx.reply_with(cx.lang.markdown(told)).await;
    }
    let role = club.settings.joinable_role().ok_or_else(|| refusal!("ping-me-unavailable"))?;
    let (api, server, joins) = (&cx.bot.api, club.id.server(), !actor.roles.contains(&role));
    cx.charge(flood::COMMAND)?;
    let switch = async {
        // It may have gained permissions since it was chosen.
        if joins && api.roles(server).await?.fault_in(role).is_some() {
            return Ok(false);
        }
        api.set_role(server, (role, actor.user), joins).await.map(|()| true)
    };
    match switch.await {
        Ok(true) if joins => cx.reply_with(markdown!(cx.lang, "ping-me-joined", role = role)).await,
        Ok(true) => cx.reply_with(markdown!(cx.lang, "ping-me-left", role = role)).await,
        Ok(false) | Err(ApiError::Refused { .. }) => refuse!("ping-me-unavailable"),
        Err(_) => refuse!("ping-me-later"),
    }
}
