//! A page of a leaderboard.

use attangle_rules::Variant;

use crate::{
    club::compete::Leaderboard,
    discord::{
        features::compete::honours,
        message::{Button, Card, Control, Page},
    },
    model::{Language, Rating, Season, Standing, Status},
    words::{Arg, markdown, phrase, plain},
};

pub fn private(board: &Leaderboard, latest_season: Option<Season>, lang: Language) -> Card {
    let this = Page {
        variant: board.variant,
        season: board.season.as_ref().map(|season| season.id),
        number: board.page,
    };
    let own = match &board.own {
        Some(own) => markdown!(lang, "ladder-own", standing = Arg::ours(line(board, own, lang))),
        None => markdown!(lang, "ladder-not-on"),
    };
    let flip = |title: String, number: u32| {
        Button::new(title, Control::Leaderboard(Page { number, ..this }))
            .enabled_if(number != board.page && number < board.pages)
    };
    let own_page = board.own.as_ref().map_or(board.page, |own| own.index / Leaderboard::PAGE);
    let paging = [
        flip("◀".into(), board.page.saturating_sub(1)),
        flip("▶".into(), board.page + 1),
        flip(plain!(lang, "button-my-place"), own_page),
    ];
    let switch = |title, variant, season| {
        Button::new(title, Control::Leaderboard(Page { variant, season, number: 0 }))
    };
    let variants = Variant::ALL.into_iter().filter(|&other| other != this.variant);
    let mut others: Vec<_> =
        variants.map(|other| switch(lang.plain(other), other, this.season)).collect();
    others.extend(match this.season {
        Some(_) => Some(switch(plain!(lang, "all-time"), this.variant, None)),
        None => latest_season.map(|season| switch(season.name, this.variant, Some(season.id))),
    });
    if !board.standings.is_empty() {
        others.push(Button::new(plain!(lang, "button-share"), Control::ShareLeaderboard(this)));
    }
    others.push(honours::view::button(lang));
    table(board, Some(own), lang)
        .buttons(paging.into_iter().filter(|_| board.pages > 1))
        .buttons(others)
}

/// The first page, as it stays in a channel.
pub fn live(board: &Leaderboard, lang: Language) -> Card {
    let page =
        Page { variant: board.variant, season: board.season.as_ref().map(|it| it.id), number: 0 };
    let own = Button::new(plain!(lang, "button-my-place"), Control::Leaderboard(page));
    table(board, None, lang)
        .footnote(markdown!(lang, "live-table"))
        .buttons([own, honours::view::button(lang)])
}

pub fn table(board: &Leaderboard, own: Option<String>, lang: Language) -> Card {
    let span = board
        .season
        .as_ref()
        .map_or(phrase!("all-time").into(), |season| Arg::theirs(&season.name));
    let card = Card::new(markdown!(lang, "ladder-heading", variant = board.variant, span = span));
    if board.standings.is_empty() {
        return card.line(markdown!(lang, "ladder-empty"));
    }
    let card = card
        .lines(board.standings.iter().map(|standing| line(board, standing, lang)))
        .lines(own.map(|own| format!("\n{own}")));
    let games = Rating::ESTABLISHING_GAMES;
    let days = Rating::ACTIVE_FOR.whole_days();
    let ranking = match board.season {
        Some(_) => phrase!("season-ranking"),
        None => phrase!("ladder-ranking", games = games, days = days),
    };
    card.footnote(markdown!(
        lang,
        "ladder-footnote",
        page = board.page + 1,
        pages = board.pages,
        ranking = ranking
    ))
}

fn line(board: &Leaderboard, standing: &Standing, lang: Language) -> String {
    let score = match board.season {
        Some(_) => season_score(standing, lang),
        None => score(standing, lang),
    };
    format!("**{}.** {} · {score}", standing.rank, lang.markdown(&standing.member))
}

/// The score with the rating and deviation that make it, and the wins and losses.
pub fn season_score(standing: &Standing, lang: Language) -> String {
    let Rating { rating, deviation, wins, losses, .. } = standing.rating;
    markdown!(
        lang,
        "season-score",
        score = standing.score,
        rating = rating.round() as i64,
        deviation = deviation.round() as i64,
        wins = wins,
        losses = losses
    )
}

/// The rating, wins and losses, and any mark.
pub fn score(standing: &Standing, lang: Language) -> String {
    let Rating { rating, wins, losses, .. } = standing.rating;
    let score = markdown!(
        lang,
        "ladder-score",
        rating = rating.round() as i64,
        wins = wins,
        losses = losses
    );
    match standing.status {
        Status::Established => score,
        status => format!("{score} · *{}*", lang.markdown(status)),
    }
}
