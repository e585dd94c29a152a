//! The lobby, and what is posted about those who wait.

use attangle_rules::Colour;

use crate::{
    club::play::{Globally, Lobby},
    discord::{
        features::play::{challenge, game_words},
        message::{Button, Card, Control, dotted, mention},
    },
    model::{Game, Language, Member, Terms, Time, Wait},
    words::{Arg, markdown, phrase, plain},
};

/// Someone who is one tap from a game.
struct Entry<'a> {
    member: &'a Member,
    rating: Option<i64>,
    terms: Terms,
    /// The member's, if they chose it.
    colour: Option<Colour>,
    control: Control,
}

fn rating_of(wait: &Wait) -> Option<i64> {
    wait.rating.map(|rating| rating.round() as i64)
}

fn entries(lobby: &Lobby) -> impl Iterator<Item = Entry<'_>> {
    let waits = lobby.waits.iter().map(|it| Entry {
        member: &it.member,
        rating: rating_of(it),
        terms: it.terms,
        colour: None,
        control: Control::Meet(it.id, it.member.id),
    });
    waits.chain(lobby.challenges.iter().map(|it| Entry {
        member: &it.challenger,
        rating: it.introduction.rating,
        terms: it.terms,
        colour: it.colour,
        control: Control::TakeChallenge(it.id),
    }))
}

fn conditions(terms: Terms, lang: Language) -> Arg {
    Arg::ours(dotted(game_words::conditions(terms), lang))
}

/// Numbered, since one member may be there on two sets of terms.
fn listing(card: Card, lobby: &Lobby, lang: Language) -> Card {
    let entries: Vec<_> = entries(lobby).collect();
    let shown = || entries.iter().zip(1_usize..);
    let line = |(it, number): (&Entry, _)| {
        let rating = challenge::view::rating_words(it.rating);
        let colour = it
            .colour
            .map(|colour| phrase!("challenge-colour", name = it.member, colour = colour).into());
        let terms = Arg::ours(dotted(game_words::conditions(it.terms).chain(colour), lang));
        markdown!(
            lang,
            "lobby-entry",
            number = number,
            name = it.member,
            rating = rating,
            terms = terms
        )
    };
    let button = |(it, number): (&Entry, _)| {
        Button::new(
            plain!(lang, "button-lobby-entry", number = number, name = it.member),
            it.control,
        )
        .success()
    };
    let more = lobby.more;
    card.lines(shown().map(line))
        .lines((more > 0).then(|| markdown!(lang, "lobby-more", count = more)))
        .buttons(shown().map(button))
}

pub fn lobby(lobby: &Lobby, now: Time, lang: Language) -> Card {
    let heading = match entries(lobby).next() {
        Some(_) => markdown!(lang, "lobby-heading"),
        None => markdown!(lang, "lobby-empty"),
    };
    let card =
        Card::default().lines(lobby.own.iter().map(|wait| status(wait, now, lang))).line(heading);
    let mut own = Vec::new();
    for wait in &lobby.own {
        own.extend(wait.is_paused.then(|| resume_button(wait, lang)));
        let stop = if wait.keep == 0 {
            plain!(lang, "button-stop-waiting")
        } else {
            plain!(lang, "button-stop-keeping")
        };
        own.push(Button::new(stop, Control::StopWaiting(wait.id)));
    }
    own.extend(lobby.own.is_empty().then(|| seek_button(lang)));
    let card = match lobby.global {
        Some(Globally::Offered(count)) => {
            own.push(global_button(lobby, lang));
            card.line(markdown!(lang, "lobby-global", count = count))
        }
        Some(Globally::Waiting) => card.line(markdown!(lang, "lobby-global-too")),
        None => card,
    };
    let card = listing(card, lobby, lang).buttons(own);
    let card = card.buttons([
        computer_button(lang),
        Button::new(plain!(lang, "button-refresh"), Control::Lobby),
    ]);
    if lobby.own.iter().any(|wait| wait.keep > 0) {
        card
    } else {
        card.footnote(markdown!(lang, "lobby-keep-tip"))
    }
}

/// For the game that the member waits for here, if they do.
fn global_button(lobby: &Lobby, lang: Language) -> Button {
    let terms = lobby.own.iter().min_by_key(|wait| wait.keep).map(|wait| wait.terms);
    let control =
        Control::SeekGlobally(terms.map(|it| it.variant), terms.map(|it| it.time_control));
    Button::new(plain!(lang, "button-play-globally"), control).success()
}

fn status(wait: &Wait, now: Time, lang: Language) -> String {
    let terms = conditions(wait.terms, lang);
    let state = match wait.expires_at {
        Some(until) => return markdown!(lang, "wait-status", terms = terms, until = until),
        None if wait.is_paused => phrase!("keep-state-paused"),
        None if wait.rests_until > Some(now) => {
            phrase!("keep-state-resting", until = wait.rests_until.unwrap_or(now))
        }
        None if !wait.is_active(now) => phrase!("keep-state-away"),
        None if wait.is_short_of_a_game() => phrase!("keep-state-looking"),
        None => phrase!("keep-state-full"),
    };
    markdown!(
        lang,
        "keep-status",
        count = wait.keep,
        playing = wait.playing,
        terms = terms,
        state = state
    )
}

/// Those who already want the game that an open challenge offers, if any do.
pub fn likewise(lobby: &Lobby, lang: Language) -> Option<Card> {
    entries(lobby).next()?;
    Some(listing(Card::new(markdown!(lang, "lobby-likewise")), lobby, lang))
}

/// What the game channel is told, for as long as it is true.
pub fn announcement(wait: Option<&Wait>, now: Time, lang: Language) -> Card {
    let Some(wait) = wait.filter(|wait| wait.wants_a_game(now)) else {
        return Card::new(markdown!(lang, "wait-was")).buttons([seek_button(lang)]);
    };
    let rating = challenge::view::rating_words(rating_of(wait));
    let until = wait.expires_at.map(|at| phrase!("challenge-expires", at = at).into());
    let users = wait.pinged_users.iter().copied();
    let pinged = wait.pinged_role.map(Arg::from).into_iter().chain(users.clone().map(Arg::from));
    let small_print = dotted(until.into_iter().chain(pinged), lang);
    Card::new(markdown!(lang, "challenge-open", name = &wait.member, rating = rating))
        .line(markdown!(lang, "what-attangle-is"))
        .line(lang.markdown(conditions(wait.terms, lang)))
        .lines((!small_print.is_empty()).then(|| format!("-# {small_print}")))
        .buttons([
            Button::new(plain!(lang, "button-accept"), Control::Meet(wait.id, wait.member.id))
                .success(),
            challenge::view::how_to_play(lang),
        ])
        .pinging(users)
}

/// What the announcement becomes once it has led to a game.
pub fn paired(game: &Game, lang: Language) -> Card {
    let watch = Button::new(plain!(lang, "button-watch"), Control::Board(game.number));
    game_words::introduction(game, lang).buttons([watch, seek_button(lang)])
}

pub fn nobody_came(member: &Member, lang: Language) -> Card {
    Card::new(markdown!(lang, "wait-expired", user = mention(member)))
}

pub fn paused(wait: &Wait, lang: Language) -> Card {
    Card::new(markdown!(lang, "keep-paused", user = mention(&wait.member)))
        .buttons([resume_button(wait, lang)])
}

fn resume_button(wait: &Wait, lang: Language) -> Button {
    Button::new(plain!(lang, "button-resume"), Control::ResumeWaiting(wait.id)).primary()
}

pub fn seek_button(lang: Language) -> Button {
    Button::new(plain!(lang, "button-find-game"), Control::Seek).primary()
}

pub fn computer_button(lang: Language) -> Button {
    Button::new(plain!(lang, "button-play-computer"), Control::Computer(Terms::MATCH_ME))
}
