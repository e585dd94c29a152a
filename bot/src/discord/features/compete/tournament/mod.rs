//! Running a tournament, and taking part in one.

pub mod view;

use attangle_rules::Variant;

use super::standings;
use crate::{
    club::{Result, refuse},
    discord::{
        interaction::{Cx, Suggestions, command, option},
        message::Control,
    },
    model::{Format, Pace, Phase, Place, Subject, Terms, Thread, Tournament, TournamentId},
    words::markdown,
};

const DEFAULT_DIVISION: usize = 8;

command! {
    Create = "tournament create" {
        name: String = option::text("name", 60),
        variant: Option<Variant> = option::variant(),
        pace: Option<Pace> = option::clock(Pace::is_day_scale),
        double: Option<bool> = option::flag("double"),
        division_size: Option<usize> = option::number::<usize>("division-size", 2, Tournament::MAX_DIVISION as u64),
        vacations: Option<bool> = option::flag("vacation"),
        rated: Option<bool> = option::flag("rated"),
    }
}

command! { Start = "tournament start" { name: Option<String> = name_option() } }
command! { ShowStandings = "tournament standings" { name: Option<String> = name_option() } }
command! { Cancel = "tournament cancel" { name: Option<String> = name_option() } }

fn name_option() -> option::Typed<String> {
    option::suggested("tournament", Suggestions::Tournaments)
}

pub async fn names(cx: &Cx<'_>) -> Result<Vec<String>> {
    let tournaments = cx.club.browse().await?.tournaments(cx.visit.server.id).await?;
    Ok(tournaments.into_iter().map(|tournament| tournament.name).collect())
}

pub async fn create(cx: &Cx<'_>, wanted: Create) -> Result<()> {
    let settings = &cx.visit.server.settings;
    let pace = wanted.pace.into_iter().chain([settings.pace]).find(|pace| pace.is_day_scale());
    let variant = wanted.variant.unwrap_or(settings.variant);
    let terms = Terms::new(variant, pace.unwrap_or(Pace::Standard), wanted.rated.unwrap_or(true));
    let format = Format {
        terms: Terms { vacations: wanted.vacations.unwrap_or(true), ..terms },
        double: wanted.double.unwrap_or(false),
        division_size: wanted
            .division_size
            .unwrap_or(DEFAULT_DIVISION)
            .clamp(2, Tournament::MAX_DIVISION),
    };
    // The thread is opened at the start, so that the sign-up itself is in the channel.
    let place = Place { thread: Thread::None, ..cx.place_in(cx.home_channel().await?, None) };
    let tournament = cx.club.create_tournament(&cx.visit, &wanted.name, format, place).await?;
    let name = view::name(&tournament);
    cx.reply_with(markdown!(
        cx.lang,
        "tournament-created",
        name = name,
        channel = tournament.place.channel
    ))
    .await
}

pub async fn choose_and_start(cx: &Cx<'_>, Start { name }: Start) -> Result<()> {
    cx.visit.require_organiser()?;
    let chosen = choose(cx, name, &[Phase::SignUp], Control::Start).await?;
    if let Some(id) = chosen { start(cx, id).await } else { Ok(()) }
}

pub async fn choose_and_show(cx: &Cx<'_>, ShowStandings { name }: ShowStandings) -> Result<()> {
    let phases = [Phase::SignUp, Phase::Running, Phase::Finished];
    let chosen = choose(cx, name, &phases, |id| Control::Standings(id, None)).await?;
    if let Some(id) = chosen { standings::show(cx, id, None).await } else { Ok(()) }
}

pub async fn choose_and_cancel(cx: &Cx<'_>, Cancel { name }: Cancel) -> Result<()> {
    cx.visit.require_organiser()?;
    let chosen = choose(cx, name, &[Phase::SignUp, Phase::Running], Control::AskCallOff).await?;
    if let Some(id) = chosen { ask_to_call_off(cx, id).await } else { Ok(()) }
}

/// The tournament that a command means. If it could be several, asks with a `control` for each.
async fn choose(
    cx: &Cx<'_>,
    name: Option<String>,
    phases: &[Phase],
    control: fn(TournamentId) -> Control,
) -> Result<Option<TournamentId>> {
    let mut found = cx.club.find_tournaments(&cx.visit, name.as_deref(), phases).await?;
    // Past events are offered only when there is no present one, and then only the latest.
    if found.iter().all(Tournament::is_over) {
        found.truncate(1);
    } else {
        found.retain(|tournament| !tournament.is_over());
    }
    match &found[..] {
        [] => refuse!("tournament-none"),
        [only] => Ok(Some(only.id)),
        several => {
            cx.out.reply_privately(view::which(several, control, cx.lang)).await.map(|()| None)
        }
    }
}

pub async fn join(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let join = async { cx.club.join_tournament(&cx.visit, id).await.map(drop) };
    cx.change_and_redraw(Subject::SignUp(id), join).await
}

pub async fn leave(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let roster = cx.club.roster(&cx.visit, id).await?;
    if roster.tournament.phase == Phase::Running && roster.entrant(&cx.visit.me).is_some() {
        return cx.out.reply_privately(view::withdraw_question(&roster.tournament, cx.lang)).await;
    }
    let leave = async { cx.club.leave_tournament(&cx.visit, id, Phase::SignUp).await.map(drop) };
    cx.change_and_redraw(Subject::SignUp(id), leave).await
}

pub async fn withdraw(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let roster = cx.club.leave_tournament(&cx.visit, id, Phase::Running).await?;
    cx.reply_with(markdown!(cx.lang, "withdrawn", name = view::name(&roster.tournament))).await
}

/// The event's thread is opened under its sign-up.
pub async fn start(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let channel = cx.club.roster(&cx.visit, id).await?.tournament.place.current;
    let place = cx.place_under(Subject::SignUp(id), channel).await?;
    let start = async { cx.club.start_tournament(&cx.visit, id, place).await.map(drop) };
    cx.change_and_redraw(Subject::SignUp(id), start).await
}

pub async fn ask_to_call_off(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let roster = cx.club.roster(&cx.visit, id).await?;
    cx.out.reply_privately(view::call_off_question(&roster.tournament, cx.lang)).await
}

pub async fn call_off(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let roster = cx.club.cancel_tournament(&cx.visit, id).await?;
    cx.out.reply_privately(view::cancelled(&roster.tournament, cx.lang)).await
}
