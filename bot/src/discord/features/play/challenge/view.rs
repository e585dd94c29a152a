//! A challenge, and what has become of it.

use crate::{
    discord::{
        features::play::game_words,
        message::{Button, Card, Control, Picture, confirmation, dotted},
    },
    model::{
        Challenge, ChallengeId, ChallengeOutcome, ChannelId, Game, Language, Member, Opening,
        TimeControl,
    },
    words::{Arg, markdown, phrase, plain},
};

pub fn offer(challenge: &Challenge, lang: Language) -> Card {
    let Challenge { id, introduction, .. } = *challenge;
    let name = &challenge.challenger;
    let rating = rating_words(introduction.rating);
    let heading = match (challenge.opponent, challenge.rematch_number) {
        (Some(user), _) if challenge.terms.vote.is_some() => {
            markdown!(lang, "crowd-invitation", name = name, user = user)
        }
        (Some(user), Some(game)) => markdown!(
            lang,
            "challenge-rematch",
            name = name,
            rating = rating,
            user = user,
            game = game
        ),
        (Some(user), None) => {
            markdown!(lang, "challenge-to", name = name, rating = rating, user = user)
        }
        (None, _) => markdown!(lang, "challenge-open", name = name, rating = rating),
    };
    let accept = Button::new(plain!(lang, "button-accept"), Control::Accept(id)).success();
    let first_game = introduction
        .may_be_first_game
        .then(|| Button::new(plain!(lang, "button-first-game"), Control::AcceptFirstGame(id)));
    let decline = challenge
        .opponent
        .map(|_| Button::new(plain!(lang, "button-decline"), Control::Decline(id)));
    let cancel = Button::new(plain!(lang, "button-cancel"), Control::Cancel(id));
    let stones = introduction.suggested_handicap;
    let suggestion = (stones > 0
        && challenge.terms.vote.is_none()
        && challenge.terms.opening != Opening::Handicap(stones))
    .then(|| format!("-# {}", markdown!(lang, "challenge-handicap", stones = stones)));
    let card = Card::new(heading)
        .line(markdown!(lang, "what-attangle-is"))
        .line(terms(challenge, lang))
        .lines(receiver(challenge, lang))
        .lines(suggestion)
        .lines(
            (challenge.club.is_global()
                && challenge.channel != ChannelId::NONE
                && challenge.terms.time_control == TimeControl::None)
                .then(|| format!("-# {}", markdown!(lang, "chat-game-has-no-clock"))),
        )
        .footnote(markdown!(lang, "challenge-expires", at = challenge.expires_at))
        .buttons([Some(accept), decline, Some(cancel)].into_iter().flatten())
        .buttons([how_to_play(lang)].into_iter().chain(first_game));
    match challenge.terms.start.filter(|_| challenge.terms.opening == Opening::Position) {
        Some(start) => card.board(Picture::new(start, None), lang),
        None => card,
    }
}

/// Who gets a handicap's stones, if that is settled.
fn receiver(challenge: &Challenge, lang: Language) -> Option<String> {
    let name = match challenge.opponent {
        _ if Some(challenge.terms.handicap_receiver()?) == challenge.colour => {
            Arg::from(&challenge.challenger)
        }
        Some(user) => user.into(),
        None => return Some(markdown!(lang, "challenge-stones-for-anyone")),
    };
    Some(markdown!(lang, "challenge-stones-for", name = name))
}

pub fn rating_words(rating: Option<i64>) -> Arg {
    rating.map_or(phrase!("no-rating-yet").into(), Arg::from)
}

pub fn how_to_play(lang: Language) -> Button {
    Button::new(plain!(lang, "button-how-to-play"), Control::Lesson(None))
}

pub fn terms(challenge: &Challenge, lang: Language) -> String {
    let colour = challenge.colour.map(|colour| {
        phrase!("challenge-colour", name = &challenge.challenger, colour = colour).into()
    });
    dotted(game_words::conditions(challenge.terms).chain(colour), lang)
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
    match challenge.outcome {
        Some(ChallengeOutcome::Declined) => Card::new(markdown!(
            lang,
            "challenge-declined",
            name = opponent,
            challenger = challenger
        )),
        Some(ChallengeOutcome::Withdrawn) => {
            Card::new(markdown!(lang, "challenge-cancelled", name = challenger))
        }
        _ => over(lang),
    }
}

/// Gives no reason, which could give away a block or a bar.
pub fn over(lang: Language) -> Card {
    Card::new(markdown!(lang, "challenge-over"))
}
