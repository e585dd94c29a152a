use attangle_render::Board;
use attangle_rules::{Position, Variant};

use super::{Operation, Tried};
use crate::{
    discord::{
        api::{ApiError, Cause},
        message::Card,
    },
    model::{ChannelId, Language},
    words::{Arg, Phrase, markdown, phrase, plain},
};

pub fn with_picture(lang: Language) -> Card {
    let draw = || Board::new(Position::new(Variant::Classic)).png();
    Card::new(markdown!(lang, "check-notice")).picture(
        "board.png",
        plain!(lang, "check-picture"),
        draw,
    )
}

/// `roles` holds what keeps champions' roles from being passed on, if any are wanted.
pub fn report(
    channel: ChannelId,
    tried: &[Tried],
    roles: Option<Vec<Phrase>>,
    lacks_threads: bool,
    lang: Language,
) -> Card {
    let verdict =
        match tried.iter().all(|it| it.error.is_none() || matches!(it.step, Operation::Pin(_))) {
            false => markdown!(lang, "check-failed"),
            true if lacks_threads => markdown!(lang, "check-passed-without-threads"),
            true => markdown!(lang, "check-passed"),
        };
    Card::new(markdown!(lang, "check-title", channel = channel))
        .lines(tried.iter().map(|it| line(it, lang)))
        .lines(roles.map(|obstacles| roles_line(obstacles, lang)))
        .lines([verdict])
}

/// Games need neither roles nor pins, so these two only warn.
fn roles_line(obstacles: Vec<Phrase>, lang: Language) -> String {
    let mark = if obstacles.is_empty() { "✅" } else { "⚠️" };
    let named = format!("{mark} {}", markdown!(lang, "check-champion-role"));
    obstacles.into_iter().fold(named, |lines, it| format!("{lines}\n> {}", lang.markdown(it)))
}

fn line(Tried { step, took, error }: &Tried, lang: Language) -> String {
    let named = format!("{} · {} ms", lang.markdown(name(*step)), took.as_millis());
    match error {
        None => format!("✅ {named}"),
        Some(error) => {
            let mark = if matches!(step, Operation::Pin(_)) { "⚠️" } else { "❌" };
            format!("{mark} {named}\n> {}", lang.markdown(remedy(*step, error)))
        }
    }
}

fn name(step: Operation) -> Phrase {
    match step {
        Operation::Post => phrase!("check-post"),
        Operation::Attach => phrase!("check-attach"),
        Operation::Edit => phrase!("check-edit"),
        Operation::OpenThread => phrase!("check-open-thread"),
        Operation::PostInThread => phrase!("check-post-in-thread"),
        Operation::UpdateTable(channel) => phrase!("check-update-table", channel = channel),
        Operation::Pin(channel) => phrase!("check-pin", channel = channel),
        Operation::Remove => phrase!("check-remove"),
    }
}

fn remedy(step: Operation, error: &ApiError) -> Phrase {
    let Some(cause) = error.cause() else {
        return match error {
            ApiError::MustWait(_) => phrase!("check-rate-limited"),
            _ => phrase!("check-unreachable"),
        };
    };
    match (cause, step) {
        (Cause::NoAccess, _) => phrase!("check-needs-view"),
        (Cause::MessageGone | Cause::ChannelGone, Operation::UpdateTable(_)) => {
            phrase!("check-table-deleted")
        }
        (Cause::ChannelGone, _) => phrase!("check-channel-deleted"),
        (Cause::ThreadLocked, _) => phrase!("check-thread-locked"),
        (Cause::NoPermission, Operation::Post | Operation::UpdateTable(_)) => {
            phrase!("check-needs-send")
        }
        (Cause::NoPermission, Operation::Attach) => phrase!("check-needs-attach"),
        (Cause::NoPermission, Operation::OpenThread) => phrase!("check-needs-threads"),
        (Cause::NoPermission, Operation::PostInThread) => phrase!("check-needs-send-in-threads"),
        (Cause::NoPermission, Operation::Pin(_)) => phrase!("check-needs-pin"),
        (Cause::UploadsRestricted, _) => phrase!("check-uploads-restricted"),
        (Cause::TooManyThreads, _) => phrase!("check-too-many-threads"),
        _ => phrase!("check-refused", reason = Arg::theirs(error)),
    }
}
