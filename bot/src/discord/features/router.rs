//! From a command or a control to its handler. Two that mean the same reach the same function.

use futures_util::FutureExt;
use serenity::all::CreateCommand;

use super::{
    community::{bars, check, preferences, privacy, settings, vacation},
    compete,
    learn::{computer, help, import, lesson, play_from, puzzle, replay, review, study},
    play::{board, challenge, ending, export, games, lobby, moving, plans, takeback},
    routing::{Handler, commands},
};
use crate::{
    club::{Acceptance, Error, Offer, Result, Wish, refusal, refuse},
    discord::{
        interaction::{Cx, Declaration, Input, Options, Suggestions, registration},
        message::{Control, MAX_OPTIONS, MAX_SUGGESTION, Surface, Topic},
    },
    words::{markdown, shorten},
};

/// Discord shows this command to organisers alone, though a server may override that.
const FOR_ORGANISERS: &str = "admin";

commands! {
    Play(lobby::Play),
    Challenge(challenge::MakeChallenge),
    ChallengeUser(challenge::ChallengeUser),
    Move(moving::MakeMove),
    Board(board::Board),
    Games(games::Games),
    Resign(ending::Resign),
    Export(export::Export),
    Takeback(takeback::Takeback),
    Plan(plans::Plan),
    Computer(computer::PlayComputer),
    Replay(replay::ShowReplay),
    Review(review::ShowReview),
    Import(import::Import),
    Puzzle(puzzle::Puzzle),
    Vacation(vacation::TakeVacation),
    Learn(lesson::Learn),
    Rules(help::Rules),
    Help(help::Help),
    Preferences(preferences::SetPreferences),
    PrivacyShow(privacy::Show),
    PrivacyExport(privacy::Export),
    PrivacyErase(privacy::Erase),
    AdminLanguage(settings::SetLanguage),
    AdminDefaults(settings::SetDefaults),
    AdminChannel(settings::SetChannel),
    AdminThreads(settings::SetThreads),
    AdminPuzzles(settings::SetPuzzles),
    AdminLobby(settings::SetLobbyRole),
    AdminBar(bars::Bar),
    AdminUnbar(bars::Unbar),
    AdminCheck(check::Check),
}

/// The commands as they are registered.
pub fn declarations() -> Vec<CreateCommand> {
    let mut all: Vec<_> = every_declaration().map(|(_, declare)| declare()).collect();
    all.sort_by_key(Declaration::command);
    let commands = all.chunk_by(|a, b| a.command() == b.command());
    commands.map(|parts| registration(parts, parts[0].command() == FOR_ORGANISERS)).collect()
}

fn every_declaration() -> impl Iterator<Item = (&'static str, fn() -> Declaration)> {
    DECLARATIONS.iter().chain(compete::router::DECLARATIONS).copied()
}

pub async fn serve(cx: &Cx<'_>, input: &Input) -> Result<()> {
    let handler = match input {
        Input::Command(given) => {
            if given.path.split(' ').next() == Some(FOR_ORGANISERS) {
                cx.visit.require_organiser()?;
            }
            match Command::parse(given)? {
                Some(command) => for_command(cx, command),
                None => compete::router::for_command(cx, given)?
                    .ok_or_else(|| refusal!("unknown-control"))?,
            }
        }
        Input::Control(Some(used)) => for_control(cx, *used),
        Input::Form(Some(Control::Note(id)), text) => study::save_note(cx, *id, text).boxed(),
        Input::Control(None) | Input::Form(..) | Input::Autocomplete(_) => {
            refuse!("unknown-control")
        }
    };
    match handler.await {
        Err(Error::Stale(game)) => {
            let card = board::private(cx, &game).headed(markdown!(cx.lang, "board-has-changed"));
            cx.out.reply_privately(card).await
        }
        Err(Error::WouldBeUnrated(id)) => {
            cx.out.reply_privately(challenge::view::unrated_question(id, cx.lang)).await
        }
        served => served,
    }
}

fn for_command<'a>(cx: &'a Cx<'a>, command: Command) -> Handler<'a> {
    use Command::*;
    match command {
        Challenge(it) => challenge::make(cx, it).boxed(),
        Move(it) => moving::read(cx, it).boxed(),
        Board(it) => board::show(cx, it).boxed(),
        Games(it) => games::show(cx, it).boxed(),
        Play(it) => lobby::play(cx, it).boxed(),
        ChallengeUser(it) => challenge::make_for_user(cx, it).boxed(),
        Resign(it) => ending::ask_to_resign(cx, it).boxed(),
        Export(it) => export::send(cx, it).boxed(),
        Takeback(it) => takeback::choose_and_ask(cx, it).boxed(),
        Plan(it) => plans::add_or_list(cx, it).boxed(),
        Computer(it) => computer::play(cx, it).boxed(),
        Replay(it) => replay::open(cx, it).boxed(),
        Review(it) => review::open(cx, it).boxed(),
        Import(it) => import::read(cx, it).boxed(),
        Puzzle(it) => puzzle::open_or_answer(cx, it).boxed(),
        Vacation(it) => vacation::take_or_show(cx, it).boxed(),
        Learn(it) => lesson::learn(cx, it).boxed(),
        Rules(it) => help::rules(cx, it).boxed(),
        Help(help::Help {}) => help::show(cx, Topic::Start).boxed(),
        Preferences(it) => preferences::set(cx, it).boxed(),
        PrivacyShow(privacy::Show {}) => privacy::show(cx).boxed(),
        PrivacyExport(privacy::Export {}) => privacy::export(cx).boxed(),
        PrivacyErase(privacy::Erase {}) => privacy::ask_to_erase(cx).boxed(),
        AdminLanguage(it) => settings::language(cx, it).boxed(),
        AdminDefaults(it) => settings::defaults(cx, it).boxed(),
        AdminChannel(it) => settings::channel(cx, it).boxed(),
        AdminThreads(it) => settings::threads(cx, it).boxed(),
        AdminPuzzles(it) => settings::puzzles(cx, it).boxed(),
        AdminLobby(it) => settings::lobby_role(cx, it).boxed(),
        AdminBar(it) => bars::bar(cx, it).boxed(),
        AdminUnbar(it) => bars::unbar(cx, it).boxed(),
        AdminCheck(check::Check {}) => check::run(cx).boxed(),
    }
}

fn for_control<'a>(cx: &'a Cx<'a>, control: Control) -> Handler<'a> {
    use Control::*;
    match control {
        Accept(id) => challenge::accept(cx, id, Acceptance::AsOffered).boxed(),
        AcceptUnrated(id) => challenge::accept(cx, id, Acceptance::EvenIfUnrated).boxed(),
        AcceptFirstGame(id) => challenge::accept(cx, id, Acceptance::AsFirstGame).boxed(),
        TakeChallenge(id) => lobby::take_challenge(cx, id).boxed(),
        Decline(id) => challenge::decline(cx, id).boxed(),
        Cancel(id) => challenge::withdraw(cx, id).boxed(),
        Rematch(number) => challenge::rematch(cx, number).boxed(),

        Pick(Surface::Game(seen), step) => moving::pick(cx, seen, step).boxed(),
        Pick(Surface::Study(id), step) => study::pick(cx, id, step).boxed(),
        Pick(Surface::Puzzle(id, played), step) => puzzle::pick(cx, id, played, step).boxed(),
        Pick(Surface::Lesson(number), step) => lesson::pick(cx, number, step).boxed(),
        Lesson(number) => lesson::open(cx, number).boxed(),
        Threats(seen) => computer::threats(cx, seen).boxed(),
        Confirm(seen, mv) => moving::confirm(cx, seen, mv).boxed(),
        Typed(seen, mv) => moving::chosen(cx, seen, mv).boxed(),
        Hint(seen) => computer::hint(cx, seen).boxed(),

        Board(number) => board::open(cx, number).boxed(),
        More(number) => board::more(cx, number).boxed(),
        Games(page) => games::list(cx, page).boxed(),
        List(filter, page) => games::turn_to(cx, filter, page).boxed(),
        ExportList(filter) => games::export(cx, filter).boxed(),
        Lobby => lobby::show(cx).boxed(),
        Seek => lobby::seek(cx, Wish::default()).boxed(),
        Meet(id, member) => lobby::meet(cx, id, member).boxed(),
        StopWaiting(id) => lobby::stop(cx, id).boxed(),
        ResumeWaiting(id) => lobby::resume(cx, id).boxed(),
        Computer(level) => computer::start(cx, level, Offer::default()).boxed(),
        Export(number) => export::send_game(cx, number).boxed(),
        AskResign(number) => ending::ask_to_resign_game(cx, number).boxed(),
        Resign(number) => ending::resign(cx, number, false).boxed(),
        Abort(number) => ending::resign(cx, number, true).boxed(),
        Takeback(seen) => takeback::ask(cx, seen).boxed(),
        AnswerTakeback(seen, asker, agree) => takeback::answer(cx, seen, asker, agree).boxed(),
        Claim(seen) => ending::claim(cx, seen).boxed(),
        GiveTime(seen) => ending::give_time(cx, seen).boxed(),
        Plans(number) => plans::list(cx, number).boxed(),
        AddPlans(seen) => plans::add_from_message(cx, seen).boxed(),
        RemovePlans(seen, line) => plans::remove(cx, seen, line).boxed(),

        Replay(number, ply) => replay::show(cx, Some(number), ply).boxed(),
        Animate(number) => replay::animate(cx, number).boxed(),
        Study(number, ply) => study::begin(cx, number, ply).boxed(),
        OpenLine(number, line) => study::open_line(cx, number, line).boxed(),
        UndoTried(id) => study::undo(cx, id, false).boxed(),
        ForgetTried(id) => study::undo(cx, id, true).boxed(),
        PlanTried(id, after_any) => study::plan(cx, id, after_any).boxed(),
        Note(id) => study::ask_for_note(cx, id).boxed(),
        PlayFrom(number, ply) => play_from::offer(cx, number, ply).boxed(),
        ComputerFrom(number, ply, level) => play_from::computer(cx, number, ply, level).boxed(),
        ChallengeFrom(number, ply, user) => play_from::challenge(cx, number, ply, user).boxed(),
        Help(topic) => help::show(cx, topic).boxed(),
        Review(number, key_move) => review::show(cx, Some(number), key_move).boxed(),
        Puzzle(wins_in) => puzzle::open(cx, wins_in).boxed(),
        Daily(day) => puzzle::open_daily(cx, day).boxed(),
        GiveUp(id, played) => puzzle::ask_to_give_up(cx, id, played).boxed(),
        ConfirmGiveUp(id, played) => puzzle::give_up(cx, id, played).boxed(),
        PuzzleHint(id, played) => puzzle::hint(cx, id, played).boxed(),
        Solvers => puzzle::solvers(cx).boxed(),

        Previews(on) => preferences::switch(cx, move |it| it.previews = Some(on)).boxed(),
        Reminders(on) => preferences::switch(cx, move |it| it.reminders = Some(on)).boxed(),
        DirectMessages(on) => {
            preferences::switch(cx, move |it| it.direct_messages = Some(on)).boxed()
        }
        Vacation(days) => vacation::take(cx, days).boxed(),
        Erase => privacy::erase(cx).boxed(),
        Compete(control) => compete::router::for_control(cx, control),
        NeverMind | Menu => cx.reply_with(markdown!(cx.lang, "nothing-changed")).boxed(),
    }
}

/// Labels and values for the option that is being typed.
pub async fn suggest(cx: &Cx<'_>, given: &Options) -> Result<Vec<(String, String)>> {
    let declaration = every_declaration().find(|(path, _)| *path == given.path);
    let Some(((_, declare), (option, typed))) = declaration.zip(given.focused()) else {
        return Ok(Vec::new());
    };

    let all = match declare().suggestions_for(option) {
        Some(Suggestions::Moves) => return moving::suggestions::moves(cx, given, typed).await,
        Some(Suggestions::Games(list)) => return games::suggestions::games(cx, list, typed).await,

        Some(Suggestions::Zones) => return Ok(preferences::zones(typed, cx.club.now())),
        Some(kind) => compete::router::suggest(cx, kind, typed).await?,
        None => Vec::new(),
    };
    let fold = |text: &str| text.trim().to_lowercase().replace('_', " ");
    let typed = fold(typed);
    let matching = all.into_iter().filter(|(label, _)| fold(label).contains(&typed));
    Ok(matching
        .take(MAX_OPTIONS)
        .map(|(label, value)| (shorten(&label, MAX_SUGGESTION), value))
        .collect())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::model::LANGUAGES;

    fn assert_described(part: &Value) {
        let locales = LANGUAGES[1..].iter().flat_map(|row| row.discord_locales);
        let translated = locales.map(|locale| &part["description_localizations"][locale]);
        for description in translated.chain([&part["description"]]) {
            let length = description.as_str().map_or(0, |text| text.chars().count());
            assert!((1..=100).contains(&length), "{}: {description}", part["name"]);
        }
        part["options"].as_array().into_iter().flatten().for_each(assert_described);
    }

    #[test]
    fn everything_is_described_in_every_language() {
        json!(super::declarations())
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["type"] != 2)
            .for_each(assert_described);
    }
}
