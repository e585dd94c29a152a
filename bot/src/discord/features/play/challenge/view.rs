//! A challenge, and what has become of it.

use crate::{
    discord::{
        features::play::game_words,
        message::{Button, Card, Control, confirmation, dotted},
    },
    model::{Challenge, ChallengeId, Fate, Game, Language, Member, Terms},
    words::{markdown, phrase, plain},
};

pub fn offer(challenge: &Challenge, lang: Language) -> Card {
    let id = challenge.id;
    let name = &challenge.challenger;

    let heading = match challenge.opponent {
        Some(user) => markdown!(lang, "challenge-to", name = name, user = user),
        None => markdown!(lang, "challenge-open", name = name),
    };

    let accept = Button::new(plain!(lang, "button-accept"), Control::Accept(id)).success();
    let decline = challenge
        .opponent
        .map(|_| Button::new(plain!(lang, "button-decline"), Control::Decline(id)));
    let cancel = Button::new(plain!(lang, "button-cancel"), Control::Cancel(id));
    Card::new(heading)
        .line(terms(challenge, lang))
        .footnote(markdown!(lang, "challenge-expires", at = challenge.expires_at))
        .buttons([Some(accept), decline, Some(cancel)].into_iter().flatten())
}

pub fn terms(challenge: &Challenge, lang: Language) -> String {
    let Terms { variant, pace, unrated, .. } = challenge.terms;
    let colour = challenge.colour.map(|colour| {
        phrase!("challenge-colour", name = &challenge.challenger, colour = colour).into()
    });
    dotted([variant.into(), pace.into(), unrated.into()].into_iter().chain(colour), lang)
}

pub fn unrated_question(id: ChallengeId, lang: Language) -> Card {
    let question = markdown!(lang, "challenge-would-be-unrated");
    confirmation(lang, question, plain!(lang, "button-play-unrated"), Control::AcceptUnrated(id))
}

pub fn started(game: &Game, lang: Language) -> Card {
    let show = Button::new(plain!(lang, "button-show-board"), Control::Board(game.number));
    game_words::introduction(game, lang).buttons([show])
}

/// A challenge that came to nothing.
pub fn closed(challenge: &Challenge, opponent: &Member, lang: Language) -> Card {
    let challenger = &challenge.challenger;
    match challenge.fate {
        Some(Fate::Declined) => Card::new(markdown!(
            lang,
            "challenge-declined",
            name = opponent,
            challenger = challenger
        )),
        Some(Fate::Withdrawn) => {
            Card::new(markdown!(lang, "challenge-cancelled", name = challenger))
        }
        _ => over(lang),
    }
}

/// Gives no reason, which could give away a block or a bar.
pub fn over(lang: Language) -> Card {
    Card::new(markdown!(lang, "challenge-over"))
}
