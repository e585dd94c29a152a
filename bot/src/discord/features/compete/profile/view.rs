//! A profile, with its chart.

use attangle_rules::Colour;

use crate::{
    club::compete::Profile,
    discord::{
        features::compete::{honours, ladder},
        message::{Button, Card, Control, link, stone},
    },
    model::{Game, GameFilter, Language, ListKind, Member, MemberId, Rating, Time},
    words::{Arg, level_name, markdown, plain},
};

pub fn profile(profile: &Profile, reader: &Member, now: Time, lang: Language) -> Card {
    let card = Card::new(format!("### {}", lang.markdown(&profile.member)))
        .lines(summary(profile, reader, now, lang))
        .lines(medal_count(profile, lang))
        .lines((!profile.recent.is_empty()).then(|| markdown!(lang, "profile-recent")))
        .lines(profile.recent.iter().map(|game| recent(game, &profile.member, lang)));
    let hall = (!profile.honours.is_empty()).then(|| honours::view::button(lang));
    let card = card.buttons(our_games(profile, reader, lang).into_iter().chain(hall));
    let Some((variant, history)) = &profile.history else { return card };
    let others = profile.standings.iter().map(|&(other, _)| other).filter(|other| other != variant);
    let buttons = others.filter_map(|other| {
        let control = Control::Profile(profile.member.user?, other);
        Some(Button::new(plain!(lang, "button-chart", variant = other), control))
    });
    let [first, last] = [history.first(), history.last()]
        .map(|it| it.map(|(at, _)| at.date().to_string()).unwrap_or_default());
    let ratings: Vec<_> =
        [Rating::INITIAL].into_iter().chain(history.iter().map(|&(_, rating)| rating)).collect();
    let rating = ratings[history.len()] as i64;
    let alt_text = plain!(
        lang,
        "alt-rating-chart",
        variant = *variant,
        games = history.len(),
        rating = rating
    );
    let draw = move || attangle_render::rating_chart(&ratings, &first, &last);
    card.buttons(buttons).picture("rating.png", alt_text, draw)
}

/// The way to the games behind the head-to-head score.
fn our_games(profile: &Profile, reader: &Member, lang: Language) -> Option<Button> {
    let tally = profile.career.against_rival;
    let filter = GameFilter {
        list_kind: ListKind::Finished,
        opponent: Some(profile.member.id),
        ..GameFilter::default()
    };
    (tally.wins + tally.losses > 0 && profile.member.id != reader.id)
        .then(|| Button::new(plain!(lang, "button-our-games"), Control::List(filter, 0)))
}

fn medal_count(profile: &Profile, lang: Language) -> Vec<String> {
    let counts = Arg::ours(honours::view::counts(profile.medal_count));
    let heading =
        (!profile.honours.is_empty()).then(|| markdown!(lang, "profile-honours", counts = counts));
    heading
        .into_iter()
        .chain(profile.honours.iter().map(|it| honours::view::own(it, lang)))
        .collect()
}

fn summary(profile: &Profile, reader: &Member, now: Time, lang: Language) -> Vec<String> {
    let Profile { member, standings, career, .. } = profile;
    let mut lines = Vec::from_iter(
        member
            .vacation
            .until(now)
            .map(|until| markdown!(lang, "on-vacation", name = member, until = until)),
    );
    lines.extend(standings.iter().map(|(variant, standing)| {
        let score = Arg::ours(ladder::view::score(standing, lang));
        let rating = standing.rating;
        let [peak, deviation] =
            [rating.peak, rating.deviation_at(now)].map(|value| value.round() as i64);
        if !profile.is_listed {
            return markdown!(
                lang,
                "profile-rating-unlisted",
                variant = *variant,
                score = score,
                peak = peak,
                deviation = deviation
            );
        }
        markdown!(
            lang,
            "profile-rating",
            variant = *variant,
            rank = standing.rank,
            score = score,
            peak = peak,
            deviation = deviation
        )
    }));
    if standings.is_empty() {
        lines.push(markdown!(lang, "profile-unrated"));
    }
    if career.streak != 0 {
        let side = |colour: Colour| {
            let tally = career.by_colour[colour.index()];
            format!(
                "{} {}",
                stone(colour),
                markdown!(
                    lang,
                    "profile-colour",
                    colour = colour,
                    wins = tally.wins,
                    losses = tally.losses
                )
            )
        };
        lines.push(Colour::ALL.map(side).join(" · "));
        let count = career.streak.unsigned_abs();
        lines.push(if career.streak > 0 {
            markdown!(lang, "profile-winning", count = count)
        } else {
            markdown!(lang, "profile-losing", count = count)
        });
    }
    if member.user != reader.user && member.id != MemberId::GUEST {
        let tally = career.against_rival;
        lines.push(markdown!(
            lang,
            "profile-head-to-head",
            name = member,
            theirs = tally.wins,
            yours = tally.losses
        ));
    }
    lines.extend(
        career
            .highest_level_beaten
            .map(|level| markdown!(lang, "profile-computer", level = level_name(level))),
    );
    lines
}

fn recent(game: &Game, member: &Member, lang: Language) -> String {
    let colour = game.colour_of(member.id).unwrap_or(Colour::White);
    let name = game.player(!colour);
    let link = Arg::ours(match game.place.shown_in().filter(|_| !game.is_in_chat()) {
        Some(channel) => format!("[#{}](<{}>)", game.number, link(game.club, channel)),
        None => format!("#{}", game.number),
    });
    match game.winner() {
        Some(winner) if winner == colour => {
            markdown!(lang, "profile-won", link = link, name = name)
        }
        Some(_) => markdown!(lang, "profile-lost", link = link, name = name),
        None => markdown!(lang, "profile-undecided", link = link, name = name),
    }
}
