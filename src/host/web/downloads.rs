//! Files that the page hands to the browser.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use wasm_bindgen::prelude::*;

use crate::console::job::{Job, Step};
use crate::host::pictures;
use crate::shell::{Event, Task};

#[wasm_bindgen]
extern "C" {
    /// Adds bytes to the file of this name. A large file goes in parts, since copying it whole would hold up a tick.
    #[wasm_bindgen(js_namespace = hothouseDownloads)]
    fn append(name: &str, bytes: &[u8]);

    /// Offers the file to the player, or throws it away.
    #[wasm_bindgen(js_namespace = hothouseDownloads)]
    fn close(name: &str, offer: bool);
}

pub fn download(name: &str, bytes: &[u8]) {
    append(name, bytes);
    close(name, true);
}

struct Download(&'static str);

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        append(self.0, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A picture that is being encoded.
pub struct Saving {
    what: &'static str,
    name: &'static str,
    job: Job<Result<()>>,
}

impl Saving {
    /// `None` for a task that a page cannot do: it cannot look at a file again, or into a folder.
    pub fn begin(task: Task) -> Option<Saving> {
        let out = |name| BufWriter::with_capacity(1 << 16, Download(name));
        let (what, name, job) = match task {
            Task::SaveScreenshot(scene) => {
                let name = "screenshot.png";
                ("screenshot", name, pictures::write_screenshot(out(name), &scene))
            }
            Task::SaveClip(scenes) => {
                let name = "clip.gif";
                ("clip", name, pictures::write_clip(out(name), scenes))
            }
            Task::ReadLevel(_) | Task::ListLevels(_) => return None,
        };
        Some(Saving { what, name, job: job.unwrap_or_else(|error| Job::once(|| Err(error))) })
    }

    /// Does one step. Returns what to tell the player, and whether it is done.
    pub fn step(&mut self) -> (Event, bool) {
        let Saving { what, name, job } = self;
        let result = match job.step() {
            Step::Working(percent) => return (Event::Answer(pictures::progress_notice(what, percent)), false),
            Step::Done(result) => result,
        };
        close(name, result.is_ok());
        let answer = match result {
            Ok(()) => format!("{name} is among your downloads."),
            Err(error) => format!("Cannot save {name}: {error}."),
        };
        (Event::Answer(answer), true)
    }
}
