//! The plain types that the club and the store share. Nothing here does I/O.
//!
//! Types that derive `Serialize` are stored as JSON or sit in posted controls, so their field and
//! variant names are a released format: add with defaults, and never rename.

mod alarm;
mod challenge;
mod compete;
mod game;
mod ids;
mod language;
mod learning;
mod line;
mod listing;
mod live;
mod member;
mod notebook;
mod pace;
mod pairing;
mod place;
mod plan;
mod policy;
mod quiet_hours;
mod rating;
mod server;
mod task;
mod terms;
pub mod text;
mod time;
mod tournament;
mod wait;
mod zone;

pub use alarm::{Alarm, Stage};
pub use challenge::{Challenge, Fate, Introduction};
pub use compete::*;
pub use game::{Ending, Game, GameResult, TurnState};
pub use ids::*;
pub use language::{LANGUAGES, Language, LanguageRow};
pub use learning::{Attempt, KeyMove, Lapse, Learner, Progress, Review, Solver, Study};
pub use line::Line;
pub use listing::{GameFilter, Shelf};
pub use live::*;
pub use member::{Focus, Member, Preferences, Vacation};
pub use notebook::Notebook;
pub use pace::Pace;
pub use pairing::{Seeker, best_partner, next_pair};
pub use place::{Place, Thread, Trouble};
pub use plan::{Conflict, Plan, Plans};
pub use policy::{Policy, Priority, Retry};
pub use quiet_hours::{QuietHours, QuietHoursError};

pub use server::*;
pub use task::*;
pub use terms::{Opening, Terms, Unrated};
pub use time::{Span, Time};

pub use wait::Wait;
pub use zone::Zone;
