//! The games offered for a `game` option.

use std::collections::HashSet;

use super::lists;
use crate::{
    club::{Result, learn, learn::Replay, play},
    discord::{
        features::play::game_words,
        interaction::{Cx, GameList},
        message::{MAX_OPTIONS, MAX_SUGGESTION},
    },
    model::{Game, GameNumber, Language, MemberId, fold},
    words::{Arg, phrase, plain, shorten},
};

/// Before anything is typed, imports leave room for games.
const IMPORTS_AT_FIRST: usize = 5;

/// Labels and values, likeliest first: the game of that number, the member's own games whose labels
/// fit, and then whatever the whole history has for those names.
pub async fn games(cx: &Cx<'_>, list: GameList, typed: &str) -> Result<Vec<(String, String)>> {
    use GameList::*;
    let me = cx.caller.me.id;

    let value = |club, number| format!("{number}{}", cx.club_tag(club));
    let label = |game: &Game| {
        let mut named = [game.clone()];
        cx.name_clubs(&mut named);
        (
            value(game.club, game.number),
            line(&named[0], game.seat_of(cx.caller.actor.user), cx.lang),
        )
    };
    let typed = fold(typed);
    let number = typed.parse().ok().map(GameNumber);
    let mut near = Vec::new();
    let mut exact = None;
    let mut found = Vec::new();
    if matches!(list, PlayedOrImported | FinishedOrImported) {
        let imports = learn::imports(cx.app, &cx.caller).await?;
        let labelled = |import: &Replay| {
            (value(cx.caller.club.id, import.number), in_plain(lists::parts(import, me), cx.lang))
        };
        exact = imports.iter().find(|import| Some(import.number) == number).map(labelled);
        near.extend(
            imports
                .iter()
                .take(if typed.is_empty() { IMPORTS_AT_FIRST } else { usize::MAX })
                .map(labelled),
        );
    }
    if matches!(list, Running | Played | PlayedOrImported) {
        near.extend(play::running_games(cx.app, &cx.caller).await?.iter().map(label));
    }
    if list != Running {
        let (numbered, latest) =
            play::likely_games(cx.app, &cx.caller, number, if list == Anyones { 0 } else { 25 })
                .await?;
        exact = exact.or(numbered.as_ref().map(label));
        near.extend(latest.iter().map(label));
        if !typed.is_empty() {
            let computer = plain!(cx.lang, "the-computer");
            found.extend(
                play::games_by_name(cx.app, &cx.caller, &typed, &computer).await?.iter().map(label),
            );
        }
    }
    near.retain(|(_, label)| fold(label).contains(&typed));
    let mut listed = HashSet::new();
    let distinct = exact
        .into_iter()
        .chain(near)
        .chain(found)
        .filter(|(value, _)| listed.insert(value.clone()));
    Ok(distinct
        .take(MAX_OPTIONS)
        .map(|(value, label)| (shorten(&label, MAX_SUGGESTION), value))
        .collect())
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
