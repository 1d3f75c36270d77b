//! The panel over a replay that is paused or has finished.

use std::rc::Rc;

use crate::console::Row;
use crate::shell::context::{Action, Context};
use crate::shell::input::TickInput;
use crate::shell::launch::Target;
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::pages::loading::Loading;
use crate::shell::pages::sharing::Sharing;
use crate::shell::recording::Recording;
use crate::shell::reel::TICKS_PER_CLIP_FRAME;
use crate::shell::session::Rival;
use crate::shell::ui::{Cursor, Menu};

pub struct Stopped {
    recording: Rc<Recording>,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Resume,
    Again,
    Clip,
    Race,
    Share,
    Back,
    Title,
    Quit,
}

/// It is made from the recording, so it has no pause, skip or bar in it.
pub fn save_clip(cx: &Context) -> Transition {
    let Some(session) = cx.session() else { return Transition::Stay };
    let filming = session.film(TICKS_PER_CLIP_FRAME).map(Ok);
    Transition::push(Loading::new("Filming", filming, String::new(), |frames, cx| {
        cx.actions.push(Action::SaveFilm(frames));
        Transition::Pop
    }))
}

impl Stopped {
    pub fn new(recording: Rc<Recording>) -> Stopped {
        Stopped { recording, cursor: Cursor::default() }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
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
        menu.add("Save a clip", Command::Clip);
        if session.scenario.mode.players == 1 {
            menu.add("Race it", Command::Race);
        }
        if self.recording.may_be_shared() {
            menu.add("Share it", Command::Share);
        }
        if cx.plays.can_stop_watching() {
            menu.add("Back", Command::Back);
            if session.is_replayed() {
                menu.on_back(Command::Back);
            }
        }
        menu.add("Title", Command::Title);
        menu.add("Quit", Command::Quit);
        menu.prompt(cx.prompts().select());
        menu
    }
}

impl Page for Stopped {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Resume) => Transition::Pop,
            Some(Command::Again) => {
                if let Some(session) = cx.plays.session_mut() {
                    session.start_again();
                }
                Transition::Pop
            }
            Some(Command::Clip) => save_clip(cx),
            Some(Command::Race) => {
                cx.actions.push(Action::Open(Target::Race(Recording::clone(&self.recording), Rival::Other)));
                Transition::Stay
            }
            Some(Command::Share) => Transition::push(Sharing::of_play(Recording::clone(&self.recording), cx)),
            Some(Command::Back) => {
                cx.plays.stop_watching();
                Transition::Pop
            }
            Some(Command::Title) => Transition::title(),
            Some(Command::Quit) => Transition::Quit,
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }

    fn role(&self) -> Role {
        Role::Pause
    }
}
