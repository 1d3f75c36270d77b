//! Keeps the screen on during play, since the desktop sees nothing of a player who uses a pad.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
use linux::Hold;
use winit::window::Window;

#[derive(Default)]
pub struct Awake {
    wanted: bool,
    /// `None` too where the system gives no way.
    hold: Option<Hold>,
}

impl Awake {
    pub fn follow(&mut self, window: &Window, wanted: bool) {
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            self.hold = if wanted { Hold::take(window) } else { None };
        }
    }
}

/// Lasts until it is dropped.
#[cfg(windows)]
struct Hold;

#[cfg(windows)]
#[allow(unsafe_code)]
mod windows {
    use windows_sys::Win32::System::Power::{ES_CONTINUOUS, ES_DISPLAY_REQUIRED, SetThreadExecutionState};

    use super::{Hold, Window};

    impl Hold {
        pub fn take(_: &Window) -> Option<Hold> {
            // SAFETY: it takes only flags.
            (unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED) } != 0).then(|| Hold)
        }
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            // SAFETY: it takes only flags.
            unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
        }
    }
}

/// macOS's own `caffeinate`, which also ends if this process does.
#[cfg(not(any(windows, target_os = "linux")))]
struct Hold(std::process::Child);

#[cfg(not(any(windows, target_os = "linux")))]
impl Hold {
    fn take(_: &Window) -> Option<Hold> {
        let mut command = std::process::Command::new("/usr/bin/caffeinate");
        command.args(["-d", "-w", &std::process::id().to_string()]).env_clear().spawn().ok().map(Hold)
    }
}

#[cfg(not(any(windows, target_os = "linux")))]
impl Drop for Hold {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
