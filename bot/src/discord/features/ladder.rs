//! Leaderboards and seasons' announcements.

use attangle_rules::Variant;

use super::Cx;
use crate::{
    club::{Club, Leaderboard, Result, refusal},
    discord::{
        card::{Button, Card},
        control::{Control, Page},
        options::Options,
    },
    model::{Language, Rating, Season, Standing, Status},
    words::{Arg, label, phrase, t},
};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let season = season_option(cx, options).await?;
    let variant = options.variant().unwrap_or(cx.visit.server.settings.variant);
    turn_to(cx, Page(variant, season.map(|season| season.id), 0)).await
}

pub async fn season_option(cx: &Cx<'_>, options: &Options) -> Result<Option<Season>> {
    match options.text("season") {
        Some(name) => cx.club.season_named(&cx.visit, name).await.map(Some),
        None => Ok(None),
    }
}

async fn load(cx: &Cx<'_>, Page(variant, id, page): Page) -> Result<(Leaderboard, Option<Season>)> {
    let seasons = cx.club.read().await?.seasons(cx.visit.server.id).await?;
    let find =
        |id| seasons.iter().find(|season| season.id == id).cloned().ok_or_else(|| refusal!("gone"));
    let board = cx.club.leaderboard(&cx.visit, variant, id.map(find).transpose()?, page).await?;
    Ok((board, seasons.into_iter().next()))
}

pub async fn turn_to(cx: &Cx<'_>, wanted: Page) -> Result<()> {
    let ((board, latest_season), lang) = (load(cx, wanted).await?, cx.lang);
    let (Page(variant, season, _), page) = (wanted, board.page);
    let own = match &board.own {
        Some(own) => t!(lang, "ladder-own", standing = Arg::ours(line(own, lang))),
        None => t!(lang, "ladder-not-on"),
    };
    let turn = |title: String, to: u32| {
        Button::new(title, Control::Leaderboard(Page(variant, season, to)))
            .enabled_if(to != page && to < board.pages)
    };
    let own_page = board.own.as_ref().map_or(page, |own| (own.rank - 1) / Leaderboard::PAGE);
    let paging = [
        turn("◀".into(), page.saturating_sub(1)),
        turn("▶".into(), page + 1),
        turn(label!(lang, "button-my-place"), own_page),
    ];
    let mut others: Vec<_> = Variant::ALL
        .into_iter()
        .filter(|&other| other != variant)
        .map(|other| Button::new(lang.name(other), Control::Leaderboard(Page(other, season, 0))))
        .collect();
    others.extend(match (season, latest_season) {
        (Some(_), _) => Some(Button::new(
            label!(lang, "all-time"),
            Control::Leaderboard(Page(variant, None, 0)),
        )),
        (None, latest) => latest
            .map(|it| Button::new(it.name, Control::Leaderboard(Page(variant, Some(it.id), 0)))),
    });
    let share = Button::new(
        label!(lang, "button-share"),
        Control::ShareLeaderboard(Page(variant, season, page)),
    );
    others.extend((!board.standings.is_empty()).then_some(share));
    let card =
        table(&board, Some(own), lang).buttons(paging.into_iter().filter(|_| board.pages > 1));
    cx.out.reply(card.buttons(others)).await
}

pub async fn share(cx: &Cx<'_>, page: Page) -> Result<()> {
    let card = table(&load(cx, page).await?.0, None, cx.public_lang());
    cx.out.share(card, Card::new(t!(cx.lang, "shared"))).await
}

fn table(board: &Leaderboard, own: Option<String>, lang: Language) -> Card {
    let span = board
        .season
        .as_ref()
        .map_or(phrase!("all-time").into(), |season| Arg::theirs(&season.name));
    let card = Card::new(t!(lang, "ladder-heading", variant = board.variant, span = span));
    if board.standings.is_empty() {
        return card.line(t!(lang, "ladder-empty"));
    }
    let card = card
        .lines(board.standings.iter().map(|standing| line(standing, lang)))
        .lines(own.map(|own| format!("\n{own}")));
    let (games, days) = (Rating::ESTABLISHING_GAMES, Rating::ACTIVE_FOR.whole_days());
    card.footnote(t!(
        lang,
        "ladder-footnote",
        page = board.page + 1,
        pages = board.pages,
        games = games,
        days = days
    ))
}

fn line(standing: &Standing, lang: Language) -> String {
    format!("**{}.** {} · {}", standing.rank, lang.show(&standing.member), score(standing, lang))
}

/// The rating, wins and losses, and any mark.
pub fn score(standing: &Standing, lang: Language) -> String {
    let Rating { rating, wins, losses, .. } = standing.rating;
    let score =
        t!(lang, "ladder-score", rating = rating.round() as i64, wins = wins, losses = losses);
    match standing.status {
        Status::Established => score,
        status => format!("{score} · *{}*", lang.show(status)),
    }
}

pub fn season_opened(season: &Season, lang: Language) -> Card {
    Card::new(t!(lang, "season-opened", name = Arg::theirs(&season.name)))
}

pub async fn podium(club: &Club, season: &Season, lang: Language) -> Result<Card> {
    let mut lines = Vec::new();
    for variant in Variant::ALL {
        let Some(table) = club.table(season.server, variant, Some(season)).await? else { continue };
        let best = club.read().await?.standings(table, 0, MEDALS.len() as u32).await?;
        lines.extend((!best.is_empty()).then(|| format!("**{}**", lang.show(variant))));
        lines.extend(
            MEDALS.iter().zip(&best).map(|(medal, it)| {
                format!("{medal} {} · {}", lang.show(&it.member), score(it, lang))
            }),
        );
    }
    if lines.is_empty() {
        lines.push(t!(lang, "season-no-games"));
    }
    let running = club.read().await?.running_games_in_season(season.id).await?;
    let card = Card::new(t!(lang, "season-closed", name = Arg::theirs(&season.name))).lines(lines);
    Ok(if running > 0 {
        card.footnote(t!(lang, "season-games-running", count = running))
    } else {
        card
    })
}
