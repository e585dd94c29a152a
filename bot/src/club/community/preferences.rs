use crate::{
    club::{App, Caller, Result, Venue, community, play, refusal, refuse},
    model::{
        ChallengeOutcome, Language, Preferences, QuietHours, QuietHoursError, Time, UserId, Zone,
    },
    words::{self, Arg},
};

const MAX_BLOCKED: usize = 200;
const ZONES_OFFERED: usize = 6;

/// What to change, as the member gave it. `None` leaves a preference as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PreferenceChange {
    pub previews: Option<bool>,
    pub reminders: Option<bool>,
    pub direct_messages: Option<bool>,
    pub quiet_hours: Option<String>,
    pub zone: Option<String>,
    pub block: Option<UserId>,
    pub unblock: Option<UserId>,
}

pub async fn set_preferences(
    app: &App,
    caller: &Caller,
    wanted: PreferenceChange,
) -> Result<Preferences> {
    let (mut tx, mut me) = app.begin_as_member(caller).await?;
    if wanted.block == me.user {
        refuse!("block-self");
    }
    for challenge in tx.db.challenges_naming(caller.actor.user).await? {
        if challenge.challenger.user == wanted.block {
            play::close_challenge(&mut tx, &challenge, ChallengeOutcome::Removed).await?;
        }
    }
    let held_until = community::quiet_until(&tx, &me);
    wanted.apply(&mut me.preferences, caller.actor.language, tx.now)?;
    if community::quiet_until(&tx, &me) != held_until {
        let due = community::quiet_until(&tx, &me).unwrap_or(tx.now);
        tx.db.reschedule_pings(caller.actor.user, due).await?;
        tx.has_work_due = true;
    }
    tx.db.save_person(&me).await?;
    for (_, member) in tx.db.memberships(caller.actor.user).await? {
        play::review_waits(&mut tx, member.id).await?;
        // Saving a game works its alarm out afresh.
        for game in tx.db.running_games(member.id).await? {
            tx.db.save_game(&game).await?;
        }
    }
    tx.commit().await?;
    Ok(me.preferences)
}

impl PreferenceChange {
    fn apply(self, to: &mut Preferences, language: Language, now: Time) -> Result<()> {
        to.previews = self.previews.unwrap_or(to.previews);
        to.reminders = self.reminders.unwrap_or(to.reminders);
        to.direct_messages = self.direct_messages.unwrap_or(to.direct_messages);
        if let Some(text) = self.zone {
            to.zone = Some(read_zone(&text, language, now)?.name);
        }
        if let Some(text) = self.quiet_hours {
            to.quiet_hours = read_quiet_hours(&text, language)?;
        }
        if to.quiet_hours.is_some() && to.zone.is_none() {
            refuse!("quiet-needs-zone");
        }
        to.blocked.retain(|&user| Some(user) != self.unblock && Some(user) != self.block);
        to.blocked.extend(self.block);
        // Lists that were kept for each server may have added up to more.
        if self.block.is_some() && to.blocked.len() > MAX_BLOCKED {
            refuse!("block-too-many", limit = MAX_BLOCKED);
        }
        Ok(())
    }
}

fn read_zone(text: &str, language: Language, now: Time) -> Result<Zone> {
    words::find_zone(text).ok_or_else(|| {
        let mut likely = words::suggest_zones(text, language, now);
        let is_narrowed = !likely.is_empty();
        if !is_narrowed {
            likely = words::suggest_zones("", language, now);
        }
        let names: Vec<_> =
            likely.iter().take(ZONES_OFFERED).map(|zone| format!("`{}`", zone.name)).collect();
        let zones = Arg::ours(names.join(" · "));
        if is_narrowed {
            refusal!("zone-which", text = Arg::theirs(text), zones = zones)
        } else {
            refusal!("zone-unknown", text = Arg::theirs(text), zones = zones)
        }
    })
}

fn read_quiet_hours(text: &str, language: Language) -> Result<Option<QuietHours>> {
    words::read_quiet_hours(text, language).map_err(|error| match error {
        QuietHoursError::Unreadable => refusal!("quiet-unreadable", text = Arg::theirs(text)),
        QuietHoursError::TooLong => refusal!("quiet-too-long", limit = QuietHours::MAX_HOURS),
    })
}

/// Those of `blocked` who may be named here. Nobody who was met in one server is named in another.
pub async fn blocked_here(app: &App, caller: &Caller, blocked: &[UserId]) -> Result<Vec<UserId>> {
    let (mut db, mut known) = (app.browse().await?, Vec::new());
    for &user in blocked {
        let seats = db.seats(user).await?;
        let is_stranger =
            !seats.is_empty() && seats.iter().all(|&(club, _)| club != caller.club.id);
        known.extend((caller.actor.venue == Venue::Direct || !is_stranger).then_some(user));
    }
    Ok(known)
}
