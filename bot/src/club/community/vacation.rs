use crate::{
    club::{App, Caller, Result, Transaction, play, refuse},
    model::{ClubId, Member, MemberId, Notice, Span, Subject, Task},
    store::Durability,
};

/// Starts a vacation of `days` from now, in place of any present one. Zero days just ends it.
pub async fn set_vacation(app: &App, caller: &Caller, days: u32) -> Result<Member> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let me = take_vacation(&mut tx, caller.club.id, me, days).await?;
    tx.commit().await?;
    Ok(me)
}

/// For when a vacation should be over. Clocks need nothing done, but boards do.
pub async fn end_vacation(app: &App, club: ClubId, member: MemberId) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    if let Some(member) = tx.db.member(member).await? {
        show_vacation(&mut tx, club, &member).await?;
    }
    tx.commit().await
}

pub(in crate::club) async fn take_vacation(
    tx: &mut Transaction<'_>,
    club: ClubId,
    mut member: Member,
    days: u32,
) -> Result<Member> {
    member.vacation.end(tx.now);
    let wanted = Span::days(days.into());
    let left = member.vacation.left(tx.now);
    if wanted > left {
        refuse!("vacation-too-long", days = left.whole_days());
    } else if days > 0 {
        member.vacation.book(tx.now, wanted);
    }
    tx.db.save_member(&member).await?;
    for mut game in tx.db.running_games(member.id).await? {
        if game.awaits(member.id) && game.terms.vacations && !game.is_overdue(tx.now) {
            game.stop_clock(tx.now);
            game.start_clock(tx.now);
            tx.db.save_game(&game).await?;
            if days > 0 && !game.waiting().is_computer() {
                play::give_notice(tx, &game, Notice::Away, &[]).await?;
            }
        }
    }
    show_vacation(tx, club, &member).await?;
    Ok(member)
}

/// Has the member's boards redrawn now, and again when any vacation ends.
async fn show_vacation(tx: &mut Transaction<'_>, club: ClubId, member: &Member) -> Result<()> {
    if let Some(until) = member.vacation.until(tx.now) {
        tx.enqueue_at(club, Task::EndVacation { member: member.id }, until).await?;
    }
    play::review_waits(tx, member.id).await?;
    let games = tx.db.running_games(member.id).await?;
    tx.redraw_all(games.iter().map(|game| (club, Subject::Game(game.id)))).await
}
