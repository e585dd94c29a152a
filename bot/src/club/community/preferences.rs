use crate::{
    club::{Club, Result, Visit, refusal, refuse},
    model::{Fate, Preferences, QuietHours, QuietHoursError, Time, UserId, Zone},
    words::Arg,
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

impl Club {
    pub async fn set_preferences(
        &self,
        visit: &Visit,
        wanted: PreferenceChange,
    ) -> Result<Preferences> {
        let (mut change, mut me) = self.change_as_member(visit).await?;
        if wanted.block == me.user {
            refuse!("block-self");
        }
        for challenge in
            change.tx.challenges_to(visit.server.id, visit.actor.user, change.now).await?
        {
            if challenge.challenger.user == wanted.block {
                change.close_challenge(&challenge, Fate::Removed).await?;
            }
        }
        let held_until = change.quiet_until(&me);
        wanted.apply(&mut me.preferences, change.now)?;
        if change.quiet_until(&me) != held_until {
            let due = change.quiet_until(&me).unwrap_or(change.now);
            change.tx.reschedule_pings(me.id, due).await?;
            change.has_work_due = true;
        }
        change.tx.save_member(&me).await?;
        change.review_waits(me.id).await?;
        // Saving a game works its alarm out afresh.
        for game in change.tx.running_games(me.id).await? {
            change.tx.save_game(&game).await?;
        }
        change.commit().await?;
        Ok(me.preferences)
    }
}

impl PreferenceChange {
    fn apply(self, to: &mut Preferences, now: Time) -> Result<()> {
        to.previews = self.previews.unwrap_or(to.previews);
        to.reminders = self.reminders.unwrap_or(to.reminders);
        to.direct_messages = self.direct_messages.unwrap_or(to.direct_messages);
        if let Some(text) = self.zone {
            to.zone = Some(read_zone(&text, now)?.name);
        }
        if let Some(text) = self.quiet_hours {
            to.quiet_hours = read_quiet_hours(&text)?;
        }
        if to.quiet_hours.is_some() && to.zone.is_none() {
            refuse!("quiet-needs-zone");
        }
        to.blocked.retain(|&user| Some(user) != self.unblock && Some(user) != self.block);
        to.blocked.extend(self.block);
        if to.blocked.len() > MAX_BLOCKED {
            refuse!("block-too-many", limit = MAX_BLOCKED);
        }
        Ok(())
    }
}

fn read_zone(text: &str, now: Time) -> Result<Zone> {
    Zone::find(text).ok_or_else(|| {
        let mut likely = Zone::suggest(text, now);
        let is_narrowed = !likely.is_empty();
        if !is_narrowed {
            likely = Zone::suggest("", now);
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

fn read_quiet_hours(text: &str) -> Result<Option<QuietHours>> {
    if ["off", "none", "no", "0", "brak", "nie", "wyłącz"]
        .contains(&text.trim().to_lowercase().as_str())
    {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|error| match error {
        QuietHoursError::Unreadable => refusal!("quiet-unreadable", text = Arg::theirs(text)),
        QuietHoursError::TooLong => refusal!("quiet-too-long", limit = QuietHours::MAX_HOURS),
    })
}
