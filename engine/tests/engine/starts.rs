use std::collections::HashSet;

use attangle_engine::{MAX_HANDICAP, even_opening, even_openings, handicap, suggested_handicap};
use attangle_rules::{Colour, Move, Position, Variant, record::Record};

use crate::{captures, read};

fn handicaps() -> impl Iterator<Item = (Variant, Colour, u8)> {
    let sides = Variant::ALL.into_iter().flat_map(|of| Colour::ALL.map(|colour| (of, colour)));
    sides.flat_map(|(of, colour)| (1..=MAX_HANDICAP).map(move |stones| (of, colour, stones)))
}

#[test]
fn there_are_many_even_openings_and_no_two_are_alike() {
    for (variant, fewest) in [(Variant::Classic, 100), (Variant::Modern, 50)] {
        let openings = even_openings(variant);
        assert!(openings.len() >= fewest);
        let mut seen = HashSet::new();
        for opening in openings {
            assert!(!seen.contains(&opening), "{opening}");
            seen.extend(opening.symmetries());
        }
    }
}

#[test]
fn an_even_opening_is_what_three_placements_leave() {
    for opening in Variant::ALL.into_iter().flat_map(even_openings) {
        let [white, black] = Colour::ALL.map(|side| Vec::from_iter(opening.stacks(side)));
        let points = [white[0], black[0], white[1]].into_iter();
        let place = |at: Position, point| at.play(Move::Place(point)).unwrap();
        assert_eq!(points.fold(Position::new(opening.variant()), place), opening);
    }
}

#[test]
fn seeds_deal_every_opening_in_every_orientation_and_nothing_else() {
    for variant in Variant::ALL {
        let dealt: HashSet<_> =
            (0..20_000).filter_map(|seed| even_opening(variant, seed)).collect();
        let turned = even_openings(variant).into_iter().flat_map(|opening| opening.symmetries());
        assert_eq!(dealt, turned.collect());
        assert_eq!(dealt.is_empty(), variant == Variant::Grand);
    }
}

#[test]
fn a_handicap_adds_stones_from_the_stock_and_offers_no_capture() {
    for (variant, receiver, stones) in handicaps() {
        let (start, position) = (Position::new(variant), handicap(variant, receiver, stones));
        assert_eq!(position.turn(), receiver);
        assert_eq!((position.stacks(receiver) - start.occupied()).len(), usize::from(stones));
        assert_eq!(position.stock(receiver), start.stock(receiver).map(|stock| stock - stones));
        assert_eq!(position.stacks(!receiver), start.stacks(!receiver));
        assert_eq!(position.stock(!receiver), start.stock(!receiver));
        assert!(Colour::ALL.iter().all(|&side| captures(&position, side).is_empty()), "{position}");
    }
}

#[test]
fn a_handicap_is_the_same_game_for_either_colour() {
    for (variant, receiver, stones) in handicaps() {
        let [ours, theirs] = [receiver, !receiver].map(|side| handicap(variant, side, stones));
        assert_eq!(ours.perft(3), theirs.perft(3), "{ours}");
    }
}

#[test]
fn a_handicap_survives_its_text_and_a_record() {
    for (variant, receiver, stones) in handicaps() {
        let position = handicap(variant, receiver, stones);
        assert_eq!(read::<Position>(&position.to_string()), position);
        let record = Record::new(position, [position.legal_moves()[0]]).unwrap();
        let reread = Record::read(record.to_string().as_bytes(), None).unwrap().record;
        assert_eq!((reread.start(), reread.moves()), (position, record.moves()));
    }
}

#[test]
fn stones_outside_the_range_are_none_or_the_most() {
    for variant in Variant::ALL {
        let with = |stones| handicap(variant, Colour::Black, stones);
        assert_eq!(with(0), Position::new(variant));
        assert_eq!(with(u8::MAX), with(MAX_HANDICAP));
    }
}

#[test]
fn a_wider_gap_is_given_more_stones() {
    for variant in Variant::ALL {
        let gaps = (0..2_000).chain([u32::MAX]);
        let mut stones: Vec<_> = gaps.map(|gap| suggested_handicap(variant, gap)).collect();
        stones.dedup();
        assert_eq!(stones, [0, 1, 2, 3, 4]);
    }
}
