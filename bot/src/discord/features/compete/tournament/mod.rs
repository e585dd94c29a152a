//! Running a tournament, and taking part in one.

pub mod creating;
pub mod view;

use super::{arena, dates, name_list, reason, standings};
use crate::{
    club::{App, Result, compete, drafts, refuse},
    discord::{
        features::community::global,
        interaction::{Cx, Named, Suggestions, command, option},
        message::{Card, Control, Then},
    },
    model::{EventKind, Language, Phase, Repeat, Subject, Time, Tournament, TournamentId},
    words::{BareDay, markdown},
};

command! {
    Start = "tournament start" => choose_and_start {
        name: Option<String> = name_option(),
        at: Option<String> = dates::option("at"),
    }
}

command! {
    Remove = "tournament remove" => remove {
        member: Named = option::user("member"),
        name: Option<String> = name_option(),
    }
}

command! { ShowStandings = "tournament standings" => choose_and_show { name: Option<String> = name_option() } }

command! {
    Cancel = "tournament cancel" => choose_and_cancel {
        name: Option<String> = name_option(),
        reason: Option<String> = option::text("reason", 300),
    }
}

fn name_option() -> option::CommandOption<String> {
    option::suggested("tournament", Suggestions::Events(EventKind::Tournament))
}

pub async fn choose_and_start(cx: &Cx<'_>, Start { name, at }: Start) -> Result<()> {
    cx.caller.require_event_organiser()?;
    let Some(when) = dates::read(cx, at.as_deref(), BareDay::Noon)? else {
        let chosen = choose(cx, name, &[Phase::SignUp], Control::Start, "").await?;
        return if let Some(id) = chosen { start(cx, id).await } else { Ok(()) };
    };
    let tournament = only_sign_up(cx, name).await?;
    match when.certain() {
        Some(at) => {
            let repeat = tournament.arena.and_then(|arena| arena.repeat);
            set_start(cx, tournament.id, at, repeat.map(|it| when.repeat(at, it.period))).await
        }
        None => cx.out.reply_privately(view::which_start(&tournament, &when, cx.lang)).await,
    }
}

pub async fn start_at(cx: &Cx<'_>, id: TournamentId, at: Time) -> Result<()> {
    set_start(cx, id, at, None).await
}

async fn set_start(cx: &Cx<'_>, id: TournamentId, at: Time, rule: Option<Repeat>) -> Result<()> {
    let roster = compete::set_start(cx.app, &cx.caller, id, at, rule).await?;
    cx.out.reply_privately(view::created(&roster.tournament, cx.lang)).await
}

pub async fn remove(cx: &Cx<'_>, Remove { member, name }: Remove) -> Result<()> {
    cx.caller.require_event_organiser()?;
    let tournament = only_sign_up(cx, name).await?;
    compete::remove_entrant(cx.app, &cx.caller, tournament.id, member.user).await?;
    let name = view::name(&tournament);
    cx.reply_with(markdown!(cx.lang, "tournament-entrant-removed", user = member.user, name = name))
        .await
}

/// For a command whose other options no button has room for.
async fn only_sign_up(cx: &Cx<'_>, name: Option<String>) -> Result<Tournament> {
    let mut found =
        compete::find_tournaments(cx.app, &cx.caller, name.as_deref(), &[Phase::SignUp]).await?;
    match found.pop() {
        None => refuse!("tournament-none"),
        Some(_) if !found.is_empty() => refuse!("name-the-tournament"),
        Some(only) if only.is_over() => refuse!("tournament-is-over"),
        Some(only) if only.phase == Phase::Running => refuse!("tournament-has-started"),
        Some(only) => Ok(only),
    }
}

pub async fn list_entrants(cx: &Cx<'_>, id: TournamentId, page: usize) -> Result<()> {
    let roster = compete::roster(cx.app, &cx.caller, id).await?;
    let members: Vec<_> = roster.entrants.iter().map(|entrant| &entrant.member).collect();
    let title = view::heading(&roster.tournament, cx.lang);
    let turn_to = |page| Control::Entrants(id, page);
    cx.out.reply_privately(name_list::page(title, &members, page, turn_to, cx.lang)).await
}

pub async fn choose_and_show(cx: &Cx<'_>, ShowStandings { name }: ShowStandings) -> Result<()> {
    let phases = [Phase::SignUp, Phase::Running, Phase::Finished];
    let chosen = choose(cx, name, &phases, |id| Control::Standings(id, None), "").await?;
    if let Some(id) = chosen { standings::show(cx, id, None).await } else { Ok(()) }
}

pub async fn choose_and_cancel(cx: &Cx<'_>, Cancel { name, reason }: Cancel) -> Result<()> {
    cx.caller.require_event_organiser()?;
    let why = reason.unwrap_or_default();
    drafts::save(cx.app, &cx.caller, &why).await?;
    let chosen =
        choose(cx, name, &[Phase::SignUp, Phase::Running], Control::AskCallOff, &why).await?;
    if let Some(id) = chosen { ask_to_call_off(cx, id, &why).await } else { Ok(()) }
}

/// The tournament that a command means. If it could be several, asks with a `control` for each,
/// and carries any reason `why` along.
async fn choose(
    cx: &Cx<'_>,
    name: Option<String>,
    phases: &[Phase],
    control: fn(TournamentId) -> Control,
    why: &str,
) -> Result<Option<TournamentId>> {
    let mut found = compete::find_tournaments(cx.app, &cx.caller, name.as_deref(), phases).await?;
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
            let card = view::which(several, control, cx.lang).lines(reason::quote(why, cx.lang));
            cx.out.reply_privately(card).await.map(|()| None)
        }
    }
}

pub async fn join(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    if global::asks_first(cx, Then::Join(id)).await? {
        return Ok(());
    }
    let join = async { compete::join_tournament(cx.app, &cx.caller, id).await.map(drop) };
    cx.change_and_redraw(Subject::SignUp(id), join).await
}

pub async fn leave(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let roster = compete::roster(cx.app, &cx.caller, id).await?;
    if let Some(entrant) = roster.entrant(&cx.caller.me) {
        if entrant.withdrawn {
            return withdraw(cx, id).await;
        } else if compete::has_games_left(cx.app, id, entrant.member.id).await? {
            let question = view::withdraw_question(&roster.tournament, cx.lang);
            return cx.out.reply_privately(question).await;
        } else if roster.tournament.phase == Phase::Running {
            refuse!("tournament-no-games-left");
        }
    }
    let leave =
        async { compete::leave_tournament(cx.app, &cx.caller, id, Phase::SignUp).await.map(drop) };
    cx.change_and_redraw(Subject::SignUp(id), leave).await
}

pub async fn withdraw(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let roster = compete::leave_tournament(cx.app, &cx.caller, id, Phase::Running).await?;
    cx.reply_with(markdown!(cx.lang, "withdrawn", name = view::name(&roster.tournament))).await
}

/// The event's thread is opened under its sign-up, unless the game channel has changed since.
pub async fn start(cx: &Cx<'_>, id: TournamentId) -> Result<()> {
    let signed_up = compete::roster(cx.app, &cx.caller, id).await?.tournament.place;
    let place = match cx.caller.club.settings.channel {
        Some(channel) if channel != signed_up.channel => cx.place_in(channel, None),
        _ => cx.place_under(Subject::SignUp(id), signed_up.current).await?,
    };
    let start = async { compete::start_tournament(cx.app, &cx.caller, id, place).await.map(drop) };
    cx.change_and_redraw(Subject::SignUp(id), start).await
}

pub async fn ask_to_call_off(cx: &Cx<'_>, id: TournamentId, why: &str) -> Result<()> {
    let tournament = compete::roster(cx.app, &cx.caller, id).await?.tournament;
    match tournament.phase {
        Phase::Finished => refuse!("tournament-is-over"),
        Phase::Cancelled => cx.reply_with(view::cancellation(&tournament, cx.lang)).await,
        Phase::SignUp | Phase::Running => {
            cx.out.reply_privately(view::call_off_question(&tournament, why, cx.lang)).await
        }
    }
}

pub async fn call_off(cx: &Cx<'_>, id: TournamentId, why: &str) -> Result<()> {
    let roster = compete::cancel_tournament(cx.app, &cx.caller, id, why).await?;
    cx.reply_with(view::cancellation(&roster.tournament, cx.lang)).await
}

/// Its one message in the channel, as that should now be.
pub async fn draw(app: &App, id: TournamentId, lang: Language) -> Result<Card> {
    let roster = compete::roster_by_id(app, id).await?;
    Ok(match roster.tournament.arena {
        Some(_) => arena::view::public(&roster, &compete::arena_table(app, &roster).await?, lang),
        None => view::sign_up(&roster, lang),
    })
}
