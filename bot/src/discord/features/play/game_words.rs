//! How a game is named wherever it comes up.

use crate::{
    discord::message::{Button, Card, dotted, link, stone},
    model::{Game, Language, MemberId, Terms, UserId},
    words::{Arg, Phrase, level_name, markdown, phrase, plain},
};

pub fn heading(game: &Game, lang: Language) -> String {
    markdown!(
        lang,
        "game-heading",
        game = game.number,
        white = &game.players[0],
        black = &game.players[1]
    )
}

pub fn go_to(game: &Game, lang: Language) -> Button {
    Button::link(
        plain!(lang, "button-go-to-game", game = game.number),
        link(game.server, game.place.current),
    )
}

pub fn users(game: &Game, members: &[MemberId]) -> Vec<UserId> {
    game.players
        .iter()
        .filter(|player| members.contains(&player.id))
        .filter_map(|player| player.user)
        .collect()
}

pub fn footer(game: &Game, lang: Language) -> String {
    let [white, black] = &game.players;
    markdown!(
        lang,
        "game-footer",
        game = game.number,
        white = white,
        black = black,
        variant = game.terms.variant
    )
}

/// Such as `#12 Alice v Bob`, as plain text.
pub fn title(game: &Game, lang: Language) -> String {
    let [white, black] = &game.players;
    plain!(lang, "thread-name", game = game.number, white = white, black = black)
}

/// Such as `#12 v Bob · ⚪ Classic · 🏆 Cup`, which tells two games against one opponent apart.
/// The stone is the reader's own.
pub fn description(game: &Game, reader: MemberId) -> Phrase {
    let [white, black] = &game.players;
    let variant = game.terms.variant;
    let name = match game.colour_of(reader) {
        Some(colour) => {
            phrase!(
                "game-against",
                game = game.number,
                name = game.player(!colour),
                stone = Arg::ours(stone(colour)),
                variant = variant
            )
        }
        None => phrase!(
            "game-between",
            game = game.number,
            white = white,
            black = black,
            variant = variant
        ),
    };
    match &game.tournament_name {
        Some(event) => phrase!("game-in-event", game = name, event = Arg::theirs(event)),
        None => name,
    }
}

pub fn label(game: &Game, reader: MemberId, lang: Language) -> String {
    lang.plain(description(game, reader))
}

/// What was agreed: variant, clock, whether it is rated, and for which season or event.
pub fn terms(game: &Game, lang: Language) -> String {
    let Terms { variant, pace, unrated, level, .. } = game.terms;
    let parts = [
        variant.into(),
        level.map_or(pace.into(), |level| level_name(level).into()),
        unrated.into(),
    ];
    let season =
        game.season_name.iter().map(|name| phrase!("for-season", name = Arg::theirs(name)));
    let event =
        game.tournament_name.iter().map(|name| phrase!("for-tournament", name = Arg::theirs(name)));
    dotted(parts.into_iter().chain(season.chain(event).map(Arg::from)), lang)
}

/// The heading and the terms.
pub fn introduction(game: &Game, lang: Language) -> Card {
    Card::new(heading(game, lang)).line(terms(game, lang))
}
