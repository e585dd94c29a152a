use attangle_render::Board;
use attangle_rules::{Position, Variant};

use super::{Operation, Tried};
use crate::{
    discord::{
        api::{ApiError, Cause},
        message::Card,
    },
    model::Language,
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
    tried: &[Tried],
    roles: Option<Vec<Phrase>>,
    holds_threads: bool,
    has_thread_left: bool,
    lang: Language,
) -> Card {
    let verdict = match tried.iter().all(|it| it.error.is_none() || it.step == Operation::Pin) {
        false => markdown!(lang, "check-failed"),
        true if holds_threads => markdown!(lang, "check-passed"),
        true => markdown!(lang, "check-passed-without-threads"),
    };
    Card::new(markdown!(lang, "check-title"))
        .lines(tried.iter().map(|it| line(it, lang)))
        .lines(roles.map(|obstacles| roles_line(obstacles, lang)))
        .lines([verdict])
        .lines(has_thread_left.then(|| markdown!(lang, "check-thread-left")))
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
            let mark = if *step == Operation::Pin { "⚠️" } else { "❌" };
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
        Operation::Pin => phrase!("check-pin"),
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
        (Cause::NoPermission, Operation::Post) => phrase!("check-needs-send"),
        (Cause::NoPermission, Operation::Attach) => phrase!("check-needs-attach"),
        (Cause::NoPermission, Operation::OpenThread) => phrase!("check-needs-threads"),
        (Cause::NoPermission, Operation::PostInThread) => phrase!("check-needs-send-in-threads"),
        (Cause::NoPermission, Operation::Pin) => phrase!("check-needs-pin"),
        (Cause::UploadsRestricted, _) => phrase!("check-uploads-restricted"),
        (Cause::TooManyThreads, _) => phrase!("check-too-many-threads"),
        _ => phrase!("check-refused", reason = Arg::theirs(error)),
    }
}
