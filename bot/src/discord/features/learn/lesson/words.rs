//! What each lesson says. The engine has the boards and the goals.

use attangle_engine::{Goal, Lesson, Miss, lessons};

use crate::words::{Phrase, phrase};

pub struct Words {
    pub title: Phrase,
    pub teaching: Phrase,
    pub praise: Phrase,
}

pub fn of(lesson: &Lesson) -> Words {
    let [title, teaching, praise] = match lesson.id {
        "placing" => [
            phrase!("lesson-placing"),
            phrase!("lesson-placing-teaching"),
            phrase!("lesson-placing-praise"),
        ],
        "sight" => [
            phrase!("lesson-sight"),
            phrase!("lesson-sight-teaching"),
            phrase!("lesson-sight-praise"),
        ],
        "capture" => [
            phrase!("lesson-capture"),
            phrase!("lesson-capture-teaching"),
            phrase!("lesson-capture-praise"),
        ],
        "blocking" => [
            phrase!("lesson-blocking"),
            phrase!("lesson-blocking-teaching"),
            phrase!("lesson-blocking-praise"),
        ],
        "towers" => [
            phrase!("lesson-towers"),
            phrase!("lesson-towers-teaching"),
            phrase!("lesson-towers-praise"),
        ],
        "threat" => [
            phrase!("lesson-threat"),
            phrase!("lesson-threat-teaching"),
            phrase!("lesson-threat-praise"),
        ],
        "recapture" => [
            phrase!("lesson-recapture"),
            phrase!("lesson-recapture-teaching"),
            phrase!("lesson-recapture-praise"),
        ],
        "double-threat" => [
            phrase!("lesson-double-threat"),
            phrase!("lesson-double-threat-teaching"),
            phrase!("lesson-double-threat-praise"),
        ],
        "winning" => [
            phrase!("lesson-winning"),
            phrase!("lesson-winning-teaching"),
            phrase!("lesson-winning-praise"),
        ],
        _ => [
            phrase!("lesson-variants"),
            phrase!("lesson-variants-teaching"),
            phrase!("lesson-variants-praise"),
        ],
    };
    Words { title, teaching, praise }
}

/// From 1.
pub fn numbered_title(number: u8) -> Phrase {
    phrase!(
        "lesson-numbered",
        number = number,
        title = of(&lessons()[usize::from(number) - 1]).title
    )
}

pub fn task(goal: Goal) -> Phrase {
    match goal {
        Goal::Place(_) => phrase!("task-place"),
        Goal::SeeTwice(point) => phrase!("task-see-twice", point = point),
        Goal::Capture(point) => phrase!("task-capture", point = point),
        Goal::Protect(point) => phrase!("task-protect", point = point),
        Goal::BuildTower => phrase!("task-build-tower"),
        Goal::StopTower => phrase!("task-stop-tower"),
        Goal::Guard(point) => phrase!("task-guard", point = point),
        Goal::ForceTower => phrase!("task-force-tower"),
        _ => phrase!("task-win"),
    }
}

pub fn miss(miss: Miss) -> Phrase {
    match miss {
        Miss::NoLine { from, target } => {
            phrase!("illegal-not-in-line", attacker = from, target = target)
        }
        Miss::Blocked { from, by, target } => {
            phrase!("illegal-blocked", attacker = from, blocker = by, target = target)
        }
        Miss::NoCapture => phrase!("miss-no-capture"),
        Miss::TooLow { height } => phrase!("miss-too-low", height = height),
        Miss::Allows { reply } => phrase!("miss-allows", reply = reply),
        Miss::Unguarded { reply } => phrase!("miss-unguarded", reply = reply),
        Miss::NoThreat => phrase!("miss-no-threat"),
        Miss::Parried { threat, reply } => phrase!("miss-parried", threat = threat, reply = reply),
        Miss::Loses { reply } => phrase!("miss-loses", reply = reply),
        Miss::NoWin => phrase!("miss-no-win"),
        _ => phrase!("miss-wrong-point"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_lesson_has_words_of_its_own() {
        for lesson in super::lessons() {
            assert_eq!(super::of(lesson).title.key, format!("lesson-{}", lesson.id));
        }
    }
}
