//! Joining the global club, and blocking someone who was met there.

use crate::{
    club::{
        Result,
        community::{self, PreferenceChange},
        global,
        play::{self, Wish},
        refusal,
    },
    discord::{
        delivery::Failure,
        features::{
            compete::{arena, league, tournament},
            play::lobby,
        },
        interaction::Cx,
        message::{Button, Card, Control, Then},
    },
    model::{ClubId, Game, GameNumber, Language, Member},
    words::{markdown, plain},
};

/// Asks the member to join, if what they want needs that. Says whether it did.
pub async fn asks_first(cx: &Cx<'_>, then: Then) -> Result<bool> {
    let must_agree = global::must_agree(cx.app, &cx.caller)?;
    if must_agree {
        cx.out.reply_privately(question(then, cx.lang)).await?;
    }
    Ok(must_agree)
}

fn question(then: Then, lang: Language) -> Card {
    Card::new(markdown!(lang, "global-agree")).buttons([
        Button::new(plain!(lang, "button-agree"), Control::Agree(then)).success(),
        Button::new(plain!(lang, "button-never-mind"), Control::NeverMind),
    ])
}

pub async fn agree(cx: &Cx<'_>, then: Then) -> Result<()> {
    if global::must_agree(cx.app, &cx.caller)? {
        let welcome = Card::new(markdown!(cx.lang, "global-welcome"));
        let nonce = format!("w{}", cx.caller.actor.interaction);
        let trouble = match cx.bot.direct_message(&cx.caller.me, welcome, &nonce).await {
            Ok(_) => None,
            Err(Failure::Never(_)) => Some(markdown!(cx.lang, "global-dms-closed")),
            Err(Failure::Later(_)) => Some(markdown!(cx.lang, "global-dms-unchecked")),
            Err(Failure::Ours(error)) => return Err(error),
        };
        if let Some(trouble) = trouble {
            return cx
                .out
                .reply_privately(question(then, cx.lang).line(format!("⚠️ {trouble}")))
                .await;
        }
        global::join(cx.app, &cx.caller).await?;
    }
    let cx = &cx.in_club(ClubId::GLOBAL).await?;
    match then {
        Then::Play(variant, time_control, keep) => {
            lobby::seek(cx, Wish { variant, time_control, keep }).await
        }
        Then::Meet(id, member) => lobby::meet(cx, id, member).await,
        Then::Join(id) => tournament::join(cx, id).await,
        Then::Attend(id, wanted) => arena::attend(cx, id, wanted).await,
        Then::JoinLeague(id) => league::join(cx, id).await,
    }
}

/// A stranger can't be picked in `/preferences`, so this is the way to block and to unblock them.
pub fn block_button(game: &Game, me: &Member, lang: Language) -> Option<Button> {
    let opponent = game.player(!game.colour_of(me.id).filter(|_| game.club.is_global())?);
    Some(match me.preferences.blocked.contains(&opponent.user()?) {
        true => Button::new(
            plain!(lang, "button-unblock", name = opponent),
            Control::Block(game.number, false),
        ),
        false => Button::new(
            plain!(lang, "button-block", name = opponent),
            Control::Block(game.number, true),
        ),
    })
}

pub async fn block(cx: &Cx<'_>, number: GameNumber, is_blocked: bool) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, number).await?;
    let colour =
        game.colour_of(cx.caller.me.id).ok_or_else(|| refusal!("not-your-game", game = number))?;
    let name = game.player(!colour);
    let [block, unblock] =
        [is_blocked, !is_blocked].map(|is_wanted| name.user().filter(|_| is_wanted));
    let wanted = PreferenceChange { block, unblock, ..PreferenceChange::default() };
    let me = Member {
        preferences: community::set_preferences(cx.app, &cx.caller, wanted).await?,
        ..cx.caller.me.clone()
    };
    let done = if is_blocked {
        markdown!(cx.lang, "blocked", name = name)
    } else {
        markdown!(cx.lang, "unblocked", name = name)
    };
    cx.out.reply_privately(Card::new(done).buttons(block_button(&game, &me, cx.lang))).await
}
