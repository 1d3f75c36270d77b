//! The shell's messages that do not stop play. They are shown in turn.

use std::collections::VecDeque;

use crate::console::{TICKS_PER_SECOND, text};

const MOST_WAITING: usize = 32;

#[derive(Default)]
pub struct Notices {
    /// Each with the ticks that it has left.
    waiting: VecDeque<(String, u32)>,
    /// The answer to something that the player has just done, which cannot wait its turn.
    answer: Option<(String, u32)>,
}

fn timed(text: &str) -> (String, u32) {
    let text: String = text::escaped(&text::tidy(text)).chars().take(300).collect();
    // Long enough for a slow reader, at 15 characters a second.
    let ticks = 3 * TICKS_PER_SECOND / 2 + 4 * text.chars().count() as u32;
    (text, ticks)
}

impl Notices {
    pub fn queue(&mut self, text: &str) {
        let notice = timed(text);
        if self.waiting.len() < MOST_WAITING && self.waiting.iter().all(|(other, _)| *other != notice.0) {
            self.waiting.push_back(notice);
        }
    }

    pub fn show(&mut self, text: &str) {
        self.answer = Some(timed(text));
    }

    /// For when what it said no longer holds.
    pub fn withdraw_answer(&mut self) {
        self.answer = None;
    }

    /// Shows it at once, as `show` does, but a later answer only interrupts it.
    pub fn insist(&mut self, text: &str) {
        let notice = timed(text);
        self.answer = None;
        self.waiting.retain(|(other, _)| *other != notice.0);
        self.waiting.push_front(notice);
        self.waiting.truncate(MOST_WAITING);
    }

    pub fn tick(&mut self) {
        if let Some((_, ticks)) = self.answer.as_mut().or(self.waiting.front_mut()) {
            *ticks -= 1;
        }
        self.answer.take_if(|(_, ticks)| *ticks == 0);
        self.waiting.pop_front_if(|(_, ticks)| *ticks == 0);
    }

    pub fn current(&self) -> Option<&str> {
        self.answer.as_ref().or(self.waiting.front()).map(|(text, _)| text.as_str())
    }
}
