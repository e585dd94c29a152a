//! What is posted about a tournament.

use crate::{
    club::compete::Roster,
    discord::{
        features::{
            compete::{dates, name_list, reason},
            play::game_words,
        },
        message::{Button, Card, Control, confirmation, dotted, link, mention},
    },
    model::{Language, Member, MemberId, Phase, Schedule, Tournament, TournamentId},
    words::{Arg, When, markdown, phrase, plain},
};

pub fn name(tournament: &Tournament) -> Arg {
    Arg::theirs(&tournament.name)
}

/// The sign-up, or what has become of it.
pub fn sign_up(roster: &Roster, lang: Language) -> Card {
    let Tournament { id, format, phase, .. } = roster.tournament;
    let kind = if format.double {
        phrase!("tournament-double", size = format.division_size)
    } else {
        phrase!("tournament-single", size = format.division_size)
    };
    let vacations = if format.terms.vacations {
        phrase!("tournament-vacations")
    } else {
        phrase!("tournament-no-vacations")
    };
    let terms = [kind.into()]
        .into_iter()
        .chain(game_words::conditions(format.terms))
        .chain([vacations.into()]);
    let members: Vec<_> = roster.entrants.iter().map(|entrant| &entrant.member).collect();
    let names = name_list::first(&members, lang);
    let everyone = name_list::button(&members, Control::Entrants(id, 0), lang);
    let card = Card::new(heading(&roster.tournament, lang))
        .line(dotted(terms, lang))
        .lines(schedule(roster.tournament.schedule, lang).filter(|_| phase == Phase::SignUp))
        .line(markdown!(lang, "tournament-entrants", count = members.len(), names = names));
    match phase {
        Phase::SignUp => {
            let buttons = [
                Button::new(plain!(lang, "button-join"), Control::Join(id)).success(),
                Button::new(plain!(lang, "button-leave"), Control::Leave(id)),
                Button::new(plain!(lang, "button-start"), Control::Start(id)),
            ];
            card.buttons(buttons.into_iter().chain(everyone))
        }
        Phase::Cancelled => card.line(cancellation(&roster.tournament, lang)),
        Phase::Finished => card
            .line(markdown!(lang, "tournament-finished"))
            .buttons([standings_button(id, None, lang)]),
        Phase::Running => card
            .line(markdown!(lang, "tournament-under-way"))
            .buttons([standings_button(id, None, lang)]),
    }
}

fn schedule(Schedule { starts_at, minimum }: Schedule, lang: Language) -> Option<String> {
    let date = starts_at.map(|at| phrase!("tournament-starts", at = dates::in_full(at)));
    let minimum = (minimum > Schedule::default().minimum)
        .then(|| phrase!("tournament-minimum", count = minimum));
    let parts = date.into_iter().chain(minimum).map(Arg::from);
    Some(dotted(parts, lang)).filter(|line| !line.is_empty())
}

/// For its organiser.
pub fn created(tournament: &Tournament, lang: Language) -> Card {
    let name = name(tournament);
    let channel = tournament.place.channel;
    Card::new(match tournament.schedule.starts_at.map(dates::in_full) {
        Some(at) => {
            markdown!(lang, "tournament-created-with-date", name = name, channel = channel, at = at)
        }
        None => markdown!(lang, "tournament-created", name = name, channel = channel),
    })
}

pub fn which_start(tournament: &Tournament, when: &When, lang: Language) -> Card {
    let channel = tournament.place.channel;
    let card =
        Card::new(markdown!(lang, "tournament-open", name = name(tournament), channel = channel));
    dates::ask(card, when, |at| Control::StartAt(tournament.id, at), lang)
        .footnote(markdown!(lang, "tournament-date-later"))
}

pub fn heading(tournament: &Tournament, lang: Language) -> String {
    format!("### 🏆 {}", lang.markdown(name(tournament)))
}

pub fn title(roster: &Roster, division: u32, lang: Language) -> String {
    let heading = heading(&roster.tournament, lang);
    match roster.division_count() {
        1 => heading,
        _ => format!("{heading} · {}", markdown!(lang, "division", number = division + 1)),
    }
}

pub fn standings_button(id: TournamentId, division: Option<u32>, lang: Language) -> Button {
    Button::new(plain!(lang, "button-standings"), Control::Standings(id, division))
}

pub fn started(roster: &Roster, division: u32, pings: &[MemberId], lang: Language) -> Card {
    let players: Vec<_> =
        roster.division(division).into_iter().map(|entrant| entrant.member).collect();
    let mentions: Vec<_> = players.iter().map(|player| lang.markdown(mention(player))).collect();
    let pinged = players.iter().filter(|player| pings.contains(&player.id));
    Card::new(title(roster, division, lang))
        .line(markdown!(lang, "tournament-started", players = Arg::ours(mentions.join(" "))))
        .lines(last_day(&roster.tournament, lang))
        .buttons([
            Button::new(plain!(lang, "button-my-games"), Control::Games(0)).primary(),
            standings_button(roster.tournament.id, Some(division), lang),
        ])
        .pinging(pinged.filter_map(|player| player.user))
}

/// When an edition ends, and what then becomes of a game that hasn't.
fn last_day(tournament: &Tournament, lang: Language) -> Option<String> {
    let at = dates::in_full(tournament.edition?.ends_at);
    Some(format!(
        "{}\n-# {}",
        markdown!(lang, "league-ends-at", at = at),
        markdown!(lang, "league-last-day-rule")
    ))
}

pub fn withdrawal(member: &Member, lang: Language) -> Card {
    Card::new(markdown!(lang, "tournament-withdrawal", name = member))
}

/// That it was cancelled, and why.
pub fn cancellation(tournament: &Tournament, lang: Language) -> String {
    let name = name(tournament);
    if tournament.has_lapsed
        && tournament.schedule.starts_at.is_some()
        && tournament.arena.is_some()
    {
        return markdown!(lang, "arena-was-quiet");
    } else if tournament.has_lapsed && tournament.schedule.starts_at.is_some() {
        return markdown!(
            lang,
            "tournament-fell-short",
            name = name,
            minimum = tournament.schedule.minimum
        );
    } else if tournament.has_lapsed {
        let days = Tournament::SIGN_UP_LIFETIME.whole_days();
        return markdown!(lang, "tournament-lapsed", name = name, days = days);
    }
    let mut text = markdown!(lang, "tournament-cancelled", name = name);
    if let Some(reason) = &tournament.reason {
        text += "\n";
        text += &markdown!(lang, "ruling-reason", reason = Arg::theirs(reason));
    }
    text
}

pub fn cancelled(roster: &Roster, pings: &[MemberId], lang: Language) -> Card {
    let pinged = roster.entrants.iter().filter(|entrant| pings.contains(&entrant.member.id));
    let users: Vec<_> = pinged.filter_map(|entrant| entrant.member.user).collect();
    let mentions: Vec<_> = users.iter().map(|&user| lang.markdown(user)).collect();
    Card::new(cancellation(&roster.tournament, lang))
        .lines((!users.is_empty()).then(|| mentions.join(" ")))
        .pinging(users)
}

pub fn reopened(tournament: &Tournament, lang: Language) -> Card {
    Card::new(markdown!(lang, "tournament-reopened", name = name(tournament)))
        .buttons([standings_button(tournament.id, None, lang)])
}

/// For an entrant whom an announcement could not ping. It tells how the event stands by now.
pub fn ping(tournament: &Tournament, member: &Member, lang: Language) -> Card {
    let user = mention(member);
    let name = name(tournament);
    let text = match tournament.phase {
        Phase::Cancelled => format!("{} {}", lang.markdown(user), cancellation(tournament, lang)),
        Phase::Finished => markdown!(lang, "ping-tournament-over", user = user, name = name),
        Phase::SignUp | Phase::Running => {
            markdown!(lang, "ping-tournament", user = user, name = name)
        }
    };
    let there = match tournament.place.shown_in() {
        Some(channel) => {
            Button::link(plain!(lang, "button-go-there"), link(tournament.club, channel))
        }
        None => Button::new(plain!(lang, "button-my-games"), Control::Games(0)),
    };
    Card::new(text)
        .lines(last_day(tournament, lang).filter(|_| !tournament.is_over()))
        .buttons([there])
}

pub fn which(
    tournaments: &[Tournament],
    control: fn(TournamentId) -> Control,
    lang: Language,
) -> Card {
    let buttons = tournaments.iter().map(|it| Button::new(&it.name, control(it.id)));
    Card::new(markdown!(lang, "which-tournament")).buttons(buttons)
}

pub fn withdraw_question(tournament: &Tournament, lang: Language) -> Card {
    let question = markdown!(lang, "withdraw-question", name = name(tournament));
    confirmation(lang, question, plain!(lang, "button-withdraw"), Control::Withdraw(tournament.id))
}

pub fn call_off_question(tournament: &Tournament, why: &str, lang: Language) -> Card {
    let question = markdown!(lang, "call-off-question", name = name(tournament));
    confirmation(lang, question, plain!(lang, "button-call-off"), Control::CallOff(tournament.id))
        .lines(
            tournament
                .arena
                .and_then(|arena| arena.repeat)
                .map(|_| markdown!(lang, "arena-none-will-follow")),
        )
        .lines(reason::quote(why, lang))
}
