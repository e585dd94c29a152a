//! A league's sign-up, and what members and organisers are told of it.

use crate::{
    club::compete::Lineup,
    discord::{
        features::{compete::name_list, play::game_words},
        message::{Button, Card, Control, confirmation, dotted},
    },
    model::{Language, League, LeagueId, LeaguePhase, LeaguePlayer, Member},
    words::{Arg, markdown, phrase, plain},
};

pub fn name(league: &League) -> Arg {
    Arg::theirs(&league.name)
}

pub fn title(league: &League, lang: Language) -> String {
    format!("### 🏟️ {}", lang.markdown(name(league)))
}

/// It stands for as long as the league does.
pub fn sign_up(lineup: &Lineup, lang: Language) -> Card {
    let league = &lineup.league;
    let card = Card::new(title(league, lang));
    let standings = league.latest.map(|_| standings_button(league.id, lang));
    if league.phase == LeaguePhase::Ended {
        return card.line(status(lineup, lang)).buttons(standings);
    }
    let members: Vec<_> = lineup.players.iter().map(|player| &player.member).collect();
    let names = name_list::first(&members, lang);
    let third = match league.phase {
        LeaguePhase::SignUp => {
            Button::new(plain!(lang, "button-start"), Control::StartLeague(league.id))
        }
        _ => sit_out_button(league, lang),
    };
    let everyone = name_list::button(&members, Control::LeaguePlayers(league.id, 0), lang);
    let buttons = [join_button(league.id, lang), leave_button(league.id, lang), third];
    card.line(markdown!(lang, "league-invitation"))
        .line(status(lineup, lang))
        .lines(terms(lineup, lang))
        .line(markdown!(lang, "league-players", count = members.len(), names = names))
        .footnote(markdown!(lang, "league-last-day-rule"))
        .buttons(buttons.into_iter().chain(standings).chain(everyone))
}

fn terms(lineup: &Lineup, lang: Language) -> [String; 2] {
    let terms = lineup.league.terms;
    let size = terms.format.division_size;
    let divisions = if lineup.division_count() > 1 {
        markdown!(lang, "league-divisions", size = size, promote = terms.promote.min(size / 2))
    } else {
        markdown!(lang, "league-one-division", size = size)
    };
    let days = terms.length().whole_days();
    let length = markdown!(lang, "league-length", days = days, rest = terms.rest_days);
    [dotted(game_words::conditions(terms.format.terms), lang), format!("{divisions} {length}")]
}

/// What is going on, and what comes next.
pub fn status(lineup: &Lineup, lang: Language) -> String {
    let League { phase, editions, playing_until, next_at, waiting_since, .. } = lineup.league;
    let playing = playing_until.map(|at| phrase!("league-playing", number = editions, at = at));
    let next = match (phase, next_at) {
        (LeaguePhase::SignUp, _) => Some(phrase!("league-signing-up")),
        (LeaguePhase::Paused, _) => Some(phrase!("league-paused")),
        (LeaguePhase::Ended, _) if playing.is_some() => Some(phrase!("league-ending")),
        (LeaguePhase::Ended, _) => Some(phrase!("league-ended")),
        (LeaguePhase::Active, _) if playing.is_some() => None,
        (LeaguePhase::Active, Some(at)) if waiting_since.is_none() || lineup.has_enough() => {
            Some(phrase!("league-resting", number = editions + 1, at = at))
        }
        (LeaguePhase::Active, _) => Some(phrase!("league-short", count = League::FEWEST_PLAYERS)),
    };
    playing.into_iter().chain(next).map(|it| lang.markdown(it)).collect::<Vec<_>>().join(" ")
}

pub fn state(lineup: &Lineup, lang: Language) -> Card {
    let is_paused = lineup.league.phase == LeaguePhase::Paused;
    Card::new(title(&lineup.league, lang))
        .line(status(lineup, lang))
        .lines(is_paused.then(|| markdown!(lang, "league-how-to-resume")))
}

pub fn next_terms(lineup: &Lineup, lang: Language) -> Card {
    Card::new(title(&lineup.league, lang))
        .line(markdown!(lang, "league-next-terms", number = lineup.league.next_edition()))
        .lines(terms(lineup, lang))
        .line(status(lineup, lang))
}

/// The answer to Join, Leave and Sit out.
pub fn own_place(lineup: &Lineup, me: Option<&LeaguePlayer>, lang: Language) -> Card {
    let league = &lineup.league;
    let name = name(league);
    let number = league.next_edition();
    let place = match me {
        None => phrase!("league-you-are-out", name = name),
        Some(me) if me.sits_out_next(league) => {
            phrase!("league-you-sit-out", name = name, number = number)
        }
        Some(me) if me.division.or(me.placed).is_none() && league.editions > 0 => {
            phrase!("league-you-are-new", name = name, number = number)
        }
        Some(_) => phrase!("league-you-are-in", name = name),
    };
    let standings = league.latest.map(|_| standings_button(league.id, lang));
    Card::new(lang.markdown(place))
        .line(status(lineup, lang))
        .buttons(own_buttons(league, me, lang).into_iter().chain(standings))
}

/// What this member can do about their place. There are at most two.
pub fn own_buttons(league: &League, me: Option<&LeaguePlayer>, lang: Language) -> Vec<Button> {
    let leave = leave_button(league.id, lang);
    match me {
        _ if league.phase == LeaguePhase::Ended => Vec::new(),
        None => vec![join_button(league.id, lang)],
        Some(me) if me.sits_out_next(league) => vec![join_button(league.id, lang), leave],
        Some(me) if me.division.is_none() || me.sits_out == Some(league.editions) => vec![leave],
        Some(_) => vec![sit_out_button(league, lang), leave],
    }
}

pub fn join_button(id: LeagueId, lang: Language) -> Button {
    Button::new(plain!(lang, "button-join"), Control::JoinLeague(id)).success()
}

fn leave_button(id: LeagueId, lang: Language) -> Button {
    Button::new(plain!(lang, "button-leave"), Control::AskLeaveLeague(id))
}

fn sit_out_button(league: &League, lang: Language) -> Button {
    let number = league.next_edition();
    Button::new(plain!(lang, "button-sit-out", number = number), Control::SitOut(league.id, number))
}

pub fn standings_button(id: LeagueId, lang: Language) -> Button {
    Button::new(plain!(lang, "button-standings"), Control::League(id))
}

pub fn leave_question(league: &League, lang: Language) -> Card {
    Card::new(markdown!(lang, "league-leave-question", name = name(league))).buttons([
        Button::new(plain!(lang, "button-leave"), Control::LeaveLeague(league.id)).danger(),
        sit_out_button(league, lang),
        Button::new(plain!(lang, "button-never-mind"), Control::NeverMind),
    ])
}

pub fn end_question(lineup: &Lineup, lang: Language) -> Card {
    let league = &lineup.league;
    if league.phase == LeaguePhase::Ended {
        return state(lineup, lang);
    }
    let question = markdown!(lang, "league-end-question", name = name(league));
    confirmation(lang, question, plain!(lang, "button-end-league"), Control::EndLeague(league.id))
}

pub fn which(leagues: &[League], lang: Language) -> Card {
    let buttons = leagues.iter().map(|it| Button::new(&it.name, Control::League(it.id)));
    Card::new(markdown!(lang, "which-league")).buttons(buttons)
}

pub fn waiting(league: &League, lang: Language) -> Card {
    let count = League::FEWEST_PLAYERS;
    Card::new(markdown!(lang, "league-waits", name = name(league), count = count))
        .buttons([join_button(league.id, lang)])
}

pub fn dropped(league: &League, members: &[Member], lang: Language) -> Card {
    let names = name_list::first(&members.iter().collect::<Vec<_>>(), lang);
    Card::new(markdown!(lang, "league-leavers-dropped", name = name(league), names = names))
        .buttons([join_button(league.id, lang)])
}

/// The foot of an event's winners, where newcomers hear of a league whose sign-up is long buried.
pub fn invitation(
    winners: Card,
    standings: Button,
    league: Option<&League>,
    lang: Language,
) -> Card {
    match league.filter(|league| league.phase != LeaguePhase::Ended) {
        Some(league) => winners
            .footnote(markdown!(lang, "league-goes-on"))
            .buttons([standings, join_button(league.id, lang)]),
        None => winners.buttons([standings]),
    }
}
