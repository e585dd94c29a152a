//! A row of weights in floating point.
//!
//! Its operations are inlined so that they are compiled for the caller's kind of processor.

use attangle_engine::evaluation::WIDTH;
use fearless_simd::{f32x16, prelude::*};

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [f32x16<S>; 2] {
        [f32x16::from_slice(simd, &self.0[..16]), f32x16::from_slice(simd, &self.0[16..])]
    }

    #[inline(always)]
    fn store<S: Simd>([low, high]: [f32x16<S>; 2]) -> Self {
        let mut row = Self::default();
        low.store_slice(&mut row.0[..16]);
        high.store_slice(&mut row.0[16..]);
        row
    }

    /// Adds `factor` times `other`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self, factor: f32) {
        let [low, high] = self.load(simd);
        let other = other.load(simd);
        *self = Self::store([low + other[0] * factor, high + other[1] * factor]);
    }

    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> f32 {
        let [low, high] = self.load(simd);
        let other = other.load(simd);
        (low * other[0] + high * other[1]).reduce_sum()
    }

    /// Each unit, held between 0 and `ceiling`.
    #[inline(always)]
    pub fn clamp<S: Simd>(&self, simd: S, ceiling: f32) -> Self {
        let [low, high] = self.load(simd);
        Self::store([low.max(0.0).min(ceiling), high.max(0.0).min(ceiling)])
    }

    /// `factor` times these slopes, for those of the `units` that were not clamped.
    #[inline(always)]
    pub fn through<S: Simd>(&self, simd: S, units: &Self, ceiling: f32, factor: f32) -> Self {
        let mut slopes = self.load(simd);
        for (slopes, units) in slopes.iter_mut().zip(units.load(simd)) {
            let free = units.simd_gt(0.0) & units.simd_lt(ceiling);
            *slopes = free.select(*slopes * factor, f32x16::splat(simd, 0.0));
        }
        Self::store(slopes)
    }
}
