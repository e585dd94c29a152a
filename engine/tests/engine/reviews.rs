use attangle_engine::{
    Level,
    review::{Moment, MomentKind, Review, assess, nodes_per_move},
    solver,
};
use attangle_rules::{Colour, Move, Position, Variant};

use crate::{GO_ON, known_wins};

fn review(start: Position, moves: &[Move]) -> Review {
    let mut position = start;
    let assess_next = |&mv| {
        let assessment = assess(&position, mv, 2_000);
        position = position.play(mv).unwrap_or(position);
        assessment
    };
    Review::new(start, moves, &moves.iter().map(assess_next).collect::<Vec<_>>())
}

/// The moves of a game between beginners, and the position before each and at the end.
fn beginners_game(variant: Variant, seed: u64) -> (Vec<Move>, Vec<Position>) {
    let mut moves = vec![];
    let mut positions = vec![Position::new(variant)];
    while let Some(mv) = Level::ALL[0].choose(&positions[moves.len()], seed, &GO_ON) {
        positions.push(positions[moves.len()].play(mv).unwrap());
        moves.push(mv);
    }
    (moves, positions)
}

fn check(before: &Position, played: Move, Moment { better, kind, .. }: Moment) {
    assert_ne!(better, played);
    let [after_played, after_better] = [played, better].map(|mv| before.play(mv).unwrap());
    match kind {
        MomentKind::MissedWin { wins_in } => {
            let winners = solver::winning_moves(before, wins_in);
            assert!(winners.contains(&better) && !winners.contains(&played), "{before}");
        }
        MomentKind::AllowedWin { wins_in } => {
            assert_eq!(solver::wins_in(&after_played, 3), Some(wins_in), "{before}");
            assert_eq!(solver::wins_in(&after_better, wins_in), None, "{before}");
        }
        MomentKind::Mistake => assert_eq!(solver::wins_in(&after_played, 3), None, "{before}"),
    }
}

#[test]
fn a_review_charts_the_whole_game_and_says_only_what_is_so() {
    let mut kinds = Vec::new();
    for (seed, variant) in (0..12).zip(Variant::ALL.into_iter().cycle()) {
        let (moves, positions) = beginners_game(variant, seed);
        let review = review(positions[0], &moves);
        let chances = review.white_chances();
        let moments = review.moments();

        let white_won = positions[moves.len()].outcome().unwrap().winner == Colour::White;
        assert_eq!(chances.len(), moves.len() + 1);
        assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
        assert_eq!(chances[moves.len()], f32::from(white_won));
        assert!((1..=4).contains(&moments.len()));
        assert!(moments.is_sorted_by(|a, b| a.ply < b.ply));
        for &moment in moments {
            check(&positions[moment.ply], moves[moment.ply], moment);
            kinds.push(moment.kind);
        }
    }
    assert!(kinds.iter().any(|kind| matches!(kind, MomentKind::AllowedWin { .. })));
    assert!(kinds.contains(&MomentKind::Mistake));
}

#[test]
fn a_missed_win_is_pointed_out_and_a_taken_one_is_not() {
    for (position, wins_in, winners) in known_wins() {
        assert_eq!(review(position, &winners[..1]).moments(), []);
        let still_winning = solver::winning_moves(&position, 3);
        let miss = position.legal_moves().into_iter().find(|mv| !still_winning.contains(mv));
        let Some(miss) = miss else { continue };
        let expected =
            Moment { ply: 0, better: winners[0], kind: MomentKind::MissedWin { wins_in } };
        assert_eq!(review(position, &[miss]).moments(), [expected], "{position}");
    }
}

#[test]
fn a_win_allowed_from_a_poor_position_is_pointed_out() {
    let game = "d4 d3 d5 c3 c4 b3 e3 g3 f2 c3,d3-d4 c4,d5-d4 b2 f4 d2 d6 e5 e3,f4-g3 f4 f2,g3-f4 \
                d7 c5 a4 c6 d7,e5-d6 c5,c6-d6";
    let moves: Vec<Move> = game.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let review = review(Position::new(Variant::Classic), &moves);
    let last = review.moments().last().unwrap();
    assert_eq!((last.ply, last.kind), (23, MomentKind::AllowedWin { wins_in: 1 }));
}

#[test]
fn the_last_win_allowed_and_the_last_missed_are_never_left_out() {
    let wins_after = |at: &Position, mv| solver::wins_in(&at.play_unchecked(mv), 3);
    for (seed, variant) in (0..12).zip(Variant::ALL.into_iter().cycle()) {
        let (moves, positions) = beginners_game(variant, seed);
        let could_win = |ply: usize| solver::wins_in(&positions[ply], 3).is_some();
        let missed = (0..moves.len()).rfind(|&ply| {
            could_win(ply) && !solver::winning_moves(&positions[ply], 3).contains(&moves[ply])
        });
        let allowed = (0..moves.len()).rfind(|&ply| {
            let at = &positions[ply];
            let Some(defeat) = wins_after(at, moves[ply]) else { return false };
            let lasts_longer = |&mv: &Move| wins_after(at, mv).is_none_or(|other| other > defeat);
            !could_win(ply) && at.legal_moves().iter().any(lasts_longer)
        });
        let review = review(positions[0], &moves);
        for ply in missed.into_iter().chain(allowed) {
            assert!(review.moments().iter().any(|moment| moment.ply == ply), "{}", positions[ply]);
        }
    }
}

#[test]
fn a_review_ends_where_the_legal_moves_do() {
    let start = Position::new(Variant::Classic);
    let d4 = "d4".parse().unwrap();
    assert_eq!(review(start, &[]).white_chances().len(), 1);
    assert_eq!(review(start, &[]).moments(), []);
    assert_eq!(review(start, &[d4, d4]).white_chances().len(), 2);
}

#[test]
fn long_games_share_one_budget() {
    assert_eq!(nodes_per_move(40), 2 * nodes_per_move(80));
    assert_eq!(nodes_per_move(0), nodes_per_move(1));
}
