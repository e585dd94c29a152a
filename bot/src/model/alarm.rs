//! When a running game next needs attention with nobody looking.

use serde::{Deserialize, Serialize};

use super::{Game, Span, Time, TimeControl, time_control::LONG_SILENCE};
use crate::model::Side;

/// How far the notices for this turn have got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Fresh,
    Reminded,
    Warned,
    /// A casual game's clock has run out, and the opponent has been told.
    Overdue,
    /// A crowd's vote closed with nobody having voted, and has been opened once more.
    Extended,
    /// It did so again, and waits for a vote.
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Reminder,
    LastWarning,
    Deadline,
    /// Nobody has moved or claimed for so long that the game is closed.
    Silence,
    VoteCloses,
}

/// How long before quiet hours begin a last warning comes, if it would fall in them.
const BEFORE_QUIET: Span = Span::minutes(30);

impl Game {
    pub fn next_alarm(&self) -> Option<(Time, Alarm)> {
        if !self.is_running() || self.turn.is_unseen {
            return None;
        } else if self.awaits_crowd() {
            return self.vote_closes().map(|at| (at, Alarm::VoteCloses));
        }
        let end = match (self.terms.time_control, self.turn.stage) {
            (TimeControl::None, _) => (self.runs_out(), Alarm::Silence),
            (_, Stage::Overdue) => (self.runs_out() + LONG_SILENCE, Alarm::Silence),
            _ => (self.runs_out(), Alarm::Deadline),
        };
        let warning = self.last_warning().map(|at| (at, Alarm::LastWarning));
        let reminder = self.reminder().map(|at| (at, Alarm::Reminder));
        let before_warning = |&(at, _): &(Time, Alarm)| at < warning.unwrap_or(end).0;
        Some(reminder.filter(before_warning).or(warning).unwrap_or(end))
    }

    /// The quiet hours that `time` falls in. Someone playing live is awake.
    pub fn quiet_period(&self, side: &Side, time: Time) -> Option<(Time, Time)> {
        side.member()?.preferences.quiet_period(time).filter(|_| !self.terms.time_control.is_live())
    }

    fn reminder(&self) -> Option<Time> {
        if self.is_live() {
            return (self.turn.stage == Stage::Fresh)
                .then(|| self.since - self.grace() + self.terms.time_control.nudge_after());
        }
        let at = self.notice_time(Stage::Reminded, self.terms.time_control.rules().reminder?)?;
        Some(self.quiet_period(self.to_move(), at).map_or(at, |(_, end)| end))
    }

    fn last_warning(&self) -> Option<Time> {
        let at = self.notice_time(Stage::Warned, self.terms.time_control.rules().warning)?;
        match self.quiet_period(self.to_move(), at) {
            None => Some(at),
            Some((start, _)) if self.turn.is_put_off => Some(start - BEFORE_QUIET),
            Some((start, _)) if start > self.since => Some((start - BEFORE_QUIET).max(self.since)),
            // The turn began in these same quiet hours, so its own ping comes as they end.
            Some(_) => None,
        }
    }

    /// `lead` before the deadline, unless it is unwanted or would follow close on the turn's ping.
    fn notice_time(&self, stage: Stage, lead: Span) -> Option<Time> {
        let wanted = self.to_move().member()?.preferences.reminders
            || self.terms.time_control == TimeControl::None;
        let at = self.runs_out() - lead;
        // A vacation ends without a ping, so notices come even if they fall within it.
        let follows_ping = !self.turn.is_put_off && (at - self.since) * 4 < lead;
        (wanted && self.turn.stage < stage && !follows_ping).then_some(at)
    }
}
