use std::fmt;

use image::RgbImage;

use crate::paint::Canvas;

/// A lesson, chart or crosstable, 900 pixels wide, to be had as a PNG file or as pixels.
///
/// ```
/// use attangle_render::Picture;
///
/// let chart = Picture::rating_chart(&[1500.0, 1532.0], "2026-01-01", "2026-01-08");
/// assert_eq!(chart.image().dimensions(), (900, 540));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Picture(pub(crate) Canvas);

impl Picture {
    /// The picture as a PNG file.
    #[must_use]
    pub fn png(&self) -> Vec<u8> {
        self.0.png()
    }

    /// The picture's pixels, which the `image` crate can save in other formats.
    #[must_use]
    pub fn image(&self) -> RgbImage {
        self.0.image()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}
