//! Holding off the screensaver under X11 and Wayland.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

const RESET_EVERY: Duration = Duration::from_millis(500);

/// Lasts until it is dropped, which must be before its window is.
pub enum Hold {
    /// A thread runs for as long as this is kept.
    X11 {
        _running: Sender<()>,
    },
    Wayland(Connection, ZwpIdleInhibitorV1),
}

impl Hold {
    pub fn take(window: &Window) -> Option<Hold> {
        match window.window_handle().ok()?.as_raw() {
            RawWindowHandle::Wayland(_) => inhibit_idling(window),
            _ => {
                let (running, stopped) = mpsc::channel();
                let thread = std::thread::Builder::new().name("awake".into());
                thread.spawn(move || reset_idle_time(&stopped)).ok().map(|_| Hold::X11 { _running: running })
            }
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        if let Hold::Wayland(connection, inhibitor) = self {
            inhibitor.destroy();
            let _ = connection.flush();
        }
    }
}

/// Desktops that blank the screen themselves go by the server's idle time too, which merely suspending its saver leaves running.
fn reset_idle_time(stopped: &mpsc::Receiver<()>) -> Option<()> {
    let (server, _) = x11rb::connect(None).ok()?;
    loop {
        server.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()?;
        if stopped.recv_timeout(RESET_EVERY) != Err(RecvTimeoutError::Timeout) {
            return Some(());
        }
    }
}

#[allow(unsafe_code)]
fn inhibit_idling(window: &Window) -> Option<Hold> {
    let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
    let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(window)) = handles else { return None };
    // SAFETY: both are winit's own, and live as long as the window, which outlives the `Hold`.
    let (backend, surface) = unsafe {
        let surface = ObjectId::from_ptr(WlSurface::interface(), window.surface.as_ptr().cast());
        (Backend::from_foreign_display(display.display.as_ptr().cast()), surface.ok()?)
    };
    let connection = Connection::from_backend(backend);
    let surface = WlSurface::from_id(&connection, surface).ok()?;
    let (globals, queue) = registry_queue_init::<Deaf>(&connection).ok()?;
    let manager: ZwpIdleInhibitManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
    let inhibitor = manager.create_inhibitor(&surface, &queue.handle(), ());
    manager.destroy();
    let _ = connection.flush();
    Some(Hold::Wayland(connection, inhibitor))
}

/// None of these objects has anything to tell.
struct Deaf;

delegate_noop!(Deaf: ZwpIdleInhibitManagerV1);
delegate_noop!(Deaf: ZwpIdleInhibitorV1);

impl Dispatch<WlRegistry, GlobalListContents> for Deaf {
    fn event(
        _: &mut Deaf,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Deaf>,
    ) {
    }
}
