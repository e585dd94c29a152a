use std::{
    io::{self, BufRead, BufReader, Cursor, Write},
    thread,
};

use attangle_engine::ugi;
use attangle_rules::{Position, Variant};

const WIN_IN_ONE: &str = "classic .bb3./.w.b3./b....b3/.w..w5../ww5..b3w/w.w3../.b.. w";

fn replies(script: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    ugi::serve(Cursor::new(script.into()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn assert_legal(variant: Variant, reply: &str) {
    let mv = reply.strip_prefix("bestmove ").unwrap().parse().unwrap();
    assert!(Position::new(variant).play(mv).is_ok(), "{reply}");
}

#[test]
fn the_engine_introduces_itself_whatever_saved_the_script() {
    let lines = replies("\u{feff}ugi\r\n\r\n  IsReady");
    assert!(lines[0].starts_with("id name Attangle ") && lines[1].starts_with("id author "));
    let variant = "option name Variant type combo default classic var classic var modern var grand";
    assert_eq!(lines[3..], [variant, "ugiok", "readyok"]);
}

#[test]
fn every_kind_of_limit_ends_in_a_legal_move() {
    let clock = "p1time 100 p2time 100 p1inc 1 p2inc 1";
    for limit in ["depth 3", "nodes 500", "movetime 5", clock, "p1time -5 p2time 0", "infinite"] {
        let setup = "setoption name Variant value grand\nsetoption name Hash value 1\nuginewgame";
        let lines = replies(format!("{setup}\nposition startpos\ngo {limit}\n"));
        assert!(lines[0].starts_with("info depth 1 score cp "), "{lines:?}");
        assert_legal(Variant::Grand, lines.last().unwrap());
    }
}

#[test]
fn queries_follow_the_game() {
    let ask = |moves| {
        let queries = "query p1turn\nquery gameover\nquery result";
        replies(format!("position fen {WIN_IN_ONE} {moves}\n{queries}"))
    };
    assert_eq!(ask(""), ["response true", "response false", "response none"]);
    assert_eq!(ask("moves c6,f2-f4"), ["response false", "response true", "response p1win"]);
}

#[test]
fn a_win_is_announced_and_a_finished_game_has_no_move() {
    let lines = replies(format!(
        "position fen {WIN_IN_ONE}\ngo depth 5\nposition fen {WIN_IN_ONE} moves c6,f2-f4\ngo depth 5"
    ));
    assert!(lines[0].starts_with("info depth 1 score mate 1 "));
    assert_eq!(lines[1..], ["bestmove c6,f2-f4", "info string the game is over", "bestmove none"]);
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    for (line, explanation) in [
        ("dance", "unknown command \"dance\""),
        ("go depth many", "depth needs a whole number, not \"many\""),
        ("go nodes", "nodes needs a whole number, not \"\""),
        ("go far 3", "unknown limit \"far\""),
        ("go p2time 100", "expected the time of the player to move"),
        ("position startpos moves d4 d4", "d4 is illegal: d4 is occupied"),
        ("position startpos moves d4 xx", "\"xx\" is not a move"),
        ("position fen chess", "chess"),
        ("position", "expected position startpos"),
        ("setoption name Hash value 1025", "Hash must be from 1 to 1024 megabytes"),
        ("setoption name Variant value huge", "\"huge\" is not a variant"),
        ("setoption name Threads value 2", "unknown option \"threads\""),
        ("query", "expected query p1turn"),
        (&"x".repeat(100_000), "the line is too long"),
    ] {
        let lines = replies(format!("{line}\nquery p1turn"));
        assert!(
            lines[0].starts_with("info string ") && lines[0].contains(explanation),
            "{lines:?}"
        );
        assert_eq!(lines[1..], ["response true"]);
    }
    assert_eq!(replies(b"\xff\nisready")[1], "readyok");
}

#[test]
fn a_searching_engine_still_listens() {
    let (input, mut commands) = io::pipe().unwrap();
    let (answers, output) = io::pipe().unwrap();
    let engine = thread::spawn(|| ugi::serve(BufReader::new(input), output));
    let lines = BufReader::new(answers).lines().map(Result::unwrap);
    let mut lines = lines.filter(|line| !line.starts_with("info depth"));

    for (go, end) in [("go infinite", "stop"), ("go movetime 3600000", "quit")] {
        writeln!(commands, "{go}\nisready").unwrap();
        assert_eq!(lines.next().unwrap(), "readyok");
        writeln!(commands, "{end}").unwrap();
        assert_legal(Variant::Classic, &lines.next().unwrap());
    }
    engine.join().unwrap().unwrap();
}

#[test]
fn a_closed_output_ends_the_session() {
    let (answers, output) = io::pipe().unwrap();
    drop(answers);
    let error = ugi::serve(Cursor::new("go depth 60"), output).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::BrokenPipe);
}
