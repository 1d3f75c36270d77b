//! Emulated USB devices, which the unmodified binary meets through `fake_evdev.c`. Codes are the kernel's.

use std::cell::Cell;
use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::process::Command;

use super::Folder;
use super::desk::{Desk, eventually};

const BUTTON: u16 = 1;
const AXIS: u16 = 3;
pub const HAT_X: u16 = 0x10;
pub const HAT_Y: u16 = 0x11;

pub struct Model {
    /// Vendor, product and version.
    pub ids: [u16; 3],
    pub buttons: &'static [u16],
    /// Each axis's code, and its least, resting and greatest values.
    pub axes: &'static [(u16, [i32; 3])],
}

impl Model {
    /// What an SDL mapping calls it.
    pub fn guid(&self) -> String {
        [3].iter().chain(&self.ids).map(|id| format!("{:04x}0000", id.swap_bytes())).collect()
    }
}

pub struct Sockets {
    folder: Folder,
    plugged: Cell<u32>,
}

impl Sockets {
    pub fn new() -> Sockets {
        let folder = Folder::new();
        let arguments =
            ["-shared", "-fPIC", "-o", &folder.path("shim.so"), "tests/binary/support/fake_evdev.c", "-ldl"];
        assert!(Command::new("cc").args(arguments).status().unwrap().success());
        Sockets { folder, plugged: Cell::new(0) }
    }

    pub fn desk(&self, arguments: &[&str]) -> Desk {
        let (shim, devices) = (self.folder.path("shim.so"), self.folder.path(""));
        let environment = [("LD_PRELOAD", shim.as_str()), ("FAKE_EVDEV_DIR", &devices), ("GILRS_DISABLE_UDEV", "1")];
        let desk = Desk::open(&[arguments, &["--mute", "--seed", "1"]].concat(), &environment);
        desk.after_ticks(5);
        desk
    }

    /// Waits until the game has opened the device and seen it at rest.
    pub fn plug<'a>(&self, desk: &'a Desk, model: &'static Model) -> Pad<'a> {
        let pad = self.plug_unseen(desk, model);
        pad.wait_until_open();
        pad
    }

    pub fn plug_unseen<'a>(&self, desk: &'a Desk, model: &'static Model) -> Pad<'a> {
        self.plugged.set(self.plugged.get() + 1);
        let node = self.folder.path(&format!("event{}", self.plugged.get()));
        let answers = File::create(format!("{node}.answers")).unwrap();
        let answer = |request: u16, bytes: &[u8]| answers.write_all_at(bytes, 128 * u64::from(request)).unwrap();
        answer(0x02, &Vec::from_iter([3].iter().chain(&model.ids).flat_map(|id| id.to_ne_bytes())));
        answer(0x06, b"Test pad");
        for (kind, codes) in [(BUTTON, model.buttons.to_vec()), (AXIS, model.axes.iter().map(|axis| axis.0).collect())]
        {
            let mut bits = [0; 96];
            for code in codes {
                bits[usize::from(code / 8)] |= 1 << (code % 8);
            }
            answer(0x20 + kind, &bits);
        }
        for &(code, [least, rest, most]) in model.axes {
            answer(0x40 + code, [rest, least, most].map(i32::to_ne_bytes).as_flattened());
        }
        assert!(Command::new("mkfifo").arg(&node).status().unwrap().success());
        Pad { events: OpenOptions::new().read(true).write(true).open(&node).unwrap(), node, model, desk }
    }
}

/// It is unplugged when it is dropped.
pub struct Pad<'a> {
    node: String,
    events: File,
    model: &'static Model,
    desk: &'a Desk,
}

impl Pad<'_> {
    pub fn wait_until_open(&self) {
        let files = || fs::read_dir(format!("/proc/{}/fd", self.desk.game.id())).unwrap().flatten();
        let node = fs::canonicalize(&self.node).unwrap();
        eventually("the pad open", || files().find(|file| fs::read_link(file.path()).is_ok_and(|to| to == node)));
        for &(code, [_, rest, _]) in self.model.axes {
            self.set_axis(code, rest);
        }
        self.desk.after_ticks(10);
    }

    fn report(&self, kind: u16, code: u16, value: i32) {
        // An `input_event` with no time, and an empty one to end the report.
        let event = [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes(), &[0; 24]].concat();
        (&self.events).write_all(&event).unwrap();
    }

    pub fn set_axis(&self, code: u16, value: i32) {
        self.report(AXIS, code, value);
    }

    pub fn set_button(&self, code: u16, down: bool) {
        self.report(BUTTON, code, down.into());
    }

    /// Taps a button, or with a sign pushes an axis to that end and lets it go.
    pub fn tap(&self, (code, sign): (u16, i32)) {
        match self.model.axes.iter().find(|axis| axis.0 == code) {
            Some(&(_, [least, rest, most])) => {
                self.set_axis(code, if sign < 0 { least } else { most });
                self.set_axis(code, rest);
            }
            None => {
                self.set_button(code, true);
                self.set_button(code, false);
            }
        }
        self.desk.after_ticks(3);
    }
}

impl Drop for Pad<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.node);
    }
}
