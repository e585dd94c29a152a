use serde::{Deserialize, Serialize};

use super::{Language, MemberId, QuietHours, Span, Time, UserId};

#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub struct Member {
    pub id: MemberId,
    /// `None` for an erased member.
    pub user: Option<UserId>,
    /// The display name when last seen. It is the member's own text: escape it.
    pub name: String,
    /// For direct messages, where no interaction says which language to use.
    pub language: Language,
    #[sqlx(json)]
    pub preferences: Preferences,
    #[sqlx(json)]
    pub vacation: Vacation,
}

impl Member {
    pub fn blocks(&self, other: &Self) -> bool {
        other.user.is_some_and(|user| self.preferences.blocked.contains(&user))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Whether typed moves wait for Confirm, as tapped ones do.
    pub previews: bool,
    pub reminders: bool,
    pub direct_messages: bool,
    /// An IANA name.
    pub zone: Option<String>,
    pub quiet_hours: Option<QuietHours>,
    /// Users whose challenges are refused.
    pub blocked: Vec<UserId>,
    /// Has agreed to be seen in the global club, and to get its games by direct message.
    pub plays_globally: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            previews: false,
            reminders: true,
            direct_messages: false,
            zone: None,
            quiet_hours: None,
            blocked: Vec::new(),
            plays_globally: false,
        }
    }
}

impl Preferences {
    /// The start and end of the quiet hours that `time` falls in.
    pub fn quiet_period(&self, time: Time) -> Option<(Time, Time)> {
        self.quiet_hours?.period_at(time, self.zone.as_deref()?)
    }
}

/// A vacation is booked whole when it starts, against that calendar year, and an early return is
/// refunded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Vacation {
    until: Time,
    year: i16,
    booked: Span,
}

impl Vacation {
    pub const YEARLY: Span = Span::days(21);

    /// When the present vacation ends, if there is one.
    pub fn until(&self, now: Time) -> Option<Time> {
        (self.until > now).then_some(self.until)
    }

    pub fn left(&self, now: Time) -> Span {
        if self.year == now.date().year() { Self::YEARLY - self.booked } else { Self::YEARLY }
    }

    pub fn end(&mut self, now: Time) {
        if let Some(until) = self.until(now) {
            self.booked = self.booked - (until - now);
            self.until = now;
        }
    }

    /// Books `length` from now. The caller ends any present vacation and checks what is left.
    pub fn book(&mut self, now: Time, length: Span) {
        let booked = Self::YEARLY - self.left(now) + length;
        *self = Self { until: now + length, year: now.date().year(), booked };
    }
}
