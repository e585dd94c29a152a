//! A wait from its beginning to its end.

use crate::{
    club::{App, Caller, Result, Transaction, community, play, refuse},
    model::{About, ChallengeOutcome, Game, MemberId, Subject, Task, Terms, UserId, Wait, WaitId},
    store::Db,
};

pub async fn stop_waiting(app: &App, caller: &Caller, id: WaitId) -> Result<()> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    if let Some(wait) = tx.db.wait(id).await?.filter(|wait| wait.club == caller.club.id) {
        if wait.member.id != me.id {
            refuse!("wait-not-yours", name = &wait.member);
        }
        end_with_twins(&mut tx, &wait).await?;
    }
    tx.commit().await
}

/// Stores `new` in place of the member's wait of its kind, and says whether it is news. One on
/// the same terms keeps its place in the queue.
pub(super) async fn begin_wait(tx: &mut Transaction<'_>, new: Wait) -> Result<(Wait, bool)> {
    let waits = tx.db.waits_of(new.member.id).await?;
    if let Some(old) = waits.into_iter().find(|old| (old.keep > 0) == (new.keep > 0)) {
        if old.terms.suits(&new.terms) && old.expires_at.is_none_or(|end| end > tx.now) {
            let since = if old.wants_a_game(tx.now) { old.since } else { tx.now };
            let wait = Wait { keep: new.keep, is_paused: false, since, ..old };
            update_wait(tx, &wait).await?;
            return Ok((wait, false));
        }
        end_wait(tx, &old).await?;
    }
    // Read back for the member's rating and games.
    let id = tx.db.add_wait(&new).await?;
    let wait = tx.db.wait(id).await?.unwrap_or(new);
    tx.db.save_wait(&wait, tx.now).await?;
    Ok((wait, true))
}

async fn update_wait(tx: &mut Transaction<'_>, wait: &Wait) -> Result<()> {
    tx.db.save_wait(wait, tx.now).await?;
    tx.redraw(wait.club, Subject::Wait(wait.id)).await
}

pub(super) async fn end_wait(tx: &mut Transaction<'_>, wait: &Wait) -> Result<()> {
    tx.db.delete_wait(wait.id).await?;
    tx.redraw(wait.club, Subject::Wait(wait.id)).await
}

/// A person who waits for one game on the same terms in a server and in the global club wants
/// only one in all.
pub(super) fn are_twins(one: &Wait, other: &Wait) -> bool {
    let is_single = one.keep == 0 && other.keep == 0;
    is_single && one.club.is_global() != other.club.is_global() && one.terms.suits(&other.terms)
}

async fn twins(db: &mut Db, wait: &Wait) -> Result<Vec<Wait>> {
    if wait.keep > 0 || !wait.member.preferences.plays_globally {
        return Ok(Vec::new());
    }
    let mut waits = db.waits_everywhere(wait.member.user.unwrap_or_default()).await?;
    waits.retain(|other| are_twins(wait, other));
    Ok(waits)
}

async fn end_with_twins(tx: &mut Transaction<'_>, wait: &Wait) -> Result<()> {
    for twin in twins(&mut tx.db, wait).await? {
        end_wait(tx, &twin).await?;
    }
    end_wait(tx, wait).await
}

pub(in crate::club) async fn end_waits(tx: &mut Transaction<'_>, member: MemberId) -> Result<()> {
    for wait in tx.db.waits_of(member).await? {
        end_wait(tx, &wait).await?;
    }
    Ok(())
}

/// For a wait that has just been given a game.
pub(super) async fn serve_wait(tx: &mut Transaction<'_>, wait: &Wait) -> Result<()> {
    if wait.keep == 0 {
        end_with_twins(tx, wait).await
    } else {
        update_wait(tx, &Wait { since: tx.now, ..wait.clone() }).await
    }
}

/// Withdraws the member's wait for one such game, and one open challenge to it. Returns the wait.
pub(super) async fn stop_asking_for(
    tx: &mut Transaction<'_>,
    member: MemberId,
    terms: Terms,
) -> Result<Option<WaitId>> {
    let waits = tx.db.waits_of(member).await?;
    let wait =
        waits.iter().find(|wait| wait.keep == 0 && wait.terms.time_control == terms.time_control);
    if let Some(wait) = wait {
        end_with_twins(tx, wait).await?;
    }
    let challenges = tx.db.challenges_by(member, tx.now).await?;
    if let Some(challenge) =
        challenges.iter().rfind(|it| it.opponent.is_none() && it.terms.suits(&terms))
    {
        play::close_challenge(tx, challenge, ChallengeOutcome::Withdrawn).await?;
    }
    Ok(wait.map(|wait| wait.id))
}

pub(in crate::club) async fn expire_wait(tx: &mut Transaction<'_>, id: WaitId) -> Result<()> {
    let Some(wait) = tx.db.wait(id).await? else { return Ok(()) };
    end_wait(tx, &wait).await?;
    if twins(&mut tx.db, &wait).await?.is_empty() {
        tell_of(tx, &wait, About::WaitOver(wait.channel)).await?;
    }
    Ok(())
}

pub async fn wait_by_id(app: &App, id: WaitId) -> Result<Option<Wait>> {
    Ok(app.read().await?.wait(id).await?)
}

/// Someone who lets a game time out may have stopped looking, and should get no more of them.
pub(super) async fn pause_keeping(tx: &mut Transaction<'_>, member: MemberId) -> Result<()> {
    let waits = tx.db.waits_of(member).await?;
    let Some(wait) = waits.into_iter().find(|wait| wait.keep > 0 && !wait.is_paused) else {
        return Ok(());
    };
    tell_of(tx, &wait, About::KeepPaused(wait.id)).await?;
    update_wait(tx, &Wait { is_paused: true, ..wait }).await
}

async fn tell_of(tx: &mut Transaction<'_>, wait: &Wait, about: About) -> Result<()> {
    let due = community::quiet_until(tx, &wait.member).unwrap_or(tx.now);
    tx.enqueue_at(wait.club, Task::Ping { member: wait.member.id, about }, due).await.map(drop)
}

/// For a person who has just begun a live game, and can't play a second at once in any club.
pub(super) async fn stop_asking_for_live_games(
    tx: &mut Transaction<'_>,
    user: UserId,
) -> Result<()> {
    for (_, member) in tx.db.memberships(user).await? {
        for wait in
            tx.db.waits_of(member.id).await?.iter().filter(|it| it.terms.time_control.is_live())
        {
            end_wait(tx, wait).await?;
        }
        let challenges = tx.db.challenges_by(member.id, tx.now).await?;
        for challenge in challenges.iter().filter(|it| it.terms.time_control.is_live()) {
            play::close_challenge(tx, challenge, ChallengeOutcome::Withdrawn).await?;
        }
    }
    Ok(())
}

/// For a member whose games, blocks or vacation have changed, and so perhaps their wish.
pub(in crate::club) async fn review_waits(
    tx: &mut Transaction<'_>,
    member: MemberId,
) -> Result<()> {
    for wait in tx.db.waits_of(member).await? {
        update_wait(tx, &wait).await?;
        tx.enqueue(wait.club, Task::Pair).await?;
    }
    Ok(())
}

/// The last game that the wait led to.
pub async fn game_of_wait(app: &App, id: WaitId) -> Result<Option<Game>> {
    Ok(app.read().await?.game_of_wait(id).await?)
}
