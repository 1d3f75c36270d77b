//! Files in and out of the page.

use wasm_bindgen::prelude::*;

use super::Console;
use crate::shell::profile::import;
use crate::shell::profile::store::Disk;
use crate::shell::{Event, recording};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = hothouseDownload)]
    fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen]
impl Console {
    /// Downloads the stored files, and the recording of the last play.
    pub fn export(&mut self) {
        let mut files = Vec::new();
        for name in import::FILES {
            files.extend(self.storage.as_ref().and_then(|storage| storage.read(name).ok()).map(|bytes| (name, bytes)));
        }
        if let Some(Ok(text)) = self.shell.last_recording().as_ref().map(recording::write) {
            files.push(("recording.toml", text.into_bytes()));
        }
        files.retain(|(_, bytes)| !bytes.is_empty());
        for (name, bytes) in &files {
            download(name, bytes);
        }
        let answer = if files.is_empty() { "Nothing is stored yet." } else { "The files are among your downloads." };
        self.shell.handle(Event::Answer(answer.into()));
    }

    /// Takes in one of the stored files, or else opens a level or a recording.
    pub fn import(&mut self, name: &str, bytes: Vec<u8>) {
        let Some(file) = import::recognise(name) else {
            self.shell.handle(Event::Dropped(name.into(), Ok(bytes)));
            return;
        };
        let imported = match &self.storage {
            Some(storage) => storage.import(file, &bytes).map(|()| self.shell.load(storage)),
            None => Err("this browser refuses storage".into()),
        };
        self.shell.handle(Event::Notice(match imported {
            Ok(()) => format!("Imported {file}."),
            Err(cause) => format!("Cannot import {file}: {cause}."),
        }));
    }
}
