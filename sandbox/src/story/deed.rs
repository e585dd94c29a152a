//! What a member does, before it becomes an interaction.

use std::fmt;

use crate::{File, Message, Modal, UserId};

pub(super) enum Deed {
    Command(String),
    Autocomplete(String),
    UserCommand(String, UserId),
    Press(Message, String),
    PressId(Message, String),
    Select(Message, String, Vec<String>),
    Submit(Modal, Vec<String>),
}

impl Deed {
    pub fn source(&self) -> Option<&Message> {
        match self {
            Self::Command(_) | Self::Autocomplete(_) | Self::UserCommand(..) => None,
            Self::Press(message, _) | Self::PressId(message, _) | Self::Select(message, ..) => {
                Some(message)
            }
            Self::Submit(modal, _) => modal.source.as_deref(),
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(line) | Self::Autocomplete(line) => write!(f, "typed {line:?}"),
            Self::Press(message, button) | Self::PressId(message, button) => {
                write!(f, "pressed {button:?} under {:?}", message.content)
            }
            Self::Select(message, _, choices) => {
                write!(f, "selected {choices:?} under {:?}", message.content)
            }
            Self::UserCommand(name, target) => write!(f, "used {name:?} on member {target}"),
            Self::Submit(modal, _) => write!(f, "submitted {:?}", modal.title),
        }
    }
}

/// What comes with a command besides its typed line.
#[derive(Default)]
pub(super) struct Extras {
    pub files: Vec<File>,
    pub values: Vec<(String, String)>,
    pub forced: bool,
}
