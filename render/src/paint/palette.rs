//! The one palette of every picture: ramps between the colours that meet at an edge.

use std::sync::{
    LazyLock,
    atomic::{AtomicU8, Ordering},
};

use super::Wood;

pub type Rgb = [u8; 3];

pub const BAIZE: Rgb = [32, 68, 58];
pub const INK: Rgb = [44, 24, 12];
pub const WALNUT: Rgb = [98, 58, 32];
pub const OAK: Rgb = [166, 114, 62];
pub const MAPLE: Rgb = [212, 166, 104];
pub const BIRCH: Rgb = [244, 216, 166];
pub const JET: Rgb = [12, 10, 10];
pub const EBONY: Rgb = [46, 41, 40];
pub const ASH: Rgb = [140, 128, 114];
pub const BONE: Rgb = [224, 208, 178];
pub const IVORY: Rgb = [255, 251, 238];
pub const BRONZE: Rgb = [150, 98, 12];
pub const GOLD: Rgb = [252, 198, 52];
pub const BLUE: Rgb = [20, 88, 190];
pub const GREEN: Rgb = [8, 122, 70];
pub const RED: Rgb = [196, 36, 36];
pub const VIOLET: Rgb = [140, 44, 176];
const PINE: Rgb = [10, 26, 22];

/// The index that no colour has. An animation frame uses it for "unchanged".
pub const CLEAR: u8 = 0;

/// Each ramp's ends and its number of colours, the first end included and the last left out.
///
/// Every further colour makes edges smoother, but files larger and slower to make.
const RAMPS: &[(Rgb, Rgb, u8)] = &[
    (INK, WALNUT, 2),
    (WALNUT, OAK, 2),
    (OAK, MAPLE, 2),
    (BIRCH, IVORY, 1),
    (JET, EBONY, 1),
    (EBONY, ASH, 4),
    (ASH, BONE, 2),
    (IVORY, BONE, 2),
    (BONE, MAPLE, 1),
    (BAIZE, PINE, 2),
    (BAIZE, IVORY, 4),
    (BRONZE, INK, 1),
    (GOLD, BRONZE, 2),
    (GOLD, IVORY, 2),
    (BLUE, IVORY, 3),
    (BLUE, JET, 2),
    (GREEN, IVORY, 3),
    (RED, IVORY, 3),
    (VIOLET, IVORY, 3),
];

static COLOURS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let ramps = RAMPS.iter().flat_map(|&(from, to, steps)| {
        (0..steps).map(move |step| mix(from, to, f32::from(step) / f32::from(steps)))
    });
    let woods = [Wood::MAPLE, Wood::WALNUT, Wood::BIRCH].into_iter().flat_map(Wood::shades);
    std::iter::once([0; 3]).chain(woods.copied()).chain(ramps).collect()
});

/// The colours, by index.
pub fn colours() -> &'static [Rgb] {
    &COLOURS
}

/// Whether an index is one of the shades of the playing surface, which come first.
#[inline]
pub fn is_board_wood(index: u8) -> bool {
    (1..=Wood::MAPLE.shades().len()).contains(&index.into())
}

/// The colour `share` of the way from one to another.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share + 0.5) as u8
    })
}

/// The index of the palette's closest colour, remembered at six bits a channel.
#[inline]
pub fn nearest(colour: Rgb) -> u8 {
    static FOUND: [AtomicU8; 1 << 18] = [const { AtomicU8::new(CLEAR) }; 1 << 18];
    let [red, green, blue] = colour.map(|channel| usize::from(channel >> 2));
    let slot = &FOUND[red << 12 | green << 6 | blue];
    let mut index = slot.load(Ordering::Relaxed);
    if index == CLEAR {
        // Searching from the slot's middle makes the answer independent of who asks first.
        index = search(colour.map(|channel| channel & !3 | 2));
        slot.store(index, Ordering::Relaxed);
    }
    index
}

#[cold]
fn search(colour: Rgb) -> u8 {
    const WEIGHTS: [u32; 3] = [3, 4, 2];
    let distance = |other: &Rgb| -> u32 {
        (0..3).map(|i| WEIGHTS[i] * u32::from(colour[i].abs_diff(other[i])).pow(2)).sum()
    };
    let candidates = (CLEAR + 1..=u8::MAX).zip(&colours()[1..]);
    candidates.min_by_key(|(_, other)| distance(other)).map_or(CLEAR, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_has_an_index() {
        assert!(colours().len() <= 256);
    }

    #[test]
    fn pure_black_is_not_mistaken_for_clear() {
        assert_eq!(colours()[usize::from(nearest([0; 3]))], JET);
    }
}
