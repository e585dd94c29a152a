use attangle_render::{Labels, animation};
use attangle_rules::{Colour, Move, Position, Variant};

use crate::samples;

fn replay(variant: Variant, moves: &[Move]) -> Vec<u8> {
    animation(Position::new(variant), moves, Some(Colour::White), &Labels::default())
}

fn delays(file: &[u8]) -> Vec<u16> {
    let frames = gif::Decoder::new(file).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

#[test]
fn only_the_last_frame_says_how_the_game_ended() {
    let moves = samples::long_game(2);
    let frames = |winner, labels: Labels| -> Vec<_> {
        let file = animation(Position::new(Variant::Grand), &moves, winner, &labels);
        gif::Decoder::new(&*file).unwrap().into_iter().map(|frame| frame.unwrap().buffer).collect()
    };
    let games = [
        frames(None, Labels::default()),
        frames(None, Labels::default().ending("void")),
        frames(Some(Colour::Black), Labels::default()),
        frames(Some(Colour::Black), Labels::default().ending("resigned")),
        frames(Some(Colour::Black), Labels::default().ending("out of time")),
    ];
    for (index, game) in games.iter().enumerate() {
        assert!(games[..index].iter().all(|other| other[..2] == game[..2] && other[2] != game[2]));
    }
}

#[test]
fn sixty_moves_stay_under_a_megabyte_and_rest_on_the_last() {
    let file = replay(Variant::Grand, &samples::long_game(60));
    assert!(file.len() < 1_000_000, "{} bytes", file.len());
    let delays = delays(&file);
    assert_eq!(delays.len(), 61);
    assert!(delays[..60].iter().all(|&delay| delay > 0 && delay < delays[60]));
}

#[test]
fn a_game_without_moves_is_one_frame() {
    assert_eq!(delays(&replay(Variant::Modern, &[])).len(), 1);
}

#[test]
fn a_replay_stops_short_of_an_illegal_move() {
    let moves = ["d4", "c3", "d4", "a1"].map(|mv| mv.parse().unwrap());
    assert!(replay(Variant::Classic, &moves) == replay(Variant::Classic, &moves[..2]));
}
