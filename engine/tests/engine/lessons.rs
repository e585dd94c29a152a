use attangle_engine::{
    Lesson, Miss, lessons,
    reasons::{Merit, flaw, merit},
    solver,
};
use attangle_rules::{Cell, Colour, Move, Position, Variant};

use crate::{builds_tower, captures, read};

fn lesson(id: &str) -> &'static Lesson {
    lessons().iter().find(|lesson| lesson.id == id).unwrap()
}

fn can_build(position: &Position) -> bool {
    position.legal_moves().iter().any(|&mv| builds_tower(position, mv))
}

/// Whether a move does what each lesson's task asks, by the rules and the solver alone.
fn does_the_task(lesson: &Lesson, mv: Move) -> bool {
    let Lesson { id, position, marked, threat, .. } = *lesson;
    let next = position.play(mv).unwrap();
    let on = |at: &Position, player, point: Cell| {
        captures(at, player).into_iter().filter(move |capture| capture.target() == point)
    };
    match id {
        "placing" => marked.contains(mv.target()),
        "sight" => marked.iter().all(|point| on(&next, Colour::White, point).count() > 0),
        "capture" => mv.is_capture() && marked.contains(mv.target()),
        "blocking" => next.play(threat.unwrap()).is_err(),
        "towers" | "variants" => builds_tower(&position, mv),
        "threat" => !can_build(&next),
        "recapture" => {
            let point = threat.unwrap().target();
            on(&next, Colour::Black, point)
                .all(|reply| on(&next.play(reply).unwrap(), Colour::White, point).count() > 0)
        }
        "double-threat" => next.legal_moves().iter().all(|&mv| can_build(&next.play(mv).unwrap())),
        "winning" => solver::winning_moves(&position, 1).contains(&mv),
        _ => panic!("{id} has no proof"),
    }
}

#[test]
fn the_course_keeps_its_names_and_ends_with_another_variant() {
    let ids: Vec<_> = lessons().iter().map(|lesson| lesson.id).collect();
    let expected =
        "placing sight capture blocking towers threat recapture double-threat winning variants";
    assert_eq!(ids.join(" "), expected);
    for Lesson { id, position, threat, sight, .. } in lessons() {
        assert_eq!(position.variant() == Variant::Classic, *id != "variants");
        assert_eq!(position.turn(), Colour::White, "{id}");
        assert!(threat.is_none_or(|mv| captures(position, Colour::Black).contains(&mv)), "{id}");
        assert!(sight.is_none_or(|point| position.stack(point).is_some()), "{id}");
    }
}

#[test]
fn a_lesson_accepts_exactly_the_moves_that_do_its_task() {
    for lesson in lessons() {
        let moves = lesson.position.legal_moves();
        for &mv in moves.iter() {
            assert_eq!(lesson.judge(mv).is_ok(), does_the_task(lesson, mv), "{} {mv}", lesson.id);
        }
        assert!((1..moves.len() / 2).contains(&lesson.solutions().len()), "{}", lesson.id);
    }
}

#[test]
fn no_solution_teaches_a_bad_move() {
    for lesson in lessons() {
        for mv in lesson.solutions() {
            assert_eq!(flaw(&lesson.position, mv), None, "{} {mv}", lesson.id);
        }
    }
}

#[test]
fn solutions_use_the_idea_that_is_taught() {
    let merits = |id| {
        let lesson = lesson(id);
        lesson.solutions().into_iter().map(|mv| merit(&lesson.position, mv).unwrap())
    };
    assert!(merits("blocking").all(|merit| matches!(merit, Merit::Stops { .. })));
    assert!(merits("recapture").all(|merit| matches!(merit, Merit::Guards { .. })));
    assert!(merits("double-threat").all(|merit| matches!(merit, Merit::DoubleThreat { .. })));
}

#[test]
fn each_tempting_move_is_told_why_it_fails() {
    let target = read("d5");
    for (id, mv, miss) in [
        ("placing", "e4", Miss::Illegal),
        ("placing", "a1", Miss::WrongPoint),
        ("sight", "c3", Miss::NoLine { from: read("c3"), target }),
        ("sight", "d1", Miss::Blocked { from: read("d1"), by: read("d2"), target }),
        ("sight", "d4", Miss::Blocked { from: read("d2"), by: read("d4"), target }),
        ("capture", "a4,d2-f2", Miss::WrongPoint),
        ("capture", "d4", Miss::NoCapture),
        ("blocking", "d5", Miss::Allows { reply: read("d1,g4-d4") }),
        ("towers", "a4,g4-d4", Miss::TooLow { height: 3 }),
        ("threat", "c1,g4-g2", Miss::Allows { reply: read("c4,d5-d4") }),
        ("recapture", "d5", Miss::Unguarded { reply: read("c3,e4-d4") }),
        ("double-threat", "a1", Miss::NoThreat),
        ("double-threat", "b4", Miss::Parried { threat: read("b4,f5-f2"), reply: read("f4") }),
        ("winning", "b2,d6-b4", Miss::NoWin),
        ("winning", "e3", Miss::Loses { reply: read("b4,e4-b2") }),
        ("variants", "a4,g4-d7", Miss::TooLow { height: 2 }),
    ] {
        assert_eq!(lesson(id).judge(read(mv)), Err(miss), "{id} {mv}");
    }
}

#[test]
fn every_reply_shown_is_legal_and_does_what_is_said() {
    for lesson in lessons() {
        for mv in lesson.position.legal_moves() {
            let next = lesson.position.play(mv).unwrap();
            let after = |reply| next.play(reply).unwrap();
            let holds = match lesson.judge(mv) {
                Err(Miss::Allows { reply }) => {
                    next.play(reply).is_ok() && reply.target() == lesson.threat.unwrap().target()
                }
                Err(Miss::Unguarded { reply }) => {
                    after(reply).legal_moves().iter().all(|mv| mv.target() != reply.target())
                }
                Err(Miss::Parried { threat, reply }) => {
                    builds_tower(&next.with_turn(Colour::White), threat)
                        && !can_build(&after(reply))
                }
                Err(Miss::Loses { reply }) => after(reply).outcome().is_some(),
                _ => continue,
            };
            assert!(holds, "{} {mv}", lesson.id);
        }
    }
}
