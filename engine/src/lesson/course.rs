//! The lessons themselves. Rows are written from the top, as in any position.

use std::{fmt::Debug, str::FromStr, sync::LazyLock};

use attangle_rules::{Cell, CellSet};

use super::{Goal, Lesson};

/// The lessons in the order in which to take them. All are `classic` but the last.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(course);
    &LESSONS
}

fn course() -> Vec<Lesson> {
    let middle = points("c3 c4 d3 d4 d5 e3");
    vec![
        Lesson::new(
            "placing",
            "classic ..../...../...b../......./....../w..../.... w",
            Goal::Place(middle),
        )
        .marking(middle),
        Lesson::new(
            "sight",
            "classic ..../...../....../.w..b../....../...../.... w",
            Goal::SeeTwice(read("d5")),
        )
        .marking(points("d5"))
        .with_sight("d2"),
        Lesson::new(
            "capture",
            "classic ..../.b.../....../.w..b../....../...../.w.w w",
            Goal::Capture(read("d5")),
        )
        .marking(points("d5")),
        Lesson::new(
            "blocking",
            "classic ...b/...../....../b..w.../....../...../.... w",
            Goal::Protect(read("d4")),
        )
        .with_threat("d1,g4-d4"),
        Lesson::new(
            "towers",
            "classic ...w/...../....../.w3.b.../....../...../...w w",
            Goal::BuildTower,
        ),
        Lesson::new(
            "threat",
            "classic .b.w/...../....../...w3b../w..b../...../.... w",
            Goal::StopTower,
        )
        .with_threat("c4,d5-d4"),
        Lesson::new(
            "recapture",
            "classic ..../...../...b../...w..w/..b.../...../.... w",
            Goal::Guard(read("d4")),
        )
        .with_threat("c3,e4-d4"),
        Lesson::new(
            "double-threat",
            "classic ..../.b3..w/....../.....b3./....../...../..w. w",
            Goal::ForceTower,
        ),
        Lesson::new(
            "winning",
            "classic w5..b5/...../w..b3../.....w./....../.w.b./w5..b5 w",
            Goal::Win,
        ),
        Lesson::new(
            "variants",
            "modern ...w/...../....../......b/w.b2.../...../...w w 14 16",
            Goal::BuildTower,
        ),
    ]
}

impl Lesson {
    fn new(id: &'static str, position: &str, goal: Goal) -> Self {
        let position = read(position);
        Self { id, position, goal, marked: CellSet::EMPTY, sight: None, threat: None }
    }

    fn marking(self, marked: CellSet) -> Self {
        Self { marked, ..self }
    }

    fn with_sight(self, point: &str) -> Self {
        Self { sight: Some(read(point)), ..self }
    }

    fn with_threat(self, capture: &str) -> Self {
        Self { threat: Some(read(capture)), ..self }
    }
}

fn points(names: &str) -> CellSet {
    names.split(' ').map(read::<Cell>).collect()
}

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect("a test reads every lesson")
}
