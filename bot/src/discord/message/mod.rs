//! What messages are made of.

mod button;
mod card;
mod compete_control;
mod control;
mod painter;
pub mod picker;
mod picture;
mod rows;
mod widgets;

pub use button::Button;
pub use card::{Card, MAX_OPTIONS, MAX_SUGGESTION};
pub use compete_control::{CompeteControl, Page};
pub use control::{Control, Step, Surface, Topic};
pub use painter::Painter;
pub use picture::{Picture, deed, labels, move_number, stone};
pub use rows::server_in;
pub use widgets::{MEDALS, confirmation, dotted, fingerprint, link, mention};
