//! A film's pictures as a GIF.

use image::{Rgb, RgbImage, imageops};

use crate::{lab::threads, sim::Millis};

/// The time from one picture to the next, as the film plays.
pub const FILM_STEP: Millis = Millis(100);
/// The largest film for a chat, since chats take files of up to 10 MB.
pub const CHAT_BYTES: usize = 9_500_000;
/// A larger picture is scaled down to this, on its longer side.
const CHAT_PIXELS: u32 = 680;
const QUANTISER_SPEED: i32 = 10;
/// [`FILM_STEP`] in hundredths of a second, as a GIF counts time.
const DELAY: u16 = (FILM_STEP.0 / 10) as u16;
/// The last picture stays this long before the film begins again, in hundredths of a second.
const LAST_DELAY: u16 = 200;

pub fn for_chat(picture: RgbImage) -> RgbImage {
    match picture.width().max(picture.height()) {
        ..=CHAT_PIXELS => picture,
        longer => scaled(&picture, f64::from(CHAT_PIXELS) / f64::from(longer)),
    }
}

fn scaled(picture: &RgbImage, factor: f64) -> RgbImage {
    let [width, height] = [picture.width(), picture.height()]
        .map(|length| ((f64::from(length) * factor) as u32).max(1));
    imageops::thumbnail(picture, width, height)
}

/// Encodes a film. While that is larger than `most_bytes`, it is made again with half of the pictures,
/// each a little smaller. The first and the last are always kept.
pub fn gif(mut pictures: Vec<RgbImage>, most_bytes: usize) -> Result<Vec<u8>, gif::EncodingError> {
    // The window may have been resized on the way.
    let size = pictures[0].dimensions();
    pictures.retain(|picture| picture.dimensions() == size);
    loop {
        let bytes = encode(&pictures)?;
        if bytes.len() <= most_bytes {
            return Ok(bytes);
        }
        let last = pictures.len() - 1;
        let kept = (0..last).step_by(2).chain([last]);
        pictures = kept.map(|place| scaled(&pictures[place], 0.85)).collect();
    }
}

/// Makes each frame transparent wherever it matches the one before, which keeps the file small.
fn encode(pictures: &[RgbImage]) -> Result<Vec<u8>, gif::EncodingError> {
    let [width, height] = <[u32; 2]>::from(pictures[0].dimensions()).map(|length| length as u16);
    let frames = threads::map(pictures.len(), |place| {
        let before = place.checked_sub(1).map(|before| &pictures[before]);
        let pixel = |(x, y, now @ &Rgb([red, green, blue]))| match before {
            Some(before) if before.get_pixel(x, y) == now => [0; 4],
            _ => [red, green, blue, u8::MAX],
        };
        let pixels = &mut Vec::from_iter(pictures[place].enumerate_pixels().flat_map(pixel));
        let is_last = place + 1 == pictures.len();
        gif::Frame {
            delay: if is_last { LAST_DELAY } else { DELAY },
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_rgba_speed(width, height, pixels, QUANTISER_SPEED)
        }
    });
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for frame in &frames {
        encoder.write_frame(frame)?;
    }
    encoder.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(bytes: &[u8]) -> usize {
        gif::Decoder::new(bytes).unwrap().into_iter().count()
    }

    #[test]
    fn a_film_that_is_too_large_loses_pictures_until_it_fits() {
        let noise = |seed: u32| {
            RgbImage::from_fn(64, 64, |x, y| {
                let [red, green, blue, _] = ((seed << 12) + 64 * y + x)
                    .wrapping_mul(0x9E37_79B9)
                    .to_be_bytes();
                Rgb([red, green, blue])
            })
        };
        let pictures = Vec::from_iter((0..9).map(noise));
        let whole = gif(pictures.clone(), usize::MAX).unwrap();
        assert_eq!(frames(&whole), 9);
        let small = gif(pictures, whole.len() - 1).unwrap();
        assert_eq!(frames(&small), 5);
        assert!(small.len() < whole.len());
    }
}
