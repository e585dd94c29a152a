//! Making up for time in which members could not reach the bot, everywhere or in one server.

use std::time::Instant;

use attangle_rules::Colour;

use super::{is_healthy, shift_times};
use crate::{
    club::{App, Result, Transaction, compete, play},
    model::{ClubId, NOTABLE_OUTAGE, News, Span, Subject, TIME_TO_RETURN, Time},
    store::Durability,
};

/// After a shorter outage, posted deadlines are left a little early rather than all edited.
const LONG_OUTAGE: Span = Span::minutes(5);
/// How far a clock may run in a server that is unavailable, which spares most moves the work.
const SLACK: Span = Span::seconds(1);

/// What a transaction knew as it stored the heartbeat.
#[derive(Clone, Copy)]
pub struct Beat {
    pub(super) was_connected: bool,
    pub(super) cut_off_at: Option<Time>,
}

/// Gives back any time since the stored heartbeat in which the bot was unreachable. Every
/// transaction starts with this, so no deadline can run, and no move be late, before it is done.
pub(in crate::club) async fn make_up_for_absence(tx: &mut Transaction<'_>) -> Result<()> {
    let (app, now) = (tx.app, tx.now);
    let was_reachable = is_healthy(app);
    let steady = app.steady_time();
    let ago = |time: Time| now - (steady - time);
    let (beat, unavailable) = {
        let state = app.presence.0.lock();
        let is_recent = state.beat.is_some_and(|(at, _)| steady - at < SLACK);
        if was_reachable && (is_recent || state.unavailable.is_empty()) {
            return Ok(());
        }
        let unavailable = state.unavailable.iter().map(|(&club, &since)| (club, ago(since)));
        let beat = Beat { was_connected: state.connected, cut_off_at: state.cut_off_at };
        (beat, unavailable.collect::<Vec<_>>())
    };
    let (heartbeat, mut outage) = tx.db.heartbeat().await?.unwrap_or((now, Span::ZERO));
    if now < heartbeat {
        // The system's clock was set back while the bot was down.
        shift_times(tx, heartbeat, now - heartbeat).await?;
    } else if was_reachable {
        let clubs = unavailable.into_iter().map(|(club, since)| (club, since.max(heartbeat)));
        tx.db.give_back_time_in(&clubs.collect::<Vec<_>>(), now).await?;
    } else {
        let from = beat.cut_off_at.map_or(heartbeat, |at| ago(at).min(heartbeat));
        tx.db.give_back_time(from, now).await?;
        // Lifetimes move in whole steps, since that writes many rows.
        let steps = (outage + (now - from)).0 / LONG_OUTAGE.0 - outage.0 / LONG_OUTAGE.0;
        if steps > 0 {
            tx.db.shift_lifetimes(LONG_OUTAGE * steps).await?;
        }
        outage += now - from;
    }
    if beat.was_connected {
        if outage >= LONG_OUTAGE {
            tx.db.shift_lifetimes(Span(outage.0 % LONG_OUTAGE.0)).await?;
        }
        end_outage(tx, None, std::mem::take(&mut outage)).await?;
    }
    tx.beat = Some(beat);
    Ok(tx.db.save_heartbeat(now, outage).await?)
}

/// Stops the clocks of a server that members can't reach.
pub fn note_unavailable(app: &App, club: ClubId) {
    app.presence.0.lock().unavailable.entry(club).or_insert(app.steady_time());
}

/// A server that is listed as the bot connects is unavailable until it arrives. Events are handled
/// in no set order, so it may have arrived just now.
pub fn note_listed(app: &App, club: ClubId) {
    let arrived = app.presence.0.lock().available.get(&club).copied();
    if arrived.is_none_or(|at| at.elapsed() > SLACK.duration() * 3) {
        note_unavailable(app, club);
    }
}

pub async fn note_available(app: &App, club: ClubId) -> Result<()> {
    app.presence.0.lock().available.insert(club, Instant::now());
    let outage = || {
        let since = app.presence.0.lock().unavailable.get(&club).copied();
        since.map(|since| app.steady_time() - since)
    };
    // Every server is unavailable for a moment as the bot connects.
    if outage().is_some_and(|outage| outage > SLACK * 2) {
        let mut tx = app.begin(Durability::Lazy).await?;
        end_outage(&mut tx, Some(club), outage().unwrap_or(Span::ZERO)).await?;
        tx.commit().await?;
    }
    app.presence.0.lock().unavailable.remove(&club);
    Ok(())
}

async fn end_outage(tx: &mut Transaction<'_>, club: Option<ClubId>, outage: Span) -> Result<()> {
    // Arenas have moved with their server's clocks, or after a long outage with all lifetimes.
    let has_moved = club.is_some() || outage >= LONG_OUTAGE;
    compete::resume_arenas(tx, club, outage, has_moved).await?;
    if outage < NOTABLE_OUTAGE {
        return Ok(());
    }
    for id in tx.db.games_running_out(club, tx.now + TIME_TO_RETURN).await? {
        let Some(mut game) = tx.db.game(id).await? else { continue };
        let was_adjourned = game.turn.is_adjourned;
        if game.allow_for_outage(outage, tx.now) {
            tx.db.save_game(&game).await?;
            tx.redraw(game.club, Subject::Game(id)).await?;
        }
        if game.turn.is_adjourned && !was_adjourned {
            play::show_board(tx, &game, News::Adjourned, &Colour::ALL).await?;
        }
    }
    if outage >= LONG_OUTAGE {
        let subjects = tx.db.tracked_subjects().await?.into_iter();
        let subjects: Vec<_> = subjects.filter(|it| club.is_none_or(|club| club == it.0)).collect();
        tx.redraw_all(subjects).await?;
    }
    Ok(())
}
