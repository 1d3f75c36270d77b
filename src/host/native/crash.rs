//! What happens if the console panics all the same.

use std::backtrace::Backtrace;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use anyhow::anyhow;

use super::folder::{Folder, create_dated};

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Keeps each panic for a report, and off the terminal.
pub fn watch() {
    panic::set_hook(Box::new(|panic| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = format!("{panic}\n\n{}", Backtrace::force_capture());
        }
    }));
}

/// Returns a panic's cause. Unwinding drops the window, which is what leaves fullscreen.
pub fn guard<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        let kept = LAST_PANIC.lock().map(|last| last.clone()).ok().filter(|last| !last.is_empty());
        kept.unwrap_or_else(|| message.unwrap_or("unknown").into())
    })
}

pub fn report(cause: &str, seed: u64, folder: Option<&Folder>) -> anyhow::Error {
    let arguments: Vec<_> = std::env::args_os().collect();
    let text =
        format!("version: {}\narguments: {arguments:?}\nseed: {seed}\ncause: {cause}\n", env!("CARGO_PKG_VERSION"));
    let folders = folder.map(|folder| folder.0.clone()).into_iter().chain([std::env::temp_dir()]);
    let mut created = folders.filter_map(|folder| create_dated(&folder, "crash", "txt").ok());
    match created.find_map(|(path, mut file)| file.write_all(text.as_bytes()).ok().map(|()| path)) {
        Some(path) => {
            anyhow!("it has crashed, which is a bug. The seed and the cause are in {path:?}; please report it")
        }
        None => anyhow!("it has crashed, which is a bug; please report this:\n{text}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message_that_names_a_file_with_the_seed_and_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let cause = guard(|| panic!("out of cabbages")).unwrap_err();
        let message = report(&cause, 1978, Some(&Folder(folder.path().into()))).to_string();
        let file = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(
            message.contains(&format!("{file:?}")) && text.contains("seed: 1978") && text.contains("out of cabbages")
        );
    }
}
