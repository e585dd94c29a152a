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
mod live;
mod member;
mod pace;
mod place;
mod plan;
mod policy;
mod quiet_hours;
mod rating;
mod server;
mod task;
pub mod text;
mod time;
mod tournament;
mod zone;

pub use alarm::{Alarm, Stage};
pub use challenge::{Challenge, Fate};
pub use compete::*;
pub use game::{Ending, Game, GameResult, Terms, TurnState, Unrated};
pub use ids::*;
pub use language::{LANGUAGES, Language, LanguageRow};
pub use learning::{Attempt, KeyMove, Lapse, Progress, Review, Solver, Study};
pub use line::Line;
pub use live::{LiveMessage, Moment, Posted, Subject, Told};
pub use member::{Focus, Member, Preferences, Vacation};
pub use pace::Pace;
pub use place::{Place, Thread, Trouble};
pub use plan::{Conflict, Plans};
pub use policy::{Policy, Priority, Retry};
pub use quiet_hours::{QuietHours, QuietHoursError};

pub use server::*;
pub use task::*;
pub use time::{Span, Time};

pub use zone::Zone;
