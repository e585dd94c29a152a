use super::{Cx, confirmation};
use crate::{
    club::{KEPT_AFTER_REMOVAL, Result},
    discord::{card::Card, control::Control, flood},
    words::{Arg, label, t},
};

pub async fn command(cx: &Cx<'_>, subcommand: &str) -> Result<()> {
    let lang = cx.lang;
    let card = match subcommand {
        "erase" => confirmation(
            lang,
            t!(lang, "erase-question"),
            label!(lang, "button-erase"),
            Control::Erase,
        ),
        "export" => {
            cx.charge(flood::HEAVY)?;
            let data = cx.club.personal_data(&cx.visit).await?;
            Card::new(t!(lang, "privacy-exported"))
                .file("attangle-data.json".into(), format!("{data:#}\n").into_bytes())
        }
        _ => overview(cx).await?,
    };
    cx.out.reply(card).await
}

async fn overview(cx: &Cx<'_>) -> Result<Card> {
    let mut db = cx.club.read().await?;
    let (memberships, mut games) = (db.memberships(cx.visit.actor.user).await?, 0);
    for (_, member) in &memberships {
        games += db.game_count(member.id).await?;
    }
    let policy = cx
        .bot
        .privacy_policy
        .as_ref()
        .map(|url| t!(cx.lang, "privacy-policy", url = Arg::ours(format!("<{url}>"))));
    let kept = KEPT_AFTER_REMOVAL.whole_days();
    Ok(Card::new(t!(cx.lang, "privacy", servers = memberships.len(), games = games, days = kept))
        .lines(policy))
}

pub async fn erase(cx: &Cx<'_>) -> Result<()> {
    cx.club.erase(&cx.visit).await?;
    cx.say(t!(cx.lang, "erased")).await
}
