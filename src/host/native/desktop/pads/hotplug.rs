//! Notices a pad that gilrs has missed.
//!
//! On Linux, gilrs-core 0.6 handles one plugging each time that it is woken, and two that come together wake it once.
//! It then runs one behind for good. So after each that it reports, what it has open is compared with the system's devices.

use std::path::PathBuf;
use std::time::SystemTime;

/// Long enough for the system to have given a new device its permissions.
const QUIET_TICKS: u32 = 30;

/// A device's file, with its inode and when it was made, since the next device may get the same name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Place(PathBuf, u64, Option<SystemTime>);

#[derive(Default)]
pub struct Hotplug {
    /// The devices that the last scan has looked at, most of which are not pads.
    scanned: Vec<Place>,
    ticks_until_check: Option<u32>,
}

impl Hotplug {
    pub fn before_scan() -> Hotplug {
        Hotplug { scanned: devices(), ticks_until_check: None }
    }

    pub fn changed(&mut self) {
        self.ticks_until_check = Some(QUIET_TICKS);
    }

    /// Is called on every tick, with the pads that are open.
    pub fn has_missed_one<'a>(&mut self, open: impl Iterator<Item = &'a Place>) -> bool {
        self.ticks_until_check = self.ticks_until_check.and_then(|ticks| ticks.checked_sub(1));
        if !cfg!(target_os = "linux") || self.ticks_until_check != Some(0) {
            return false;
        }
        let (present, open) = (devices(), Vec::from_iter(open));
        open.iter().any(|pad| !present.contains(pad))
            || present.iter().any(|device| !open.contains(&device) && !self.scanned.contains(device))
    }
}

#[cfg(target_os = "linux")]
fn devices() -> Vec<Place> {
    let entries = std::fs::read_dir("/dev/input").into_iter().flatten().flatten();
    let is_device = |name: &str| name.strip_prefix("event").is_some_and(|number| number.parse::<u32>().is_ok());
    entries.filter(|entry| entry.file_name().to_str().is_some_and(is_device)).map(|entry| place_of(&entry)).collect()
}

#[cfg(target_os = "linux")]
fn place_of(entry: &std::fs::DirEntry) -> Place {
    let inode = std::os::unix::fs::DirEntryExt::ino(entry);
    Place(entry.path(), inode, entry.metadata().and_then(|metadata| metadata.created()).ok())
}

#[cfg(target_os = "linux")]
pub fn place(pad: &gilrs::Gamepad) -> Place {
    let path = gilrs::LinuxGamepadExt::devpath(pad);
    devices().into_iter().find(|device| device.0 == path).unwrap_or(Place(path.into(), 0, None))
}

#[cfg(not(target_os = "linux"))]
fn devices() -> Vec<Place> {
    Vec::new()
}

#[cfg(not(target_os = "linux"))]
pub fn place(_: &gilrs::Gamepad) -> Place {
    Place::default()
}
