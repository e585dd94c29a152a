use std::ops::Range;

use image::GrayImage;

use super::{
    Serial,
    palette::{self, Rgb},
};

/// A pixel less opaque than this is left out.
const FAINTEST: u8 = 8;

/// A finished drawing, stored so that stamping copies its opaque parts and blends only its edges.
#[derive(Default)]
pub struct Sprite {
    serial: Serial,
    /// The rows that have any pixel, counted from the origin.
    rows: Range<i32>,
    runs: Vec<Run>,
    /// The palette indices of all runs, end to end.
    indices: Vec<u8>,
    edge_pixels: Vec<EdgePixel>,
}

/// Opaque pixels side by side.
struct Run {
    x: i16,
    y: i16,
    length: u16,
    /// Where its pixels start among the sprite's indices.
    first: u32,
}

/// A translucent pixel.
struct EdgePixel {
    x: i16,
    y: i16,
    premultiplied: Rgb,
    opacity: u8,
    /// The index that results on the board's wood, where most edges fall.
    on_wood: u8,
}

impl EdgePixel {
    fn new(x: i16, y: i16, premultiplied: Rgb, opacity: u8) -> Self {
        let edge = Self { x, y, premultiplied, opacity, on_wood: palette::CLEAR };
        Self { on_wood: edge.over(palette::MAPLE), ..edge }
    }

    #[inline]
    fn over(&self, beneath: Rgb) -> u8 {
        palette::nearest(std::array::from_fn(|i| {
            let showing = u16::from(beneath[i]) * u16::from(!self.opacity) / 255;
            self.premultiplied[i].saturating_add(showing as u8)
        }))
    }
}

impl Sprite {
    /// Adds a pixel. Rows are to be given from the top, each from left to right.
    #[inline]
    pub(super) fn push(&mut self, x: i32, y: i32, premultiplied: Rgb, opacity: u8) {
        if opacity < FAINTEST {
            return;
        }
        self.rows = if self.rows.is_empty() { y } else { self.rows.start }..y + 1;
        let (x, y) = (x as i16, y as i16);
        if opacity < u8::MAX {
            return self.edge_pixels.push(EdgePixel::new(x, y, premultiplied, opacity));
        }
        match self.runs.last_mut() {
            Some(run) if run.y == y && run.x + run.length as i16 == x => run.length += 1,
            _ => self.runs.push(Run { x, y, length: 1, first: self.indices.len() as u32 }),
        }
        self.indices.push(palette::nearest(premultiplied));
    }

    pub(super) fn serial(&self) -> Serial {
        self.serial
    }

    pub(super) fn rows(&self) -> &Range<i32> {
        &self.rows
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.runs.shrink_to_fit();
        self.indices.shrink_to_fit();
        self.edge_pixels.shrink_to_fit();
    }

    /// Draws with the sprite's origin at the given pixel, leaving out what does not fit.
    pub(super) fn draw(&self, image: &mut GrayImage, (left, top): (i32, i32)) {
        let width = image.width() as i32;
        let visible = -top..image.height() as i32 - top;
        let pixels: &mut [u8] = image;

        for run in within(&self.runs, &visible, |run| run.y) {
            let indices = &self.indices[run.first as usize..];
            let (x, y) = (left + i32::from(run.x), top + i32::from(run.y));
            let (start, end) = (x.max(0), width.min(x + i32::from(run.length)));
            if start < end {
                pixels[(y * width + start) as usize..(y * width + end) as usize]
                    .copy_from_slice(&indices[(start - x) as usize..(end - x) as usize]);
            }
        }

        let colours = palette::colours();
        for edge in within(&self.edge_pixels, &visible, |edge| edge.y) {
            let (x, y) = (left + i32::from(edge.x), top + i32::from(edge.y));
            if (0..width).contains(&x) {
                let pixel = &mut pixels[(y * width + x) as usize];
                // Ignoring the grain gives a sprite the same pixels wherever it stands, so that
                // its repeats compress away.
                *pixel = match palette::is_board_wood(*pixel) {
                    true => edge.on_wood,
                    false => edge.over(colours[usize::from(*pixel)]),
                };
            }
        }
    }
}

/// Those of `parts`, which are in order from the top, that lie in `rows`.
fn within<'a, T>(parts: &'a [T], rows: &Range<i32>, y: impl Fn(&T) -> i16) -> &'a [T] {
    let above = |row| parts.partition_point(|part| i32::from(y(part)) < row);
    &parts[above(rows.start)..above(rows.end)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_falls_outside_the_picture_is_left_out() {
        let mut sprite = Sprite::default();
        for y in -1..=2 {
            for x in -2..=3 {
                sprite.push(x, y, palette::JET, if x == 3 { 128 } else { 255 });
            }
        }
        let mut image = GrayImage::new(2, 2);
        sprite.draw(&mut image, (-2, 0));
        let jet = palette::nearest(palette::JET);
        assert_eq!(image.as_raw(), &[jet; 4]);
        sprite.draw(&mut image, (50, -50));
        assert_eq!(image.as_raw(), &[jet; 4]);
    }
}
