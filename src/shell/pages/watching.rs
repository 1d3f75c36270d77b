//! A recording being watched. It can be paused, hurried and rewound, and nothing of it is stored.

use std::rc::Rc;

use crate::console::{Button, Row};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::recording::Recording;
use crate::shell::session::Session;
use crate::shell::ui::{Cursor, Menu};

pub struct Watching {
    recording: Rc<Recording>,
}

impl Watching {
    pub fn new(recording: Recording) -> Watching {
        Watching { recording: Rc::new(recording) }
    }
}

impl Page for Watching {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let Some(session) = cx.plays.session_mut() else { return Transition::Pop };
        if input.pause.is_none() && session.tick_rewind(input.game.held(Button::Rewind), &mut cx.cues) {
            return Transition::Stay;
        }
        if input.pause.is_some() || input.menu.has(Button::B) || session.is_replayed() {
            return Transition::push(Stopped { recording: self.recording.clone(), cursor: Cursor::default() });
        }
        cx.plays.advance(input.game, input.forward, &mut cx.profile, &mut cx.cues);
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let buttons = if cx.session().is_some_and(|session| session.can_hurry()) {
            vec![Button::Start, Button::Forward, Button::Rewind]
        } else {
            vec![Button::Start, Button::Rewind]
        };
        View { buttons, ..View::default() }
    }

    fn role(&self) -> Role {
        Role::Play
    }
}

/// The panel over a replay that is paused or has finished.
struct Stopped {
    recording: Rc<Recording>,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Resume,
    Again,
    Title,
    Quit,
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

impl Page for Stopped {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Resume) => Transition::Pop,
            Some(Command::Again) => {
                if let Some(scenario) = cx.session().map(|session| session.scenario.clone()) {
                    cx.plays.show(Session::replaying(scenario, &self.recording), &mut cx.profile);
                }
                Transition::Pop
            }
            Some(Command::Title) => Transition::title(),
            Some(Command::Quit) => Transition::Quit,
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(menu(cx), self.cursor)
    }

    fn role(&self) -> Role {
        Role::Pause
    }
}
