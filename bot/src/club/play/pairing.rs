//! Starting games between those who wait. Each wait is looked at when it changes, among a few of
//! its neighbours, so the work does not grow with the queue.

use crate::{
    club::{App, Result, Transaction, compete, play},
    model::{
        Club, ClubId, Encounter, Game, Member, MemberId, Origin, Place, Rating, Seeker, Span,
        Subject, Task, Time, Wait, WaitId, next_pair,
    },
    store::{Asker, Db, Durability},
};

/// While someone holds out for a better opponent, the search is widened this often.
const LOOK_AGAIN_AFTER: Span = Span::minutes(30);

/// What came of looking at the next few waits that are due.
#[derive(Default)]
struct Look {
    pair: Option<[Wait; 2]>,
    /// Those with no game for now, and when to look again if there is anyone whom they could play.
    put_off: Vec<(WaitId, Option<Time>)>,
}

async fn look(db: &mut Db, club: ClubId, now: Time) -> Result<Look> {
    let mut look = Look::default();
    for due in db.due_waits(club, now).await? {
        let id = due.id;
        let mut waits = db
            .likely_waits(Asker { club, member: &due.member, now }, due.terms, due.rating)
            .await?;
        if !due.wants_a_game(now) || !waits.iter().any(|other| other.wants_a_game(now)) {
            look.put_off.push((id, due.ready_at(now).filter(|&at| at > now)));
            continue;
        }
        waits.push(due);
        let mut seekers = Vec::new();
        for wait in &waits {
            let encounters = if wait.wants_a_game(now) {
                db.encounters(wait.member.id).await?
            } else {
                Vec::new()
            };
            let mut seeker = seeker(wait, &encounters, now);
            let is_blocked = |other: &&Wait| wait.member.blocks(&other.member);
            seeker.avoids.extend(waits.iter().filter(is_blocked).map(|other| other.member.id));
            seekers.push(seeker);
        }
        look.pair = next_pair(&seekers, now).map(|pair| pair.map(|it| waits[it].clone()));
        if look.pair.is_some() {
            break;
        }
        look.put_off.push((id, Some(now + LOOK_AGAIN_AFTER)));
    }
    Ok(look)
}

pub(super) fn seeker(wait: &Wait, encounters: &[Encounter], now: Time) -> Seeker {
    Seeker {
        member: wait.member.id,
        variant: wait.terms.variant,
        time_control: wait.terms.time_control,
        rating: wait.rating.unwrap_or(Rating::INITIAL),
        since: wait.since,
        wants_a_game: wait.wants_a_game(now),
        avoids: encounters
            .iter()
            .filter(|it| it.finished_at.is_none())
            .map(|it| it.opponent)
            .collect(),
        met: encounters.iter().filter_map(|it| Some((it.opponent, it.finished_at?))).collect(),
    }
}

/// Who would be paired next, for the caller to make sure that they are still in the server.
pub async fn next_partners(app: &App, club: ClubId) -> Result<Option<[Member; 2]>> {
    let look = look(&mut app.browse().await?, club, app.now()).await?;
    Ok(look.pair.map(|pair| pair.map(|wait| wait.member)))
}

/// Starts the next game, if it is still between those who are known to be `present`, and
/// owes the next look.
pub async fn pair(app: &App, club: &Club, present: &[MemberId]) -> Result<()> {
    let club = club.id;
    let mut tx =
        app.begin(if present.is_empty() { Durability::Lazy } else { Durability::Synced }).await?;
    if club.is_global() && !app.has_global_club {
        tx.enqueue_at(club, Task::Pair, tx.now + LOOK_AGAIN_AFTER).await?;
        return tx.commit().await;
    }
    let Look { pair, put_off } = look(&mut tx.db, club, tx.now).await?;
    // A wait falls due when its member's rest or vacation ends, which its announcement should show.
    let subjects: Vec<_> = put_off.iter().map(|&(wait, _)| Subject::Wait(wait)).collect();
    compete::redraw_shown(&mut tx, club, &subjects).await?;
    for (wait, until) in put_off {
        tx.db.put_off_wait(wait, until).await?;
    }
    if let Some([first, second]) =
        pair.filter(|pair| pair.iter().all(|it| present.contains(&it.member.id)))
    {
        let place = play::unattended_place(&mut tx, club, first.channel, None).await?;
        play::serve_wait(&mut tx, &second).await?;
        let game = start_from_wait(&mut tx, &second.member, &first, place, true).await?;
        tx.db.save_game_of_wait(second.id, game.id).await?;
    }
    if let Some(due) = tx.db.next_wait_due(club).await? {
        tx.enqueue_at(club, Task::Pair, due.max(tx.now)).await?;
    }
    tx.commit().await
}

/// Starts a game on the wait's terms.
pub(super) async fn start_from_wait(
    tx: &mut Transaction<'_>,
    taker: &Member,
    wait: &Wait,
    place: Place,
    is_taker_away: bool,
) -> Result<Game> {
    let club = wait.club;
    let terms = play::admit(tx, club, taker, &wait.member, wait.terms).await?;
    let colour = match terms.unrated {
        None => play::due_colour(&mut tx.db, [taker.id, wait.member.id]).await?,
        Some(_) => None,
    };
    let players = play::seated(tx.app, taker.clone(), wait.member.clone(), colour);
    let told: Vec<_> =
        [wait.member.id].into_iter().chain(is_taker_away.then_some(taker.id)).collect();
    play::serve_wait(tx, wait).await?;
    let new = play::NewGame { club, players, terms, place, tournament: None };
    let game = play::start_game_telling(tx, new, Origin::Lobby, &told).await?;
    tx.db.save_game_of_wait(wait.id, game.id).await?;
    Ok(game)
}
