//! From this subject's commands and controls to their handlers.

use futures_util::FutureExt;

use super::{
    honours, ladder,
    league::{self, managing},
    live_table, profile, ruling, season, spreadsheet, standings, tournament,
};
use crate::{
    club::Result,
    discord::{
        features::{
            community::settings,
            routing::{Handler, commands},
        },
        interaction::{Cx, Declaration, Options, Suggestions},
        message::CompeteControl,
    },
};

commands! {
    Leaderboard(ladder::ShowLeaderboard),
    Profile(profile::ShowProfile),
    TournamentCreate(tournament::Create),
    TournamentStart(tournament::Start),
    TournamentStandings(tournament::ShowStandings),
    TournamentCancel(tournament::Cancel),
    TournamentRemove(tournament::Remove),
    TournamentSeasonStart(season::StartAsHelper),
    TournamentSeasonClose(season::CloseAsHelper),
    LeagueStandings(league::ShowStandings),
    LeagueHallOfFame(honours::ShowHallOfFame),
    LeagueCreate(managing::Create),
    LeagueStart(managing::Start),
    LeaguePause(managing::Pause),
    LeagueEnd(managing::End),
    LeagueTerms(managing::ChangeTerms),
    LeaguePlace(managing::PlacePlayer),
    LeagueRemove(managing::RemovePlayer),
    LeagueTable(live_table::PlaceLeagueTable),
    AdminOrganisers(settings::SetOrganiserRole),
    AdminDigest(settings::SetDigest),
    AdminChampion(honours::SetChampionRole),
    AdminLeaderboard(live_table::PlaceLeaderboard),
    AdminSeasonStart(season::StartSeason),
    AdminSeasonClose(season::CloseSeason),
    AdminVoid(ruling::Void),
    AdminRule(ruling::Award),
    AdminLift(ruling::Lift),
    AdminExport(spreadsheet::ExportStandings),
}

/// `None` if the command is another subject's.
pub fn for_command<'a>(cx: &'a Cx<'a>, given: &Options) -> Result<Option<Handler<'a>>> {
    use Command::*;
    let Some(command) = Command::parse(given)? else { return Ok(None) };
    Ok(Some(match command {
        Leaderboard(it) => ladder::show(cx, it).boxed(),
        Profile(it) => profile::open(cx, it).boxed(),
        TournamentCreate(it) => tournament::create(cx, it).boxed(),
        TournamentStart(it) => tournament::choose_and_start(cx, it).boxed(),
        TournamentStandings(it) => tournament::choose_and_show(cx, it).boxed(),
        TournamentCancel(it) => tournament::choose_and_cancel(cx, it).boxed(),
        TournamentRemove(it) => tournament::remove(cx, it).boxed(),
        TournamentSeasonStart(it) => season::start(cx, it.into()).boxed(),
        TournamentSeasonClose(it) => season::close(cx, it.into()).boxed(),
        LeagueStandings(it) => league::choose_and_show(cx, it).boxed(),
        LeagueHallOfFame(honours::ShowHallOfFame {}) => honours::hall_of_fame(cx, 0).boxed(),
        LeagueCreate(it) => managing::create(cx, it).boxed(),
        LeagueStart(it) => managing::choose_and_start(cx, it).boxed(),
        LeaguePause(it) => managing::pause(cx, it).boxed(),
        LeagueEnd(it) => managing::ask_to_end(cx, it).boxed(),
        LeagueTerms(it) => managing::change_terms(cx, it).boxed(),
        LeaguePlace(it) => managing::place(cx, it).boxed(),
        LeagueRemove(it) => managing::remove(cx, it).boxed(),
        LeagueTable(it) => live_table::league_table(cx, it).boxed(),
        AdminOrganisers(it) => settings::organiser_role(cx, it).boxed(),
        AdminDigest(it) => settings::digest(cx, it).boxed(),
        AdminChampion(it) => honours::set_role(cx, it).boxed(),
        AdminLeaderboard(it) => live_table::leaderboard(cx, it).boxed(),
        AdminSeasonStart(it) => season::start(cx, it).boxed(),
        AdminSeasonClose(it) => season::close(cx, it).boxed(),
        AdminVoid(it) => ruling::void(cx, it).boxed(),
        AdminRule(it) => ruling::award(cx, it).boxed(),
        AdminLift(it) => ruling::ask_to_lift(cx, it).boxed(),
        AdminExport(it) => spreadsheet::send(cx, it).boxed(),
    }))
}

pub fn for_control<'a>(cx: &'a Cx<'a>, control: CompeteControl) -> Handler<'a> {
    use CompeteControl::*;
    match control {
        Leaderboard(page) => ladder::turn_to(cx, page).boxed(),
        ShareLeaderboard(page) => ladder::share(cx, page).boxed(),
        Profile(user, variant) => profile::chart(cx, user, variant).boxed(),
        Join(id) => tournament::join(cx, id).boxed(),
        Leave(id) => tournament::leave(cx, id).boxed(),
        Withdraw(id) => tournament::withdraw(cx, id).boxed(),
        Start(id) => tournament::start(cx, id).boxed(),
        AskCallOff(id) => tournament::ask_to_call_off_chosen(cx, id).boxed(),
        CallOff(id) => tournament::call_off(cx, id).boxed(),
        Standings(id, division) => standings::show(cx, id, division).boxed(),
        Award(seen, winner) => ruling::confirm(cx, seen, Some(winner)).boxed(),
        Void(seen) => ruling::confirm(cx, seen, None).boxed(),
        Lift(seen) => ruling::lift(cx, seen).boxed(),
        Entrants(id, page) => tournament::list_entrants(cx, id, page).boxed(),
        StartAt(id, at) => tournament::start_at(cx, id, at).boxed(),
        ShareStandings(id, division) => standings::share(cx, id, division).boxed(),
        EndSeasonAt(id, at, period) => season::end_at(cx, id, at, period).boxed(),
        League(id) => league::show(cx, id).boxed(),
        JoinLeague(id) => league::join(cx, id).boxed(),
        SitOut(id, edition) => league::sit_out(cx, id, edition).boxed(),
        AskLeaveLeague(id) => league::ask_to_leave(cx, id).boxed(),
        LeaveLeague(id) => league::leave(cx, id).boxed(),
        StartLeague(id) => managing::start(cx, id).boxed(),
        EndLeague(id) => managing::end(cx, id).boxed(),
        LeaguePlayers(id, page) => league::list_players(cx, id, page).boxed(),
        HallOfFame(page) => honours::hall_of_fame(cx, page).boxed(),
    }
}

/// Labels and values, or none for another subject's kind.
pub async fn suggest(cx: &Cx<'_>, kind: Suggestions, typed: &str) -> Result<Vec<(String, String)>> {
    let names = match kind {
        Suggestions::Seasons => season::names(cx, typed).await?,
        Suggestions::Tournaments => tournament::names(cx, typed).await?,
        Suggestions::Leagues => league::names(cx, typed).await?,
        _ => Vec::new(),
    };
    Ok(names.into_iter().map(|it| (it.clone(), it)).collect())
}
