//! The moves offered as one is typed.

use attangle_rules::{Move, Position};

use super::game_option;
use crate::{
    club::{
        Error, Result, play,
        play::{InView, Purpose},
    },
    discord::{
        features::play::game_words,
        interaction::{Cx, Options},
        message::MAX_OPTIONS,
    },
    model::Language,
    words::{plain, read_move, shorten},
};

/// Where several games wait, each has a share of the list, and every label names its game.
pub async fn moves(cx: &Cx<'_>, options: &Options, typed: &str) -> Result<Vec<(String, String)>> {
    // The board in view may be no game's, and then a suggestion would take the move away from it.
    let number: Option<_> = game_option().read(options)?;
    if number.is_none()
        && let Some(InView { board, .. }) = play::practice_in_view(cx.app, &cx.caller).await?
        && let Some((_, position)) = super::which::surface_of(cx, board).await?
    {
        let choice = |mv: Move| (format!("{mv} · {}", describe(cx, &position, mv)), mv.to_string());
        return Ok(narrowed(&position, typed, cx.lang)
            .into_iter()
            .take(MAX_OPTIONS)
            .map(choice)
            .collect());
    }
    let (mut games, several) =
        match play::choose_game(cx.app, &cx.caller, number, Purpose::Act).await {
            Err(Error::WhichGame(games)) => (games, true),
            game => (vec![game?], false),
        };
    games.retain(|game| cx.caller.is_awaited_in(game));
    cx.name_clubs(&mut games);
    games.truncate(MAX_OPTIONS);
    let share = MAX_OPTIONS / games.len().max(1);
    let mut choices = Vec::new();
    for game in &games {
        for mv in narrowed(&game.position, typed, cx.lang).into_iter().take(share) {
            let mut parts = vec![mv.to_string(), describe(cx, &game.position, mv)];
            if several {
                // The label must end in the game's number, which says what it means if it is sent.
                let title = game_words::label(game, game.to_move().id(), cx.lang);
                parts.extend(title.split_once(' ').map(|(_, rest)| shorten(rest, 48)));
            }
            let label = format!("{} · #{}", parts.join(" · "), game.number);
            choices.push((
                label,
                format!("{mv} · #{}/{}{}", game.number, game.revision, cx.club_tag(game.club)),
            ));
        }
    }
    Ok(choices)
}

fn describe(cx: &Cx<'_>, position: &Position, mv: Move) -> String {
    let height = position.play_unchecked(mv).stack(mv.target()).map_or(1, |stack| stack.height);
    match height {
        1 => plain!(cx.lang, "suggest-place"),
        _ if height == position.variant().tower_height() => {
            plain!(cx.lang, "suggest-tower", point = mv.target())
        }
        _ => plain!(cx.lang, "suggest-capture", point = mv.target(), height = height),
    }
}

/// The legal moves that name every point, or row, typed so far. An exact match leads.
fn narrowed(position: &Position, typed: &str, lang: Language) -> Vec<Move> {
    let exact = read_move(typed, lang).and_then(|text| text.resolve(position)).ok();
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
    use crate::model::Language;

    #[test]
    fn moves_narrow_as_one_types() {
        let position = "classic ..../...../....../w.b.w../....../...../b... w".parse().unwrap();
        let offered = |typed| {
            narrowed(&position, typed, Language::ENGLISH)
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert!(offered("").starts_with("d1,d5-d3 a2 a3"));
        assert_eq!(offered("D"), "d1,d5-d3 d2 d4 d6 d7");
        assert_eq!(offered("d5, d"), "d1,d5-d3");
        assert_eq!(offered("xd3"), "d1,d5-d3");
        assert_eq!(offered("c3"), "c3");
        assert_eq!(offered("a1"), "");
    }
}
