//! A recording being watched. It can be paused, hurried and rewound, and nothing of it is stored.

use crate::console::{Button, Row};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::recording::Recording;
use crate::shell::session::Session;
use crate::shell::ui::{Cursor, Menu};

pub struct Watching {
    recording: Recording,
    /// While the panel is up.
    cursor: Option<Cursor>,
}

#[derive(Clone)]
enum Command {
    Resume,
    Again,
    Title,
    Quit,
}

impl Watching {
    pub fn new(recording: Recording) -> Watching {
        Watching { recording, cursor: None }
    }

    fn watch(&mut self, input: &TickInput, cx: &mut Context) {
        let Some(session) = cx.plays.session_mut() else { return };
        if input.pause.is_none() && session.tick_rewind(input.game.held(Button::Rewind), &mut cx.cues) {
            return;
        }
        if input.pause.is_some() || input.menu.has(Button::B) || session.is_replayed() {
            self.cursor = Some(Cursor::default());
        } else {
            cx.plays.advance(input.game, input.forward, &mut cx.profile, &mut cx.cues);
        }
    }
}

fn menu(cx: &Context) -> Menu<Command> {
    let mut menu = Menu::new("Paused");
    let Some(session) = cx.session() else { return menu };
    menu.panel.keep_clear = session.game().focus();
    match session.ending() {
        _ if !session.is_replayed() => menu.add_back("Resume", Command::Resume),
        Some(ending) => (menu.panel.title, menu.panel.rows) = (ending.title.clone(), ending.rows.clone()),
        None => {
            menu.panel.title = "End of the recording".into();
            menu.row(Row::text(format!("Left unfinished, with a score of {}.", session.game().score())));
        }
    }
    menu.add("Watch again", Command::Again);
    menu.add("Title", Command::Title);
    menu.add("Quit", Command::Quit);
    menu.prompt(cx.prompts().select());
    menu
}

impl Page for Watching {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let Some(cursor) = &mut self.cursor else {
            self.watch(input, cx);
            return Transition::Stay;
        };
        match cx.navigate(menu(cx), cursor, input) {
            None => {}
            Some(Command::Resume) => self.cursor = None,
            Some(Command::Again) => {
                if let Some(scenario) = cx.session().map(|session| session.scenario.clone()) {
                    cx.plays.show(Session::replaying(scenario, &self.recording), &mut cx.profile);
                }
                self.cursor = None;
            }
            Some(Command::Title) => return Transition::title(),
            Some(Command::Quit) => return Transition::Quit,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        if let Some(cursor) = self.cursor {
            return View::menu(menu(cx), cursor);
        }
        let can_hurry = cx.session().is_some_and(|session| session.scenario.mode.fast_forward);
        let buttons = [Button::Start, Button::Forward, Button::Rewind];
        View {
            buttons: buttons.into_iter().filter(|&button| can_hurry || button != Button::Forward).collect(),
            ..View::default()
        }
    }

    fn role(&self) -> Role {
        if self.cursor.is_some() { Role::Pause } else { Role::Play }
    }
}
