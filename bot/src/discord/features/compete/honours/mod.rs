//! The hall of fame, and the roles that champions hold.

pub mod roles;
pub mod view;

use super::league;
use crate::{
    club::{Error, Result, compete, refusal, refuse},
    discord::{
        api::{ApiError, RoleFault, Roles},
        interaction::{
            Cx, command, flood,
            option::{self},
        },
        message::Card,
    },
    model::{EventKind, RoleId},
    words::{Phrase, markdown, phrase},
};

command! { ShowHallOfFame = "league hall-of-fame" => open {} }
command! {
    SetChampionRole = "admin champion" => set_role {
        of: EventKind = option::event_kind("of"),
        role: Option<RoleId> = option::role("role"),
        league: Option<String> = league::name_option(),
    }
}

async fn open(cx: &Cx<'_>, _: ShowHallOfFame) -> Result<()> {
    hall_of_fame(cx, 0).await
}

pub async fn hall_of_fame(cx: &Cx<'_>, page: u32) -> Result<()> {
    let hall = compete::hall_of_fame(cx.app, cx.caller.club.id, page).await?;
    cx.out.reply_privately(view::hall_of_fame(&hall, cx.lang)).await
}

pub async fn set_role(
    cx: &Cx<'_>,
    SetChampionRole { of, role, league }: SetChampionRole,
) -> Result<()> {
    let league = match of {
        EventKind::League => Some(league::choose(cx, league).await?),
        EventKind::Tournament | EventKind::Season => None,
    };
    let Some(role) = role else {
        compete::set_champion_role(cx.app, &cx.caller, of, league, None).await?;
        return cx.reply_with(markdown!(cx.lang, "champion-role-none")).await;
    };
    cx.charge(flood::COMMAND)?;
    let roles = cx.bot.api.roles(cx.caller.club.id.server()).await.map_err(unanswered)?;
    let actor = &cx.caller.actor;
    // Otherwise the bot would hand out what the chooser themselves may not.
    match roles.fault_in_giving(role, actor.user, &actor.roles) {
        None => {}
        Some(RoleFault::NoPermission | RoleFault::TooHigh) => {
            refuse!("champion-role-not-yours", role = role)
        }
        Some(fault) => return Err(Error::Refused(explain(fault, role))),
    }
    let obstacle = obstacles(cx, &roles, &[role]).await.map_err(unanswered)?;
    compete::set_champion_role(cx.app, &cx.caller, of, league, Some(role)).await?;
    let warnings = obstacle.into_iter().map(|it| format!("⚠️ {}", cx.lang.markdown(it)));
    let card = Card::new(markdown!(cx.lang, "champion-role-set", role = role));
    cx.out.reply_privately(card.lines(warnings)).await
}

fn unanswered(error: ApiError) -> Error {
    tracing::warn!("cannot read a server's roles: {error}");
    refusal!("champion-role-unchecked")
}

/// What keeps the bot from giving each of `wanted`, in words.
pub async fn obstacles(
    cx: &Cx<'_>,
    roles: &Roles,
    wanted: &[RoleId],
) -> std::result::Result<Vec<Phrase>, ApiError> {
    let bot = cx.out.bot_user();
    let held = cx.bot.api.roles_of(cx.caller.club.id.server(), bot).await?;
    let obstacle = |&role: &RoleId| Some(explain(roles.fault_in_giving(role, bot, &held)?, role));
    Ok(wanted.iter().filter_map(obstacle).collect())
}

fn explain(fault: RoleFault, role: RoleId) -> Phrase {
    match fault {
        RoleFault::Gone => phrase!("champion-role-gone"),
        RoleFault::Automatic => phrase!("champion-role-automatic"),
        RoleFault::GrantsPermissions => phrase!("champion-role-has-permissions", role = role),
        RoleFault::NoPermission => phrase!("champion-role-needs-permission", role = role),
        RoleFault::TooHigh => phrase!("champion-role-above-me", role = role),
    }
}
