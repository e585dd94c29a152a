//! A page of games, with the challenges that are open.

use crate::{
    discord::{
        features::play::{challenge, game_words, lobby},
        message::{Button, Card, Control, MAX_OPTIONS, MenuOption, dotted},
    },
    model::{Challenge, Game, GameFilter, Language, Member, MemberId, Time, UserId},
    words::{Arg, markdown, phrase, plain, shorten},
};

const PAGE: usize = 10;
/// One row of buttons.
const CHALLENGES_SHOWN: usize = 5;

pub struct List {
    pub reader: UserId,
    /// Most urgent first.
    pub games: Vec<Game>,
    /// Each with its server's name, where that needs saying.
    pub received: Vec<(Option<String>, Challenge)>,
    /// Likewise, and with its opponent, if they are known.
    pub sent: Vec<(Option<String>, Challenge, Option<Member>)>,
}

pub fn page(list: &List, page: usize, now: Time, lang: Language) -> Card {
    let List { reader, games, received, sent } = list;
    let waiting = games.iter().filter(|game| game.awaits(game.seat_of(*reader))).count();
    let pages = games.len().div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let shown = games.iter().skip(page * PAGE).take(PAGE);
    let heading = match games.len() {
        0 => markdown!(lang, "no-running-game"),
        count => markdown!(lang, "games-heading", count = count, waiting = waiting),
    };
    let open = |game: &Game| {
        Button::new(
            game_words::label(game, game.seat_of(*reader), lang),
            Control::Board(game.number),
        )
        .about_club(game.club)
        .primary_if(game.awaits(game.seat_of(*reader)))
    };
    let paging = [
        Button::new("◀", Control::Games(page.saturating_sub(1))).enabled_if(page > 0),
        Button::new("▶", Control::Games(page + 1)).enabled_if(page + 1 < pages),
    ];
    let received = received.iter().take(CHALLENGES_SHOWN);
    let challenged = |(club, it): &(Option<String>, Challenge)| {
        let club = club.as_deref().map(|name| Arg::theirs(shorten(name, 24)));
        let terms = Arg::ours(challenge::view::terms(it, lang));
        // A global one's channel may be another server's.
        let channel = (!it.club.is_global()).then(|| it.channel.into());
        let terms = Arg::ours(dotted([terms].into_iter().chain(club).chain(channel), lang));
        markdown!(lang, "games-challenged", name = &it.challenger, terms = terms)
    };
    let accept = |(_, it): &(_, Challenge)| {
        Button::new(
            plain!(lang, "button-accept-from", name = &it.challenger),
            Control::Accept(it.id),
        )
        .about_club(it.club)
        .success()
    };
    let last = match games.len() {
        0 => lobby::view::seek_button(lang),
        _ => super::lists::export_button(GameFilter::default(), lang),
    };
    let withdrawals = sent.iter().take(MAX_OPTIONS).map(|(server, it, opponent)| {
        let label = [sent_label(it, opponent.as_ref(), lang)].into_iter().chain(server.clone());
        MenuOption::new(label.collect::<Vec<_>>().join(" · "), Control::Cancel(it.id))
            .about_club(it.club)
    });
    Card::new(heading)
        .lines(received.clone().map(challenged))
        .lines(shown.clone().map(|game| line(game, game.seat_of(*reader), now, lang)))
        .buttons(received.map(accept))
        .buttons(shown.map(open))
        .buttons(
            paging
                .into_iter()
                .filter(|_| pages > 1)
                .chain(super::lists::other_lists(GameFilter::default(), pages == 1, lang))
                .chain([last]),
        )
        .menu(&plain!(lang, "games-cancel-challenge"), withdrawals)
}

fn line(game: &Game, reader: MemberId, now: Time, lang: Language) -> String {
    let (mark, turn) = match game.awaits(reader) {
        true => ("🟢", phrase!("games-your-move")),
        false => ("⏳", phrase!("games-their-move")),
    };
    let title = game_words::description(game, reader);
    let away = game.away_until(game.position.turn(), now).map(|_| phrase!("games-paused").into());
    let parts = [
        Some(title.into()),
        Some(turn.into()),
        away.or(game.deadline().map(Arg::from)),
        game.place.shown_in().filter(|_| !game.is_in_chat()).map(Arg::from),
    ];
    format!("{mark} {}", dotted(parts.into_iter().flatten(), lang))
}

fn sent_label(challenge: &Challenge, opponent: Option<&Member>, lang: Language) -> String {
    let name = match (challenge.opponent, opponent) {
        (None, _) => phrase!("anyone").into(),
        (Some(_), None) => phrase!("a-newcomer").into(),
        (Some(_), Some(opponent)) => Arg::from(opponent),
    };
    plain!(
        lang,
        "games-challenge-sent",
        name = name,
        variant = challenge.terms.variant,
        until = challenge.expires_at
    )
}
