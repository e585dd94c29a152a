use std::{io::Cursor, path::Path};

use anyhow::Context;
use attangle_render::Board;
use attangle_rules::Position;
use image::{ImageFormat, codecs::jpeg::JpegEncoder};

/// High enough to keep the points' names sharp.
const JPEG_QUALITY: u8 = 90;

pub fn run(position: Position, out: &Path) -> anyhow::Result<()> {
    let board = Board::new(position);
    let mut bytes = Vec::new();
    match ImageFormat::from_path(out) {
        Ok(ImageFormat::Jpeg) => board
            .image()
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?,
        Ok(ImageFormat::WebP) => {
            board.image().write_to(&mut Cursor::new(&mut bytes), ImageFormat::WebP)?
        }
        _ => bytes = board.png(),
    }
    std::fs::write(out, bytes).with_context(|| format!("cannot write {}", out.display()))
}
