use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use image::{GrayImage, Luma, Rgb, RgbImage};

use super::palette::{self, BAIZE};
use super::{Sketch, Spot, Sprite, spot};

/// Opens a row of a PNG whose pixels are stored as they are.
const NO_FILTER: u8 = 0;

/// How large a picture comes out. Drawing code always measures in pixels at full scale.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scale {
    Full,
    TwoThirds,
}

impl Scale {
    pub(super) fn factor(self) -> f32 {
        match self {
            Self::Full => 1.0,
            Self::TwoThirds => 2.0 / 3.0,
        }
    }

    pub(super) fn pixel(self, place: Spot) -> (i32, i32) {
        ((place.x * self.factor()).round() as i32, (place.y * self.factor()).round() as i32)
    }
}

/// Something that can be drawn ready-made at any place.
pub trait Stamp {
    fn sprite(self, scale: Scale) -> std::sync::Arc<Sprite>;
}

/// A picture being composed, one palette index a pixel.
#[derive(Clone)]
pub struct Canvas {
    indices: GrayImage,
    scale: Scale,
}

impl Canvas {
    /// The width of every picture at full scale.
    pub const WIDTH: f32 = 900.0;

    /// An empty table top.
    pub fn new(height: f32, scale: Scale) -> Self {
        let (width, height) = scale.pixel(spot(Self::WIDTH, height));
        let baize = Luma([palette::nearest(BAIZE)]);
        Self { indices: GrayImage::from_pixel(width as u32, height as u32, baize), scale }
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub fn indices(&self) -> &GrayImage {
        &self.indices
    }

    pub fn stamp(&mut self, stamp: impl Stamp, at: Spot) {
        self.draw(&stamp.sprite(self.scale), at);
    }

    /// Draws something that is not worth keeping as a sprite.
    pub fn sketch(&mut self, paint: impl FnOnce(&mut Sketch)) {
        let size = spot(self.indices.width() as f32, self.indices.height() as f32);
        let corner = super::shape::scaled(size, 1.0 / self.scale.factor());
        let mut sketch = Sketch::new(Spot::zero(), corner, self.scale);
        paint(&mut sketch);
        self.draw(&sketch.finish(), Spot::zero());
    }

    pub(super) fn draw(&mut self, sprite: &Sprite, at: Spot) {
        sprite.draw(&mut self.indices, self.scale.pixel(at));
    }

    pub fn image(&self) -> RgbImage {
        let colours = palette::colours();
        let (width, height) = self.indices.dimensions();
        RgbImage::from_fn(width, height, |x, y| Rgb(colours[usize::from(self.indices[(x, y)][0])]))
    }

    pub fn png(&self) -> Vec<u8> {
        self.encode().expect("an image with pixels encodes into memory")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.indices.width(), self.indices.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::colours().as_flattened());
        let mut writer = encoder.write_header()?;
        let width = self.indices.width() as usize;
        let mut rows = Vec::with_capacity(self.indices.len() + self.indices.height() as usize);
        for row in self.indices.chunks_exact(width) {
            // Differences between indices mean nothing, and would hide the repeats of a sprite.
            rows.push(NO_FILTER);
            rows.extend_from_slice(row);
        }
        let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(2));
        zlib.write_all(&rows)?;
        writer.write_chunk(png::chunk::IDAT, &zlib.finish()?)?;
        writer.finish()?;
        Ok(file)
    }
}
