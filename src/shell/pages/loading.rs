//! Shows the progress of long work, which is done between ticks.

use crate::console::Button;
use crate::console::cartridge::GameMode;
use crate::console::job::{Job, Step};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::{LevelId, Scenario};
use crate::shell::ui::{Cursor, Menu};

type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Transition>;

pub struct Loading<T> {
    title: String,
    job: Job<Result<T, String>>,
    percent: u32,
    /// What a message calls the thing that is being loaded.
    name: String,
    then: Option<Then<T>>,
    cursor: Cursor,
}

impl<T: 'static> Loading<T> {
    /// `then` takes the result, and must remove this page. A failure gets a notice, and goes back.
    pub fn new(
        title: impl Into<String>,
        job: Job<Result<T, String>>,
        name: String,
        then: impl FnOnce(T, &mut Context) -> Transition + 'static,
    ) -> Loading<T> {
        Loading { title: title.into(), job, percent: 0, name, then: Some(Box::new(then)), cursor: Cursor::default() }
    }

    fn menu(&self) -> Menu<()> {
        let mut menu = Menu::new(&self.title);
        menu.panel.progress = Some(self.percent);
        menu.add_back("Cancel", ());
        menu
    }

    fn step(&mut self, cx: &mut Context) -> Transition {
        match self.job.step() {
            Step::Working(percent) => {
                self.percent = percent;
                Transition::Stay
            }
            Step::Done(Ok(result)) => self.then.take().map_or(Transition::Pop, |then| then(result, cx)),
            Step::Done(Err(cause)) => {
                cx.notices.show(&format!("{}, {cause}.", self.name));
                Transition::Pop
            }
        }
    }
}

impl Loading<Scenario> {
    pub fn level(
        mode: &GameMode,
        level: LevelId,
        name: String,
        then: impl FnOnce(Scenario, &mut Context) -> Transition + 'static,
    ) -> Loading<Scenario> {
        Loading::new(format!("Making the {}", mode.level_noun), Scenario::load(mode, Some(level)), name, then)
    }
}

impl<T: 'static> Page for Loading<T> {
    /// Work that takes only one step is never seen.
    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.step(cx)
    }

    fn work(&mut self, cx: &mut Context) -> Option<Transition> {
        Some(self.step(cx))
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        // Confirm is pressed twice to get through a level's preview, and a quick second press must not cancel.
        if input.menu.has(Button::A) {
            return Transition::Stay;
        }
        cx.navigate(self.menu(), &mut self.cursor, input).map_or(Transition::Stay, |()| Transition::Pop)
    }

    fn view(&self, _: &Context) -> View {
        View::menu(self.menu(), self.cursor)
    }
}
