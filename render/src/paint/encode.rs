//! From a canvas to a PNG file, by way of bands of rows that are compressed apart.
//!
//! A band refers to nothing before it and ends on a whole byte, so bands from different pictures
//! can be joined into one zlib stream.

use std::{
    ops::Range,
    sync::{Arc, LazyLock},
};

use flate2::{Compress, Compression, FlushCompress};
use image::GrayImage;
use quick_cache::{OptionsBuilder, Weighter, sync::Cache};
use zlib_rs::adler32::{adler32, adler32_combine};

use super::{Canvas, canvas::Recipe, palette};

/// The most memory that kept bands may take, with their keys.
const CACHE_BYTES: u64 = 12 << 20;
const TYPICAL_BAND_BYTES: u64 = 3000;

/// Opens a row of a PNG whose pixels are stored as they are.
const NO_FILTER: u8 = 0;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
/// The Adler-32 checksum of no bytes.
const EMPTY_CHECKSUM: u32 = 1;

static BANDS: LazyLock<BandCache> = LazyLock::new(|| band_cache(CACHE_BYTES));

type BandCache = Cache<Recipe, Band, BytesHeld>;

fn band_cache(bytes: u64) -> BandCache {
    let options = OptionsBuilder::new()
        .estimated_items_capacity((bytes / TYPICAL_BAND_BYTES) as usize)
        .weight_capacity(bytes)
        .shards(1)
        // The default leaves new bands so little room that they go before their game's next move.
        .hot_allocation(0.6)
        .build()
        .expect("both capacities are given");
    Cache::with_options(options, BytesHeld, Default::default(), Default::default())
}

/// Empties the cache of compressed bands, for benchmarks of a cold picture.
pub fn forget_bands() {
    BANDS.clear();
}

/// How hard to compress a band.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    /// For bands that recur so often that only their size matters. Bare background always gets it.
    Thorough,
}

#[derive(Clone)]
struct BytesHeld;

impl Weighter<Recipe, Band> for BytesHeld {
    fn weight(&self, recipe: &Recipe, band: &Band) -> u64 {
        (size_of::<(Recipe, Band)>() + recipe.heap_bytes() + band.deflated.len()) as u64
    }
}

/// Rows of a PNG, compressed.
#[derive(Clone)]
struct Band {
    deflated: Arc<[u8]>,
    /// The checksum and the length of the rows before compression.
    checksum: u32,
    length: u64,
}

impl Canvas {
    /// The PNG file of a picture that shares nothing with others.
    pub fn png(&self) -> Vec<u8> {
        self.file(&[Compressor::new(Effort::Quick).compress(&self.indices())])
    }

    /// The PNG file, cut into `bands` that cover it from the top down. Bands are kept, so only
    /// those that no recent picture had are drawn and compressed.
    pub fn png_in_bands(&self, bands: impl Iterator<Item = (Range<u32>, Effort)>) -> Vec<u8> {
        self.file(&self.bands(bands, &BANDS))
    }

    fn bands(
        &self,
        bands: impl Iterator<Item = (Range<u32>, Effort)>,
        cache: &BandCache,
    ) -> Vec<Band> {
        let mut compressors = [None, None];
        let band = |(rows, effort): (Range<u32>, Effort)| {
            let recipe = self.recipe(rows.clone());
            cache.get(&recipe).unwrap_or_else(|| {
                let effort = if recipe.is_bare() { Effort::Thorough } else { effort };
                let compressor =
                    compressors[effort as usize].get_or_insert_with(|| Compressor::new(effort));
                let band = compressor.compress(&self.draw_rows(rows));
                cache.insert(recipe, band.clone());
                band
            })
        };
        bands.map(band).collect()
    }

    fn file(&self, bands: &[Band]) -> Vec<u8> {
        self.wrap(&zlib_stream(bands)).expect("an image with pixels encodes into memory")
    }

    fn wrap(&self, stream: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
        const ROOM_FOR_HEADERS: usize = 1024;
        let mut file = Vec::with_capacity(ROOM_FOR_HEADERS + stream.len());
        let (width, height) = self.dimensions();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::colours().as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, stream)?;
        writer.finish()?;
        Ok(file)
    }
}

fn zlib_stream(bands: &[Band]) -> Vec<u8> {
    let add = |sum, band: &Band| adler32_combine(sum, band.checksum, band.length);
    let checksum = bands.iter().fold(EMPTY_CHECKSUM, add).to_be_bytes();
    let mut parts: Vec<&[u8]> = vec![&ZLIB_HEADER];
    parts.extend(bands.iter().map(|band| &*band.deflated));
    parts.extend([&EMPTY_LAST_BLOCK[..], &checksum]);
    parts.concat()
}

/// Holds the tables and buffers that one picture's bands use in turn.
struct Compressor {
    deflate: Compress,
    rows: Vec<u8>,
    output: Vec<u8>,
}

impl Compressor {
    fn new(effort: Effort) -> Self {
        let level = Compression::new(match effort {
            Effort::Quick => 2,
            Effort::Thorough => 6,
        });
        let deflate = Compress::new(level, false);
        Self { deflate, rows: Vec::new(), output: Vec::new() }
    }

    fn compress(&mut self, indices: &GrayImage) -> Band {
        self.rows.clear();
        self.rows.reserve(indices.len() + indices.height() as usize);
        for row in indices.chunks_exact(indices.width() as usize) {
            // Differences between indices mean nothing, and would hide the repeats of a sprite.
            self.rows.push(NO_FILTER);
            self.rows.extend_from_slice(row);
        }
        if self.deflate.total_in() > 0 {
            self.deflate.reset();
        }
        self.output.clear();
        // The flush is complete once it leaves room unused.
        while self.output.is_empty() || self.output.len() == self.output.capacity() {
            self.output.reserve(self.rows.len() / 4 + 64);
            let rest = &self.rows[self.deflate.total_in() as usize..];
            self.deflate
                .compress_vec(rest, &mut self.output, FlushCompress::Sync)
                .expect("any bytes can be compressed");
        }
        Band {
            deflated: self.output.as_slice().into(),
            checksum: adler32(EMPTY_CHECKSUM, &self.rows),
            length: self.rows.len() as u64,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{io::Read, iter};

    use super::*;
    use crate::paint::{Scale, Type, spot};

    fn quick(bands: [Range<u32>; 3]) -> impl Iterator<Item = (Range<u32>, Effort)> {
        bands.into_iter().map(|rows| (rows, Effort::Quick))
    }

    fn lettered(places: &[(f32, f32)], background: &Canvas) -> Canvas {
        let mut canvas = background.clone();
        for &(x, y) in places {
            Type::new(40.0, palette::IVORY).write(&mut canvas, "g8", spot(x, y));
        }
        canvas
    }

    #[test]
    fn joined_bands_inflate_to_their_rows_even_if_they_do_not_compress() {
        let mut noise = GrayImage::new(300, 200);
        fastrand::Rng::with_seed(2).fill(&mut noise);
        let images = [GrayImage::new(300, 1), noise, GrayImage::new(300, 50)];
        let mut compressor = Compressor::new(Effort::Quick);
        let stream = zlib_stream(&images.each_ref().map(|image| compressor.compress(image)));
        let mut inflated = Vec::new();
        // This also checks the checksum, which PNG decoders may skip.
        flate2::read::ZlibDecoder::new(&*stream).read_to_end(&mut inflated).unwrap();
        let rows = images.iter().flat_map(|image| image.chunks(300));
        assert!(inflated == rows.flat_map(|row| [&[NO_FILTER], row].concat()).collect::<Vec<_>>());
    }

    #[test]
    fn only_the_bands_that_changed_are_compressed_again() {
        let cache = band_cache(CACHE_BYTES);
        let table = Canvas::new(300.0, Scale::Full);
        let bands =
            |places| lettered(places, &table).bands(quick([0..100, 100..200, 200..300]), &cache);
        let before = bands(&[(10.0, 50.0), (10.0, 150.0)]);
        let after = bands(&[(10.0, 50.0), (11.0, 150.0)]);
        let shared = iter::zip(before, after).map(|(a, b)| Arc::ptr_eq(&a.deflated, &b.deflated));
        assert_eq!(shared.collect::<Vec<_>>(), [true, false, true]);
    }

    #[test]
    fn a_full_cache_keeps_its_bound_and_changes_no_pixel() {
        const BOUND: u64 = 20_000;
        let cache = band_cache(BOUND);
        let table = Canvas::new(90.0, Scale::Full);
        let mut made = 0;
        for step in -30..120 {
            let canvas = lettered(&[(5.0, step as f32)], &table);
            let png = canvas.file(&canvas.bands(quick([0..30, 30..31, 31..90]), &cache));
            assert!(image::load_from_memory(&png).unwrap().into_rgb8() == canvas.image());
            assert!(cache.weight() <= BOUND);
            made += png.len() as u64;
        }
        assert!(made > 2 * BOUND && !cache.is_empty());
    }
}
