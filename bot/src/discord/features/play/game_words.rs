//! How a game is named wherever it comes up.

use attangle_rules::Variant;

use crate::{
    discord::message::{Button, Card, Control, dotted, link, stone},
    model::{Game, Language, MemberId, Opening, Terms, UserId},
    words::{Arg, Phrase, level_name, markdown, phrase, plain, shorten},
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

/// `None` for a game that has no public place.
pub fn link_to(game: &Game, lang: Language) -> Option<Button> {
    let url = link(game.club, game.place.shown_in().filter(|_| !game.is_in_chat())?);
    Some(Button::link(plain!(lang, "button-go-to-game", game = game.number), url))
}

pub fn go_to(game: &Game, lang: Language) -> Button {
    let open = || {
        Button::new(
            plain!(lang, "button-go-to-game", game = game.number),
            Control::Board(game.number),
        )
        .about_club(game.club)
    };
    link_to(game, lang).unwrap_or_else(open)
}

pub fn users(game: &Game, members: &[MemberId]) -> Vec<UserId> {
    game.members()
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
    let name = match &game.club_name {
        _ if game.club.is_global() && !game.is_private() => {
            phrase!("game-in-global-club", game = name)
        }
        Some(club) => phrase!("game-in-club", game = name, club = Arg::theirs(shorten(club, 24))),
        None => name,
    };
    match &game.tournament_name {
        Some(event) => phrase!("game-in-event", game = name, event = Arg::theirs(event)),
        None => name,
    }
}

pub fn label(game: &Game, reader: MemberId, lang: Language) -> String {
    lang.plain(description(game, reader))
}

/// The variant, the clock or the computer's level, any opening, and whether it is rated.
pub fn conditions(terms: Terms) -> impl Iterator<Item = Arg> {
    let Terms { variant, time_control, unrated, level, opening, .. } = terms;
    let opening = match (opening, terms.handicap_receiver()) {
        (Opening::Free, _) => None,
        (Opening::Handicap(stones), Some(colour)) => Some(
            phrase!("opening-handicap-for", stones = stones, stone = Arg::ours(stone(colour)))
                .into(),
        ),
        _ => Some(opening.into()),
    };
    let time_control = match (level, terms.strength) {
        (_, Some(strength)) => {
            phrase!("level-matched", whole = strength / 100, tenths = strength / 10 % 10).into()
        }
        (Some(level), _) => level_name(level).into(),
        (None, _) => time_control.into(),
    };
    let vote = terms.vote.map(|vote| phrase!("crowd-terms", vote = vote).into());
    [variant.into(), time_control].into_iter().chain(vote).chain(opening).chain([unrated.into()])
}

/// Why an even opening that was asked for is not dealt, if it isn't.
pub fn grand_is_level(variant: Variant, asked: Option<Opening>, lang: Language) -> Option<String> {
    (variant == Variant::Grand && asked == Some(Opening::Even))
        .then(|| format!("-# {}", markdown!(lang, "grand-is-level")))
}

/// What was agreed: variant, clock, whether it is rated, and for which season or event.
pub fn terms(game: &Game, lang: Language) -> String {
    let season =
        game.season_name.iter().map(|name| phrase!("for-season", name = Arg::theirs(name)));
    let event =
        game.tournament_name.iter().map(|name| phrase!("for-tournament", name = Arg::theirs(name)));
    dotted(conditions(game.terms).chain(season.chain(event).map(Arg::from)), lang)
}

/// The heading and the terms.
pub fn introduction(game: &Game, lang: Language) -> Card {
    Card::new(heading(game, lang)).line(terms(game, lang))
}
