//! An arena's one message, from sign-up to final table, and what its players are told.

use crate::{
    club::compete::{ArenaRow, ArenaTable, Roster},
    discord::{
        features::{
            compete::{dates, name_list, tournament},
            play::{game_words, lobby},
        },
        message::{Button, Card, Control, MAX_OPTIONS, MEDALS, dotted, game_title, mention},
    },
    model::{
        Arena, Attendance, Entrant, Language, Member, Phase, Tournament, TournamentId, UserId,
    },
    words::{Arg, markdown, phrase, plain},
};

const PAGE: usize = 10;
const GAMES_NAMED: usize = 3;

/// For the channel.
pub fn public(roster: &Roster, table: &ArenaTable, lang: Language) -> Card {
    let Tournament { id, phase, schedule, .. } = roster.tournament;
    let wishes: &[_] = match phase {
        Phase::SignUp => &[Attendance::Play, Attendance::Remind, Attendance::Leave],
        Phase::Running => &[Attendance::Play, Attendance::Pause, Attendance::Leave],
        Phase::Finished | Phase::Cancelled => &[],
    };
    let mut buttons: Vec<_> = wishes.iter().map(|&it| button(id, it, lang)).collect();
    if phase == Phase::SignUp && schedule.starts_at.is_none() {
        buttons.push(Button::new(plain!(lang, "button-start"), Control::Start(id)));
    } else if phase == Phase::Running || table.rows.len() > PAGE {
        buttons.push(tournament::view::standings_button(id, None, lang));
    }
    page(roster, table, 0, lang).buttons(buttons)
}

/// For one reader, on the page with their own place unless another is `wanted`.
pub fn private(
    roster: &Roster,
    table: &ArenaTable,
    reader: UserId,
    wanted: Option<u32>,
    lang: Language,
) -> Card {
    let id = roster.tournament.id;
    let own = table.rows.iter().position(|row| row.entrant.member.user == Some(reader));
    let last = table.rows.len().saturating_sub(1) / PAGE;
    let number = wanted.map_or(own.unwrap_or(0) / PAGE, |it| it as usize).min(last);
    let turn_to = |label: String, number: usize| {
        Button::new(label, Control::Standings(id, Some(number as u32)))
    };
    let mut paging = Vec::new();
    if last > 0 {
        paging.push(turn_to("◀".into(), number.saturating_sub(1)).enabled_if(number > 0));
        paging.push(turn_to("▶".into(), number + 1).enabled_if(number < last));
    }
    let card = page(roster, table, number, lang);
    if roster.tournament.is_over() {
        return card.buttons(paging);
    }
    paging.push(turn_to(plain!(lang, "button-refresh"), number));
    let (status, buttons) = status(roster, table, reader, lang);
    card.line(status).buttons(buttons).buttons(paging)
}

/// The answer to Join, Remind me, Pause and Leave.
pub fn own_place(roster: &Roster, table: &ArenaTable, reader: UserId, lang: Language) -> Card {
    let (status, buttons) = status(roster, table, reader, lang);
    let standings = tournament::view::standings_button(roster.tournament.id, None, lang);
    Card::new(heading(&roster.tournament, lang))
        .line(status)
        .lines(timing(&roster.tournament, lang))
        .buttons(buttons.into_iter().chain([standings]))
}

/// Where the reader stands in an arena that isn't over, and what they can do about it.
fn status(
    roster: &Roster,
    table: &ArenaTable,
    reader: UserId,
    lang: Language,
) -> (String, Vec<Button>) {
    use Attendance::*;
    let Tournament { id, phase, .. } = roster.tournament;
    let entrant = roster.entrants.iter().find(|it| it.member.user == Some(reader) && !it.withdrawn);
    let is_ready = entrant.map(|it| it.ready_at.is_some());
    let game = table.running.iter().find(|game| game.is_played_by(reader));
    let (words, wishes) = match (phase == Phase::Running, is_ready) {
        (false, None) => (phrase!("arena-you-are-out"), vec![Play, Remind]),
        (false, Some(false)) => (phrase!("arena-you-are-reminded"), vec![Play, Leave]),
        (false, Some(true)) => (phrase!("arena-you-are-in"), vec![Leave]),
        (true, None) => (phrase!("arena-you-are-out"), vec![Play]),
        (true, Some(false)) => (phrase!("arena-you-are-paused"), vec![Play, Leave]),
        (true, Some(true)) if game.is_some() => (phrase!("arena-you-go-on"), vec![Pause, Leave]),
        (true, Some(true)) => (phrase!("arena-you-wait"), vec![Pause, Leave]),
    };
    let is_waiting = phase == Phase::Running && is_ready == Some(true) && game.is_none();
    let buttons = wishes.iter().map(|&it| button(id, it, lang));
    let buttons = buttons
        .chain(game.map(|game| game_words::go_to(game, lang)))
        .chain(is_waiting.then(|| lobby::view::computer_button(lang)));
    let running = game.map(|game| phrase!("arena-your-game", game = game.number));
    let sentences: Vec<_> =
        running.into_iter().chain([words]).map(|it| lang.markdown(it)).collect();
    (sentences.join(" "), buttons.collect())
}

pub fn button(id: TournamentId, wanted: Attendance, lang: Language) -> Button {
    let control = Control::Attend(id, wanted);
    match wanted {
        Attendance::Play => Button::new(plain!(lang, "button-join"), control).success(),
        Attendance::Remind => Button::new(plain!(lang, "button-remind-me"), control),
        Attendance::Pause => Button::new(plain!(lang, "button-pause"), control),
        Attendance::Leave => Button::new(plain!(lang, "button-leave"), control),
    }
}

fn heading(tournament: &Tournament, lang: Language) -> String {
    format!("### ⚔️ {}", lang.markdown(tournament::view::name(tournament)))
}

/// When it starts or ends, or how it ended.
fn timing(tournament: &Tournament, lang: Language) -> Option<String> {
    let Arena { ends_at, .. } = tournament.arena?;
    Some(match (tournament.phase, tournament.schedule.starts_at) {
        (Phase::SignUp, Some(at)) => markdown!(lang, "tournament-starts", at = dates::in_full(at)),
        (Phase::SignUp, None) => markdown!(lang, "arena-awaits-start"),
        (Phase::Running, _) => markdown!(lang, "arena-ends", at = ends_at?),
        (Phase::Finished, _) => markdown!(lang, "standings-final"),
        (Phase::Cancelled, _) => tournament::view::cancellation(tournament, lang),
    })
}

fn page(roster: &Roster, table: &ArenaTable, number: usize, lang: Language) -> Card {
    let tournament = &roster.tournament;
    let kind = tournament.arena.into_iter().flat_map(|arena| {
        let repeat = arena.repeat.filter(|_| !tournament.is_over()).map(|it| Arg::from(it.period));
        [Arg::from(phrase!("arena-kind", length = arena.length()))].into_iter().chain(repeat)
    });
    let terms = dotted(kind.chain(game_words::conditions(tournament.format.terms)), lang);
    let card = Card::new(heading(tournament, lang)).footnote(terms).lines(timing(tournament, lang));
    let rows = table
        .rows
        .iter()
        .skip(number * PAGE)
        .take(PAGE)
        .map(|row| line(row, tournament.phase, lang));
    let count = table.rows.len();
    let in_all = (count > PAGE).then(|| markdown!(lang, "arena-players", count = count));
    match tournament.phase {
        Phase::SignUp => {
            let members: Vec<_> =
                table.rows.iter().skip(number * PAGE).map(|row| &row.entrant.member).collect();
            card.line(markdown!(lang, "arena-invitation"))
                .line(markdown!(
                    lang,
                    "tournament-entrants",
                    count = count,
                    names = name_list::first(&members, lang)
                ))
                .footnote(markdown!(lang, "arena-scoring"))
        }
        Phase::Running => {
            let card = card
                .lines(rows)
                .lines(in_all)
                .lines((count < 2).then(|| markdown!(lang, "arena-needs-players")));
            with_games(card, tournament, table, lang).footnote(markdown!(lang, "arena-scoring"))
        }
        Phase::Finished => card.lines(rows).lines(in_all),
        Phase::Cancelled => card,
    }
}

fn line(row: &ArenaRow, phase: Phase, lang: Language) -> String {
    let ArenaRow { rank, entrant: Entrant { member, withdrawn, ready_at, .. }, score } = row;
    let line = format!("**{rank}.** {} · **{}**", lang.markdown(member), score.points);
    if phase == Phase::Finished {
        return row.medal().map_or(line.clone(), |medal| format!("{line} {}", MEDALS[medal]));
    }
    let fire = if score.is_on_fire() { " 🔥" } else { "" };
    let note = match ready_at {
        _ if score.is_playing => return line + fire,
        Some(_) => phrase!("arena-mark-waiting"),
        None if *withdrawn => phrase!("arena-mark-left"),
        None => phrase!("arena-mark-paused"),
    };
    format!("{line}{fire} · *{}*", lang.markdown(note))
}

fn with_games(card: Card, tournament: &Tournament, table: &ArenaTable, lang: Language) -> Card {
    let games = &table.running;
    let room = tournament.place.thread().map(Arg::from);
    let heading = [Arg::from(phrase!("arena-games", count = games.len()))].into_iter().chain(room);
    let named = games.iter().take(GAMES_NAMED).map(|game| {
        let [white, black] = &game.players;
        markdown!(lang, "arena-game", game = game.number, white = white, black = black)
    });
    let options = games
        .iter()
        .take(MAX_OPTIONS)
        .map(|game| (game_title(game, lang), Control::Board(game.number)));
    card.lines((!games.is_empty()).then(|| dotted(heading, lang)))
        .lines(named)
        .menu(&plain!(lang, "arena-watch"), options)
}

pub fn reminder(tournament: &Tournament, users: &[UserId], lang: Language) -> Card {
    let name = tournament::view::name(tournament);
    let mentions: Vec<_> = users.iter().map(|&user| lang.markdown(user)).collect();
    let text = match tournament.schedule.starts_at.filter(|_| tournament.phase == Phase::SignUp) {
        Some(at) => markdown!(lang, "arena-reminder", name = name, at = at),
        None => markdown!(lang, "arena-has-begun", name = name),
    };
    Card::new(text).line(mentions.join(" ")).buttons([
        button(tournament.id, Attendance::Play, lang),
        button(tournament.id, Attendance::Leave, lang),
        tournament::view::standings_button(tournament.id, None, lang),
    ])
}

pub fn podium(
    tournament: &Tournament,
    table: &ArenaTable,
    is_corrected: bool,
    lang: Language,
) -> Card {
    let name = tournament::view::name(tournament);
    let holders = |(index, medal)| {
        let rows: Vec<_> = table.rows.iter().filter(|row| row.medal() == Some(index)).collect();
        let members: Vec<_> = rows.iter().map(|row| &row.entrant.member).collect();
        let points = rows.first()?.score.points;
        Some(format!("{medal} {} · **{points}**", lang.markdown(name_list::first(&members, lang))))
    };
    let medals: Vec<_> = MEDALS.into_iter().enumerate().filter_map(holders).collect();
    let card = Card::new(match is_corrected {
        true => markdown!(lang, "tournament-winners-corrected", name = name),
        false => markdown!(lang, "tournament-winners", name = name),
    });
    card.lines(medals.is_empty().then(|| markdown!(lang, "tournament-no-winner")))
        .lines(medals)
        .footnote(markdown!(lang, "arena-late-games"))
        .buttons([tournament::view::standings_button(tournament.id, None, lang)])
}

pub fn own_result(row: &ArenaRow, lang: Language) -> String {
    markdown!(
        lang,
        "arena-own-result",
        user = mention(&row.entrant.member),
        place = row.rank,
        points = row.score.points
    )
}

pub fn odd_one(tournament: &Tournament, member: &Member, lang: Language) -> Card {
    Card::new(markdown!(
        lang,
        "arena-odd-one",
        user = mention(member),
        name = tournament::view::name(tournament)
    ))
    .buttons([lobby::view::computer_button(lang), button(tournament.id, Attendance::Pause, lang)])
}

pub fn paused(tournament: &Tournament, member: &Member, lang: Language) -> Card {
    Card::new(markdown!(
        lang,
        "arena-no-show",
        user = mention(member),
        name = tournament::view::name(tournament)
    ))
    .buttons([button(tournament.id, Attendance::Play, lang)])
}
