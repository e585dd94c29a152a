//! The plain ways to save our pixels: whole, by the libraries' encoders with their defaults.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

pub fn save(pixels: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// A picture that is already drawn, one palette index a pixel.
pub struct Indexed {
    info: png::Info<'static>,
    indices: Vec<u8>,
}

impl Indexed {
    pub fn decode(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut indices = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut indices).unwrap();
        Self { info: reader.info().clone(), indices }
    }

    pub fn save(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut file, self.info.clone()).unwrap();
        // As the PNG specification advises for a palette.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header().unwrap().write_image_data(&self.indices).unwrap();
        file
    }
}
