//! The bytes of a file to pixels, upright and of a size to work on.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbImage};

use super::raster::Raster;
use crate::data::error::Error;

/// The largest phone cameras give 200 megapixels, in files of up to about 80 MB.
pub const MOST_BYTES: usize = 128 << 20;
const MOST_PIXELS: u64 = 256_000_000;
/// A larger picture is shrunk by a whole factor.
const MOST_WORKING_PIXELS: usize = 5_000_000;
const LEAST_SIDE: u32 = 16;

/// The picture, or nothing if it is too small to hold a board.
pub fn decode(bytes: &[u8]) -> Result<Option<Raster>, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::new(format!("the picture is larger than the limit of {} MB", MOST_BYTES >> 20)));
    }
    let broken = |error: ImageError| Error::new(format!("the picture cannot be decoded: {error}"));
    let format = image::guess_format(bytes).map_err(broken)?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(4 * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS || decoder.total_bytes() > 4 * MOST_PIXELS {
        return Err(Error::new(format!(
            "the picture has {width} by {height} pixels; the limit is {} megapixels, or half that at 16 bits",
            MOST_PIXELS / 1_000_000
        )));
    }
    let factor = (width as usize * height as usize).div_ceil(MOST_WORKING_PIXELS);
    let factor = (factor as f32).sqrt().ceil() as usize;
    if width.min(height) < LEAST_SIDE * factor.max(1) as u32 {
        return Ok(None);
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let small = flattened(DynamicImage::from_decoder(decoder).map_err(broken)?, factor);
    let small = RgbImage::from_raw(small.width as u32, small.height as u32, small.pixels.into_flattened());
    Ok(small.map(|small| {
        let mut image = DynamicImage::from(small);
        image.apply_orientation(orientation);
        let image = image.into_rgb8();
        let pixels = image.as_chunks().0.to_vec();
        Raster { width: image.width() as usize, height: image.height() as usize, pixels, scale: 1.0 }
    }))
}

/// The picture shrunk by `factor`, on a background that its ink stands out from.
fn flattened(image: DynamicImage, factor: usize) -> Raster {
    let width = image.width() as usize;
    let height = image.height() as usize;
    if !image.color().has_alpha() {
        let image = image.into_rgb8();
        let pixels = image.as_chunks().0;
        return Raster::shrunk(width, height, factor, |index| pixels[index]);
    }
    let image = image.into_rgba8();
    let pixels: &[[u8; 4]] = image.as_chunks().0;
    let has_dark_ink = pixels.iter().any(|&[_, green, _, alpha]| alpha > 127 && green < 128);
    let background = if has_dark_ink { 255 } else { 0 };
    Raster::shrunk(width, height, factor, |index| {
        let [red, green, blue, alpha] = pixels[index];
        let alpha = u16::from(alpha);
        let mixed = |level: u8| ((u16::from(level) * alpha + background * (255 - alpha)) / 255) as u8;
        [mixed(red), mixed(green), mixed(blue)]
    })
}
