//! What the page tells the console of the clipboard and of links, and what it asks about them.

use wasm_bindgen::prelude::*;

use super::Console;
use crate::shell::{Event, Task};

/// What the console has asked for, until the page takes it. A browser allows either only in a gesture's own handler.
#[derive(Default)]
pub struct Wishes {
    copy: Option<String>,
    paste: bool,
}

impl Wishes {
    pub fn note(&mut self, task: Task) {
        match task {
            Task::Copy(text) => self.copy = Some(text),
            _ => self.paste = true,
        }
    }
}

#[wasm_bindgen]
impl Console {
    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.clipboard.copy.take()
    }

    pub fn take_wish_to_paste(&mut self) -> bool {
        std::mem::take(&mut self.clipboard.paste)
    }

    pub fn copied(&mut self, was_allowed: bool) {
        let refusal = "this browser does not allow it here; scan the QR code";
        self.shell.handle(Event::Copied(was_allowed.then_some(()).ok_or_else(|| refusal.into())));
    }

    /// Without `text`, the browser has refused.
    pub fn pasted(&mut self, text: Option<String>) {
        let refusal = "the browser keeps its clipboard; paste into the field";
        self.shell.handle(Event::Pasted(text.ok_or_else(|| refusal.into())));
    }

    /// The address has changed to one that ends in this code.
    pub fn follow_link(&mut self, code: String) {
        self.shell.handle(Event::Linked(code));
    }
}
