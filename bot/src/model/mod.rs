//! The plain types that the club and the store share. Nothing here does I/O.
//!
//! Types that derive `Serialize` are stored as JSON or sit in posted controls, so their field and
//! variant names are a released format: add with defaults, and never rename.

mod alarm;
mod audience;
mod challenge;
mod club;
mod compete;
mod due;
mod focus;
mod fold;
mod game;
mod ids;
mod language;
mod learning;
mod line;
mod listing;
mod member;
mod notebook;
mod outage;
mod pairing;
mod place;
mod plan;
mod policy;
mod quiet_hours;
mod rating;
mod side;
mod task;
mod terms;
pub mod text;
mod time;
mod time_control;
mod tournament;
mod tracked;
mod wait;
mod zone;

pub use alarm::{Alarm, Stage};
pub use audience::Audience;
pub use challenge::{Challenge, ChallengeOutcome, Introduction};
pub use club::*;
pub use compete::*;
pub use due::Due;
pub use focus::{Focus, ShownBoard};
pub use fold::fold;
pub use game::{Ending, Game, GameResult, Origin, TurnState};
pub use ids::*;
pub use language::Language;
pub use learning::{Attempt, KeyMove, Lapse, Learner, Progress, Review, Solver, Study};
pub use line::Line;
pub use listing::{GameFilter, ListKind};
pub use member::{Member, Preferences, Vacation};
pub use notebook::Notebook;
pub use outage::{NOTABLE_OUTAGE, TIME_TO_RETURN};
pub use pairing::{ColourClaim, Encounter, Seeker, best_partner, next_pair};
pub use place::{DeliveryProblem, Place, Thread};
pub use plan::{Conflict, Plan, Plans};
pub use policy::{Policy, Priority, Queue, Retry};
pub use quiet_hours::{QuietHours, QuietHoursError};
pub use side::Side;
pub use task::*;
pub use terms::{Opening, Terms, Unrated};
pub use time::{Span, Time};
pub use time_control::TimeControl;
pub use tracked::*;
pub use wait::Wait;
pub use zone::Zone;
