use super::palette::{BIRCH, MAPLE, Rgb, WALNUT};

/// A timber whose grain runs across the picture, which is the direction PNG compresses best.
#[derive(Clone, Copy)]
pub struct Wood {
    /// From dark to light. Few shades make long runs of one colour, and so a small file.
    shades: &'static [Rgb],
    seed: u32,
}

impl Wood {
    pub const MAPLE: Self =
        Self { shades: &[[198, 150, 90], [205, 158, 97], MAPLE, [218, 175, 115]], seed: 11 };
    pub const WALNUT: Self = Self { shades: &[[86, 50, 26], WALNUT, [110, 68, 38]], seed: 5 };
    pub const BIRCH: Self = Self { shades: &[[233, 199, 144], [238, 207, 155], BIRCH], seed: 23 };

    pub(super) fn shades(self) -> &'static [Rgb] {
        self.shades
    }

    /// The grain is worked out in flecks of this width and height, in pixels.
    pub(super) const FLECK: (usize, usize) = (6, 2);

    pub(super) fn fleck(self, column: usize, row: usize) -> Rgb {
        let (x, y) = ((column * Self::FLECK.0) as f32, (row * Self::FLECK.1) as f32);
        let wander = 3.2 * noise(x / 520.0, y / 130.0, self.seed);
        let ring = split(y / 27.0 + wander).1;
        // A year's growth darkens slowly and ends abruptly.
        let late_wood = if ring < 0.8 { ring / 0.8 } else { (1.0 - ring) / 0.2 };
        let fibre = noise(x / 300.0, y / 2.0, self.seed + 1);
        let figure = noise(x / 800.0, y / 70.0, self.seed + 2);
        let light = 0.36 * (1.0 - late_wood * late_wood) + 0.3 * fibre + 0.34 * figure;
        let shade = (light - 0.15) / 0.75 * self.shades.len() as f32;
        self.shades[(shade as usize).min(self.shades.len() - 1)]
    }
}

/// Smooth noise from 0 to 1, with features about one unit wide.
fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let (column, across) = split(x);
    let (row, along) = split(y);
    let corner = |right: u32, down: u32| {
        let mut bits = (column + right).wrapping_mul(0x9E37_79B1)
            ^ (row + down).wrapping_mul(0x85EB_CA77)
            ^ seed.wrapping_mul(0xC2B2_AE3D);
        bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
        bits = (bits ^ bits >> 13).wrapping_mul(0x297A_2D39);
        (bits >> 16) as f32 / 65535.0
    };
    let ease = |from: f32, to: f32, t: f32| from + (to - from) * t * t * (3.0 - 2.0 * t);
    let edge = |down| ease(corner(0, down), corner(1, down), across);
    ease(edge(0), edge(1), along)
}

/// The whole and fractional parts of a positive number.
fn split(number: f32) -> (u32, f32) {
    let whole = number as u32;
    (whole, number - whole as f32)
}
