use super::palette::{self, Rgb};

/// A timber whose grain runs across the picture, which is the direction PNG compresses best.
#[derive(Clone, Copy)]
pub struct Wood {
    dark: Rgb,
    light: Rgb,
    /// Few shades make long runs of one colour, and so a small file.
    shades: f32,
    seed: u32,
}

impl Wood {
    pub const MAPLE: Self =
        Self { dark: [192, 143, 86], light: [223, 183, 125], shades: 7.0, seed: 11 };
    pub const WALNUT: Self =
        Self { dark: [72, 42, 22], light: [117, 74, 40], shades: 6.0, seed: 5 };
    pub const BIRCH: Self =
        Self { dark: [228, 191, 135], light: [241, 212, 161], shades: 4.0, seed: 23 };

    pub fn colour_at(self, x: f32, y: f32) -> Rgb {
        let y = (y / 2.0).floor() * 2.0;
        let wander = 3.2 * noise(x / 520.0, y / 130.0, self.seed);
        let ring = (y / 27.0 + wander).rem_euclid(1.0);
        // A year's growth darkens slowly and ends abruptly.
        let late_wood = if ring < 0.8 { ring / 0.8 } else { (1.0 - ring) / 0.2 };
        let fibre = noise(x / 210.0, y / 2.0, self.seed + 1);
        let figure = noise(x / 800.0, y / 70.0, self.seed + 2);
        let light = 0.36 * (1.0 - late_wood * late_wood) + 0.3 * fibre + 0.34 * figure;
        palette::mix(self.dark, self.light, (light * self.shades).round() / self.shades)
    }
}

/// Smooth noise from 0 to 1, with features about one unit wide.
fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let (column, row) = (x.floor(), y.floor());
    let corner = |right: i32, down: i32| {
        let mut bits = ((column as i32 + right) as u32).wrapping_mul(0x9E37_79B1)
            ^ ((row as i32 + down) as u32).wrapping_mul(0x85EB_CA77)
            ^ seed.wrapping_mul(0xC2B2_AE3D);
        bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
        bits = (bits ^ bits >> 13).wrapping_mul(0x297A_2D39);
        (bits >> 16) as f32 / 65535.0
    };
    let ease = |from: f32, to: f32, t: f32| from + (to - from) * t * t * (3.0 - 2.0 * t);
    let along = |down| ease(corner(0, down), corner(1, down), x - column);
    ease(along(0), along(1), y - row)
}
