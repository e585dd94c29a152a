use super::{Cx, csv_export, outcome};
use crate::{
    club::{Result, SettingsChange, refusal, refuse},
    discord::{card::Card, options::Options},
    model::{ChannelId, Language},
    words::{Arg, phrase, t},
};

pub async fn command(cx: &Cx<'_>, subcommand: &str, options: &Options) -> Result<()> {
    cx.visit.require_organiser()?;
    let (club, visit, lang) = (cx.club, &cx.visit, cx.lang);
    let text = |name| options.text(name).unwrap_or_default();
    match subcommand {
        "language" => {
            settings(cx, SettingsChange::Language(Language::for_locale(text("language")))).await
        }
        "defaults" => {
            settings(cx, SettingsChange::Defaults(options.variant(), options.pace())).await
        }
        "channel" => settings(cx, SettingsChange::Channel(options.channel("channel"))).await,
        "threads" => {
            settings(cx, SettingsChange::Threads(options.flag("enabled").unwrap_or(true))).await
        }
        "puzzles" => settings(cx, SettingsChange::PuzzleChannel(options.channel("channel"))).await,
        "season-start" => {
            let name = club.start_season(visit, text("name")).await?;
            cx.say(t!(lang, "admin-season-started", name = Arg::theirs(name))).await
        }
        "season-close" => {
            cx.say(t!(
                lang,
                "admin-season-closed",
                name = Arg::theirs(club.close_season(visit).await?.name)
            ))
            .await
        }
        "void" | "rule" => {
            let number = options.game()?.ok_or_else(|| refusal!("name-the-game"))?;
            let game = club.rule(visit, number, options.colour("winner"), text("reason")).await?;
            let card = Card::new(t!(lang, "admin-ruled", game = number))
                .lines(outcome::lines(club, &game, lang).await?);
            cx.out.reply(card).await
        }
        "bar" | "unbar" => {
            let (user, barred) = (
                options.user("member").ok_or_else(|| refusal!("not-in-server"))?.user,
                subcommand == "bar",
            );
            club.set_barred(visit, user, barred).await?;
            cx.say(if barred {
                t!(lang, "admin-barred", user = user)
            } else {
                t!(lang, "admin-unbarred", user = user)
            })
            .await
        }
        "export" => csv_export::command(cx, options).await,
        _ => refuse!("unknown-control"),
    }
}

async fn settings(cx: &Cx<'_>, wanted: SettingsChange) -> Result<()> {
    let now = cx.club.change_settings(&cx.visit, wanted).await?;
    let channel =
        |channel: Option<ChannelId>| channel.map_or(phrase!("no-channel").into(), Arg::from);
    let language = now.language.unwrap_or(cx.visit.server.reported_language);
    cx.say(t!(
        cx.lang,
        "admin-settings",
        language = Arg::ours(language.own_name()),
        variant = now.variant,
        clock = now.pace,
        channel = channel(now.channel),
        threads = now.threads,
        puzzles = channel(now.puzzle_channel),
    ))
    .await
}
