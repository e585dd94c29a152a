//! A person's vacation, which pauses their clocks in every club.

use crate::{
    club::{App, Caller, Result, Transaction, play, refuse},
    model::{ClubId, Member, MemberId, Notice, Span, Subject, Task},
    store::Durability,
};

/// Starts a vacation of `days` from now, in place of any present one. Zero days just ends it.
pub async fn set_vacation(app: &App, caller: &Caller, days: u32) -> Result<Member> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let me = take_vacation(&mut tx, me, days).await?;
    tx.commit().await?;
    Ok(me)
}

/// For when a vacation should be over.
pub async fn end_vacation(app: &App, club: ClubId, member: MemberId) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    if let Some(member) = tx.db.member(member).await? {
        follow_vacation(&mut tx, club, &member).await?;
    }
    tx.commit().await
}

pub(in crate::club) async fn take_vacation(
    tx: &mut Transaction<'_>,

    mut me: Member,
    days: u32,
) -> Result<Member> {
    me.vacation.end(tx.now);
    let wanted = Span::days(days.into());
    let left = me.vacation.left(tx.now);
    if wanted > left {
        refuse!("vacation-too-long", days = left.whole_days());
    } else if days > 0 {
        me.vacation.book(tx.now, wanted);
    }
    tx.db.save_person(&me).await?;
    for (club, member) in tx.db.memberships(me.user.unwrap_or_default()).await? {
        follow_vacation(tx, club, &member).await?;
    }
    Ok(me)
}

/// Brings the member's clocks, alarms, waits and boards into line with their vacation, now and
/// again when it ends.
async fn follow_vacation(tx: &mut Transaction<'_>, club: ClubId, member: &Member) -> Result<()> {
    let until = member.vacation.until(tx.now);
    if let Some(until) = until {
        tx.enqueue_at(club, Task::EndVacation { member: member.id }, until).await?;
    }
    let mut games = tx.db.running_games(member.id).await?;
    for game in games.iter_mut().filter(|game| game.awaits(member.id)) {
        let was_paused = game.since > tx.now;
        let is_affected =
            game.terms.vacations && !game.is_overdue(tx.now) && (was_paused || until.is_some());
        if is_affected {
            game.stop_clock(tx.now);
            game.start_clock(tx.now);
        }
        tx.db.save_game(game).await?;
        if is_affected && !was_paused && !game.waiting().is_computer() {
            play::give_notice(tx, game, Notice::Away, &[]).await?;
        }
    }
    play::review_waits(tx, member.id).await?;
    tx.redraw_all(games.iter().map(|game| (club, Subject::Game(game.id)))).await
}
