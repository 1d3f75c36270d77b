//! Frames as PNG and GIF. A player's screenshots and clips are encoded a few rows at a time, so that a page can go on.

use std::borrow::Cow;
use std::io::Write;

use anyhow::Result;

use crate::console::job::{Job, Step};
use crate::console::{Canvas, Screen, TICKS_PER_SECOND};
use crate::shell::{Scene, TICKS_PER_CLIP_FRAME};

/// How much a player's screenshots and clips are enlarged.
const SHARING_SCALE: u16 = 3;
/// No pixel of a canvas has this index, so in a GIF it can mean "as in the last frame".
const UNCHANGED: u8 = 0;
const GIF_ROWS_PER_STEP: usize = 8;
const PNG_ROWS_PER_STEP: usize = 1;

/// One row of pixels, as `scale` rows that are each `scale` times as wide.
fn enlarged_row<T: Copy>(row: &[T], scale: u16) -> Vec<T> {
    let mut wide = Vec::with_capacity(row.len() * usize::from(scale));
    for &pixel in row {
        wide.extend(std::iter::repeat_n(pixel, scale.into()));
    }
    wide.repeat(scale.into())
}

fn png_encoder<W: Write>(out: W, Screen { width, height }: Screen, scale: u16) -> Result<png::Writer<W>> {
    let mut encoder = png::Encoder::new(out, (width * scale).into(), (height * scale).into());
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?)
}

pub fn write_png(out: impl Write, canvas: &Canvas, scale: u16) -> Result<()> {
    let (rgba, mut writer) = (canvas.to_rgba(), png_encoder(out, canvas.screen(), scale)?);
    let rows = rgba.as_chunks::<4>().0.chunks(canvas.screen().width.into());
    writer.write_image_data(Vec::from_iter(rows.flat_map(|row| enlarged_row(row, scale))).as_flattened())?;
    Ok(writer.finish()?)
}

/// A looping GIF, written a frame at a time.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    scale: u16,
    frames: u64,
    /// The last frame, as it looks.
    shown: Vec<[u8; 4]>,
    /// The frame in hand: its compressor, what that has put out, and how many rows it has had.
    lzw: weezl::encode::Encoder,
    compressed: Vec<u8>,
    rows_done: usize,
}

impl<W: Write> Gif<W> {
    const INDEX_BITS: u8 = 8;

    pub fn new(out: W, screen: Screen, scale: u16) -> Result<Gif<W>> {
        let mut encoder = gif::Encoder::new(out, screen.width * scale, screen.height * scale, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let lzw = weezl::encode::Encoder::new(weezl::BitOrder::Lsb, Self::INDEX_BITS);
        Ok(Gif { encoder, scale, frames: 0, shown: Vec::new(), lzw, compressed: vec![Self::INDEX_BITS], rows_done: 0 })
    }

    pub fn add(&mut self, canvas: &Canvas) -> Result<()> {
        self.add_rows(canvas, usize::MAX).map(|_| ())
    }

    /// Encodes up to this many more rows of a frame, and says whether that has finished it.
    fn add_rows(&mut self, canvas: &Canvas, count: usize) -> Result<bool> {
        let (width, palette) = (usize::from(canvas.screen().width), canvas.palette());
        if self.shown.len() != canvas.indices().len() {
            self.shown = vec![[0; 4]; canvas.indices().len()];
        }
        let rows = canvas.indices().chunks(width).zip(self.shown.chunks_mut(width));
        for (indices, shown) in rows.skip(self.rows_done).take(count) {
            let mut changes = indices.to_vec();
            for (index, shown) in changes.iter_mut().zip(shown) {
                let colour = palette[usize::from(*index)];
                if *shown == colour {
                    *index = UNCHANGED;
                }
                *shown = colour;
            }
            compress(&mut self.lzw, &enlarged_row(&changes, self.scale), &mut self.compressed)?;
            self.rows_done += 1;
        }
        let finished = self.rows_done == usize::from(canvas.screen().height);
        if finished {
            self.write_frame(canvas)?;
        }
        Ok(finished)
    }

    fn write_frame(&mut self, canvas: &Canvas) -> Result<()> {
        self.lzw.finish();
        compress(&mut self.lzw, &[], &mut self.compressed)?;
        // Delays are whole hundredths of a second, so each is rounded to keep the total true.
        let hundredths = |frames: u64| frames * u64::from(TICKS_PER_CLIP_FRAME) * 100 / u64::from(TICKS_PER_SECOND);
        self.frames += 1;
        self.encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            delay: (hundredths(self.frames) - hundredths(self.frames - 1)) as u16,
            width: canvas.screen().width * self.scale,
            height: canvas.screen().height * self.scale,
            transparent: Some(UNCHANGED),
            palette: Some(canvas.palette().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()),
            buffer: Cow::Borrowed(&self.compressed),
            ..gif::Frame::default()
        })?;
        self.lzw.reset();
        self.compressed.truncate(1);
        self.rows_done = 0;
        Ok(())
    }

    pub fn finish(self) -> Result<W> {
        Ok(self.encoder.into_inner()?)
    }
}

/// weezl's own `into_vec().encode()` never returns unless the data ends the stream.
fn compress(lzw: &mut weezl::encode::Encoder, mut data: &[u8], compressed: &mut Vec<u8>) -> Result<()> {
    let mut buffer = [0; 1024];
    loop {
        let result = lzw.encode_bytes(data, &mut buffer);
        result.status?;
        data = &data[result.consumed_in..];
        compressed.extend_from_slice(&buffer[..result.consumed_out]);
        if result.consumed_in == 0 && result.consumed_out == 0 {
            return Ok(());
        }
    }
}

/// A job from a step that can fail, and that returns the percentage done until it returns `None`.
fn fallible_job(mut step: impl FnMut() -> Result<Option<u32>> + 'static) -> Job<Result<()>> {
    Job::new(move || match step() {
        Ok(Some(percent)) => Step::Working(percent),
        result => Step::Done(result.map(|_| ())),
    })
}

pub fn write_screenshot(out: impl Write + 'static, scene: &Scene) -> Result<Job<Result<()>>> {
    let mut canvas = Canvas::new(scene.screen);
    scene.draw(&mut canvas);
    let mut stream = Some(png_encoder(out, scene.screen, SHARING_SCALE)?.into_stream_writer()?);
    let (rgba, Screen { width, height }, mut rows_done) = (canvas.to_rgba(), scene.screen, 0);
    Ok(fallible_job(move || {
        let Some(writer) = stream.as_mut().filter(|_| rows_done < usize::from(height)) else {
            return Ok(stream.take().map(png::StreamWriter::finish).transpose().map(|_| None)?);
        };
        for row in rgba.as_chunks::<4>().0.chunks(width.into()).skip(rows_done).take(PNG_ROWS_PER_STEP) {
            writer.write_all(enlarged_row(row, SHARING_SCALE).as_flattened())?;
            rows_done += 1;
        }
        Ok(Some((100 * rows_done / usize::from(height)) as u32))
    }))
}

pub fn write_clip(out: impl Write + 'static, scenes: Vec<Scene>) -> Result<Job<Result<()>>> {
    let (screen, count) = (scenes.first().map_or(Screen::WIDE, |scene| scene.screen), scenes.len());
    let (mut gif, mut canvas) = (Some(Gif::new(out, screen, SHARING_SCALE)?), Canvas::new(screen));
    let (mut scenes, mut mid_frame) = (scenes.into_iter(), false);
    Ok(fallible_job(move || {
        if let Some(gif) = gif.as_mut().filter(|_| mid_frame) {
            mid_frame = !gif.add_rows(&canvas, GIF_ROWS_PER_STEP)?;
        } else if let Some(scene) = scenes.next() {
            scene.draw(&mut canvas);
            mid_frame = true;
        } else {
            if let Some(gif) = gif.take() {
                gif.finish()?.flush()?;
            }
            return Ok(None);
        }
        Ok(Some((100 * (count - scenes.len()) / count) as u32))
    }))
}

/// What the player is told while a picture is being saved.
pub fn progress_notice(what: &str, percent: u32) -> String {
    format!("Saving a {what}… {}%", percent / 5 * 5)
}
