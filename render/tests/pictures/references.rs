//! Pictures compared, pixel for pixel, with those kept in `tests/references`.

use std::{env, fs, path::Path};

use attangle_render::*;
use attangle_rules::{Cell, Colour, Position, Variant};

use crate::{decode, samples};

fn check(name: &str, png: &[u8]) {
    let file = format!("{name}.png");
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/references").join(&file);
    if env::var_os("UPDATE_REFERENCES").is_some() {
        fs::write(&reference, png).unwrap();
    }
    if !fs::read(&reference).is_ok_and(|kept| decode(&kept) == decode(png)) {
        let drawn = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        fs::write(&drawn, png).unwrap();
        panic!("{drawn:?} differs from {reference:?}; if it is right, set UPDATE_REFERENCES=1");
    }
}

fn board(position: &str, last_move: &str) -> Board {
    Board::new(position.parse().unwrap()).last_move(Some(last_move.parse().unwrap()))
}

#[test]
fn an_opening_with_a_suggested_placement() {
    let board = board("modern ..../...../..b.../..w..../...w../...../.... b 16 17", "c4");
    check("opening", &board.suggestion("e4".parse().unwrap()).png());
}

#[test]
fn a_middle_game() {
    let (mv, position) = samples::middle_game();
    check("middle-game", &Board::new(position).last_move(Some(mv)).png());
}

#[test]
fn a_crowded_ending_won_on_the_board() {
    let position = "classic wb3.b/b5w.wb/bw3w5..b/wb3b5..wb/.bw3bww5/www5b3b/bbw3w b";
    check("ending", &board(position, "d4,e5-e3").png());
}

#[test]
fn a_suggested_capture_from_a_neighbouring_stack() {
    let board = board("classic ..../..w5../.b5.w.b/w..b3.../....../.w3.b./.... b", "d1");
    check("suggestion", &board.suggestion("d4,e6-e4".parse().unwrap()).png());
}

#[test]
fn a_crowded_grand_game_in_polish() {
    let (mv, position) = samples::crowded_grand();
    let capture = *position.legal_moves().iter().max().unwrap();
    let board = Board::new(position).last_move(Some(mv)).suggestion(capture);
    check("grand", &board.labels(&samples::polish()).png());
}

#[test]
fn a_resigned_game_with_points_selected() {
    let selected = ["b4", "e4"].map(|name| name.parse().unwrap());
    let board = Board::new(Position::new(Variant::Grand)).selected(&selected);
    check("resigned", &board.ended(Some(Colour::Black)).labels(&samples::polish()).png());
}

#[test]
fn endings_in_words() {
    let (mv, position) = samples::middle_game();
    let lost = Board::new(position).last_move(Some(mv)).ended(Some(Colour::White));
    check("out-of-time", &lost.labels(&Labels::default().ending("out of time")).png());
    let void = Board::new(Position::new(Variant::Modern)).ended(None);
    check("void", &void.labels(&samples::polish().ending("unieważniona")).png());
}

#[test]
fn lessons() {
    check("captures-classic", &captures_picture(Variant::Classic));
    check("captures-modern", &captures_picture(Variant::Modern));
    check("blocked", &blocked_picture(Variant::Classic));
}

#[test]
fn rating_charts() {
    for games in [1, 24, 100_000] {
        let chart = rating_chart(&samples::ratings(games), "2025-03-09", "2026-11-28");
        check(&format!("rating-{games}"), &chart);
    }
}

#[test]
fn an_advantage_chart() {
    check("advantage", &advantage_chart(&samples::CHANCES, &[13, 20, 21, 28], &Labels::default()));
}

#[test]
fn crosstables() {
    check("crosstable-4", &crosstable(&samples::tournament(4, 1)));
    check("crosstable-16", &crosstable(&samples::tournament(16, 2)));
}

#[test]
fn a_threat_and_the_block_that_stops_it() {
    let position = "classic ..../...../....../.b..w3../....../...../.b.. w".parse().unwrap();
    let board = Board::new(position).threats(Colour::Black, ["a2,d2-d5".parse().unwrap()]);
    check("threat", &board.suggestion("c4".parse().unwrap()).png());
}

#[test]
fn the_captures_of_both_sides() {
    let skirmish = "classic .b../.w.b3./b.w5..w/.b3.wb.w/w..b.b/.b5.w./..b. b".parse().unwrap();
    let skirmish = ("d7".parse().unwrap(), skirmish);
    for (name, (mv, position)) in
        [("threats", skirmish), ("threats-grand", samples::crowded_grand())]
    {
        let board = Colour::ALL.into_iter().fold(Board::new(position), |board, player| {
            let moves = position.with_turn(player).legal_moves().into_iter();
            board.threats(player, moves.filter(|mv| mv.is_capture()))
        });
        check(name, &board.last_move(Some(mv)).png());
    }
}

#[test]
fn lines_of_sight_across_a_void() {
    let position = "modern ..../...../....../.w..b../.b2..../...../.... w 16 16".parse().unwrap();
    let [from, target] = ["d2", "d5"].map(|name| name.parse::<Cell>().unwrap());
    let board = Board::new(position).sight(from).marked(target.into());
    check("sight", &board.threats(Colour::Black, ["b4".parse().unwrap()]).png());
}
