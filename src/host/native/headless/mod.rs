//! `hothouse run`: the console with no window or device, driven by a script.

mod recorders;

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use anyhow::{Context, Result, ensure};

use super::art_watch::ArtWatch;
use super::output::worst;
use super::signals::Stop;
use super::storage::Storage;
use crate::host::script::{Script, Step};
use crate::shell::{Event, Shell};
use recorders::{Paths, Recorders};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The script to follow [default: standard input]
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Save the last frame, at its own size
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save every tick's frame as raw RGBA
    #[arg(long, value_name = "FILE")]
    frames: Option<PathBuf>,
    /// Save the whole run's sound (48 kHz, 16 bits, mono)
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Give the sound that --wav saves two channels
    #[arg(long, requires = "wav")]
    stereo: bool,
    /// Save the whole run as a looping GIF, at its own size
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

impl Options {
    /// `None` for standard input.
    pub fn script_file(&self) -> Option<&Path> {
        self.script.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Each option that names a file to write.
    pub fn outputs(&self) -> [(&'static str, Option<&Path>); 4] {
        [("--png", &self.png), ("--frames", &self.frames), ("--wav", &self.wav), ("--gif", &self.gif)]
            .map(|(option, path)| (option, path.as_deref()))
    }
}

/// Without `buttons`, the script only lets time pass.
pub fn run(
    shell: &mut Shell,
    storage: &mut Storage,
    options: &Options,
    trace: Option<&Path>,
    buttons: bool,
) -> Result<()> {
    if let Some(mut art) = ArtWatch::start() {
        art.follow().map_err(anyhow::Error::msg)?;
    }
    storage.settle(shell);
    let script = options.script_file();
    let file = script.map(open_script).transpose()?;
    let [png, frames, wav, gif] = options.outputs().map(|(_, path)| path);
    let mut recorders = Recorders::create(shell, Paths { trace, frames, png, gif, wav }, options.stereo)?;
    let (steps, stop) = read_steps(script.map(Path::to_owned).zip(file))?;
    // The files are finished even after a bad line or a closed pipe, so that they hold the run so far.
    let followed = follow(&steps, &stop, buttons, shell, storage, &mut recorders);
    worst([recorders.finish(shell), followed])
}

fn open_script(path: &Path) -> Result<File> {
    // A folder opens, and would fail only when the outputs have been emptied.
    ensure!(!path.is_dir(), "the script {path:?} is a folder; name a file");
    File::open(path).with_context(|| format!("cannot read the script {path:?}; check its path"))
}

/// `None` is the end.
type Steps = Receiver<Result<Option<Step>>>;

/// Reads on a thread of its own, so that a signal can end a run that is waiting for its next line.
fn read_steps(file: Option<(PathBuf, File)>) -> Result<(Steps, Stop)> {
    let (sender, steps) = mpsc::sync_channel(16);
    let waker = sender.clone();
    let stop = Stop::on_signal(move || drop(waker.try_send(Ok(None))));
    let read = move || {
        let mut script = match file {
            Some((path, file)) => Script::new(format!("{path:?}"), BufReader::new(file)),
            None => Script::new("standard input".into(), io::stdin().lock()),
        };
        while let Ok(reading) = &mut script {
            let step = reading.step();
            let more = matches!(step, Ok(Some(_)));
            if sender.send(step).is_err() || !more {
                return;
            }
        }
        let _ = sender.send(script.map(|_| None));
    };
    std::thread::Builder::new().name("script".into()).spawn(read).context("cannot start a thread")?;
    Ok((steps, stop))
}

fn follow(
    steps: &Steps,
    stop: &Stop,
    buttons: bool,
    shell: &mut Shell,
    storage: &mut Storage,
    recorders: &mut Recorders,
) -> Result<()> {
    while !shell.has_quit()
        && !stop.is_asked()
        && let Some(step) = steps.recv().unwrap_or(Ok(None))?
    {
        if buttons {
            shell.handle(Event::Script(step.held));
        }
        for _ in 0..step.ticks {
            shell.tick();
            storage.settle(shell);
            recorders.record_tick(shell)?;
            if shell.has_quit() || stop.is_asked() {
                break;
            }
        }
        shell.write_state(&mut io::stdout().lock()).context("cannot write to standard output")?;
    }
    Ok(())
}
