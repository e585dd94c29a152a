//! Text records as people bring them.

use attangle_rules::{
    Colour, Position, Variant,
    record::{Record, RecordError, VariantChoice},
};
use encoding_rs::{WINDOWS_1250, WINDOWS_1252};

const MOVES: &str = "d1 d3 d5 a1 d1,d5-d3 b2";
const PLAIN: &str =
    "[Variant \"classic\"]\n[White \"Zoë\"]\n\n1. d1 d3\n2. d5 a1\n3. d1,d5–d3 b2 *\n";
/// White wins with `xd3`.
const LAST_MOVE: &str = "[Position \"classic w5w5../...../....../w.b3.w../....../...../.... w\"]";

fn read(text: impl AsRef<[u8]>) -> Record {
    let shown = String::from_utf8_lossy(text.as_ref());
    Record::read(text.as_ref(), None).unwrap_or_else(|error| panic!("{shown:?}: {error}")).record
}

fn moves(text: &str) -> String {
    read(text).moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn error(text: &str) -> String {
    Record::read(text.as_bytes(), None).expect_err(text).to_string()
}

#[test]
fn layouts_read_alike_with_or_without_their_line_ends() {
    for text in [
        PLAIN,
        "d1\nd3\nd5\na1\nd1,d5-d3\nb2",
        "d1, d3, d5, a1, d1,d5-d3, b2",
        "d1,d3,d5,a1,d1,d5-d3,b2",
        "d1; d3; d5; a1; d1,d5-d3; b2",
        "1.D1 D3\n\n2.D5 A1\n\n3.D5,D1-D3\n3...B2",
        "1) d1\n2) d3\n3) d5\n4) a1\n5) xd3\n6) b2",
        "1. d1 - d3\n2. d5 - a1\n3. d1, d5 - d3 - b2",
        "1\td1\td3\n2\td5\ta1\n3\td1d5d3\tb2",
        "| # | White | Black |\n|--|--|--|\n| 1 | d1 | d3 |\n| 2 | d5 | a1 |\n| 3 | xd3 | b2 |",
        "> 1. d1 d3\n> 2. d5 a1\n> 3. d1,d5-d3 b2",
        "- d1\n- d3\n- d5\n- a1\n- d1,d5-d3\n- b2",
        "1. d1 {not\nd4} d3!? $1 2. d5 (2. d4 (or c3)) 2... a1 3. d1,d5-d3 b2",
        "1. d1 d3 ; d4 was better\n2. d5 a1 // hm\n# a blunder\n3. d1,d5-d3 b2 ; the end",
        "Alice vs B2, round 1 (25.12.2026) :(\n\n1. d1 d3 2. d5 a1 3. d1,d5-d3 b2",
        "Club final 2026\nd1 d3 d5 a1 d1,d5-d3 b2",
        "Alice v Bob d1 d3\nd5 a1\nd1,d5-d3 b2",
        "Game #7\nMoves: d1 d3 d5 a1 d1,d5-d3 b2",
        "# Our game\n[white “Alice”]\n[VARIANT Classic]\n1. d1 d3 2. d5 a1 3. xd3 b2",
        "```pgn\n1. d1 d3 2. d5 a1 3. d1,d5-d3 b2\n```",
        "```d1 d3 d5 a1 d1,d5-d3 b2```\nhttps://example.org/a1",
    ] {
        assert_eq!(moves(text), MOVES, "{text:?}");
        assert_eq!(moves(&text.replace('\n', "\r\n")), MOVES, "{text:?} with CRLF");
        assert_eq!(moves(&text.replace('\n', " ")), MOVES, "{text:?} on one line");
    }
    assert_eq!(read(PLAIN.replace('\n', "")), read(PLAIN));
    assert_eq!(moves(&format!("The d4 opening\n{MOVES}\nSent from my phone")), MOVES);
}

#[test]
fn every_typed_spelling_reads_within_a_record() {
    for case in crate::json_lines(include_str!("data/typed.jsonl")) {
        let [position, typed, means] =
            ["position", "typed", "means"].map(|key| case[key].as_str().unwrap());
        if !means.starts_with("refused") {
            assert_eq!(
                moves(&format!("[Position \"{position}\"] {typed} b2")),
                format!("{means} b2")
            );
        }
    }
}

#[test]
fn a_position_needs_no_brackets() {
    let position = LAST_MOVE.split('"').nth(1).unwrap();
    for label in ["", "Position: "] {
        assert_eq!(read(format!("{label}{position}\n1. xd3")), read(format!("{LAST_MOVE} xd3")));
    }
}

#[test]
fn encodings_read_alike() {
    let marked = format!("\u{feff}{PLAIN}");
    assert_eq!(read(&marked), read(PLAIN));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        assert_eq!(read(utf16(&marked)), read(PLAIN));
        assert_eq!(Record::read(&utf16(PLAIN), None), Err(RecordError::NotText));
    }
    assert_eq!(Record::read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None), Err(RecordError::NotText));
}

#[test]
fn a_game_in_windows_1252_is_the_same_game() {
    for text in [
        PLAIN,
        "d1 d3 d5 a1 d1,d5×d3 b2 1–0",
        "d1 d3 d5 a1 ×d3 b2\n0 – 1",
        "d1 d3 d5 a1 d1—d3 d5—d3 b2 ½–½",
        "1._d1_d3 2._d5_a1 3._d1,_d5_–_d3_b2_1–0",
        "1._d1_d3 2._d5_a1 3._d1,d5_×_d3_b2 Black_resigns",
        "1._d1_d3 2._d5_a1 3._×d3_b2",
        "d1_d3_d5_a1_xd3_b2",
        "d1 d3 d5 a1 d1_and_d5_to_d3 b2",
        "1. d1 – d3\n2. d5 – a1\n3. d1,d5 » d3 ± 3… b2…",
        "• d1\n• d3\n• d5\n• a1\n• “d1,d5–d3”\n• b2",
        "[Variant “modern”]\n[Event “Été”]\n[Result “0–1”]\nd1 d3 d5 a1 ×d3 b2",
        "[White Émile]\n[Result \"½–½\"]\nd1 d3 d5 a1 d1,d5–d3 b2",
        "[White \"Émile\"]\nd1 d3 d5 a1 d1,d5–d3 b2\nÉmile resigns",
        "Journée 3\nd1 d3 d5 a1 d1,d5–d3 b2",
        "Bø 2\n1. d1 d3 2. d5 {très bien} a1 3. d1,d5–d3 b2",
        "1. d1\nIt’s a corner.\n… d3\n2. d5\nVoilà, a threat.\n2… a1\n3. ×d3 b2",
    ] {
        let text = text.replace('_', "\u{a0}");
        let (bytes, _, has_other_characters) = WINDOWS_1252.encode(&text);
        assert!(!has_other_characters, "{text:?}");
        assert_eq!(moves(&text), MOVES, "{text:?}");
        let game = |record: Record| (record.start(), record.moves().to_vec(), record.winner());
        assert_eq!(game(read(bytes)), game(read(&text)), "{text:?}");
    }
}

#[test]
fn whole_games_survive_windows_1252() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in Variant::ALL.into_iter().cycle().take(30) {
        let start = Position::new(variant);
        let (mut position, mut played) = (start, Vec::new());
        while let Some(mv) = random.choice(position.legal_moves().iter().copied()) {
            position = position.play(mv).unwrap();
            played.push(mv);
        }
        let record = Record::new(start, played).unwrap();
        for (sign, space) in [("–", " "), ("×", "\u{a0}"), ("\u{a0}—\u{a0}", "\u{a0}")] {
            let written: Vec<_> =
                record.moves().iter().map(|mv| mv.to_string().replace('-', sign)).collect();
            let text = format!("[Variant \"{variant}\"]\n{}", written.join(space));
            assert_eq!(read(WINDOWS_1252.encode(&text).0), record, "{text:?}");
        }
    }
}

#[test]
fn a_lost_character_makes_no_bad_move_good() {
    for text in ["1. d1 d3 2. d5 a1 3.\u{a0}d3", "d1 d3 d5 a1\u{a0}d3", "d1 d3 d1–d3", "d1 d3 é5"]
    {
        assert!(Record::read(&WINDOWS_1252.encode(text).0, None).is_err(), "{text:?}");
    }
}

#[test]
fn a_name_in_a_code_page_shows_where_it_lost_a_letter() {
    let record = read(WINDOWS_1250.encode("[White \"Michał\"]\n1. d1 d3").0);
    assert_eq!(record.tag_value("White"), Some("Micha\u{fffd}"));
}

#[test]
fn the_size_limit_is_exact() {
    let mut text = PLAIN.as_bytes().to_vec();
    text.resize(Record::MAX_BYTES, b' ');
    assert_eq!(read(&text), read(PLAIN));
    text.push(b' ');
    assert_eq!(Record::read(&text, None), Err(RecordError::TooLarge { limit_kb: 64 }));
}

#[test]
fn the_variant_is_stated_deduced_or_assumed() {
    use Variant::{Classic, Grand, Modern};
    let assumed = |others: &[Variant]| VariantChoice::Assumed { also_fits: others.to_vec() };
    for (text, given, variant, choice) in [
        ("[Variant \"Grand Attangle\"] a1", None, Grand, VariantChoice::Stated),
        ("a1", Some(Modern), Modern, VariantChoice::Stated),
        ("h1", None, Grand, VariantChoice::OnlyFit),
        ("d4 b3", None, Classic, VariantChoice::OnlyFit),
        ("a1", None, Classic, assumed(&[Modern, Grand])),
        ("[White \"Modern Talking\"] b3", None, Classic, assumed(&[Modern])),
        ("Attangle (modern)\nb3", None, Modern, assumed(&[Classic])),
    ] {
        let reading = Record::read(text.as_bytes(), given).unwrap();
        assert_eq!((reading.record.variant(), reading.variant_choice), (variant, choice), "{text}");
    }
    let clash = Record::read(PLAIN.as_bytes(), Some(Grand)).unwrap_err();
    assert_eq!(clash.to_string(), "line 1: the record says classic, not grand");
}

#[test]
fn the_winner_comes_from_the_board_a_result_or_a_resignation() {
    for (text, winner) in [
        (&*format!("{LAST_MOVE} [Result \"*\"] xd3"), Some(Colour::White)),
        ("[Result \"0–1\"] d1 d3", Some(Colour::Black)),
        ("1. d1 d3 1 - 0", Some(Colour::White)),
        ("1. d1 d3 2. resign", Some(Colour::Black)),
        ("1. d1 d3\nBlack resigns.", Some(Colour::White)),
        ("[Result \"1-0\"] 1. d1 d3 resigned", Some(Colour::White)),
        ("1. d1 d3\nResult: White wins on time\nThanks", Some(Colour::White)),
        ("1. d1 d3 1/2-1/2", None),
        ("1. d1 d3 2.", None),
        ("1. d1 d3 ½–½ Well played", None),
        ("[Black \"Bob\"] 1. d1 d3 Bob resigns", Some(Colour::White)),
        ("[Black \"Bob\"] 1. d1 d3 bob has resigned", Some(Colour::White)),
        ("[Black \"Bob\"] 1. d1 d3 BOB wins", Some(Colour::Black)),
        ("[White \"Al\"] [Black \"Al B\"] 1. d1 d3\nAl B lost on time", Some(Colour::White)),
        ("[Black \"Bob\"] [Result \"Bob\"] 1. d1 d3", Some(Colour::Black)),
        ("Alice v Bob\n1. d1 d3\nBob resigned", None),
    ] {
        assert_eq!(read(text).winner(), winner, "{text}");
    }
    assert_eq!(read("d1 resign").tag_value("termination"), Some("resignation"));
}

#[test]
fn errors_name_the_line_the_move_and_the_reason() {
    for (text, expected) in [
        (
            "Title\n1. d1 d2\n2. d3 a1\n3. d1,d3-a1",
            "line 4, White's move 3, \"d1,d3-a1\" (classic rules): no line joins d3 and a1",
        ),
        ("h1\nh1", "line 2, Black's move 1, \"h1\" (grand rules): h1 is occupied"),
        (
            "d1 d3\nd1-d3",
            "line 2, White's move 2, \"d1-d3\" (classic rules): a capture of d3 needs",
        ),
        ("1. d1 d3\n2. d5\n3. a1 a2", "line 3: move 2 is numbered 3"),
        ("5. d1 d3", "line 1: move 1 is numbered 5"),
        ("\n[White \"Alice]\nd1", "line 2: \"[White \"Alice]\" is not a tag"),
        ("[Variant \"chess\"] d1", "line 1: \"chess\" is not a variant"),
        ("[Position \"classic ... w\"]", "line 1: the starting position cannot be read: the board"),
        ("[Date \"1\"]\n[date \"2\"]", "line 2: the Date tag is given twice"),
        (&PLAIN.repeat(2), "line 7: a second game starts here"),
        ("d1\n{oops d3", "line 2: this comment has no end"),
        ("d1 ; then came d3 d5", "line 1: this comment has no end"),
        ("[Result \"2-1\"] d1", "line 1: \"2-1\" is not a result"),
        ("[Result \"1-0\"]\nd1 0-1", "line 2: the result is given both as \"1-0\" and as \"0-1\""),
        (&format!("{LAST_MOVE}\nxd3 0-1"), "line 2: the result is given as \"0-1\", but White won"),
        (
            &format!("{LAST_MOVE} xd3 a1"),
            "line 1, Black's move 1, \"a1\" (classic rules): the game",
        ),
        ("", "there are no moves here"),
        ("Dear diary", "there are no moves here"),
    ] {
        assert!(error(text).starts_with(expected), "{text:?} gave: {}", error(text));
    }
}

#[test]
fn a_mistyped_move_is_never_taken_for_a_title_or_a_farewell() {
    for (text, typo) in [
        ("dd1 d3 d5", "dd1"),
        ("dl d3 d5 a1", "dl"),
        ("Opening d1\nd3 d5", "Opening"),
        ("1d\nd3\nd5", "1d"),
        ("1. banana d3\n2. d5", "banana"),
        ("d1 oops\nd3 d5", "oops"),
        ("d1 d3 dd5", "dd5"),
        ("d1\nd3\nd", "d"),
        ("1. d1 d3\n2. some thing", "some"),
        ("[Variant \"classic\"]\n1. banana", "banana"),
        ("d1 pass d3", "pass"),
        ("1. d1 dd3 1-0", "dd3"),
        ("1. d1 d3\n2. pass 0-1", "pass"),
        ("d1 c33", "c33"),
        ("a1,a3-a2", "a1,a3-a2"),
        ("a1, a3 - a2", "a1, a3 - a2"),
    ] {
        let result = Record::read(text.as_bytes(), None);
        assert!(
            matches!(&result, Err(RecordError::BadMove { text, .. }) if text == typo),
            "{text:?} gave {result:?}"
        );
    }
}

#[test]
fn annotations_and_smileys_change_no_move() {
    for sign in ["±", "∓", "⩲", "∞", "⁉", "+-", "-+", "+/=", "=", "👍🏽", "⚠️", ":(", ":-("]
    {
        let text = format!("1. d1 d3? {sign} {{slip}} 2. d5 {sign} :)");
        assert_eq!(moves(&text), "d1 d3 d5", "{text}");
    }
    for aside in ["{nice :)}", "{sad :(}", "{1) or 2)} {(}", ":(", "(or c3 {:)})", ":{"] {
        let text = format!("1. d1 d3 2. d5 (2. a1 {aside} b1) 2... a1 {{the end}}");
        assert_eq!(moves(&text), "d1 d3 d5 a1", "{text}");
    }
}

const POST: &str = "\
Last week I lost with 1. d4 again, so here is another try.

1. d1
Taking the corner, with an eye on d5 and a plan B
... d3
Why not d4?
2. d5
d1,d5-d3 is now the threat :(
...and I missed it completely.
> … a1
Losing.
**3. d1,d5-d3**
I think c3 was the last chance :)
3... b2
White resigned here
After c4 I would have been fine.
";

#[test]
fn the_numbered_moves_of_a_post_are_read_and_its_prose_is_reported() {
    let reading = Record::read(POST.as_bytes(), None).unwrap();
    assert_eq!(moves(POST), MOVES);
    assert_eq!(reading.skipped_prose, [1, 4, 6, 8, 9, 11, 13, 16]);
    assert_eq!(reading.record.winner(), Some(Colour::Black));
    for sentence in [
        "I like d4.",
        "d4 looks natural",
        "A d4 push!",
        "If d4 then c3 wins",
        "Bob99 wrote:",
        "Zagrałem to, bo d3 i c3 są słabe.",
    ] {
        assert_eq!(moves(&format!("1. d1\n{sentence}\n... d3")), "d1 d3", "{sentence}");
    }
    assert_eq!(moves("1. d1\nd3 White wins on time"), "d1 d3");
    let titled = format!("Our game from last week\n{PLAIN}Thanks for the game");
    assert!(Record::read(titled.as_bytes(), None).unwrap().skipped_prose.is_empty());
}

#[test]
fn a_mistyped_move_in_a_post_is_not_taken_for_prose() {
    for (right, wrong, fault) in [
        ("... d3", "... dd3", "line 5, Black's move 1, \"dd3\""),
        ("... d3", "... dl was my reply", "line 5, Black's move 1, \"dl\""),
        ("... d3", "... banana", "line 5, Black's move 1, \"banana\""),
        ("2. d5", "2. dee five, I think", "line 7, White's move 2, \"dee\""),
        ("3... b2", "3... bb", "line 14, Black's move 3, \"bb\""),
        ("3... b2", "3... b2\ncc3", "line 15, White's move 4, \"cc3\""),
        ("3... b2", "3... b2\nc3 c4 and then some more", "line 15, White's move 5, \"then\""),
        ("3... b2", "3... b2\ncc3 was my next", "line 15, White's move 4, \"cc3\""),
        // A move that only a sentence gives is missed.
        ("2. d5", "Then I went to d5.", "line 10, White's move 2, \"> … a1\""),
        ("> … a1", "The answer was a1.", "line 12: move 2 is numbered 3"),
    ] {
        let error = error(&POST.replace(right, wrong));
        assert!(error.starts_with(fault), "{wrong:?} gave: {error}");
    }
    assert!(error("1. d1\nBlack answered with d3\nd5").starts_with("line 2, Black's move 1"));
}

#[test]
fn variants_are_known_by_their_polish_names() {
    for (name, variant) in [
        ("klasyczny", Variant::Classic),
        ("WSPÓŁCZESNY", Variant::Modern),
        ("wspolczesny", Variant::Modern),
        ("Wielki Attangle", Variant::Grand),
    ] {
        assert_eq!(read(format!("[Variant \"{name}\"] a1")).variant(), variant);
    }
    assert_eq!(read("Partia w wariancie współczesnym\n1. a1").variant(), Variant::Modern);
}
