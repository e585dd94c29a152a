use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint, Pixmap,
    PremultipliedColorU8, SpreadMode, Stroke, Transform,
};

use super::{Scale, Spot, Sprite, Wood, palette::Rgb, shape::Shape};

/// A transparent sheet for smooth drawing, in full colour.
pub struct Sketch {
    pixels: Pixmap,
    /// The pixel of the sheet at which the drawing's (0, 0) lies.
    origin: (i32, i32),
    transform: Transform,
}

impl Sketch {
    /// A sheet that covers the drawing from `top_left` to `bottom_right`.
    pub fn new(top_left: Spot, bottom_right: Spot, scale: Scale) -> Self {
        let (left, top) = scale.pixel(top_left);
        let (right, bottom) = scale.pixel(bottom_right);
        let (width, height) = (right.abs_diff(left) + 1, bottom.abs_diff(top) + 1);
        let factor = scale.factor();
        Self {
            pixels: Pixmap::new(width, height).expect("a sheet has at least one pixel"),
            origin: (-left, -top),
            transform: Transform::from_row(factor, 0.0, 0.0, factor, -left as f32, -top as f32),
        }
    }

    pub fn fill(&mut self, shape: &Shape, colour: Rgb) {
        self.tint(shape, colour, 1.0);
    }

    /// Fills so that what lies beneath shows through.
    pub fn tint(&mut self, shape: &Shape, colour: Rgb, opacity: f32) {
        self.cover(shape, &solid(colour, opacity));
    }

    /// Fills with evenly spaced colours that blend along a line.
    pub fn shade(&mut self, shape: &Shape, [from, to]: [Spot; 2], colours: &[Rgb]) {
        let stops = colours.iter().enumerate().map(|(i, &[red, green, blue])| {
            let place = i as f32 / (colours.len() - 1) as f32;
            GradientStop::new(place, Color::from_rgba8(red, green, blue, u8::MAX))
        });
        let gradient =
            LinearGradient::new(from, to, stops.collect(), SpreadMode::Pad, Transform::identity());
        if let Some(shader) = gradient {
            self.cover(shape, &Paint { shader, ..Paint::default() });
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Rgb) {
        let Some(path) = shape else { return };
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixels.stroke_path(path, &solid(colour, 1.0), &stroke, self.transform, None);
    }

    /// Fills with wood.
    pub fn veneer(&mut self, shape: &Shape, wood: Wood) {
        let width = self.pixels.width() as usize;
        let mask = Mask::new(self.pixels.width(), self.pixels.height());
        let (Some(path), Some(mut mask)) = (shape, mask) else { return };
        mask.fill_path(path, FillRule::Winding, true, self.transform);
        let rows = self.pixels.pixels_mut().chunks_mut(width).zip(mask.data().chunks(width));
        let mut flecks = vec![None; width];
        for (y, (pixels, covers)) in rows.enumerate() {
            if y % Wood::FLECK.1 == 0 {
                flecks.fill(None);
            }
            for (x, &cover) in covers.iter().enumerate().filter(|(_, cover)| **cover > 0) {
                let (column, row) = (x / Wood::FLECK.0, y / Wood::FLECK.1);
                let colour = *flecks[column].get_or_insert_with(|| wood.fleck(column, row));
                pixels[x] = blend(colour, cover, pixels[x]);
            }
        }
    }

    pub fn finish(self) -> Sprite {
        let mut sprite = Sprite::default();
        let rows = self.pixels.pixels().chunks(self.pixels.width() as usize);
        for (y, row) in (-self.origin.1..).zip(rows) {
            for (x, pixel) in (-self.origin.0..).zip(row) {
                sprite.push(x, y, [pixel.red(), pixel.green(), pixel.blue()], pixel.alpha());
            }
        }
        sprite.shrink_to_fit();
        sprite
    }

    fn cover(&mut self, shape: &Shape, paint: &Paint) {
        if let Some(path) = shape {
            self.pixels.fill_path(path, paint, FillRule::Winding, self.transform, None);
        }
    }
}

fn blend(
    [red, green, blue]: Rgb,
    cover: u8,
    beneath: PremultipliedColorU8,
) -> PremultipliedColorU8 {
    let over = |new: u8, old: u8| {
        ((u16::from(new) * u16::from(cover) + u16::from(old) * u16::from(!cover)) / 255) as u8
    };
    let red = over(red, beneath.red());
    let green = over(green, beneath.green());
    let blue = over(blue, beneath.blue());
    let alpha = over(u8::MAX, beneath.alpha());
    PremultipliedColorU8::from_rgba(red, green, blue, alpha).unwrap_or(beneath)
}

fn solid([red, green, blue]: Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}
