use std::collections::HashSet;

use attangle_render::{Board, Labels};
use attangle_rules::{Cell, Colour, Move, Position, Variant};

use crate::{decode, samples};

const SIZE_LIMIT: usize = 100_000;

fn assert_all_differ<T: Eq + std::hash::Hash>(pictures: &[T]) {
    assert_eq!(pictures.iter().collect::<HashSet<_>>().len(), pictures.len());
}

#[test]
fn an_image_has_the_pixels_of_the_png() {
    for (mv, position) in [samples::middle_game(), samples::crowded_grand()] {
        let board = Board::new(position).last_move(Some(mv));
        assert!(board.image() == decode(&board.png()));
    }
}

#[test]
fn every_board_of_whole_games_is_small_and_the_last_decodes() {
    for (variant, seed) in Variant::ALL.into_iter().flat_map(|of| (0..8).map(move |n| (of, n))) {
        let mut png = Vec::new();
        for (mv, position) in samples::game(variant, seed) {
            let mut board = Board::new(position).last_move(Some(mv)).labels(&samples::polish());
            if let Some(&hint) = position.legal_moves().iter().max() {
                board = board.suggestion(hint);
            }
            png = board.png();
            assert!(png.len() <= SIZE_LIMIT, "{position}: {} bytes", png.len());
        }
        assert_eq!(decode(&png).dimensions(), (900, 940));
    }
}

#[test]
fn boards_that_share_bands_each_keep_their_own_pixels() {
    for variant in Variant::ALL {
        for (ply, (mv, position)) in samples::game(variant, 9).into_iter().enumerate() {
            let labels = if ply % 3 == 0 { samples::polish() } else { Labels::default() };
            let board = Board::new(position).last_move(Some(mv)).labels(&labels);
            let png = board.png();
            assert!(ply % 8 > 0 || decode(&png) == board.image(), "{position}");
        }
    }
}

#[test]
fn each_kind_of_mark_looks_different_in_greyscale() {
    let board = Board::new(Position::new(Variant::Classic));
    let d4: Cell = "d4".parse().unwrap();
    let marked = [
        board.clone().last_move(Some(Move::Place(d4))),
        board.clone().suggestion(Move::Place(d4)),
        board.clone().selected(&[d4]),
        board.clone().threats(Colour::Black, [Move::Place(d4)]),
        board.clone().sight(d4),
        board,
    ];
    let greys = marked.map(|board| image::imageops::grayscale(&decode(&board.png())));
    for (i, one) in greys.iter().enumerate() {
        for other in &greys[..i] {
            let contrasting = one.iter().zip(other.iter()).filter(|(a, b)| a.abs_diff(**b) > 60);
            assert!(contrasting.count() > 400);
        }
    }
}

#[test]
fn the_turn_and_each_ending_look_different() {
    let start = Position::new(Variant::Modern);
    let endings = [None, Some(Colour::White), Some(Colour::Black)];
    let mut pictures = endings.map(|winner| Board::new(start).ended(winner).png()).to_vec();
    pictures.extend(Colour::ALL.map(|turn| Board::new(start.with_turn(turn)).png()));
    assert_all_differ(&pictures);
}

#[test]
fn a_win_on_the_board_shows_itself() {
    let (_, position) = samples::game(Variant::Classic, 0).pop().unwrap();
    let board = Board::new(position);
    let told = board.clone().ended(Some(position.outcome().unwrap().winner)).png();
    assert!(board.png() == told);
    assert!(board.ended(None).png() == told);
}

#[test]
fn points_that_are_off_the_board_are_left_out() {
    let board = Board::new(Position::new(Variant::Classic));
    let marked = board.clone().last_move(Some("i5".parse().unwrap()));
    let marked = marked.suggestion("a1,h1-e9".parse().unwrap()).selected(&["a5".parse().unwrap()]);
    let marked = marked.threats(Colour::White, ["a1,h1-e9".parse().unwrap()]);
    let off: Cell = "i1".parse().unwrap();
    assert!(marked.sight(off).marked(off.into()).png() == board.png());
}

#[test]
fn threats_show_whose_they_are_and_each_is_drawn_once() {
    let (_, position) = samples::middle_game();
    let capture: Move = "d1,d7-d4".parse().unwrap();
    let shown = |player, times| Board::new(position).threats(player, vec![capture; times]).image();
    let greys = Colour::ALL.map(|player| image::imageops::grayscale(&shown(player, 1)));
    let pairs = greys[0].iter().zip(greys[1].iter());
    assert!(pairs.filter(|(white, black)| white.abs_diff(**black) > 150).count() > 1_000);
    assert!(shown(Colour::White, 3) == shown(Colour::White, 1));
}

#[test]
fn attackers_with_no_line_to_the_target_get_no_arrow() {
    let marked = |mv: &str| {
        Board::new(Position::new(Variant::Grand)).last_move(Some(mv.parse().unwrap())).png()
    };
    assert!(marked("a1,c4-c4") == marked("c4"));
}

#[test]
fn long_and_foreign_labels_stay_on_their_plaques() {
    let board = Board::new(Position::new(Variant::Grand));
    let long = "W".repeat(500);
    let odd = decode(&board.clone().labels(&Labels::new(&long, "黒🙂\n", &long, "")).png());
    let usual = decode(&board.png());
    let changed: Vec<_> =
        odd.enumerate_pixels().filter(|(x, y, to)| usual[(*x, *y)] != **to).collect();
    assert!(!changed.is_empty());
    assert!(changed.iter().all(|(x, y, _)| *y > 820 && !(440..460).contains(x)));
}
