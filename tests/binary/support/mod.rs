#[cfg(target_os = "linux")]
pub mod desk;
#[cfg(unix)]
pub mod flash_meter;
// Here only so that it is formatted and linted.
#[cfg(target_os = "linux")]
mod frail_driver;
pub mod imports;
pub mod long_mode;
pub mod luck;
#[cfg(target_os = "linux")]
pub mod pads;
pub mod picture;
mod pipe;

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub use pipe::Pipe;

/// The binary, started far from its sources and with no display.
pub fn hothouse(arguments: &[&str]) -> Command {
    let mut command = crate::program();
    command.args(arguments).current_dir(std::env::temp_dir()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finished(arguments: &[&str], input: &str) -> Output {
    let mut child = hothouse(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The binary may stop reading early, as it does after a bad line.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    })
}

#[track_caller]
pub fn assert_refused(output: &Output, code: i32, words: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(code), "{message}");
    assert!(words.iter().all(|word| message.contains(word)) && !message.contains("panicked"), "{message}");
}

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }
}
