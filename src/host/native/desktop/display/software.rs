//! Presents through softbuffer, which neither scales, centres nor clears.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use softbuffer::{SoftBufferError, Surface};
use winit::window::Window;

use super::Placement;
use crate::console::Rect;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    /// The last placement, and how many frames in a row have had it.
    settled: Option<(Placement, u8)>,
    last: Vec<[u8; 4]>,
}

/// softbuffer's errors cannot cross threads, as `anyhow` requires.
fn plain(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Software> {
        let context = softbuffer::Context::new(window.clone()).map_err(plain)?;
        Ok(Software {
            surface: Surface::new(&context, window.clone()).map_err(plain)?,
            settled: None,
            last: Vec::new(),
        })
    }

    /// Keeps `frame` to compare the next with, and leaves an older one in its place, which spares a copy.
    pub fn show(&mut self, frame: &mut Vec<[u8; 4]>, placement: Placement, window: &Window) -> Result<()> {
        let size = NonZeroU32::new(placement.window.width).zip(NonZeroU32::new(placement.window.height));
        let (width, height) = size.context("the window has no size")?;
        self.surface.resize(width, height).map_err(plain)?;
        let mut buffer = self.surface.buffer_mut().map_err(plain)?;
        let frames = self.settled.filter(|(last, _)| *last == placement).map_or(0, |(_, frames)| frames);
        // A buffer that has held this placement before already has its border.
        if buffer.age() == 0 || buffer.age() > frames {
            buffer.fill(0);
        }
        let holds_last = buffer.age() == 1 && frames > 0 && self.last.len() == frame.len();
        self.settled = Some((placement, frames.saturating_add(1)));
        enlarge(frame, holds_last.then_some(&self.last), placement, &mut buffer);
        std::mem::swap(frame, &mut self.last);
        window.pre_present_notify();
        buffer.present().map_err(plain)
    }
}

/// Where the buffer holds the `last` frame, only the runs of pixels that differ from it are written.
fn enlarge(frame: &[[u8; 4]], last: Option<&[[u8; 4]]>, placement: Placement, buffer: &mut [u32]) {
    const RUN_PIXELS: usize = 80;
    let Placement { scale, gap_rows, screen, picture, window } = placement;
    let (width, height, stride) = (usize::from(screen.width), usize::from(screen.height), window.width as i32);
    let mut squares = vec![0; RUN_PIXELS * scale as usize];
    for (number, row) in frame.chunks_exact(width).enumerate() {
        let lines = if number < height { 0..scale - gap_rows } else { scale - gap_rows..scale };
        let top = picture.y + (number % height) as i32 * scale;
        for (run, start) in row.chunks(RUN_PIXELS).zip((0..).step_by(RUN_PIXELS)) {
            if last.is_some_and(|last| last[number * width + start..][..run.len()] == *run) {
                continue;
            }
            match scale {
                // A width that is known beforehand makes a much tighter loop.
                2 => widen::<2>(run, &mut squares),
                3 => widen::<3>(run, &mut squares),
                4 => widen::<4>(run, &mut squares),
                6 => widen::<6>(run, &mut squares),
                _ => widen_by(scale as usize, run, &mut squares),
            }
            let area = Rect::new(
                picture.x + start as i32 * scale,
                top + lines.start,
                run.len() as i32 * scale,
                lines.len() as i32,
            );
            let Some(seen) = area.intersection(Rect::new(0, 0, stride, window.height as i32)) else { continue };
            for y in seen.y..seen.bottom() {
                buffer[(y * stride + seen.x) as usize..][..seen.w as usize]
                    .copy_from_slice(&squares[(seen.x - area.x) as usize..][..seen.w as usize]);
            }
        }
    }
}

fn widen<const SCALE: usize>(run: &[[u8; 4]], squares: &mut [u32]) {
    let squares = &mut squares.as_chunks_mut::<SCALE>().0[..run.len()];
    for at in 0..run.len() {
        squares[at] = [to_xrgb(run[at]); SCALE];
    }
}

fn widen_by(scale: usize, run: &[[u8; 4]], squares: &mut [u32]) {
    for (at, &rgba) in run.iter().enumerate() {
        squares[at * scale..][..scale].fill(to_xrgb(rgba));
    }
}

#[inline]
fn to_xrgb(rgba: [u8; 4]) -> u32 {
    u32::from_be_bytes(rgba) >> 8
}
