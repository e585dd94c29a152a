//! Why a message is not where it belongs, from Discord's refusal to the words for it.

use crate::{
    discord::api::Cause,
    model::{DeliveryProblem, Language},
    words::{Arg, Phrase, phrase},
};

pub fn of_opening_thread(cause: Cause) -> Option<DeliveryProblem> {
    match cause {
        Cause::NoPermission => Some(DeliveryProblem::CannotCreateThreads),
        Cause::WrongChannelType => Some(DeliveryProblem::ChannelHoldsNoThreads),
        Cause::TooManyThreads => Some(DeliveryProblem::TooManyThreads),
        _ => None,
    }
}

pub fn of_posting(cause: Cause, is_thread: bool) -> Option<DeliveryProblem> {
    match cause {
        Cause::ThreadLocked | Cause::ThreadArchived => Some(DeliveryProblem::ThreadLocked),
        Cause::ChannelGone if is_thread => Some(DeliveryProblem::ThreadDeleted),
        Cause::ChannelGone => Some(DeliveryProblem::ChannelDeleted),
        Cause::NoPermission if is_thread => Some(DeliveryProblem::CannotSendInThreads),
        Cause::NoPermission | Cause::NoAccess => Some(DeliveryProblem::CannotSend),
        _ => None,
    }
}

pub fn warning(problem: DeliveryProblem, invite_link: &str, lang: Language) -> String {
    format!("⚠️ {}", lang.markdown(describe(problem, invite_link)))
}

fn describe(problem: DeliveryProblem, invite_link: &str) -> Phrase {
    match problem {
        DeliveryProblem::CannotCreateThreads => phrase!("trouble-cannot-create-threads"),
        DeliveryProblem::ChannelHoldsNoThreads => phrase!("trouble-no-threads-here"),
        DeliveryProblem::TooManyThreads => phrase!("trouble-too-many-threads"),
        DeliveryProblem::ThreadLocked => phrase!("trouble-thread-locked"),
        DeliveryProblem::ThreadDeleted => phrase!("trouble-thread-deleted"),
        DeliveryProblem::CannotSendInThreads => phrase!("trouble-cannot-send-in-threads"),
        DeliveryProblem::ChannelDeleted => phrase!("trouble-channel-deleted"),
        DeliveryProblem::CannotSend => phrase!("trouble-cannot-send"),
        DeliveryProblem::NotInServer => {
            phrase!("trouble-not-in-server", link = Arg::ours(format!("<{invite_link}>")))
        }
        DeliveryProblem::InPrivateThread => phrase!("trouble-private-thread"),
        DeliveryProblem::ChannelClosed => phrase!("trouble-channel-closed"),
        DeliveryProblem::OutsideServers => phrase!("trouble-outside-servers"),
        DeliveryProblem::CannotAttach => phrase!("trouble-cannot-attach"),
    }
}
