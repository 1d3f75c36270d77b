//! Opens the window, or says why it cannot, and keeps its shape in step with the shell.

use anyhow::{Result, anyhow};
use winit::dpi::{PhysicalSize, Size};
use winit::event::InnerSizeWriter;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, Icon, Window};

use crate::assets::sprites;
use crate::console::{Canvas, Screen, Style};
use crate::shell::Shell;
use crate::shell::profile::Setting;

/// Wayland tells a window its scale within this long of showing it.
const OPENING_TICKS: u64 = 120;

pub fn event_loop() -> Result<EventLoop<()>> {
    let no_window = |cause: &str| anyhow!("cannot open a window: {cause}. `hothouse run` plays without one");
    #[cfg(target_os = "linux")]
    {
        // winit panics where the keyboard library that it wants is missing.
        let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let wayland = set("WAYLAND_DISPLAY") || set("WAYLAND_SOCKET");
        let x11 = set("DISPLAY") && !wayland;
        if (wayland || x11) && xkbcommon_dl::xkbcommon_option().is_none()
            || x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
        {
            return Err(no_window("libxkbcommon is missing; install it (on Debian, libxkbcommon-x11-0)"));
        }
    }
    EventLoop::new().map_err(|error| {
        let report = error.to_string();
        let library = report.split(|c: char| c.is_whitespace() || "():".contains(c)).find(|word| word.contains(".so"));
        match library {
            Some(library) => no_window(&format!("the library {library} is missing; install it")),
            None => no_window("no display was found; check DISPLAY or WAYLAND_DISPLAY"),
        }
    })
}

/// A double click gives the program a console of its own, which is closed. A terminal's is shared, and is kept.
///
/// The program is not built as a windowed one, because then a terminal would not wait for `run` or `scores`.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the length is that of the buffer, and `FreeConsole` asks nothing of its caller.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}

pub fn open(event_loop: &ActiveEventLoop, shell: &Shell, scale: Option<u8>) -> Result<(Window, Shape)> {
    let (screen, fullscreen) = (shell.screen(), shell.setting(Setting::Fullscreen) != 0);
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let density = monitor.as_ref().map_or(1.0, |monitor| monitor.scale_factor());
    let room = monitor.map_or(PhysicalSize::new(1280, 720), |monitor| monitor.size());
    let one = size_of(screen);
    // Three quarters of the monitor leaves room for the title bar and the desktop's own panels.
    let fitting = (room.width * 3 / 4 / one.width).min(room.height * 3 / 4 / one.height).max(1);
    let scaled = |scale: u32| PhysicalSize::new(one.width * scale, one.height * scale);
    let last = PhysicalSize::new(shell.setting(Setting::WindowWidth), shell.setting(Setting::WindowHeight));
    let size = match scale {
        Some(scale) => scaled(scale.into()),
        None if last.width == 0 || last.height == 0 => scaled(fitting),
        // The monitor may be a smaller one than last time, and the window's frame needs room on it too.
        None => {
            let most = PhysicalSize::new(room.width - room.width / 50, room.height - room.height / 10);
            at_least(PhysicalSize::new(last.width.min(most.width), last.height.min(most.height)), screen)
        }
    };
    // Wayland takes a new window's pixels for logical ones, so the monitor's scale stands in until the window has its own.
    let first = |size: PhysicalSize<u32>| -> Size {
        if is_wayland(event_loop) { size.to_logical::<u32>(density).into() } else { size.into() }
    };
    let attributes = Window::default_attributes()
        .with_title("Hothouse")
        .with_window_icon(Icon::from_rgba(icon().to_rgba(), 64, 64).ok())
        .with_inner_size(first(size))
        .with_min_inner_size(first(one))
        .with_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
    // The Wayland app id; winit uses the same name as X11's window class.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "hothouse", "hothouse");
    let window = event_loop.create_window(attributes).map_err(|error| anyhow!("cannot open a window: {error}"))?;
    window.set_cursor_visible(!fullscreen);
    let is_fullscreen = window.fullscreen().is_some();
    Ok((window, Shape { screen, fullscreen, is_fullscreen, arrow_shown: !fullscreen, opened: size, windowed: size }))
}

#[cfg(target_os = "linux")]
fn is_wayland(event_loop: &ActiveEventLoop) -> bool {
    winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(event_loop)
}

#[cfg(not(target_os = "linux"))]
fn is_wayland(_: &ActiveEventLoop) -> bool {
    false
}

fn size_of(screen: Screen) -> PhysicalSize<u32> {
    PhysicalSize::new(screen.width.into(), screen.height.into())
}

fn at_least(size: PhysicalSize<u32>, screen: Screen) -> PhysicalSize<u32> {
    PhysicalSize::new(size.width.max(screen.width.into()), size.height.max(screen.height.into()))
}

/// What has been asked of the window, and the size that the player has given it.
pub struct Shape {
    screen: Screen,
    fullscreen: bool,
    /// What the window last said, which follows some time after.
    is_fullscreen: bool,
    arrow_shown: bool,
    opened: PhysicalSize<u32>,
    windowed: PhysicalSize<u32>,
}

impl Shape {
    pub fn follow(&mut self, window: &Window, shell: &mut Shell, mouse_in_use: bool) {
        // The system has its own ways in and out of fullscreen, such as the green button on macOS.
        if self.is_fullscreen != window.fullscreen().is_some() {
            self.is_fullscreen = !self.is_fullscreen;
            self.fullscreen = self.is_fullscreen;
            shell.set(Setting::Fullscreen, self.fullscreen.into());
        }
        let (screen, fullscreen) = (shell.screen(), shell.setting(Setting::Fullscreen) != 0);
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if self.arrow_shown != (mouse_in_use || !fullscreen) {
            self.arrow_shown = !self.arrow_shown;
            window.set_cursor_visible(self.arrow_shown);
        }
        if std::mem::replace(&mut self.screen, screen) != screen {
            window.set_min_inner_size(Some(size_of(screen)));
            let size = window.inner_size();
            if at_least(size, screen) != size {
                let _ = window.request_inner_size(at_least(size, screen));
            }
        }
    }

    /// A window that has just learnt its scale keeps the pixels that it was meant to have.
    pub fn rescaled(&self, window: &Window, shell: &Shell, mut size: InnerSizeWriter) {
        window.set_min_inner_size(Some(size_of(self.screen)));
        if shell.ticks() < OPENING_TICKS && !self.fullscreen && !window.is_maximized() {
            let _ = size.request_inner_size(self.opened);
        }
    }

    pub fn resized(&mut self, window: &Window, size: PhysicalSize<u32>) {
        let fills_monitor =
            || window.is_maximized() || window.current_monitor().is_some_and(|monitor| monitor.size() == size);
        if !self.fullscreen && window.fullscreen().is_none() && size.width > 0 && size.height > 0 && !fills_monitor() {
            self.windowed = size;
        }
    }

    /// A size that was left alone is not stored: it may have come from `--scale`, or been cut to fit this monitor.
    pub fn remember(&self, shell: &mut Shell) {
        // A scale may round a size by a pixel or two.
        if self.windowed.width.abs_diff(self.opened.width) > 2 || self.windowed.height.abs_diff(self.opened.height) > 2
        {
            shell.set(Setting::WindowWidth, self.windowed.width);
            shell.set(Setting::WindowHeight, self.windowed.height);
        }
    }
}

pub fn icon() -> Canvas {
    let mut canvas = Canvas::new(Screen { width: 64, height: 64 });
    canvas.styled(sprites::shell::ICON, 0, 0, Style::new().sized(64, 64));
    canvas
}
