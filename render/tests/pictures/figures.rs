//! Charts and crosstables at the edges of what they take.

use attangle_render::{
    CrosstableRow, Labels, Picture, Score, advantage_chart, crosstable, rating_chart,
};
use attangle_rules::Variant;

use crate::{decode, samples};

fn ratings(ratings: &[f64]) -> Vec<u8> {
    rating_chart(ratings, "2026-01-01", "2026-02-01")
}

fn chances(chances: &[f32], marks: &[usize]) -> Vec<u8> {
    advantage_chart(chances, marks, &Labels::default())
}

#[test]
fn an_image_has_the_pixels_of_the_png() {
    for picture in [
        Picture::captures(Variant::Modern),
        Picture::blocked(Variant::Classic),
        Picture::rating_chart(&samples::ratings(24), "2026-01-01", "2026-02-01"),
        Picture::advantage_chart(&samples::CHANCES, &[13], &Labels::default()),
        Picture::crosstable(&samples::tournament(5, 2)),
    ] {
        assert!(picture.image() == decode(&picture.png()));
    }
}

#[test]
fn ratings_that_are_not_finite_are_left_out() {
    assert!(ratings(&[1500.0, f64::NAN, 1520.0, f64::INFINITY]) == ratings(&[1500.0, 1520.0]));
    assert!(ratings(&[f64::NAN]) == ratings(&[]));
}

#[test]
fn any_range_of_ratings_makes_a_chart() {
    for series in [&[][..], &[0.0], &[1500.0; 2], &[-40.0, 3200.0], &[f64::MIN, f64::MAX]] {
        assert_eq!(decode(&ratings(series)).dimensions(), (900, 540));
    }
}

#[test]
fn chances_out_of_range_are_brought_into_it() {
    assert!(chances(&[f32::NAN, -3.0, 7.0], &[1]) == chances(&[0.5, 0.0, 1.0], &[1]));
    assert!(chances(&[], &[9]) == chances(&[0.5], &[]));
}

#[test]
fn marks_are_numbered_in_the_order_given() {
    assert!(chances(&samples::CHANCES, &[5, 30]) != chances(&samples::CHANCES, &[30, 5]));
}

#[test]
fn crosstables_of_every_size_stay_small() {
    let mut heights = (2..=16).map(|players| {
        let png = crosstable(&samples::tournament(players, 2));
        assert!(png.len() < 100_000);
        decode(&png).height()
    });
    assert!(heights.all(|height| (300..=1000).contains(&height)));
}

#[test]
fn what_a_crosstable_has_no_room_for_is_left_out() {
    let table = |players, games| {
        crosstable(&vec![CrosstableRow::new(vec![vec![Score::Won; games]; players], 0); players])
    };
    assert!(table(17, 3) == table(16, 2));
    assert_eq!(decode(&table(0, 0)).width(), 900);
}
