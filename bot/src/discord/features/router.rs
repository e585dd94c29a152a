//! From a command or a control to its handler. Two that mean the same reach the same function.

use std::sync::OnceLock;

use futures_util::FutureExt;
use serde_json::{Value, json};

use super::{
    community::{bars, check, global, preferences, privacy, settings, vacation},
    compete::{
        arena, honours, ladder,
        league::{self, managing},
        live_table, profile, ruling, season, spreadsheet, standings, tournament,
    },
    learn::{computer, help, import, lesson, play_from, puzzle, replay, review, study},
    play::{board, challenge, ending, export, games, lobby, moving, plans, takeback},
};
use crate::{
    club::{
        Error, Result, compete,
        play::{Acceptance, Offer, Wish},
        refusal, refuse,
    },
    discord::{
        features::{
            community::{setup, welcome},
            play::crowd,
        },
        interaction::{Command, Cx, Handler, Input, Options, Suggestions, registration},
        message::{Control, MAX_OPTIONS, MAX_SUGGESTION, Surface},
    },
    model::{ChannelId, RoleId, fold},
    words::{markdown, shorten},
};

/// Discord shows this command to organisers alone, though a server may override that.
const FOR_ORGANISERS: &str = "admin";

/// Those of its subcommands that mean something in the global club.
const FOR_THE_HOST: [&str; 6] =
    ["admin rule", "admin void", "admin lift", "admin bar", "admin unbar", "admin export"];

/// Subcommands are listed to members in this order.
const COMMANDS: &[Command] = &[
    lobby::Play::COMMAND,
    challenge::MakeChallenge::COMMAND,
    challenge::ChallengeUser::COMMAND,
    moving::MakeMove::COMMAND,
    board::Board::COMMAND,
    games::Games::COMMAND,
    ending::Resign::COMMAND,
    export::Export::COMMAND,
    takeback::Takeback::COMMAND,
    plans::Plan::COMMAND,
    computer::PlayComputer::COMMAND,
    replay::ShowReplay::COMMAND,
    review::ShowReview::COMMAND,
    import::Import::COMMAND,
    puzzle::Puzzle::COMMAND,
    vacation::TakeVacation::COMMAND,
    lesson::Learn::COMMAND,
    help::Rules::COMMAND,
    help::Help::COMMAND,
    preferences::SetPreferences::COMMAND,
    privacy::Show::COMMAND,
    privacy::Export::COMMAND,
    privacy::Erase::COMMAND,
    setup::SetUp::COMMAND,
    settings::SetLanguage::COMMAND,
    settings::SetDefaults::COMMAND,
    settings::SetChannel::COMMAND,
    settings::SetThreads::COMMAND,
    settings::SetPuzzles::COMMAND,
    settings::SetLobbyRole::COMMAND,
    settings::SetGlobal::COMMAND,
    bars::Bar::COMMAND,
    bars::Unbar::COMMAND,
    check::Check::COMMAND,
    crowd::StartCrowdGame::COMMAND,
    ladder::ShowLeaderboard::COMMAND,
    profile::ShowProfile::COMMAND,
    tournament::creating::Create::COMMAND,
    tournament::Start::COMMAND,
    tournament::ShowStandings::COMMAND,
    tournament::Cancel::COMMAND,
    tournament::Remove::COMMAND,
    season::StartSeason::COMMAND,
    season::CloseSeason::COMMAND,
    league::ShowStandings::COMMAND,
    honours::ShowHallOfFame::COMMAND,
    managing::Create::COMMAND,
    managing::Start::COMMAND,
    managing::Pause::COMMAND,
    managing::End::COMMAND,
    managing::ChangeTerms::COMMAND,
    managing::PlacePlayer::COMMAND,
    managing::RemovePlayer::COMMAND,
    live_table::PlaceLeagueTable::COMMAND,
    settings::SetOrganiserRole::COMMAND,
    settings::SetDigest::COMMAND,
    honours::SetChampionRole::COMMAND,
    live_table::PlaceLeaderboard::COMMAND,
    ruling::Void::COMMAND,
    ruling::Award::COMMAND,
    ruling::Lift::COMMAND,
    spreadsheet::ExportStandings::COMMAND,
];

/// The commands as they are registered. They are worked out once, as tests start many bots.
pub fn declarations(has_user_installs: bool) -> &'static [Value] {
    static KNOWN: [OnceLock<Vec<Value>>; 2] = [OnceLock::new(), OnceLock::new()];
    KNOWN[usize::from(has_user_installs)].get_or_init(|| {
        let mut all: Vec<_> = COMMANDS.iter().collect();
        all.sort_by_key(|it| it.top());
        let commands = all.chunk_by(|a, b| a.top() == b.top());
        commands
            .map(|parts| {
                json!(registration(parts, parts[0].top() == FOR_ORGANISERS, has_user_installs))
            })
            .collect()
    })
}

pub(super) fn command_at(path: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|it| it.path == path)
}

pub async fn serve(cx: &Cx<'_>, input: &Input) -> Result<()> {
    let handler = match input {
        Input::Command(given) => {
            if given.path.split(' ').next() == Some(FOR_ORGANISERS) {
                if cx.caller.club.id.is_global()
                    && !(cx.caller.actor.is_organiser
                        && FOR_THE_HOST.contains(&given.path.as_str()))
                {
                    refuse!("servers-only");
                }
                cx.caller.require_organiser()?;
            }
            (command_at(&given.path).ok_or_else(|| refusal!("unknown-control"))?.run)(cx, given)
        }
        Input::Control(Some(used)) => for_control(cx, *used),
        Input::Form(Some(control), text) => for_text(cx, *control, text).boxed(),
        Input::Picked(Some(Control::SetupChannel(setup)), id) => {
            setup::choose_channel(cx, *setup, id.map(ChannelId)).boxed()
        }
        Input::Picked(Some(Control::SetupRole(setup)), id) => {
            setup::choose_role(cx, *setup, id.map(RoleId)).boxed()
        }
        Input::Control(None) | Input::Picked(..) | Input::Form(..) | Input::Autocomplete(_) => {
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
        Pick(Surface::Replay(number, ply), step) => {
            study::branch_off(cx, number, ply, step).boxed()
        }
        Pick(Surface::Vote(seen), step) => crowd::pick(cx, seen, step).boxed(),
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
        SeekGlobally(variant, clock) => lobby::seek_globally(cx, variant, clock).boxed(),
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
        Daily(day) => puzzle::open_daily(cx, day, None).boxed(),
        Solve(day, variant) => puzzle::open_daily(cx, day, Some(variant)).boxed(),
        SharePuzzle(id) => puzzle::share(cx, id).boxed(),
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
        Leaderboard(page) => ladder::turn_to(cx, page).boxed(),
        ShareLeaderboard(page) => ladder::share(cx, page).boxed(),
        Profile(user, variant) => profile::chart(cx, user, variant).boxed(),
        Join(id) => tournament::join(cx, id).boxed(),
        Leave(id) => tournament::leave(cx, id).boxed(),
        Withdraw(id) => tournament::withdraw(cx, id).boxed(),
        Start(id) => tournament::start(cx, id).boxed(),
        Standings(id, division) => standings::show(cx, id, division).boxed(),
        Lift(seen) => ruling::lift(cx, seen).boxed(),
        Entrants(id, page) => tournament::list_entrants(cx, id, page).boxed(),
        StartAt(id, at) => tournament::start_at(cx, id, at).boxed(),
        Attend(id, wanted) => arena::attend(cx, id, wanted).boxed(),
        ShareStandings(id, division) => standings::share(cx, id, division).boxed(),
        EndSeasonAt(id, at, period) => season::end_at(cx, id, at, period).boxed(),
        RepeatSeason(id, repeat) => season::repeat(cx, id, repeat).boxed(),
        League(id) => league::show(cx, id).boxed(),
        JoinLeague(id) => league::join(cx, id).boxed(),
        SitOut(id, edition) => league::sit_out(cx, id, edition).boxed(),
        AskLeaveLeague(id) => league::ask_to_leave(cx, id).boxed(),
        LeaveLeague(id) => league::leave(cx, id).boxed(),
        StartLeague(id) => managing::start(cx, id).boxed(),
        EndLeague(id) => managing::end(cx, id).boxed(),
        LeaguePlayers(id, page) => league::list_players(cx, id, page).boxed(),
        HallOfFame(page) => honours::hall_of_fame(cx, page).boxed(),
        Agree(then) => global::agree(cx, then).boxed(),
        Bar(number, seat, is_barred) => bars::set_for_player(cx, number, seat, is_barred).boxed(),
        Block(number, is_blocked) => global::block(cx, number, is_blocked).boxed(),
        AddPlans(_) | AskCallOff(_) | CallOff(_) | Award(..) | Void(_) => async move {
            let Some(text) = cx.draft(control).await? else { return Ok(()) };
            for_text(cx, control, &text).await
        }
        .boxed(),
        Setup(setup) | SetupChannel(setup) | SetupRole(setup) => setup::show(cx, setup).boxed(),
        SaveSetup(setup) => setup::save(cx, setup).boxed(),
        PingMe => welcome::set_pings(cx, true).boxed(),
        StopPings => welcome::set_pings(cx, false).boxed(),
        NeverMind | Menu => cx.reply_with(markdown!(cx.lang, "nothing-changed")).boxed(),
    }
}

/// For a control that comes with a text: a form's, or a draft.
async fn for_text(cx: &Cx<'_>, control: Control, text: &str) -> Result<()> {
    match control {
        Control::Note(id) => study::save_note(cx, id, text).await,
        Control::AddPlans(seen) => plans::add(cx, seen, text).await,
        Control::AskCallOff(id) => tournament::ask_to_call_off(cx, id, text).await,
        Control::CallOff(id) => tournament::call_off(cx, id, text).await,
        Control::Award(seen, winner) => ruling::confirm(cx, seen, Some(winner), text).await,
        Control::Void(seen) => ruling::confirm(cx, seen, None, text).await,
        _ => refuse!("unknown-control"),
    }
}

/// Labels and values for the option that is being typed.
pub async fn suggest(cx: &Cx<'_>, given: &Options) -> Result<Vec<(String, String)>> {
    let Some((command, (option, typed))) = command_at(&given.path).zip(given.focused()) else {
        return Ok(Vec::new());
    };

    let club = cx.caller.club.id;
    let names = match command.suggestions_for(option) {
        Some(Suggestions::Moves) => return moving::suggestions::moves(cx, given, typed).await,
        Some(Suggestions::Games(list)) => return games::suggestions::games(cx, list, typed).await,

        Some(Suggestions::Zones) => return Ok(preferences::zones(typed, cx.lang, cx.app.now())),
        Some(Suggestions::Rivals) => return crowd::suggestions(cx, typed).await,
        Some(Suggestions::Events(kind)) => compete::event_names(cx.app, club, kind, typed).await?,
        None => Vec::new(),
    };
    let typed = fold(typed);
    let matching = names.into_iter().filter(|name| fold(name).contains(&typed));
    Ok(matching.take(MAX_OPTIONS).map(|name| (shorten(&name, MAX_SUGGESTION), name)).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use serde_json::{Value, json};

    use crate::model::Language;

    /// What Discord counts of a command, with each text in its longest translation.
    fn length(part: &Value) -> usize {
        let longest = |field: &str| {
            let translated = part[format!("{field}_localizations")].as_object().into_iter();
            let texts = translated.flat_map(|it| it.values()).chain([&part[field]]);
            texts.filter_map(Value::as_str).map(|text| text.chars().count()).max().unwrap_or(0)
        };
        let is_choice = part.get("value").is_some();
        assert!(longest("name") <= if is_choice { 100 } else { 32 }, "{}", part["name"]);
        assert!(longest("description") <= 100, "{}", part["name"]);
        let inner =
            ["options", "choices"].into_iter().filter_map(|it| part[it].as_array()).flatten();
        longest("name")
            + longest("description")
            + longest("value")
            + inner.map(length).sum::<usize>()
    }

    #[test]
    fn every_command_is_within_discords_limits_in_every_language() {
        for command in json!(super::declarations(true)).as_array().unwrap() {
            assert!(length(command) <= 8000, "{}", command["name"]);
        }
    }

    #[test]
    fn every_description_is_registered() {
        let registered = json!(super::declarations(true)).to_string();
        let lines = Language::ENGLISH.files().iter().flat_map(|(_, source)| source.lines());
        let descriptions =
            lines.filter(|it| it.starts_with("command-")).filter_map(|it| it.split_once(" = "));
        let unused: HashSet<_> = descriptions
            .filter(|(_, text)| !registered.contains(&json!(text).to_string()))
            .collect();
        assert!(unused.is_empty(), "unused: {unused:?}");
    }
}
