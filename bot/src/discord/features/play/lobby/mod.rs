//! Finding a game with anyone.

pub mod jobs;
pub mod view;

use attangle_rules::Variant;

use super::{board, challenge};
use crate::{
    club::{
        Result, play,
        play::{Acceptance, Present, Sought, Wish},
        refusal, refuse,
    },
    discord::{
        features::{community::global, scope},
        interaction::{Cx, command, option},
        message::{Card, Then},
    },
    model::{ChallengeId, ClubId, Game, Member, MemberId, Place, Terms, TimeControl, Wait, WaitId},
    words::markdown,
};

/// How many members in a row may turn out to have left before one is taken on trust.
const MOST_CHECKED: usize = 3;

command! {
    Play = "play" => play {
        variant: Option<Variant> = option::variant(),
        time_control: Option<TimeControl> = option::clock(|time_control| time_control != TimeControl::None),
        keep: Option<u32> = option::number::<u32>("keep", 0, Wait::MOST_KEPT.into()),
        _global: Option<bool> = scope::global_option(),
    }
}

pub async fn play(cx: &Cx<'_>, Play { variant, time_control, keep, .. }: Play) -> Result<()> {
    seek(cx, Wish { variant, time_control, keep }).await
}

pub async fn seek(cx: &Cx<'_>, wish: Wish) -> Result<()> {
    if global::asks_first(cx, Then::Play(wish.variant, wish.time_control, wish.keep)).await? {
        return Ok(());
    }
    let place = place(cx).await?;
    let channel = place.channel;
    let game = seek_among_those_present(cx, wish, place).await?;
    let kept = wish.keep.map(|count| markdown!(cx.lang, "keep-set", count = count));
    let warning = cx.obstacle_in(channel).map(|it| cx.warning(it, cx.lang));
    match game {
        Some(game) => {
            board::lead_to(cx, &game, |card| card.lines(kept.clone()).lines(warning.clone())).await
        }
        None => {
            cx.out
                .reply_privately(
                    lobby(cx).await?.lines(kept.filter(|_| wish.keep == Some(0))).lines(warning),
                )
                .await
        }
    }
}

pub async fn seek_globally(
    cx: &Cx<'_>,
    variant: Option<Variant>,
    time_control: Option<TimeControl>,
) -> Result<()> {
    crate::club::global::require_offered(cx.app, &cx.caller)?;
    seek(&cx.in_club(ClubId::GLOBAL).await?, Wish { variant, time_control, keep: None }).await
}

async fn seek_among_those_present(cx: &Cx<'_>, wish: Wish, place: Place) -> Result<Option<Game>> {
    let (mut present, mut checked) = (Present::Unknown, 0);
    loop {
        let partner = match play::seek(cx.app, &cx.caller, wish, place.clone(), present).await? {
            Sought::Game(game) => return Ok(Some(*game)),
            Sought::Waiting => return Ok(None),
            Sought::Ask(partner) => partner,
        };
        checked += 1;
        present = match has_left(cx, &partner).await {
            _ if checked == MOST_CHECKED => Present::Everyone,
            true => Present::Unknown,
            false => Present::Member(partner.id),
        };
    }
}

/// A direct message says nothing of where in the server a game would belong.
pub async fn place(cx: &Cx<'_>) -> Result<Place> {
    if cx.caller.club.id.is_global() {
        return Ok(Place::NOWHERE);
    } else if cx.here.is_direct && cx.caller.club.settings.channel.is_none() {
        refuse!("servers-only");
    }
    Ok(cx.place_in(cx.home_channel().await?, None))
}

/// If Discord can't say just now, the member is taken to be there.
async fn has_left(cx: &Cx<'_>, member: &Member) -> bool {
    jobs::has_left(cx.bot, cx.caller.club.id, member).await.unwrap_or(false)
}

async fn lobby(cx: &Cx<'_>) -> Result<Card> {
    Ok(view::lobby(&play::lobby(cx.app, &cx.caller).await?, cx.app.now(), cx.lang))
}

pub async fn show(cx: &Cx<'_>) -> Result<()> {
    cx.out.reply_privately(lobby(cx).await?).await
}

pub async fn meet(cx: &Cx<'_>, id: WaitId, waiter: MemberId) -> Result<()> {
    if global::asks_first(cx, Then::Meet(id, waiter)).await? {
        return Ok(());
    }
    let wait = play::wait_in_club(cx.app, &cx.caller, id).await?;
    if let Some(wait) = &wait {
        has_left(cx, &wait.member).await;
    }
    let place = place(cx).await?;
    let (game, is_new) = play::meet(cx.app, &cx.caller, id, waiter, place).await?;
    board::lead_to(cx, &game, |card| {
        if is_new { card } else { card.headed(markdown!(cx.lang, "wait-already-playing")) }
    })
    .await
}

pub async fn take_challenge(cx: &Cx<'_>, id: ChallengeId) -> Result<()> {
    board::lead_to(
        cx,
        &challenge::start(cx, id, None, Acceptance::InsteadOfWaiting).await?,
        |card| card,
    )
    .await
}

pub async fn stop(cx: &Cx<'_>, id: WaitId) -> Result<()> {
    play::stop_waiting(cx.app, &cx.caller, id).await?;
    cx.out.reply_privately(lobby(cx).await?.headed(markdown!(cx.lang, "wait-stopped"))).await
}

pub async fn resume(cx: &Cx<'_>, id: WaitId) -> Result<()> {
    let wait =
        play::wait_in_club(cx.app, &cx.caller, id).await?.ok_or_else(|| refusal!("wait-over"))?;
    if wait.member.id != cx.caller.me.id {
        refuse!("wait-not-yours", name = &wait.member);
    }
    let Terms { variant, time_control, .. } = wait.terms;
    let wish =
        Wish { variant: Some(variant), time_control: Some(time_control), keep: Some(wait.keep) };
    if cx.here.is_direct {
        seek_among_those_present(cx, wish, cx.place_in(wait.channel, None)).await?;
        return cx.reply_with(markdown!(cx.lang, "keep-set", count = wait.keep)).await;
    }
    seek(cx, wish).await
}
