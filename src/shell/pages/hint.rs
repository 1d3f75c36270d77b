//! A puzzle's hint, which is worked out between ticks and shown on the puzzle itself.

use crate::console::Row;
use crate::console::job::{Job, Step};
use crate::console::puzzle::Hint;
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::ui::{Arrangement, Cursor, Menu};

/// They are all made in one tick. After a longer wander, the next hint goes on from there.
const MOST_PRESSES: usize = 100;

pub struct Hinting {
    job: Job<Hint>,
    hint: Option<Hint>,
    is_heard: bool,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Resume,
    Follow,
}

impl Hinting {
    pub fn new(job: Job<Hint>) -> Hinting {
        Hinting { job, hint: None, is_heard: false, cursor: Cursor::default() }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Hint").arranged(Arrangement::Preview);
        menu.row(Row::text(self.hint.as_ref().map_or("Thinking...", |hint| &hint.text)));
        menu.add_back("Resume", Command::Resume);
        if self.hint.as_ref().is_some_and(|hint| !hint.presses.is_empty()) {
            menu.add("Do it for me", Command::Follow);
        }
        menu.prompt(cx.prompts().select());
        menu
    }
}

impl Page for Hinting {
    fn work(&mut self, _: &mut Context) -> Option<Transition> {
        if self.hint.is_some() {
            return None;
        }
        if let Step::Done(hint) = self.job.step() {
            self.hint = Some(hint);
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        if let Some(hint) = self.hint.as_ref().filter(|_| !self.is_heard) {
            cx.cues.play(hint.sound);
            self.is_heard = true;
        }
        let Some(command) = cx.navigate(self.menu(cx), &mut self.cursor, input) else { return Transition::Stay };
        if let (Command::Follow, Some(hint)) = (command, &self.hint) {
            cx.press(hint.presses.iter().copied().take(MOST_PRESSES));
        }
        Transition::Pop
    }

    fn view(&self, cx: &Context) -> View {
        let marks = self.hint.as_ref().map(|hint| (hint.marks.clone(), cx.tick as u32));
        View { marks, ..View::menu(self.menu(cx), self.cursor) }
    }

    fn role(&self) -> Role {
        Role::Pause
    }
}
