//! Frames as PNG and GIF.

use std::borrow::Cow;
use std::io::Write;

use anyhow::Result;

use crate::console::{Canvas, Screen, TICKS_PER_SECOND};
use crate::shell::{Scene, TICKS_PER_CLIP_FRAME};

/// How much a player's screenshots and clips are enlarged.
const SHARING_SCALE: u16 = 3;
/// No pixel of a canvas has this index, so in a GIF it can mean "as in the last frame".
const UNCHANGED: u8 = 0;

fn enlarged<T: Copy>(pixels: &[T], width: u16, scale: u16) -> Vec<T> {
    let widened = |row: &[T]| {
        row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale.into())).collect::<Vec<T>>().repeat(scale.into())
    };
    pixels.chunks(width.into()).map(widened).collect::<Vec<_>>().concat()
}

pub fn write_png(out: impl Write, canvas: &Canvas, scale: u16) -> Result<()> {
    let Screen { width, height } = canvas.screen();
    let mut encoder = png::Encoder::new(out, (width * scale).into(), (height * scale).into());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(enlarged(canvas.to_rgba().as_chunks::<4>().0, width, scale).as_flattened())?;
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
        let (Screen { width, height }, palette) = (canvas.screen(), canvas.palette());
        if self.shown.len() != canvas.indices().len() {
            self.shown = vec![[0; 4]; canvas.indices().len()];
        }
        let change = |(&index, shown): (&u8, &mut [u8; 4])| {
            let colour = palette[usize::from(index)];
            if std::mem::replace(shown, colour) == colour { UNCHANGED } else { index }
        };
        let changes: Vec<u8> = canvas.indices().iter().zip(&mut self.shown).map(change).collect();
        // Delays are whole hundredths of a second, so each is rounded to keep the total true.
        let hundredths = |frames: u64| frames * u64::from(TICKS_PER_CLIP_FRAME) * 100 / u64::from(TICKS_PER_SECOND);
        self.frames += 1;
        Ok(self.encoder.write_frame(&gif::Frame {
            delay: (hundredths(self.frames) - hundredths(self.frames - 1)) as u16,
            width: width * self.scale,
            height: height * self.scale,
            transparent: Some(UNCHANGED),
            palette: Some(palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()),
            buffer: Cow::Owned(enlarged(&changes, width, self.scale)),
            ..gif::Frame::default()
        })?)
    }

    pub fn finish(self) -> Result<W> {
        Ok(self.encoder.into_inner()?)
    }
}

pub fn write_screenshot(out: impl Write, scene: &Scene) -> Result<()> {
    let mut canvas = Canvas::new(scene.screen);
    scene.draw(&mut canvas);
    write_png(out, &canvas, SHARING_SCALE)
}

pub fn write_clip(out: impl Write, scenes: &[Scene]) -> Result<()> {
    let screen = scenes.first().map_or(Screen::WIDE, |scene| scene.screen);
    let (mut canvas, mut gif) = (Canvas::new(screen), Gif::new(out, screen, SHARING_SCALE)?);
    for scene in scenes {
        scene.draw(&mut canvas);
        gif.add(&canvas)?;
    }
    Ok(gif.finish()?.flush()?)
}
