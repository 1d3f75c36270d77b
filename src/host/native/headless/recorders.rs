//! What `hothouse run` writes besides its state lines. All of it streams, so memory does not grow.

use std::fs::File;
use std::io::{BufWriter, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::console::synth::Synth;
use crate::console::{Canvas, Screen, TICKS_PER_SECOND};
use crate::host::native::output::{Output, worst};
use crate::host::pictures::{Gif, write_png};
use crate::shell::{Shell, TICKS_PER_CLIP_FRAME};

const SAMPLE_RATE: u32 = 48_000;
const FRAMES_PER_TICK: u32 = SAMPLE_RATE / TICKS_PER_SECOND;
/// A WAV file counts its bytes in 32 bits.
const MOST_SAMPLES: u32 = u32::MAX / 2 - 4 * FRAMES_PER_TICK;

type Wav = hound::WavWriter<BufWriter<File>>;

pub struct Paths<'a> {
    pub trace: Option<&'a Path>,
    pub frames: Option<&'a Path>,
    pub png: Option<&'a Path>,
    pub gif: Option<&'a Path>,
    pub wav: Option<&'a Path>,
}

pub struct Recorders {
    canvas: Canvas,
    trace: Option<Output>,
    frames: Option<Output>,
    png: Option<Output>,
    gif: Option<Output<RunGif>>,
    ticks: u64,
    wav: Option<(Output<Wav>, Synth)>,
}

impl Recorders {
    pub fn create(shell: &Shell, paths: Paths, stereo: bool) -> Result<Recorders> {
        let spec = hound::WavSpec {
            channels: if stereo { 2 } else { 1 },
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let wav = Output::create(paths.wav)?.map(|wav| wav.map(|file| Wav::new(BufWriter::new(file), spec)));
        let new_synth = if stereo { Synth::new } else { Synth::mono };
        let first = shell.screen();
        let begin_gif =
            |file| Gif::new(BufWriter::new(file), first, 1).map(|gif| RunGif { gif, first, sheet: Canvas::new(first) });
        Ok(Recorders {
            gif: Output::create(paths.gif)?.map(|gif| gif.map(begin_gif)).transpose()?,
            ticks: 0,
            canvas: Canvas::new(shell.screen()),
            trace: Output::create(paths.trace)?,
            frames: Output::create(paths.frames)?,
            png: Output::create(paths.png)?,
            wav: wav.transpose()?.map(|wav| (wav, new_synth(SAMPLE_RATE))),
        })
    }

    pub fn record_tick(&mut self, shell: &Shell) -> Result<()> {
        if let Some(trace) = &mut self.trace {
            trace.write(|file| shell.write_state(file))?;
        }
        if let Some(frames) = &mut self.frames {
            shell.scene().draw(&mut self.canvas);
            frames.write(|file| file.write_all(&self.canvas.to_rgba()))?;
        }
        if let Some(gif) = self.gif.as_mut().filter(|_| self.ticks.is_multiple_of(TICKS_PER_CLIP_FRAME.into())) {
            shell.scene().draw(&mut self.canvas);
            gif.write(|gif| gif.add(&self.canvas))?;
        }
        self.ticks += 1;
        if let Some((wav, synth)) = &mut self.wav {
            for command in shell.sound() {
                synth.obey(command);
            }
            wav.write(|wav| write_tick(wav, synth))?;
        }
        Ok(())
    }

    /// One file that fails does not keep the others from being finished.
    pub fn finish(mut self, shell: &Shell) -> Result<()> {
        shell.scene().draw(&mut self.canvas);
        let finish_gif = |mut gif: RunGif| {
            // A GIF with no frame would not open.
            if self.ticks == 0 {
                gif.add(&self.canvas)?;
            }
            gif.finish()
        };
        let wav = self.wav.map(|(wav, _)| wav.map(Wav::finalize).map(drop));
        let gif = self.gif.map(|gif| gif.map(finish_gif).map(drop));
        let png = self.png.map(|mut png| png.write(|file| write_png(file, &self.canvas, 1)));
        worst([wav, gif, png].into_iter().flatten())
    }
}

fn write_tick(wav: &mut Wav, synth: &mut Synth) -> Result<()> {
    let channels = usize::from(wav.spec().channels);
    ensure!(wav.len() < MOST_SAMPLES, "a WAV file holds at most {} hours", 12 / channels);
    for _ in 0..FRAMES_PER_TICK {
        for sample in &synth.frame()[..channels] {
            wav.write_sample((sample * 32767.0) as i16)?;
        }
    }
    Ok(())
}

/// A GIF has one size, which is written before it is known whether the run will come to a screen of another.
struct RunGif {
    gif: Gif<BufWriter<File>>,
    first: Screen,
    /// Holds the largest screen so far, with the present one in its middle.
    sheet: Canvas,
}

impl RunGif {
    fn add(&mut self, canvas: &Canvas) -> Result<()> {
        let (own, largest) = (canvas.screen(), self.sheet.screen());
        let screen = Screen { width: own.width.max(largest.width), height: own.height.max(largest.height) };
        self.sheet.frame(canvas, screen);
        self.gif.add(&self.sheet)
    }

    fn finish(self) -> Result<()> {
        /// Where the size stands in a GIF's header.
        const SIZE_OFFSET: u64 = 6;
        let (mut file, last) = (self.gif.finish()?, self.sheet.screen());
        if last != self.first {
            file.seek(SeekFrom::Start(SIZE_OFFSET))?;
            file.write_all([last.width, last.height].map(u16::to_le_bytes).as_flattened())?;
        }
        Ok(file.flush()?)
    }
}
