use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

use super::{
    Cache, Canvas, Scale, Spot, Sprite,
    palette::{self, Rgb},
    spot,
};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/Inter-Bold.otf"))
        .expect("the embedded font is valid")
});

/// The font's design grid, and the height of its numerals as a share of the type size.
const UNITS_PER_EM: f32 = 2816.0;
const NUMERAL_HEIGHT: f32 = 0.727;
/// The smallest type that is legible on a phone.
const SMALLEST: u8 = 24;

/// A size and colour of lettering. Text is placed by the middle of its numerals' height.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type {
    size: u8,
    colour: Rgb,
}

impl Type {
    pub fn new(size: f32, colour: Rgb) -> Self {
        Self { size: size.round() as u8, colour }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(FONT.glyph_id(letter))).sum()
    }

    /// Makes `text` fit a width: by smaller type while that stays legible, then by cutting it.
    pub fn fit(mut self, text: &str, room: f32) -> (Self, &str) {
        while self.size > SMALLEST && self.width(text) > room {
            self.size -= 1;
        }
        let mut used = 0.0;
        let overflow = text.find(|letter| {
            used += self.advance(FONT.glyph_id(letter));
            used > room
        });
        (self, &text[..overflow.unwrap_or(text.len())])
    }

    /// Whether [`fit`](Self::fit) would keep all of `text`, and the font has its every letter.
    pub fn shows_whole(text: &str, room: f32) -> bool {
        Self { size: SMALLEST, colour: palette::INK }.width(text) <= room
            && text.chars().all(|letter| FONT.glyph_id(letter) != GlyphId(0))
    }

    pub fn write(self, canvas: &mut Canvas, text: &str, start: Spot) {
        static GLYPHS: Cache<(GlyphId, Type, Scale), Sprite> = Cache::new();
        let scale = canvas.scale();
        let mut pen = start + spot(0.0, f32::from(self.size) * NUMERAL_HEIGHT / 2.0);
        for letter in text.chars() {
            let glyph = FONT.glyph_id(letter);
            canvas.add(GLYPHS.get((glyph, self, scale), || self.rasterise(glyph, scale)), pen);
            pen.x += self.advance(glyph);
        }
    }

    pub fn write_centred(self, canvas: &mut Canvas, text: &str, centre: Spot) {
        self.write(canvas, text, centre - spot(self.width(text) / 2.0, 0.0));
    }

    pub fn write_ending_at(self, canvas: &mut Canvas, text: &str, end: Spot) {
        self.write(canvas, text, end - spot(self.width(text), 0.0));
    }

    fn advance(self, glyph: GlyphId) -> f32 {
        FONT.h_advance_unscaled(glyph) * f32::from(self.size) / UNITS_PER_EM
    }

    fn rasterise(self, glyph: GlyphId, scale: Scale) -> Sprite {
        let height = f32::from(self.size) * scale.factor() * FONT.height_unscaled() / UNITS_PER_EM;
        let mut sprite = Sprite::default();
        if let Some(outline) = FONT.outline_glyph(glyph.with_scale(height)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                // A few levels of cover look as smooth as many, and compress better.
                let cover = (cover.min(1.0) * 3.0).round() / 3.0;
                sprite.push(
                    corner.x as i32 + x as i32,
                    corner.y as i32 + y as i32,
                    palette::mix([0; 3], self.colour, cover),
                    (cover * 255.0).round() as u8,
                );
            });
        }
        sprite
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_whole_if_it_fits_and_the_font_has_its_letters() {
        assert!(Type::shows_whole("ąŁßñ−×•", 200.0));
        assert!(!Type::shows_whole("ąŁßñ−×•", 50.0) && !Type::shows_whole("白", 200.0));
        assert_eq!(FONT.units_per_em(), Some(UNITS_PER_EM));
    }

    #[test]
    fn long_text_shrinks_before_it_is_cut() {
        let large = Type::new(40.0, palette::INK);
        let (smaller, whole) = large.fit("wygrywają", 170.0);
        assert_eq!(whole, "wygrywają");
        assert!(smaller.width(whole) <= 170.0);
        assert_eq!(large.fit("żółćżółćżółć", 55.0).1, "żółć");
    }
}
