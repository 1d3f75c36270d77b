//! The keyboards and screens that people have: other layouts, smaller monitors, and Wayland at a high scale.

use std::fs::File;
use std::process::{Child, Command, Stdio};

use crate::support::desk::{Desk, eventually};
use crate::support::{Folder, hothouse};

fn with_layout(layout: &[&str], arguments: &[&str]) -> Desk {
    let desk = Desk::open(&[arguments, &["--mute"]].concat(), &[("LANG", "C.UTF-8")]);
    // The server takes a layout for the keyboard that is in use, so one key comes first.
    desk.xdotool(&["key", "shift"]);
    desk.run("setxkbmap", layout);
    desk
}

#[test]
fn caps_lock_that_is_made_escape_pauses() {
    let desk = with_layout(&["-option", "caps:escape"], &["invaders"]);
    desk.xdotool(&["key", "space", "66"]);
    desk.until("the pause", |state| state["panel"]["text"] == "Paused");
}

#[test]
fn dead_keys_compose_a_name_and_held_backspace_erases_it() {
    let desk = with_layout(&["fr"], &["--garden", "1"]);
    let has_name = |name: &str| desk.until(name, |state| state["panel"]["text"] == format!("Sign your name\n{name}_"));
    desk.xdotool(&["key", "space", "keydown", "f"]);
    desk.until("the end panel", |state| state["panel"]["choices"][0] == "Next garden");
    desk.xdotool(&["keyup", "f", "key", "Down", "Down", "Down", "Return"]);
    has_name("");
    // X's key codes: 34 is the circumflex, and with Shift the diaeresis.
    desk.xdotool(&["key", "--delay", "40", "shift+n", "o", "shift+34", "e", "34", "o", "l"]);
    has_name("Noëôl");
    desk.xdotool(&["keydown", "BackSpace"]);
    has_name("");
    assert!(desk.after_ticks(20)["panel"]["text"].as_str().unwrap().starts_with("Sign"));
}

#[test]
fn a_saved_size_is_cut_to_fit_a_smaller_monitor_and_is_kept_for_the_larger() {
    let (data, settings) = (Folder::new(), "format = 1\n[window]\nwidth = 2560\nheight = 1440\n");
    data.write("settings.toml", settings);
    let mut desk = Desk::open(&["--mute", "--data-dir", &data.path("")], &[]);
    assert_eq!(desk.size(), "1372x810");
    desk.terminate();
    assert_eq!(data.read("settings.toml"), settings.as_bytes());
}

/// Ends a process when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = Command::new("kill").arg(self.0.id().to_string()).status().and_then(|_| self.0.wait());
    }
}

#[test]
fn on_wayland_a_saved_size_is_the_same_pixels_at_any_scale_and_does_not_grow() {
    for (scale, logical_width) in [("1", 900), ("2", 450)] {
        let (home, settings) = (Folder::new(), "format = 1\n[window]\nwidth = 900\nheight = 520\n");
        home.write("settings.toml", settings);
        let mut weston = Command::new("weston");
        weston.args([
            "--backend=headless-backend.so",
            "--no-config",
            "--socket=wayland",
            "--width=1280",
            "--height=720",
        ]);
        weston
            .arg(format!("--scale={scale}"))
            .env("XDG_RUNTIME_DIR", home.path(""))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let _weston = Running(weston.spawn().expect("Weston is missing; scripts/test installs it"));
        eventually("the compositor", || std::fs::metadata(home.path("wayland")).ok());

        let mut game = hothouse(&["--mute", "--data-dir", &home.path(""), "--trace", &home.path("trace")]);
        game.env("XDG_RUNTIME_DIR", home.path(""))
            .env("WAYLAND_DISPLAY", "wayland")
            .env("ALSA_CONFIG_PATH", "/dev/null");
        let game = Running(
            game.env("WAYLAND_DEBUG", "client").stderr(File::create(home.path("log")).unwrap()).spawn().unwrap(),
        );
        eventually("ticks", || {
            std::fs::read_to_string(home.path("trace")).ok().filter(|trace| trace.lines().count() > 40)
        });
        drop(game);
        let log = String::from_utf8(home.read("log")).unwrap();
        let geometry = log.rsplit("set_window_geometry(").next().unwrap();
        assert_eq!(geometry.split(", ").nth(2).unwrap().parse(), Ok(logical_width));
        assert_eq!(home.read("settings.toml"), settings.as_bytes());
    }
}
