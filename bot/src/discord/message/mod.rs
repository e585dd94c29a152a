//! What messages are made of.

mod button;
mod card;
mod control;
mod painter;
pub mod picker;
mod picture;
mod rows;
mod widgets;

pub use button::Button;
pub use card::{Card, MAX_OPTIONS};
pub use control::{Control, Page, Step, Surface};
pub use painter::Painter;
pub use picture::{Picture, deed, labels, move_number, stone};
pub use rows::server_in;
pub use widgets::{MEDALS, confirmation, dotted, link, mention};
