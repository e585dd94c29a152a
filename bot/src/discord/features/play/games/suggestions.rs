//! The games offered for a `game` option.

use std::collections::HashSet;

use crate::{
    club::Result,
    discord::{
        features::play::game_words,
        interaction::{Cx, GameList},
    },
    model::{Game, GameNumber, Language, MemberId},
    words::{phrase, plain},
};

/// Labels and values, likeliest first.
pub async fn games(cx: &Cx<'_>, list: GameList, typed: &str) -> Result<Vec<(String, String)>> {
    use GameList::*;
    let me = cx.visit.me.id;
    let server = cx.visit.server.id;
    let mut games = match list {
        Running | Played | PlayedOrImported => cx.club.running_games(&cx.visit).await?,
        FinishedOrImported | Anyones => Vec::new(),
    };
    let mut imports = Vec::new();
    if list != Running {
        let mut db = cx.club.browse().await?;
        if let Ok(number) = typed.trim().trim_start_matches('#').parse() {
            games.extend(db.game_numbered(server, GameNumber(number)).await?);
        }
        games.extend(db.finished_games(me, if list == Anyones { 0 } else { 50 }).await?);
        games.extend(db.latest_games(server, 25).await?);
        if matches!(list, PlayedOrImported | FinishedOrImported) {
            imports = db.imports(me).await?;
        }
    }
    let imports = imports
        .iter()
        .take(5)
        .map(|&(number, _)| (plain!(cx.lang, "suggest-import", game = number), number));
    let games = games.iter().map(|game| (line(game, me, cx.lang), game.number));
    let mut listed = HashSet::new();
    let distinct = imports.chain(games).filter(|&(_, number)| listed.insert(number));
    Ok(distinct.map(|(label, number)| (label, number.to_string())).collect())
}

fn line(game: &Game, reader: MemberId, lang: Language) -> String {
    let state = match game.is_running() {
        true if game.awaits(reader) => phrase!("games-your-move"),
        true => phrase!("suggest-running"),
        false => phrase!("suggest-finished"),
    };
    format!("{} · {}", game_words::label(game, reader, lang), lang.plain(state))
}
