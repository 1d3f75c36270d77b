//! The console in a window, with keyboard, pads and sound.

mod awake;
mod clipboard;
mod display;
mod keyboard;
mod pads;
mod pointer;
mod speaker;
pub mod window;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::TryRng;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::art_watch::ArtWatch;
use super::output::Output;
use super::signals::Stop;
use super::storage::Storage;
use super::{calendar, recordings};
use crate::console::{Canvas, TICKS_PER_SECOND};
use crate::host::pace::{Pace, WORK_PER_TICK};
use crate::shell::profile::Setting;
use crate::shell::{Event, Shell};
use awake::Awake;
use clipboard::Clipboard;
use display::{Display, Renderer};
use keyboard::Keyboard;
pub use pads::Mappings;
use pads::Pads;
use pointer::Pointers;
use speaker::Speaker;
use window::Shape;

const NAP: Duration = Duration::from_millis(250);
const LONGEST_SAVE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Open the window at this many times the screen's size
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    scale: Option<u8>,
    /// Fill the monitor
    #[arg(long)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
    /// What draws the window
    #[arg(long, value_enum, default_value_t = Renderer::Auto)]
    renderer: Renderer,
}

/// Short enough to read out and type again.
pub fn random_seed() -> u64 {
    rand::rngs::SysRng.try_next_u32().unwrap_or_else(|_| std::process::id()).into()
}

/// The files that a window reads or writes, apart from the stored ones.
pub struct Files<'a> {
    /// With what is wrong with them.
    pub mappings: (Mappings, Vec<String>),
    pub trace: Option<&'a Path>,
    pub record: Option<&'a Path>,
}

pub fn play(shell: &mut Shell, storage: &mut Storage, options: Options, files: Files) -> Result<()> {
    let (mappings, complaints) = files.mappings;
    for complaint in complaints {
        shell.handle(Event::Notice(complaint));
    }
    let event_loop = window::event_loop()?;
    #[cfg(windows)]
    window::close_own_console();
    let mut desktop = Desktop {
        canvas: Canvas::new(shell.screen()),
        shell,
        storage,
        options,
        trace: Output::create(files.trace)?,
        record: files.record,
        art: ArtWatch::start(),
        awake: Awake::default(),
        clipboard: Clipboard::default(),
        display: None,
        shape: None,
        speaker: Speaker::start(),
        pads: Pads::new(mappings),
        pointers: Pointers::default(),
        pace: Pace::default(),
        started: Instant::now(),
        keyboard: Keyboard::default(),
        focused: true,
        hidden: false,
        minimised: false,
        stop: Stop::on_signal(|| {}),
        fault: Ok(()),
    };
    event_loop.run_app(&mut desktop).context("the connection to the display was lost")?;
    desktop.fault
}

struct Desktop<'a> {
    shell: &'a mut Shell,
    storage: &'a mut Storage,
    options: Options,
    trace: Option<Output>,
    record: Option<&'a Path>,
    canvas: Canvas,
    art: Option<ArtWatch>,
    /// These come before the window, so that they are dropped first.
    awake: Awake,
    clipboard: Clipboard,
    display: Option<Display>,
    shape: Option<Shape>,
    speaker: Speaker,
    pads: Pads,
    pointers: Pointers,
    pace: Pace,
    started: Instant,
    keyboard: Keyboard,
    focused: bool,
    hidden: bool,
    minimised: bool,
    stop: Stop,
    fault: Result<()>,
}

impl Desktop<'_> {
    fn stop_on_fault(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.fault = result;
            event_loop.exit();
        }
    }

    fn tick(&mut self) -> Result<()> {
        for event in self.pads.drain() {
            // On Linux, pads keep talking to a window that has lost the focus.
            if self.focused || !matches!(event, Event::Pad { .. }) {
                self.shell.handle(event);
            }
        }
        if self.shell.ticks().is_multiple_of(TICKS_PER_SECOND.into()) {
            self.shell.handle(Event::Today(calendar::today()));
        }
        if let Some(Err(mistake)) = self.art.as_mut().map(ArtWatch::follow) {
            self.shell.handle(Event::Notice(mistake));
        }
        self.shell.tick();
        self.clipboard.exchange(self.shell);
        self.storage.exchange(self.shell);
        if let Some((shape, display)) = self.shape.as_mut().zip(self.display.as_ref()) {
            shape.follow(display.window(), self.shell, self.pointers.tick());
            self.keyboard.follow(display.window(), self.shell);
            self.awake.follow(display.window(), self.shell.keeps_screen_awake() && self.focused);
        }
        if self.speaker.play(self.shell.sound()) && !self.options.mute {
            self.shell.handle(Event::Notice("No sound device. The game plays on without it.".into()));
        }
        if let Some(rumble) = self.shell.rumble() {
            self.pads.rumble(rumble, |pad| self.shell.is_in_hand(pad));
        }
        self.trace.as_mut().map_or(Ok(()), |trace| trace.write(|file| self.shell.write_state(file)))
    }

    /// Not every system says when it happens, so a window without the focus asks now and then.
    fn is_minimised(&mut self) -> bool {
        let ask = self.minimised || self.shell.ticks().is_multiple_of(15);
        let minimised = || self.display.as_ref().and_then(|display| display.window().is_minimized()).unwrap_or(false);
        self.minimised = !self.focused && if ask { minimised() } else { self.minimised };
        self.speaker.rest(self.minimised);
        self.minimised
    }

    /// On macOS, Cmd+Q ends the process without a return from the loop, so nothing can be left until after it.
    fn save_now(&mut self, event_loop: &ActiveEventLoop) {
        self.shell.finish();
        self.storage.exchange(self.shell);
        let began = Instant::now();
        while self.storage.unfinished_batches > 0 && began.elapsed() < LONGEST_SAVE {
            std::thread::sleep(Duration::from_millis(1));
            self.storage.exchange(self.shell);
        }
        let will_return = event_loop.exiting();
        if let Some(Err(error)) =
            self.record.filter(|_| !will_return).map(|path| recordings::write_last(self.shell, path))
        {
            let _ = writeln!(io::stderr(), "{error:#}");
        }
    }

    fn draw(&mut self) -> Result<()> {
        let Some(display) = &mut self.display else { return Ok(()) };
        self.shell.scene().draw(&mut self.canvas);
        display.show(&self.canvas, self.shell.setting(Setting::Crt) != 0)
    }
}

impl ApplicationHandler for Desktop<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.clipboard = Clipboard::new(event_loop);
            let opened = window::open(event_loop, self.shell, self.options.scale).and_then(|(window, shape)| {
                self.display = Some(Display::new(Arc::new(window), self.shell.screen(), self.options.renderer)?);
                self.shape = Some(shape);
                Ok(())
            });
            self.stop_on_fault(event_loop, opened);
            self.started = Instant::now();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                let drawn = self.draw();
                self.stop_on_fault(event_loop, drawn);
            }
            WindowEvent::Focused(focused) => {
                self.focused = focused;
                if focused {
                    self.pointers.ignore_next_move();
                } else {
                    self.shell.handle(Event::FocusLost);
                    // At once, so that the game is paused even if the window is being minimised.
                    let ticked = self.tick();
                    self.stop_on_fault(event_loop, ticked);
                }
            }
            WindowEvent::Resized(size) => {
                self.pointers.ignore_next_move();
                if let Some((shape, display)) = self.shape.as_mut().zip(self.display.as_ref()) {
                    shape.resized(display.window(), size);
                }
            }
            WindowEvent::DroppedFile(path) => self.shell.handle(Event::DroppedPath(path)),
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            WindowEvent::ScaleFactorChanged { inner_size_writer, .. } => {
                if let Some((shape, display)) = self.shape.as_ref().zip(self.display.as_ref()) {
                    shape.rescaled(display.window(), self.shell, inner_size_writer);
                }
            }
            event => {
                if let Some(event) = self.keyboard.translate(&event, self.shell) {
                    self.shell.handle(event);
                }
                if let Some(display) = &self.display
                    && let Some(event) =
                        self.pointers.translate(&event, |place| display.to_screen(self.shell.screen(), place))
                {
                    self.shell.handle(Event::Pointer(event));
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.is_minimised() {
            // Nothing is seen or heard, so time stands still, and the loop wakes only to look for a signal.
            if self.stop.is_asked() {
                event_loop.exit();
            }
            self.storage.exchange(self.shell);
            event_loop.set_control_flow(ControlFlow::wait_duration(NAP));
            return;
        }
        let woke = Instant::now();
        let due = self.pace.due(woke - self.started);
        let ticked = (0..due).try_for_each(|_| if self.shell.has_quit() { Ok(()) } else { self.tick() });
        self.stop_on_fault(event_loop, ticked);
        while due > 0 && self.shell.work() && woke.elapsed() < WORK_PER_TICK {}
        if self.shell.has_quit() || self.stop.is_asked() {
            event_loop.exit();
        }
        if let Some(display) = self.display.as_ref().filter(|_| due > 0 && !self.hidden) {
            display.window().request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.started + self.pace.deadline()));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(shape) = &self.shape {
            shape.remember(self.shell);
        }
        // A surface must go before the connection to its display does.
        (self.awake, self.clipboard) = Default::default();
        self.display = None;
        self.save_now(event_loop);
    }
}
