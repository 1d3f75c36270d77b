//! Shows the progress of long work, which is done between ticks.

use crate::console::Button;
use crate::console::cartridge::GameMode;
use crate::console::job::{Job, Step};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::notices::Notices;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::{LevelId, Scenario};
use crate::shell::ui::{Cursor, Menu};

/// Confirm is pressed twice to get through a level's preview, so for this long it does not cancel.
const DOUBLE_PRESS_TICKS: u32 = 30;

type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Transition>;

pub struct Loading<T> {
    title: String,
    job: Job<Result<T, String>>,
    percent: u32,
    /// What a message calls the thing that is being loaded.
    name: String,
    then: Option<Then<T>>,
    on_failure: Box<dyn Fn(&mut Context)>,
    tell_failure: fn(&mut Notices, &str),
    cursor: Cursor,
    ticks: u32,
}

impl<T: 'static> Loading<T> {
    /// `then` takes the result, and must remove this page. A failure gets a notice, and goes back.
    pub fn new(
        title: impl Into<String>,
        job: Job<Result<T, String>>,
        name: String,
        then: impl FnOnce(T, &mut Context) -> Transition + 'static,
    ) -> Loading<T> {
        Loading {
            title: title.into(),
            job,
            percent: 0,
            name,
            then: Some(Box::new(then)),
            on_failure: Box::new(|_| {}),
            tell_failure: Notices::show,
            cursor: Cursor::default(),
            ticks: 0,
        }
    }

    pub fn on_failure(self, handler: impl Fn(&mut Context) + 'static) -> Loading<T> {
        Loading { on_failure: Box::new(handler), ..self }
    }

    /// For one of several files that may have come at once: the next one's notice does not replace its failure's.
    pub fn among_others(self) -> Loading<T> {
        Loading { tell_failure: Notices::insist, ..self }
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
                (self.tell_failure)(&mut cx.notices, &format!("{}, {cause}.", self.name));
                (self.on_failure)(cx);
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
        self.ticks = self.ticks.saturating_add(1);
        if input.menu.has(Button::A) && self.ticks <= DOUBLE_PRESS_TICKS {
            return Transition::Stay;
        }
        cx.navigate(self.menu(), &mut self.cursor, input).map_or(Transition::Stay, |()| Transition::Pop)
    }

    fn view(&self, _: &Context) -> View {
        View::menu(self.menu(), self.cursor)
    }
}
