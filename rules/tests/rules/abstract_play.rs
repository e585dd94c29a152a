//! Abstract Play's JSON records.

use attangle_rules::{
    Colour, Position, Variant,
    record::{Record, RecordError, VariantChoice},
};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("data/abstract-play.json");

fn read(text: &str) -> Result<Record, RecordError> {
    Record::read(text.as_bytes(), None).map(|reading| reading.record)
}

fn game(variant: &str, moves: &Value) -> String {
    let header = json!({ "game": { "name": "Attangle", "variants": [variant] } });
    json!({ "header": header, "moves": moves }).to_string()
}

#[test]
fn the_sample_is_a_modern_game_that_white_wins() {
    let reading = Record::read(SAMPLE.as_bytes(), None).unwrap();
    assert_eq!(reading.variant_choice, VariantChoice::Stated);
    let record = reading.record;
    assert_eq!((record.variant(), record.moves().len()), (Variant::Modern, 31));
    assert_eq!(record.end().outcome().unwrap().winner, Colour::White);
    let tags = [("White", "First player"), ("Black", "Second player"), ("Date", "2026.12.25")];
    assert_eq!(record.tags().collect::<Vec<_>>(), tags);
}

#[test]
fn wrapping_and_indentation_change_nothing() {
    let pretty = format!("{:#}", SAMPLE.parse::<Value>().unwrap());
    for text in [
        format!("Our game\n```json\n{pretty}\n```"),
        format!("\u{feff}[{SAMPLE}]"),
        pretty.replace("  ", "\u{a0}\u{a0}"),
    ] {
        assert_eq!(read(&text), read(SAMPLE));
    }
}

#[test]
fn a_last_entry_may_end_the_game() {
    for (moves, winner, termination) in [
        (json!([["a1", { "move": "a2" }], ["resign", null]]), Some(Colour::Black), "resignation"),
        (json!([["a1", "a2"], [null, "resign"]]), Some(Colour::White), "resignation"),
        (json!([["a1", "timeout"]]), Some(Colour::White), "time"),
        (json!([["a1", "draw"]]), None, "draw"),
        (json!([["a1", "abandoned"]]), None, "abandoned"),
    ] {
        let record = read(&game("Default board", &moves)).unwrap();
        assert_eq!((record.winner(), record.tag_value("Termination")), (winner, Some(termination)));
    }
    // The players' results say who resigned, whoever was to move.
    let resigned = SAMPLE.replace("a2,d6-e5", "resign");
    assert_eq!(read(&resigned).unwrap().winner(), Some(Colour::White));
}

#[test]
fn a_placement_from_their_larger_grand_stock_is_explained() {
    let points = Position::new(Variant::Grand).vacant().iter().map(|point| point.to_string());
    let mut moves: Vec<_> = points.collect();
    // Both stocks are now empty, so a capture each makes room and a placement each uses it up.
    let mut position = Position::new(Variant::Grand);
    position = moves.iter().fold(position, |at, mv| at.play(mv.parse().unwrap()).unwrap());
    for turn in 0..4 {
        let legal = position.legal_moves();
        let mv = *legal.iter().find(|mv| mv.is_capture() == (turn < 2)).unwrap();
        position = position.play(mv).unwrap();
        moves.push(mv.to_string());
    }
    let point = position.vacant().iter().next().unwrap();
    moves.push(point.to_string());
    let error = read(&game("Grand Attangle", &json!(moves.chunks(2).collect::<Vec<_>>())));
    let expected = format!(
        "line 1, White's move 27, \"{point}\": White has no pieces left in stock. \
         Abstract Play starts Grand with 27 in stock, but the rules give 24"
    );
    assert_eq!(error.unwrap_err().to_string(), expected);
}

#[test]
fn faults_are_named() {
    for (text, expected) in [
        (
            SAMPLE.replace("[\"d2\"", "\n[\"d4\""),
            "line 2, White's move 2, \"d4\" (modern rules): d4",
        ),
        (
            SAMPLE.replace("\"d5\"", "null"),
            "line 1, Black's move 1, \"null\" (modern rules): there",
        ),
        (SAMPLE.replace("\"result\":0", "\"result\":2"), "line 1: the result is given as \"1-2\""),
        (SAMPLE.replace("Attangle", "Chess"), "this JSON is not Abstract Play's record"),
        (SAMPLE.replace("Default board", "Huge"), "line 1: \"Huge\" is not a variant"),
        (SAMPLE[..100].to_owned(), "line 1, column 100: the JSON is broken or cut short"),
        (format!("{0}\n{0}", SAMPLE.trim()), "line 2: a second game starts here"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn variant_labels_are_read_in_each_of_their_languages() {
    let variant = |label| read(&game(label, &json!([["a1"]]))).unwrap().variant();
    for label in ["Standard-Spielfeld", "Plateau par défaut", "Tabellone predefinito"] {
        assert_eq!(variant(label), Variant::Modern, "{label}");
    }
    for label in ["Grand Attangle", "Gran Attangle", "கிராண்ட் அடாங்", "Велика битва"]
    {
        assert_eq!(variant(label), Variant::Grand, "{label}");
    }
}
