//! The open pages, of which the last is shown.

use super::context::Context;
use super::page::{Page, Role, Transition};

struct OpenPage {
    page: Box<dyn Page>,
    opened_tick: u64,
}

pub struct Stack {
    /// Never empty, since the title stays at the bottom.
    pages: Vec<OpenPage>,
    quit: bool,
}

impl Stack {
    pub fn new(title: Box<dyn Page>) -> Stack {
        Stack { pages: vec![OpenPage { page: title, opened_tick: 0 }], quit: false }
    }

    fn last(&self) -> &OpenPage {
        &self.pages[self.pages.len() - 1]
    }

    pub fn top(&self) -> &dyn Page {
        &*self.last().page
    }

    pub fn top_mut(&mut self) -> &mut dyn Page {
        let last = self.pages.len() - 1;
        &mut *self.pages[last].page
    }

    /// The tick on which the top page was opened.
    pub fn opened_tick(&self) -> u64 {
        self.last().opened_tick
    }

    pub fn is_paused(&self) -> bool {
        self.pages.iter().any(|open| open.page.role() == Role::Pause)
    }

    pub fn holds_work(&self) -> bool {
        self.pages.iter().any(|open| open.page.holds_work())
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Follows a transition, and any that the pages which it brings to the top ask for in turn.
    pub fn apply(&mut self, mut transition: Transition, cx: &mut Context) {
        loop {
            let below_top = self.pages.len() - 1;
            let (kept, added) = match transition {
                Transition::Stay => return,
                Transition::Quit => {
                    self.quit = true;
                    return;
                }
                Transition::Push(page) => (self.pages.len(), vec![page]),
                Transition::Pop => (below_top, Vec::new()),
                Transition::Replace(page) => (below_top, vec![page]),
                Transition::Reset(pages) => (0, pages),
            };
            self.pages.truncate(kept.max(1));
            self.pages.extend(added.into_iter().map(|page| OpenPage { page, opened_tick: cx.tick }));
            transition = self.top_mut().enter(cx);
        }
    }
}
