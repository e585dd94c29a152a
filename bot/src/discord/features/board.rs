//! The message that shows a game.

use attangle_rules::Colour;

use super::{
    Cx, link, mention, outcome, picker,
    picture::{Picture, deed, stone},
};
use crate::{
    club::{Club, Result, Seen},
    discord::{
        card::{Button, Card},
        control::{Control, Surface},
    },
    model::{Game, Language, MemberId, News, Time, UserId},
    words::{Arg, label, phrase, t},
};

/// How many moves one message tells, at most.
const MOVES_TOLD: usize = 8;

/// The public board, which tells the news and pings whoever must hear it.
pub async fn announcement(
    club: &Club,
    game: &Game,
    news: &News,
    pings: &[MemberId],
    lang: Language,
) -> Result<Card> {
    let card = match news {
        News::Start => Card::new(heading(game, lang)).line(terms(club, game, lang).await?),
        News::Moves { count, planned } => {
            Card::default().lines(moves(game, *count, *planned, lang))
        }
        News::TakenBack(undone) => Card::new(t!(lang, "taken-back", moves = undone)),
        News::End => Card::default(),
    };
    let pinged = users(game, pings);
    let card = card.lines(state(club, game, true, lang).await?).pinging(pinged.clone());
    let mentions: Vec<_> = pinged.iter().map(|&user| lang.show(user)).collect();
    let card = match news {
        _ if !game.is_running() => {
            card.footnote([vec![footer(game, lang)], mentions].concat().join(" · "))
        }
        News::Start => card,
        _ => card.footnote(footer(game, lang)),
    };
    Ok(with_controls(card, game, true, club.now(), lang))
}

pub fn users(game: &Game, members: &[MemberId]) -> Vec<UserId> {
    game.players
        .iter()
        .filter(|player| members.contains(&player.id))
        .filter_map(|player| player.user)
        .collect()
}

/// The board for one member's eyes.
pub async fn private(cx: &Cx<'_>, game: &Game) -> Result<Card> {
    let last = if game.terms.level.is_some() { 2 } else { 1 };
    let card = Card::default()
        .lines(moves(game, last, false, cx.lang))
        .lines(state(cx.club, game, false, cx.lang).await?);
    let card =
        card.footnote(format!("{} · {}", footer(game, cx.lang), cx.lang.show(game.place.current)));
    Ok(with_controls(card, game, game.awaits(cx.visit.me.id), cx.club.now(), cx.lang))
}

pub async fn show(cx: &Cx<'_>, game: &Game) -> Result<()> {
    cx.out.reply(private(cx, game).await?).await
}

/// The result in a few lines, for the channel or an event's thread.
pub async fn result_summary(club: &Club, game: &Game, lang: Language) -> Result<Card> {
    let card =
        Card::default().lines(outcome::lines(club, game, lang).await?).footnote(footer(game, lang));
    Ok(card.buttons(outcome::buttons(game, lang).into_iter().chain([go_to(game, lang)])))
}

pub fn go_to(game: &Game, lang: Language) -> Button {
    Button::link(
        label!(lang, "button-go-to-game", game = game.number),
        link(game.server, game.place.current),
    )
}

pub fn heading(game: &Game, lang: Language) -> String {
    t!(lang, "game-heading", game = game.number, white = &game.players[0], black = &game.players[1])
}

/// What was agreed: variant, clock, whether it is rated, and for which season or event.
pub async fn terms(club: &Club, game: &Game, lang: Language) -> Result<String> {
    let terms = game.terms;
    let mut parts = vec![Arg::from(terms.variant)];
    match terms.level {
        Some(level) => parts.push(super::level_name(level).into()),
        None => parts.push(terms.pace.into()),
    }
    parts.push(terms.unrated.into());
    if let Some(season) = game.season {
        let season = club.read().await?.season(season).await?;
        parts.extend(
            season.map(|season| phrase!("for-season", name = Arg::theirs(season.name)).into()),
        );
    }
    if let Some(tournament) = game.tournament {
        let tournament = club.read().await?.tournament(tournament).await?;
        parts.extend(
            tournament.map(|it| phrase!("for-tournament", name = Arg::theirs(it.name)).into()),
        );
    }
    Ok(dotted(parts, lang))
}

pub fn dotted(parts: impl IntoIterator<Item = Arg>, lang: Language) -> String {
    parts.into_iter().map(|part| lang.show(part)).collect::<Vec<_>>().join(" · ")
}

fn footer(game: &Game, lang: Language) -> String {
    let [white, black] = &game.players;
    t!(
        lang,
        "game-footer",
        game = game.number,
        white = white,
        black = black,
        variant = game.terms.variant
    )
}

/// The last `count` moves in words. If `planned`, all but the first of them were.
fn moves(game: &Game, count: usize, planned: bool, lang: Language) -> Vec<String> {
    let first = game.moves.len().saturating_sub(count);
    let played = game.moves.positions(game.start()).zip(game.moves.iter()).enumerate();
    let told = played.skip(first.max(game.moves.len().saturating_sub(MOVES_TOLD)));
    told.map(|(ply, (before, &mv))| {
        let (name, deed) = (game.player(before.turn()), deed(&before, mv));
        let sentence = if planned && ply > first {
            t!(lang, "move-planned", name = name, deed = deed)
        } else {
            t!(lang, "move-made", name = name, deed = deed)
        };
        format!("{} {sentence}", stone(before.turn()))
    })
    .collect()
}

/// Whose turn it is and until when, or how the game ended.
async fn state(club: &Club, game: &Game, is_public: bool, lang: Language) -> Result<Vec<String>> {
    if !game.is_running() {
        return outcome::lines(club, game, lang).await;
    }
    let (now, player) = (club.now(), game.to_move());
    let name = if is_public { mention(player) } else { player.into() };
    let turn = match game.deadline() {
        _ if player.is_computer() => t!(lang, "turn-computer"),
        Some(deadline) if deadline <= now => {
            t!(lang, "turn-overdue", name = name, deadline = deadline)
        }
        Some(deadline) => t!(lang, "turn-until", name = name, deadline = deadline),
        None => t!(lang, "turn", name = name),
    };
    let mut lines = vec![format!("{} {turn}", stone(game.position.turn()))];
    for colour in Colour::ALL {
        let away = game.away_until(colour, now);
        lines.extend(
            away.map(|until| t!(lang, "on-vacation", name = game.player(colour), until = until)),
        );
    }
    if !game.both_have_moved() && !player.is_computer() {
        lines.push(format!("-# {}", t!(lang, "how-to-move")));
    }
    Ok(lines)
}

fn with_controls(card: Card, game: &Game, can_move: bool, now: Time, lang: Language) -> Card {
    let card = card.board(Picture::of(game), lang);
    if !game.is_running() {
        return card.buttons(outcome::buttons(game, lang));
    }
    let (seen, can_move) = (Seen::of(game), can_move && !game.to_move().is_computer());
    let mut buttons = if can_move {
        picker::opening(&game.position, Surface::Game(seen), lang)
    } else {
        Vec::new()
    };
    buttons.push(Button::new(label!(lang, "button-more"), Control::More(game.number)));
    let mut extras = overdue_buttons(game, now, lang);
    if can_move && game.terms.level.is_some() {
        extras.push(Button::new(label!(lang, "button-hint"), Control::Hint(seen)));
        extras.extend(game.both_have_moved().then(|| takeback_button(game, lang)));
    }
    card.buttons(buttons).buttons(extras)
}

pub fn takeback_button(game: &Game, lang: Language) -> Button {
    Button::new(label!(lang, "button-takeback"), Control::Takeback(Seen::of(game)))
}

pub fn overdue_buttons(game: &Game, now: Time, lang: Language) -> Vec<Button> {
    if game.is_strict() || !game.is_overdue(now) {
        return Vec::new();
    }
    let (seen, gift) = (Seen::of(game), game.terms.pace.gift());
    vec![
        Button::new(label!(lang, "button-give-time", gift = gift), Control::GiveTime(seen))
            .success(),
        Button::new(label!(lang, "button-claim"), Control::Claim(seen)).danger(),
    ]
}
