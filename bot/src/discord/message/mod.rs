//! What messages are made of.

mod button;
mod card;

mod control;
mod drawing;
mod move_menus;
mod names;
mod picture;
mod rows;
mod widgets;

pub use button::Button;
pub use card::{Card, MAX_OPTIONS, MAX_SUGGESTION};
pub use control::{Control, Page, Step, Surface, Then, Topic};
pub use drawing::DrawingPool;
pub use picture::{Picture, deed, labels, move_number, stone};
pub use rows::{MenuOption, Picker, club_in};
pub use widgets::{
    MEDALS, confirmation, dotted, fingerprint, game_title, link, mention, mention_side,
};
