//! A private X server, on which the binary opens a real window.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::picture::Picture;
use super::{Folder, hothouse};

/// The wait is long because a busy machine is slow, not because anything is timed.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        match probe() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "never saw {what}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Desk {
    pub folder: Folder,
    pub game: Child,
    server: Child,
    display: String,
    window: String,
}

impl Desk {
    pub fn open(arguments: &[&str], environment: &[(&str, &str)]) -> Desk {
        let folder = Folder::new();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset", "-nocursor"])
            .args(["-fbdir", &folder.path("")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing; scripts/test installs it");
        let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let mut command = hothouse(&[arguments, &["--trace", &folder.path("trace")]].concat());
        command
            .env_clear()
            .env("DISPLAY", &display)
            .env("HOME", folder.path(""))
            .env("XDG_RUNTIME_DIR", folder.path(""));
        // An empty ALSA configuration keeps the tests off the real speakers.
        let game = command.env("ALSA_CONFIG_PATH", "/dev/null").envs(environment.iter().copied()).spawn().unwrap();
        let mut desk = Desk { folder, game, server, display, window: String::new() };
        let search =
            || Some(desk.xdotool(&["search", "--onlyvisible", "--name", "Hothouse"])).filter(|id| !id.is_empty());
        desk.window = eventually("a window", search);
        desk.xdotool(&["windowfocus", "--sync", &desk.window]);
        desk
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.run("xdotool", arguments)
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn size(&self) -> String {
        self.xdotool(&["getwindowgeometry", &self.window]).rsplit(' ').next().unwrap().to_owned()
    }

    /// Asks the game to end, and sees that it does so cleanly.
    pub fn terminate(&mut self) {
        self.run("kill", &[&self.game.id().to_string()]);
        assert!(eventually("the end", || self.game.try_wait().unwrap()).success());
    }

    pub fn resize(&self, width: usize, height: usize) {
        let (window, width, height) = (&self.window, &width.to_string(), &height.to_string());
        self.xdotool(&["windowmove", window, "0", "0", "windowsize", window, width, height]);
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || {
            let trace = std::fs::read_to_string(self.folder.path("trace")).ok()?;
            serde_json::from_str(trace.rsplit('\n').nth(1)?).ok().filter(&holds)
        })
    }

    pub fn after_ticks(&self, ticks: u64) -> Value {
        let later = self.until("a tick", |_| true)["tick"].as_u64().map(|tick| tick + ticks);
        self.until("later ticks", |state| state["tick"].as_u64() >= later)
    }

    /// Every state so far.
    pub fn states(&self) -> Vec<Value> {
        let trace = std::fs::read_to_string(self.folder.path("trace")).unwrap();
        trace.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// The top left of the screen, from the XWD file that the server draws in.
    pub fn screenshot(&self, width: usize, height: usize) -> Picture {
        let xwd = self.folder.read("Xvfb_screen0");
        let field = |number: usize| u32::from_be_bytes(xwd.as_chunks().0[number]) as usize;
        let (start, row_bytes) = (field(0) + 12 * field(19), field(12));
        Picture::from_fn(width, height, |x, y| {
            let pixel = &xwd[start + y * row_bytes + x * 4..];
            [pixel[2], pixel[1], pixel[0], 255]
        })
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = self.game.kill().and_then(|()| self.game.wait());
        // Asked rather than killed, so that it removes its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status().and_then(|_| self.server.wait());
    }
}
