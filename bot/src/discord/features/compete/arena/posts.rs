//! Posts about an arena. They go to the main channel, and only its games to its thread.

use super::view;
use crate::{
    club::{Receipt, compete, compete::Roster, outbox, play},
    discord::delivery::{Delivered, Delivery, unless_refused},
    model::{Member, MemberId, Phase, Subject, Time, TournamentId},
};

/// Posts the arena's one message, in place of any earlier one.
pub async fn table(delivery: &Delivery<'_>, roster: &Roster) -> Delivered {
    let Delivery { bot, app, club, .. } = delivery;
    let subject = Subject::SignUp(roster.tournament.id);
    if roster.tournament.is_over() {
        return Ok(Vec::new());
    }
    // A redraw that is under way would store the old message again.
    let _lock = bot.subject_locks.async_lock(subject).await;
    for old in outbox::tracked_messages(app, subject).await? {
        unless_refused(bot.api.delete_message(old.posted).await)?;
        outbox::record(app, [Receipt::Retired(subject, old.posted.message)]).await?;
    }
    let card = view::public(roster, &compete::arena_table(app, roster).await?, club.language());
    delivery.post_live(subject, delivery.main_place(roster.tournament.place.channel), card).await
}

pub async fn reminder(delivery: &Delivery<'_>, roster: &Roster, pings: &[MemberId]) -> Delivered {
    let entrants = roster.entrants.iter().filter(|it| pings.contains(&it.member.id));
    let users: Vec<_> = entrants.filter_map(|it| it.member.user).collect();
    if users.is_empty() || roster.tournament.is_over() {
        return Ok(Vec::new());
    }
    let card = view::reminder(&roster.tournament, &users, delivery.club.language());
    delivery.post_to_main(roster.tournament.place.channel, card.pinging(users)).await
}

pub async fn podium(delivery: &Delivery<'_>, roster: &Roster, is_corrected: bool) -> Delivered {
    let table = compete::arena_table(delivery.app, roster).await?;
    let card = view::podium(&roster.tournament, &table, is_corrected, delivery.club.language());
    delivery.post_to_main(roster.tournament.place.channel, card).await
}

/// The reminder or the podium, for a member who is told of them alone.
pub async fn tell(delivery: &Delivery<'_>, member: &Member, roster: &Roster) -> Delivered {
    let tournament = &roster.tournament;
    let table = compete::arena_table(delivery.app, roster).await?;
    let card = |lang| match table.row(member.id).filter(|_| tournament.is_over()) {
        Some(row) => {
            view::podium(tournament, &table, false, lang).line(view::own_result(row, lang))
        }
        None => view::reminder(tournament, member.user.as_slice(), lang),
    };
    if roster.entrant(member).is_none() || tournament.is_over() && table.row(member.id).is_none() {
        return Ok(Vec::new());
    }
    delivery.tell(member, tournament.place.channel, card).await
}

/// If the member is still in the wait that began `since`.
pub async fn offer_computer(
    delivery: &Delivery<'_>,
    member: &Member,
    id: TournamentId,
    since: Time,
) -> Delivered {
    let roster = compete::roster_by_id(delivery.app, id).await?;
    let tournament = &roster.tournament;
    let is_pairing = tournament.arena.is_some_and(|it| it.is_pairing(delivery.app.now()));
    if tournament.is_over()
        || !is_pairing
        || roster.entrant(member).and_then(|it| it.ready_at) != Some(since)
        || play::is_busy(delivery.app, member).await?
    {
        return Ok(Vec::new());
    }
    delivery
        .tell(member, tournament.place.current, |lang| view::odd_one(tournament, member, lang))
        .await
}

pub async fn paused(delivery: &Delivery<'_>, member: &Member, id: TournamentId) -> Delivered {
    let roster = compete::roster_by_id(delivery.app, id).await?;
    let tournament = &roster.tournament;
    let is_paused = roster.entrant(member).is_some_and(|it| it.ready_at.is_none() && !it.withdrawn);
    if tournament.phase != Phase::Running || !is_paused {
        return Ok(Vec::new());
    }
    delivery
        .tell(member, tournament.place.current, |lang| view::paused(tournament, member, lang))
        .await
}
