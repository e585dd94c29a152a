//! The things that a member can do.

use super::deed::Deed;
use crate::{Action, Error, Member, Message, Modal, check::message::MAX_CONTENT, error::not_sent};

/// Doing. Nothing is sent until the [`Action`] is awaited. A control always acts in its
/// message's channel.
impl Member {
    /// Types a slash command, such as `/challenge opponent:@bob variant:grand` or `/move c3`.
    ///
    /// The line is read against the registered commands, under their default names or those of the
    /// member's language. Options are written `name:value`. Words before the first name fill the
    /// free options in order, passing over optional ones that they do not suit, and the first
    /// free-text option takes the rest. Choices go by name or value, members and roles by `@name`,
    /// channels by `#name`.
    #[track_caller]
    pub fn command(&self, line: &str) -> Action {
        Action::new(self, Deed::Command(line.into()))
    }

    /// Types part of a command, and gets suggestions for its last option.
    #[track_caller]
    pub fn autocomplete(&self, line: &str) -> Action {
        Action::new(self, Deed::Autocomplete(line.into()))
    }

    /// Picks a user command from another member's context menu.
    #[track_caller]
    pub fn user_command(&self, name: &str, target: &Self) -> Action {
        Action::new(self, Deed::UserCommand(name.into(), target.user))
    }

    /// Presses the button with this label or emoji on this copy of a message, however stale.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Action {
        Action::new(self, Deed::Press(message.clone(), label.into()))
    }

    /// Presses a button with this custom id, whether or not the message has one.
    #[track_caller]
    pub fn press_id(&self, message: &Message, custom_id: &str) -> Action {
        Action::new(self, Deed::PressId(message.clone(), custom_id.into()))
    }

    /// Picks an option's label or value, an `@member`, an `@role` or a `#channel`. The menu is named by its
    /// placeholder or custom id; `""` means the first that offers the choice.
    #[track_caller]
    pub fn select(&self, message: &Message, menu: &str, choice: &str) -> Action {
        self.select_many(message, menu, &[choice])
    }

    /// As [`select`](Self::select), for a menu that takes several choices or none.
    #[track_caller]
    pub fn select_many(&self, message: &Message, menu: &str, choices: &[&str]) -> Action {
        let choices = choices.iter().map(|&choice| choice.into()).collect();
        Action::new(self, Deed::Select(message.clone(), menu.into(), choices))
    }

    /// Fills in a modal's fields in order and submits it. Those left over keep their text.
    #[track_caller]
    pub fn submit(&self, modal: &Modal, values: &[&str]) -> Action {
        let values = values.iter().map(|&value| value.into()).collect();
        Action::new(self, Deed::Submit(modal.clone(), values))
    }

    /// Posts a plain message, which reopens an archived thread. The bot does not hear of it.
    pub fn say(&self, text: &str) -> Result<Message, Error> {
        if !(1..=MAX_CONTENT).contains(&text.trim().chars().count()) {
            return not_sent(format!("A message holds 1 to {MAX_CONTENT} characters."));
        }
        self.sandbox.shared.change(|world| {
            world.place_for(self.user, self.channel)?;
            let id = world.post_as_member(self.user, self.channel, text.trim());
            Ok(world.messages[&id].clone())
        })
    }
}
