//! Why a message is not where it belongs, from Discord's refusal to the words for it.

use crate::{
    discord::api::Cause,
    model::{Language, Trouble},
    words::{Arg, Phrase, phrase},
};

pub fn of_opening_thread(cause: Cause) -> Option<Trouble> {
    match cause {
        Cause::NoPermission => Some(Trouble::CannotCreateThreads),
        Cause::WrongChannelType => Some(Trouble::ChannelHoldsNoThreads),
        Cause::TooManyThreads => Some(Trouble::TooManyThreads),
        _ => None,
    }
}

pub fn of_posting(cause: Cause, is_thread: bool) -> Option<Trouble> {
    match cause {
        Cause::ThreadLocked | Cause::ThreadArchived => Some(Trouble::ThreadLocked),
        Cause::ChannelGone if is_thread => Some(Trouble::ThreadDeleted),
        Cause::ChannelGone => Some(Trouble::ChannelDeleted),
        Cause::NoPermission if is_thread => Some(Trouble::CannotSendInThreads),
        Cause::NoPermission | Cause::NoAccess => Some(Trouble::CannotSend),
        _ => None,
    }
}

pub fn warning(trouble: Trouble, invite_link: &str, lang: Language) -> String {
    format!("⚠️ {}", lang.markdown(describe(trouble, invite_link)))
}

fn describe(trouble: Trouble, invite_link: &str) -> Phrase {
    match trouble {
        Trouble::CannotCreateThreads => phrase!("trouble-cannot-create-threads"),
        Trouble::ChannelHoldsNoThreads => phrase!("trouble-no-threads-here"),
        Trouble::TooManyThreads => phrase!("trouble-too-many-threads"),
        Trouble::ThreadLocked => phrase!("trouble-thread-locked"),
        Trouble::ThreadDeleted => phrase!("trouble-thread-deleted"),
        Trouble::CannotSendInThreads => phrase!("trouble-cannot-send-in-threads"),
        Trouble::ChannelDeleted => phrase!("trouble-channel-deleted"),
        Trouble::CannotSend => phrase!("trouble-cannot-send"),
        Trouble::NotInServer => {
            phrase!("trouble-not-in-server", link = Arg::ours(format!("<{invite_link}>")))
        }
        Trouble::InPrivateThread => phrase!("trouble-private-thread"),
        Trouble::ChannelClosed => phrase!("trouble-channel-closed"),
        Trouble::CannotAttach => phrase!("trouble-cannot-attach"),
    }
}
