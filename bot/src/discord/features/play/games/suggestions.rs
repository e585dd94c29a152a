//! The games offered for a `game` option.

use std::collections::HashSet;

use super::shelves;
use crate::{
    club::{Replay, Result},
    discord::{
        features::play::game_words,
        interaction::{Cx, GameList},
        message::{MAX_OPTIONS, MAX_SUGGESTION},
    },
    model::{Game, GameNumber, Language, MemberId},
    words::{Arg, phrase, plain, shorten},
};

/// Before anything is typed, imports leave room for games.
const IMPORTS_AT_FIRST: usize = 5;

/// Labels and values, likeliest first: the game of that number, the member's own games whose labels
/// fit, and then whatever the whole history has for those names.
pub async fn games(cx: &Cx<'_>, list: GameList, typed: &str) -> Result<Vec<(String, String)>> {
    use GameList::*;
    let me = cx.visit.me.id;
    let server = cx.visit.server.id;
    let label = |game: &Game| (game.number, line(game, me, cx.lang));
    let typed = fold(typed);
    let number = typed.trim_start_matches('#').parse().ok().map(GameNumber);
    let mut near = Vec::new();
    let mut exact = None;
    let mut found = Vec::new();
    if matches!(list, PlayedOrImported | FinishedOrImported) {
        let imports = cx.club.imports(&cx.visit).await?;
        let labelled =
            |import: &Replay| (import.number, in_plain(shelves::parts(import, me), cx.lang));
        exact = imports.iter().find(|import| Some(import.number) == number).map(labelled);
        near.extend(
            imports
                .iter()
                .take(if typed.is_empty() { IMPORTS_AT_FIRST } else { usize::MAX })
                .map(labelled),
        );
    }
    if matches!(list, Running | Played | PlayedOrImported) {
        near.extend(cx.club.running_games(&cx.visit).await?.iter().map(label));
    }
    if list != Running {
        let mut db = cx.club.browse().await?;
        exact = exact.or(db
            .game_numbered(server, number.unwrap_or_default())
            .await?
            .as_ref()
            .map(label));
        near.extend(
            db.finished_games(me, if list == Anyones { 0 } else { 25 }).await?.iter().map(label),
        );
        near.extend(db.latest_games(server, 25).await?.iter().map(label));
        drop(db);
        if !typed.is_empty() {
            let computer = plain!(cx.lang, "the-computer");
            found.extend(
                cx.club.games_by_name(&cx.visit, &typed, &computer).await?.iter().map(label),
            );
        }
    }
    near.retain(|(_, label)| fold(label).contains(&typed));
    let mut listed = HashSet::new();
    let distinct =
        exact.into_iter().chain(near).chain(found).filter(|&(number, _)| listed.insert(number));
    Ok(distinct
        .take(MAX_OPTIONS)
        .map(|(number, label)| (shorten(&label, MAX_SUGGESTION), number.to_string()))
        .collect())
}

fn fold(text: &str) -> String {
    text.trim().to_lowercase().replace('_', " ")
}

fn in_plain(parts: Vec<Arg>, lang: Language) -> String {
    parts.into_iter().map(|part| lang.plain(part)).collect::<Vec<_>>().join(" · ")
}

fn line(game: &Game, reader: MemberId, lang: Language) -> String {
    let state = match &game.result {
        None if game.awaits(reader) => phrase!("games-your-move"),
        None => phrase!("suggest-running"),
        Some(result) => phrase!("suggest-finished", date = result.at),
    };
    in_plain(vec![game_words::description(game, reader).into(), state.into()], lang)
}
