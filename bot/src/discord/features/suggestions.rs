//! Autocomplete.

use attangle_rules::{Move, Position};

use super::Cx;
use crate::{
    club::{Error, Purpose, Result},
    discord::{card::MAX_OPTIONS, options::Options},
    model::{Game, GameNumber, zone_names},
    words::{label, phrase, shorten},
};

const MAX_LABEL: usize = 100;

/// A label and its value.
type Choice = (String, String);

pub async fn suggest(cx: &Cx<'_>, options: &Options) -> Result<Vec<Choice>> {
    let (server, Some((option, typed))) = (cx.visit.server.id, options.focused()) else {
        return Ok(Vec::new());
    };
    let named = |name: String| (name.clone(), name);
    let all = match option {
        "move" => return moves(cx, options, typed).await,
        "game" => games(cx, &options.path, typed).await?,
        "season" => cx
            .club
            .read()
            .await?
            .seasons(server)
            .await?
            .into_iter()
            .map(|it| named(it.name))
            .collect(),
        "tournament" => cx
            .club
            .read()
            .await?
            .tournaments(server)
            .await?
            .into_iter()
            .map(|it| named(it.name))
            .collect(),
        "timezone" => {
            zone_names().filter(|name| name.contains('/') || name == "UTC").map(named).collect()
        }
        _ => Vec::new(),
    };
    let fold = |text: &str| text.trim().to_lowercase().replace('_', " ");
    let typed = fold(typed);
    let matching = all.into_iter().filter(|(label, _)| fold(label).contains(&typed));
    Ok(matching
        .take(MAX_OPTIONS)
        .map(|(label, value)| (shorten(&label, MAX_LABEL), value))
        .collect())
}

async fn games(cx: &Cx<'_>, command: &str, typed: &str) -> Result<Vec<Choice>> {
    let (me, server) = (cx.visit.me.id, cx.visit.server.id);
    let is_admin = command.starts_with("admin");
    let mut games = if is_admin || command == "review" {
        Vec::new()
    } else {
        cx.club.running_games(&cx.visit).await?
    };
    let mut imports = Vec::new();
    if !matches!(command, "move" | "resign" | "takeback" | "plan") {
        let mut db = cx.club.read().await?;
        if let Ok(number) = typed.trim().trim_start_matches('#').parse() {
            games.extend(db.game_numbered(server, GameNumber(number)).await?);
        }
        games.extend(db.finished_games(me, if is_admin { 0 } else { 50 }).await?);
        games.extend(db.latest_games(server, 25).await?);
        if matches!(command, "replay" | "review" | "export") {
            imports = db.imports(me).await?;
        }
    }
    let mut choices: Vec<Choice> = Vec::new();
    let imports = imports
        .iter()
        .map(|(number, _)| (label!(cx.lang, "suggest-import", game = *number), *number));
    for (label, number) in
        imports.take(5).chain(games.iter().map(|game| (game_line(cx, game), game.number)))
    {
        if choices.iter().all(|(_, value)| *value != number.to_string()) {
            choices.push((label, number.to_string()));
        }
    }
    Ok(choices)
}

fn game_line(cx: &Cx<'_>, game: &Game) -> String {
    let state = match game.is_running() {
        true if game.awaits(cx.visit.me.id) => phrase!("games-your-move"),
        true => phrase!("suggest-running"),
        false => phrase!("suggest-finished"),
    };
    format!(
        "{} · {} · {}",
        cx.game_label(game),
        cx.lang.name(game.terms.variant),
        cx.lang.label(&state)
    )
}

/// Where several games wait, each has a share of the list, and every label names its game.
async fn moves(cx: &Cx<'_>, options: &Options, typed: &str) -> Result<Vec<Choice>> {
    let (mut games, several) =
        match cx.club.choose_game(&cx.visit, options.game()?, Purpose::Act).await {
            Err(Error::WhichGame(games)) => (games, true),
            game => (vec![game?], false),
        };
    games.retain(|game| game.awaits(cx.visit.me.id));
    games.truncate(MAX_OPTIONS);
    let share = MAX_OPTIONS / games.len().max(1);
    let mut choices = Vec::new();
    for game in &games {
        for mv in narrowed(&game.position, typed).into_iter().take(share) {
            let mut parts = vec![mv.to_string(), describe(cx, &game.position, mv)];
            parts.extend(several.then(|| shorten(&cx.lang.name(game.waiting()), 24)));
            let label = format!("{} · #{}", parts.join(" · "), game.number);
            choices.push((label, format!("{mv} · #{}/{}", game.number, game.revision)));
        }
    }
    Ok(choices)
}

fn describe(cx: &Cx<'_>, position: &Position, mv: Move) -> String {
    let height = position.play_unchecked(mv).stack(mv.target()).map_or(1, |stack| stack.height);
    match height {
        1 => label!(cx.lang, "suggest-place"),
        _ if height == position.variant().tower_height() => {
            label!(cx.lang, "suggest-tower", point = mv.target())
        }
        _ => label!(cx.lang, "suggest-capture", point = mv.target(), height = height),
    }
}

/// The legal moves that name every point, or row, typed so far. An exact match leads.
fn narrowed(position: &Position, typed: &str) -> Vec<Move> {
    let exact = position.read_move(typed).ok();
    let typed = typed.split('·').next().unwrap_or_default().to_lowercase();
    let letters: Vec<char> = typed.chars().collect();
    let mut wanted = Vec::new();
    for (index, &c) in letters.iter().enumerate().filter(|(_, c)| ('a'..='i').contains(*c)) {
        let is_in_a_word =
            index > 0 && letters[index - 1].is_alphabetic() && letters[index - 1] != 'x';
        match letters.get(index + 1) {
            Some(digit) if digit.is_ascii_digit() => wanted.push(format!("{c}{digit}")),
            None if !is_in_a_word => wanted.push(c.to_string()),
            _ => {}
        }
    }
    let names_all = |mv: &Move| {
        let mut points: Vec<_> = mv.to_string().split([',', '-']).map(str::to_owned).collect();
        wanted.iter().all(|wanted| {
            let found = points.iter().position(|point| point.starts_with(wanted));
            found.map(|index| points.remove(index)).is_some()
        })
    };
    let others =
        position.legal_moves().into_iter().filter(|&mv| Some(mv) != exact).filter(names_all);
    exact.into_iter().chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_narrow_as_one_types() {
        let position = "classic ..../...../....../w.b.w../....../...../b... w".parse().unwrap();
        let offered = |typed| {
            narrowed(&position, typed).iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
        };
        assert!(offered("").starts_with("d1,d5-d3 a2 a3"));
        assert_eq!(offered("D"), "d1,d5-d3 d2 d4 d6 d7");
        assert_eq!(offered("d5, d"), "d1,d5-d3");
        assert_eq!(offered("xd3"), "d1,d5-d3");
        assert_eq!(offered("c3"), "c3");
        assert_eq!(offered("a1"), "");
    }
}
