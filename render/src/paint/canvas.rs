use std::{ops::Range, sync::Arc};

use image::{GrayImage, Luma, Rgb, RgbImage};

use super::{
    Serial, Sketch, Spot, Sprite,
    palette::{self, BAIZE},
    spot,
};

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
    fn sprite(self, scale: Scale) -> Arc<Sprite>;
}

/// A picture being composed: a background, and a list of the sprites stamped on it.
///
/// No pixel is drawn until it is asked for, so rows that were compressed before cost nothing.
#[derive(Clone)]
pub struct Canvas {
    background: Arc<Background>,
    layers: Vec<Layer>,
    scale: Scale,
}

struct Background {
    serial: Serial,
    /// One palette index a pixel.
    indices: GrayImage,
}

/// A sprite, and the pixel at which its origin lies.
#[derive(Clone)]
struct Layer {
    sprite: Arc<Sprite>,
    x: i32,
    y: i32,
}

/// All that decides the pixels of some rows of a canvas: equal recipes give equal pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Recipe {
    background: Serial,
    rows: Range<u32>,
    /// Each sprite's serial number and place, as plain words because those hash in one go.
    layers: Box<[[u64; 2]]>,
}

impl Recipe {
    pub fn is_bare(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.layers)
    }
}

impl Canvas {
    /// The width of every picture at full scale.
    pub const WIDTH: f32 = 900.0;

    /// An empty table top.
    pub fn new(height: f32, scale: Scale) -> Self {
        let (width, height) = scale.pixel(spot(Self::WIDTH, height));
        let baize = Luma([palette::nearest(BAIZE)]);
        Self::with_background(GrayImage::from_pixel(width as u32, height as u32, baize), scale)
    }

    fn with_background(indices: GrayImage, scale: Scale) -> Self {
        let background = Arc::new(Background { serial: Serial::default(), indices });
        Self { background, layers: Vec::new(), scale }
    }

    /// The same picture with its sprites drawn into the background, to be kept and built on.
    pub fn flattened(&self) -> Self {
        Self::with_background(self.indices(), self.scale)
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub(super) fn dimensions(&self) -> (u32, u32) {
        self.background.indices.dimensions()
    }

    pub fn stamp(&mut self, stamp: impl Stamp, at: Spot) {
        self.add(stamp.sprite(self.scale), at);
    }

    /// Draws something that is not worth keeping as a sprite.
    pub fn sketch(&mut self, paint: impl FnOnce(&mut Sketch)) {
        let (width, height) = self.dimensions();
        let size = spot(width as f32, height as f32);
        let corner = super::shape::scaled(size, 1.0 / self.scale.factor());
        let mut sketch = Sketch::new(Spot::zero(), corner, self.scale);
        paint(&mut sketch);
        self.add(Arc::new(sketch.finish()), Spot::zero());
    }

    pub(super) fn add(&mut self, sprite: Arc<Sprite>, at: Spot) {
        let (x, y) = self.scale.pixel(at);
        self.layers.push(Layer { sprite, x, y });
    }

    /// The whole picture, one palette index a pixel.
    pub fn indices(&self) -> GrayImage {
        self.draw_rows(0..self.background.indices.height())
    }

    pub fn image(&self) -> RgbImage {
        let colours = palette::colours();
        let indices = self.indices();
        let (width, height) = self.dimensions();
        RgbImage::from_fn(width, height, |x, y| Rgb(colours[usize::from(indices[(x, y)][0])]))
    }

    pub(super) fn draw_rows(&self, rows: Range<u32>) -> GrayImage {
        let background = &self.background.indices;
        let width = background.width();
        let pixels = (rows.start * width) as usize..(rows.end * width) as usize;
        let mut band =
            GrayImage::from_raw(width, rows.len() as u32, background.as_raw()[pixels].to_vec())
                .expect("whole rows were copied");
        for layer in self.layers_in(&rows) {
            layer.sprite.draw(&mut band, (layer.x, layer.y - rows.start as i32));
        }
        band
    }

    pub(super) fn recipe(&self, rows: Range<u32>) -> Recipe {
        let words = |layer: &Layer| {
            let place = u64::from(layer.x as u32) << 32 | u64::from(layer.y as u32);
            [layer.sprite.serial().0, place]
        };
        let layers = self.layers_in(&rows).map(words).collect();
        Recipe { background: self.background.serial, rows, layers }
    }

    fn layers_in(&self, rows: &Range<u32>) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| {
            let covered = layer.sprite.rows();
            layer.y + covered.start < rows.end as i32 && layer.y + covered.end > rows.start as i32
        })
    }
}
