use attangle_rules::{Colour, Variant};

use super::{Cx, ladder, level_name, link, picture::stone};
use crate::{
    club::{Profile, Result, guest, refuse},
    discord::{
        card::{Button, Card},
        control::Control,
        options::Options,
    },
    model::{Game, Language, Member, Rating, UserId},
    words::{Arg, label, t},
};

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    match options.user("member") {
        Some(named) if named.is_bot => refuse!("profile-bot"),
        Some(named) => {
            show(cx, Member { name: named.name, ..member(cx, named.user).await? }, None).await
        }
        None => show(cx, cx.visit.me.clone(), None).await,
    }
}

pub async fn chart(cx: &Cx<'_>, user: UserId, variant: Variant) -> Result<()> {
    show(cx, member(cx, user).await?, Some(variant)).await
}

async fn member(cx: &Cx<'_>, user: UserId) -> Result<Member> {
    Ok(cx
        .club
        .read()
        .await?
        .member_for(cx.visit.server.id, user)
        .await?
        .unwrap_or_else(|| guest(user)))
}

async fn show(cx: &Cx<'_>, member: Member, chart: Option<Variant>) -> Result<()> {
    let (profile, lang) = (cx.club.profile(&cx.visit, member, chart).await?, cx.lang);
    let mut card =
        Card::new(format!("### {}", lang.show(&profile.member))).lines(summary(cx, &profile));
    if !profile.recent.is_empty() {
        card = card
            .line(t!(lang, "profile-recent"))
            .lines(profile.recent.iter().map(|game| recent(game, &profile.member, lang)));
    }
    let Some((variant, history)) = profile.history else { return cx.out.reply(card).await };
    let others = profile
        .standings
        .iter()
        .filter(|(other, _)| *other != variant)
        .zip(std::iter::repeat(profile.member.user));
    card = card.buttons(others.filter_map(|((other, _), user)| {
        Some(Button::new(
            label!(lang, "button-chart", variant = *other),
            Control::Profile(user?, *other),
        ))
    }));
    let [first, last] = [history.first(), history.last()]
        .map(|it| it.map(|(at, _)| at.date().to_string()).unwrap_or_default());
    let ratings: Vec<_> =
        [Rating::INITIAL].into_iter().chain(history.iter().map(|&(_, rating)| rating)).collect();
    let alt_text = label!(
        lang,
        "alt-rating-chart",
        variant = variant,
        games = history.len(),
        rating = ratings[history.len()] as i64
    );
    cx.out
        .reply(card.picture("rating.png", alt_text, move || {
            attangle_render::rating_chart(&ratings, &first, &last)
        }))
        .await
}

fn summary(cx: &Cx<'_>, profile: &Profile) -> Vec<String> {
    let (Profile { member, standings, record, .. }, lang, now) = (profile, cx.lang, cx.club.now());
    let mut lines = Vec::from_iter(
        member
            .vacation
            .until(now)
            .map(|until| t!(lang, "on-vacation", name = member, until = until)),
    );
    lines.extend(standings.iter().map(|(variant, standing)| {
        let (score, rating) = (Arg::ours(ladder::score(standing, lang)), standing.rating);
        let [peak, deviation] =
            [rating.peak, rating.deviation_at(now)].map(|value| value.round() as i64);
        t!(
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
        lines.push(t!(lang, "profile-unrated"));
    }
    if record.streak != 0 {
        let side = |colour: Colour| {
            let tally = record.by_colour[colour.index()];
            format!(
                "{} {}",
                stone(colour),
                t!(
                    lang,
                    "profile-colour",
                    colour = colour,
                    wins = tally.wins,
                    losses = tally.losses
                )
            )
        };
        lines.push(Colour::ALL.map(side).join(" · "));
        let count = record.streak.unsigned_abs();
        lines.push(if record.streak > 0 {
            t!(lang, "profile-winning", count = count)
        } else {
            t!(lang, "profile-losing", count = count)
        });
    }
    if member.user != cx.visit.me.user {
        let tally = record.against_rival;
        lines.push(t!(
            lang,
            "profile-head-to-head",
            name = member,
            theirs = tally.wins,
            yours = tally.losses
        ));
    }
    lines.extend(
        record
            .highest_level_beaten
            .map(|level| t!(lang, "profile-computer", level = level_name(level))),
    );
    lines
}

fn recent(game: &Game, member: &Member, lang: Language) -> String {
    let colour = game.colour_of(member.id).unwrap_or(Colour::White);
    let (name, link) = (
        game.player(!colour),
        Arg::ours(format!("[#{}](<{}>)", game.number, link(game.server, game.place.current))),
    );
    match game.winner() {
        Some(winner) if winner == colour => t!(lang, "profile-won", link = link, name = name),
        Some(_) => t!(lang, "profile-lost", link = link, name = name),
        None => t!(lang, "profile-undecided", link = link, name = name),
    }
}
