//! From this subject's commands and controls to their handlers.

use futures_util::FutureExt;

use super::{ladder, profile, ruling, season, spreadsheet, standings, tournament};
use crate::{
    club::Result,
    discord::{
        features::routing::{Handler, commands},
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
        AdminSeasonStart(it) => season::start(cx, it).boxed(),
        AdminSeasonClose(season::CloseSeason {}) => season::close(cx).boxed(),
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
    }
}

/// Labels and values, or none for another subject's kind.
pub async fn suggest(cx: &Cx<'_>, kind: Suggestions, typed: &str) -> Result<Vec<(String, String)>> {
    let names = match kind {
        Suggestions::Seasons => season::names(cx, typed).await?,
        Suggestions::Tournaments => tournament::names(cx, typed).await?,
        _ => Vec::new(),
    };
    Ok(names.into_iter().map(|it| (it.clone(), it)).collect())
}
