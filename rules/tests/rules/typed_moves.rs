//! Moves as people type them.

use attangle_rules::Position;

const POSITION: &str = "classic w..b/b..../....w./w.b.w.w/....../...../w..w w";

fn read(position: &str, typed: &str) -> String {
    let result = position.parse::<Position>().unwrap().read_move(typed);
    result.map_or_else(|error| error.to_string(), |mv| mv.to_string())
}

/// Our message for each refusal of the reference data.
fn message(reason: &str, typed: &str) -> String {
    match reason {
        "three captures of g4, list them" => {
            "there are 3 ways to capture g4: try a1,d7-g4 or a1,g1-g4 or d7,g1-g4".into()
        }
        "occupied, suggest d1,d5-d3" => {
            "d3 is occupied, but you can capture it: try d1,d5-d3".into()
        }
        "a capture needs two attackers, suggest d1,d5-d3" => {
            "a capture of d3 needs two attackers, not d1 alone: try d1,d5-d3".into()
        }
        "row a ends at a4" => format!("there is no point {typed}: {reason}, counting from 1"),
        "rows run from a to g" => format!("there is no point {typed}: {reason}"),
        "no such point" => format!("there is no point {typed}: row c ends at c6, counting from 1"),
        "one move at a time" => format!("play {reason}"),
        "show an example of each kind of move" => {
            "type a move: c3 places a piece, and d1,d5-d3 captures d3".into()
        }
        _ => panic!("no message is known for {reason:?}"),
    }
}

#[test]
fn reference_spellings_mean_what_they_should() {
    for case in crate::json_lines(include_str!("data/typed.jsonl")) {
        let [position, typed, means] =
            ["position", "typed", "means"].map(|key| case[key].as_str().unwrap());
        let expected = means.strip_prefix("refused: ").map(|reason| message(reason, typed));
        assert_eq!(read(position, typed), expected.as_deref().unwrap_or(means), "{typed:?}");
    }
}

#[test]
fn phone_keyboards_change_nothing() {
    for typed in ["“c3”", "**C3**", "(c3)", "3... c3", "3…c3", "\u{200e}c3\u{200b}", "Ｃ３。"]
    {
        assert_eq!(read(POSITION, typed), "c3", "{typed:?}");
    }
    for typed in [
        "Ｄ１，Ｄ５－Ｄ３",
        "d1,\u{a0}d5\u{202f}‑\u{a0}d3.",
        "d1,d5 ➡\u{fe0f} d3",
        "d1 & d5 => d3",
        "d1,d5−d3#",
        "d1 and d5 take d3",
        "D1 i d5 na d3",
        "d1xd3, d5xd3",
        "X D3",
        "```d1,d5-d3```",
        "d1,d5-d3 (stops b2,d3-b3)",
        "d1,d5-d3 · builds a stack of 3",
    ] {
        assert_eq!(read(POSITION, typed), "d1,d5-d3", "{typed:?}");
    }
}

#[test]
fn mistakes_are_explained() {
    for (typed, expected) in [
        ("d5,d1", "name the stack that d1 and d5 capture: try d1,d5-d3"),
        ("d1 d3", "a capture of d3 needs two attackers, not d1 alone: try d1,d5-d3"),
        ("d1-d2", "there is nothing to capture on d2"),
        ("d7-d3", "d5 stands between d7 and d3"),
        ("xd1", "the stack on d1 is your own"),
        ("d1", "d1 is occupied"),
        ("d1-d3 d7-g4", "play one move at a time"),
        ("Pass", "there is no passing: place a piece or capture"),
        ("c3 please", "\"c3 please\" is not a move: c3 places a piece, and d1,d5-d3 captures d3"),
    ] {
        assert_eq!(read(POSITION, typed), expected);
    }
    let lone = "classic ..../...../....../w.b..../....../...../.... w";
    assert_eq!(read(lone, "xd3"), "no two of your stacks can capture d3");
    assert_eq!(read("grand", "j1"), "there is no point j1: rows run from a to i");
}

#[test]
fn long_text_is_quoted_short() {
    let quoted = format!("\"{}…\" is not a move", "ż".repeat(24));
    assert!(read(POSITION, &"ż".repeat(5000)).starts_with(&quoted));
}

#[test]
fn the_first_move_of_a_list_is_read_as_it_would_be_alone() {
    for case in crate::json_lines(include_str!("data/typed.jsonl")) {
        let position: Position = case["position"].as_str().unwrap().parse().unwrap();
        let typed = case["typed"].as_str().unwrap();
        let Ok(alone) = position.read_move(typed) else { continue };
        for after in ["", ";b1 b2", ",if b1", " then b1", "; b1 to b2"] {
            let list = format!("{typed}{after}");
            let (first, rest) = position.read_first_move(&list).expect(&list);
            assert_eq!(first, alone, "{list}");
            assert!(rest.ends_with(after), "{list}");
        }
    }
    let start: Position = "classic".parse().unwrap();
    for text in ["c3;c4-d4", "dd3", "c33", "", "3."] {
        assert_eq!(start.read_first_move(text).unwrap_err(), start.read_move(text).unwrap_err());
    }
}
