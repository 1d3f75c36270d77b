//! Frames as PNG and GIF.

use std::borrow::Cow;
use std::io::Write;

use anyhow::Result;

use crate::console::{Canvas, Screen, TICKS_PER_SECOND};
use crate::shell::TICKS_PER_CLIP_FRAME;

/// How much a player's screenshots and clips are enlarged.
pub const SHARING_SCALE: u16 = 3;
/// No pixel of a canvas has this index, so in a GIF it can mean "as in the last frame".
const UNCHANGED: u8 = 0;

fn enlarged<T: Copy>(pixels: &[T], screen: Screen, scale: u16) -> Vec<T> {
    let scale = usize::from(scale);
    let mut large = Vec::with_capacity(pixels.len() * scale * scale);
    for row in pixels.chunks(screen.width.into()) {
        let start = large.len();
        for &pixel in row {
            large.extend(std::iter::repeat_n(pixel, scale));
        }
        for _ in 1..scale {
            large.extend_from_within(start..start + row.len() * scale);
        }
    }
    large
}

pub fn write_png(out: impl Write, canvas: &Canvas, scale: u16) -> Result<()> {
    let screen = canvas.screen();
    let mut encoder = png::Encoder::new(out, (screen.width * scale).into(), (screen.height * scale).into());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(enlarged(canvas.to_rgba().as_chunks::<4>().0, screen, scale).as_flattened())?;
    Ok(writer.finish()?)
}

/// A looping GIF, written a frame at a time.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    scale: u16,
    frames: u64,
    /// The last frame, as it looks.
    shown: Vec<[u8; 4]>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, screen: Screen, scale: u16) -> Result<Gif<W>> {
        let mut encoder = gif::Encoder::new(out, screen.width * scale, screen.height * scale, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Gif { encoder, scale, frames: 0, shown: Vec::new() })
    }

    pub fn add(&mut self, canvas: &Canvas) -> Result<()> {
        const INDEX_BITS: u8 = 8;
        let changes = enlarged(&self.take_changes(canvas), canvas.screen(), self.scale);
        // The gif crate would first search every frame for its highest index.
        let mut compressed = vec![INDEX_BITS];
        weezl::encode::Encoder::new(weezl::BitOrder::Lsb, INDEX_BITS)
            .into_vec(&mut compressed)
            .encode_all(&changes)
            .status?;
        // Delays are whole hundredths of a second, so each is rounded to keep the total true.
        let hundredths = |frames: u64| frames * u64::from(TICKS_PER_CLIP_FRAME) * 100 / u64::from(TICKS_PER_SECOND);
        self.frames += 1;
        Ok(self.encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            delay: (hundredths(self.frames) - hundredths(self.frames - 1)) as u16,
            width: canvas.screen().width * self.scale,
            height: canvas.screen().height * self.scale,
            transparent: Some(UNCHANGED),
            palette: Some(canvas.palette().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()),
            buffer: Cow::Owned(compressed),
            ..gif::Frame::default()
        })?)
    }

    /// The canvas's indices, with `UNCHANGED` wherever a pixel looks as it did.
    fn take_changes(&mut self, canvas: &Canvas) -> Vec<u8> {
        let mut changes = canvas.indices().to_vec();
        if self.shown.len() != changes.len() {
            self.shown = vec![[0; 4]; changes.len()];
        }
        for (index, shown) in changes.iter_mut().zip(&mut self.shown) {
            let colour = canvas.palette()[usize::from(*index)];
            if *shown == colour {
                *index = UNCHANGED;
            }
            *shown = colour;
        }
        changes
    }

    pub fn finish(self) -> Result<W> {
        Ok(self.encoder.into_inner()?)
    }
}

/// What the player is told once this many of a clip's frames are encoded. Most frames bring no news.
pub fn progress_notice(done: usize, frames: usize) -> Option<String> {
    let percent = |done: usize| done * 20 / frames.max(1) * 5;
    (done == 0 || percent(done) > percent(done - 1)).then(|| format!("Saving a clip… {}%", percent(done)))
}
