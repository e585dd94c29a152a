//! Keeping a member out of new games.

use crate::{
    club::{Result, community, play, refusal, refuse},
    discord::{
        interaction::{Cx, Named, command, option},
        message::{Button, Card, Control},
    },
    model::{Game, GameNumber},
    words::{markdown, plain},
};

command! { Bar = "admin bar" => bar { member: Named = option::user("member") } }
command! { Unbar = "admin unbar" => unbar { member: Named = option::user("member") } }

pub async fn bar(cx: &Cx<'_>, Bar { member }: Bar) -> Result<()> {
    if member.is_bot {
        refuse!("admin-bar-bot");
    }
    community::set_barred(cx.app, &cx.caller, member.user, true).await?;
    cx.reply_with(markdown!(cx.lang, "admin-barred", user = member.user)).await
}

pub async fn unbar(cx: &Cx<'_>, Unbar { member }: Unbar) -> Result<()> {
    community::set_barred(cx.app, &cx.caller, member.user, false).await?;
    cx.reply_with(markdown!(cx.lang, "admin-unbarred", user = member.user)).await
}

/// The global club's players are strangers to its organiser, who can't pick them in `/admin bar`.
pub async fn buttons(cx: &Cx<'_>, game: &Game) -> Result<Vec<Button>> {
    let mut buttons = Vec::new();
    if !game.club.is_global() || !cx.caller.actor.is_organiser {
        return Ok(buttons);
    }
    for (seat, player) in game.players.iter().enumerate() {
        let Some(user) = player.user() else { continue };
        let is_barred = community::is_barred(cx.app, game.club, user).await?;
        let label = match is_barred {
            true => plain!(cx.lang, "button-unbar", name = player),
            false => plain!(cx.lang, "button-bar", name = player),
        };
        buttons.push(Button::new(label, Control::Bar(game.number, seat, !is_barred)));
    }
    Ok(buttons)
}

pub async fn set_for_player(
    cx: &Cx<'_>,
    number: GameNumber,
    seat: usize,
    is_barred: bool,
) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, number).await?;
    let user = game.players.get(seat).and_then(|it| it.user()).ok_or_else(|| refusal!("gone"))?;
    community::set_barred(cx.app, &cx.caller, user, is_barred).await?;
    let done = match is_barred {
        true => markdown!(cx.lang, "admin-barred", user = user),
        false => markdown!(cx.lang, "admin-unbarred", user = user),
    };
    cx.out.reply_privately(Card::new(done).buttons(buttons(cx, &game).await?)).await
}
