//! How a game ended, in words.

use attangle_rules::Colour;

use crate::{
    club::play,
    discord::{
        features::play::game_words,
        message::{Button, Card, Control, Picture, confirmation, dotted},
    },
    model::{Ending, Game, Language, RatingChange, Time},
    words::{Arg, Phrase, markdown, phrase, plain},
};

/// The result, any ruling's reason, and the rating changes or why there are none.
pub fn lines(game: &Game, lang: Language) -> Vec<String> {
    let Some(result) = &game.result else { return Vec::new() };
    let mut lines = vec![lang.markdown(headline(game, result.ending, result.winner))];
    if let Some(reason) = &result.reason {
        lines.push(markdown!(lang, "ruling-reason", reason = Arg::theirs(reason)));
    }
    let changes = game.rating_changes().into_iter().flatten();
    let changes = changes.map(|(player, change)| rating_change(player, change).into());
    lines.push(dotted([game.unrated().into()].into_iter().chain(changes), lang));
    lines
}

pub fn rating_change(player: impl Into<Arg>, change: RatingChange) -> Phrase {
    let [before, after] = [change.before, change.after].map(|rating| rating.round() as i64);
    let change = Arg::ours(format!("{:+}", after - before).replace('-', "−"));
    phrase!("rating-change", name = player.into(), rating = after, change = change)
}

/// The result in a few lines, for the channel or an event's thread.
pub fn summary(game: &Game, lang: Language) -> Card {
    let card = Card::default().lines(lines(game, lang)).footnote(game_words::footer(game, lang));
    // In direct messages, the last board is just above.
    let has_board = game.both_have_moved() && !game.place.is_nowhere();
    let card = if has_board { card.board(Picture::of(game), lang) } else { card };
    let link = game_words::link_to(game, lang).filter(|_| !game.is_single());
    card.buttons(buttons(game, lang).into_iter().chain(link))
}

pub fn resign_question(game: &Game, seat: Colour, now: Time, lang: Language) -> Card {
    let name = game.player(!seat);
    let number = game.number;
    if game.both_have_moved() || game.tournament.is_some() {
        let question = markdown!(lang, "resign-question", game = number, name = name);
        confirmation(lang, question, plain!(lang, "button-resign"), Control::Resign(number))
    } else {
        let question = markdown!(lang, "abort-question", game = number, name = name);
        confirmation(lang, question, plain!(lang, "button-abort"), Control::Abort(number)).lines(
            play::rest_for_abort(game, seat, now)
                .map(|until| markdown!(lang, "abort-rest", until = until)),
        )
    }
}

fn headline(game: &Game, ending: Ending, winner: Option<Colour>) -> Phrase {
    let Some(colour) = winner else {
        return match ending {
            Ending::Abort => phrase!("ended-abort"),
            Ending::Silence if game.arena().is_some() => phrase!("ended-out-of-reach"),
            Ending::Silence => phrase!("ended-silence"),
            _ => phrase!("ended-void"),
        };
    };
    let winner = game.player(colour);
    let loser = game.player(!colour);
    match ending {
        Ending::Towers => {
            phrase!("ended-towers", winner = winner, towers = game.position.towers(colour))
        }
        Ending::NoMove => phrase!("ended-no-move", winner = winner, loser = loser),
        Ending::Resignation => phrase!("ended-resignation", winner = winner, loser = loser),
        Ending::Time | Ending::TimeUnannounced => {
            phrase!("ended-time", winner = winner, loser = loser)
        }
        Ending::LastDay => phrase!("ended-last-day", winner = winner, loser = loser),
        Ending::Walkover => phrase!("ended-walkover", winner = winner, loser = loser),
        Ending::Ruling | Ending::Abort | Ending::Silence | Ending::Void => {
            phrase!("ended-ruling", winner = winner)
        }
    }
}

pub fn buttons(game: &Game, lang: Language) -> Vec<Button> {
    let number = game.number;
    let mut buttons = Vec::new();
    if game.tournament.is_none() && !game.has_crowd() {
        buttons
            .push(Button::new(plain!(lang, "button-rematch"), Control::Rematch(number)).primary());
    }
    if let Some(arena) = game.arena() {
        buttons
            .push(Button::new(plain!(lang, "button-standings"), Control::Standings(arena, None)));
    }
    if game.both_have_moved() {
        buttons.push(Button::new(plain!(lang, "button-review"), Control::Review(number, None)));
        buttons.push(Button::new(plain!(lang, "button-replay"), Control::Replay(number, 0)));
    }
    if game.club.is_global() && game.terms.level.is_none() {
        // It has Block.
        buttons.push(Button::new(plain!(lang, "button-more"), Control::More(number)));
    }
    buttons
}
