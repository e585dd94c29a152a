//! The plain way to make a board: draw all of it in full colour and save it with the defaults.
//!
//! This board has flat colours and no grain, shadows, marks or plaques, so it is less work to draw
//! and to compress than the real one.

use ab_glyph::{Font, FontRef, ScaleFont};
use attangle_rules::{Cell, CellSet, Colour, Position, Variant};
use tiny_skia::{
    Color, FillRule, Paint, PathBuilder, Pixmap, PremultipliedColorU8, Stroke, Transform,
};

const DARK: [u8; 3] = [44, 24, 12];
const LIGHT: [u8; 3] = [255, 251, 238];
const WOOD: [u8; 3] = [212, 166, 104];

pub fn board(position: &Position) -> Vec<u8> {
    let font = FontRef::try_from_slice(include_bytes!("../../assets/Inter-Bold.otf")).unwrap();
    let variant = position.variant();
    let mut pixels = Pixmap::new(900, 940).unwrap();
    pixels.fill(Color::from_rgba8(WOOD[0], WOOD[1], WOOD[2], 255));
    lines(&mut pixels, variant);
    for cell in variant.points() {
        let (x, mut y) = centre(variant, cell);
        let (mut name, mut ink) = (cell.to_string(), DARK);
        disc(&mut pixels, (x, y), 32.0, WOOD);
        if let Some(stack) = position.stack(cell) {
            let face;
            (face, ink) = if stack.owner == Colour::White { (LIGHT, DARK) } else { (DARK, LIGHT) };
            for _ in 0..stack.height {
                y -= 6.0;
                disc(&mut pixels, (x, y), 42.0, face);
            }
            name.extend((stack.height > 1).then(|| char::from(b'0' + stack.height)));
        }
        write(&mut pixels, &font, &name, (x - 22.0, y + 12.0), ink);
    }
    save(pixels.data(), pixels.width(), pixels.height())
}

/// Saves RGBA pixels with the `png` crate's default compression.
pub fn save(pixels: &[u8], width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}

fn centre(variant: Variant, cell: Cell) -> (f32, f32) {
    let pitch = 826.0 / f32::from(variant.rows());
    let right = f32::from(cell.number()) - f32::from(variant.row_length(cell.row()) + 1) / 2.0;
    let down = f32::from(variant.rows() / 2) - f32::from(cell.row());
    (450.0 + pitch * right, 420.0 + pitch * 0.866 * down)
}

fn lines(pixels: &mut Pixmap, variant: Variant) {
    let mut path = PathBuilder::new();
    for from in variant.points() {
        for to in variant.seen_from(from, !CellSet::EMPTY).iter().filter(|&to| from < to) {
            let [start, end] = [from, to].map(|cell| centre(variant, cell));
            path.move_to(start.0, start.1);
            path.line_to(end.0, end.1);
        }
    }
    let stroke = Stroke { width: 4.0, ..Stroke::default() };
    pixels.stroke_path(&path.finish().unwrap(), &paint(DARK), &stroke, Transform::identity(), None);
}

fn disc(pixels: &mut Pixmap, (x, y): (f32, f32), radius: f32, colour: [u8; 3]) {
    let circle = PathBuilder::from_circle(x, y, radius).unwrap();
    pixels.fill_path(&circle, &paint(colour), FillRule::Winding, Transform::identity(), None);
    pixels.stroke_path(&circle, &paint(DARK), &Stroke::default(), Transform::identity(), None);
}

fn write(pixels: &mut Pixmap, font: &FontRef, text: &str, mut pen: (f32, f32), ink: [u8; 3]) {
    let (font, width) = (font.as_scaled(44.0), pixels.width() as usize);
    for letter in text.chars() {
        let glyph = font.glyph_id(letter).with_scale_and_position(font.scale, pen);
        pen.0 += font.h_advance(glyph.id);
        let outline = font.outline_glyph(glyph).unwrap();
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let (x, y) = (corner.x as usize + x as usize, corner.y as usize + y as usize);
            let pixel = &mut pixels.pixels_mut()[y * width + x];
            let old = [pixel.red(), pixel.green(), pixel.blue()];
            let [red, green, blue] = std::array::from_fn(|i| {
                (f32::from(ink[i]) * cover + f32::from(old[i]) * (1.0 - cover)) as u8
            });
            *pixel = PremultipliedColorU8::from_rgba(red, green, blue, 255).unwrap();
        });
    }
}

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
