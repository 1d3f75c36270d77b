//! The pause panel.

use std::cell::Cell;
use std::rc::Rc;

use super::help::Help;
use super::level_choice::LevelChoice;
use super::options::{self, Options};
use super::preview::{earned, goals};
use crate::console::{Button, Row};
use crate::shell::context::{Action, Context};
use crate::shell::input::{PauseReason, TickInput};
use crate::shell::page::{Page, Role, Transition, View};
use crate::shell::profile::Setting;
use crate::shell::session::Session;
use crate::shell::ui::{Band, Cursor, Menu};

pub struct Paused {
    reason: PauseReason,
    cursor: Cursor,
    /// "Restart" has been chosen once, in a long play that a slip of the thumb must not end.
    is_warned: bool,
    /// Tells the play underneath.
    wants_hint: Rc<Cell<bool>>,
}

#[derive(Clone)]
enum Command {
    Resume,
    Restart,
    Hint,
    Help,
    Options,
    Invincible,
    Screenshot,
    Clip,
    Map,
    Level(LevelChoice),
    Title,
    Quit,
}

impl Paused {
    pub fn new(reason: PauseReason, wants_hint: Rc<Cell<bool>>) -> Paused {
        Paused { reason, cursor: Cursor::default(), is_warned: false, wants_hint }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Paused");
        let Some(session) = cx.session() else { return menu };
        let scenario = &session.scenario;
        menu.panel.band = Band::VIOLET;
        menu.panel.portrait = scenario.mode.game.portraits.map(|portraits| portraits.asleep);
        menu.panel.keep_clear = session.game().focus();
        if self.reason == PauseReason::PadUnplugged {
            menu.row(Row::text("A gamepad was unplugged."));
        }
        if self.is_warned {
            menu.row(Row::text("That ends this run. Choose it again if you mean it."));
        }
        let goals = scenario.level().map_or(Vec::new(), |level| goals(level, earned(scenario, cx)));
        if !goals.is_empty() {
            menu.row(Row::text(goals.join("\n")));
        }
        let own_goals = (scenario.mode.goals)(session.game());
        let has_goals = !goals.is_empty() || !own_goals.is_empty();
        menu.panel.rows.extend(own_goals);
        menu.add_back("Resume", Command::Resume);
        menu.add("Restart", Command::Restart);
        if session.puzzle().is_some() {
            menu.add("Hint", Command::Hint);
        }
        menu.add("How to play", Command::Help);
        menu.add("Options", Command::Options);
        if session.has_clock() {
            menu.add_adjustable("Invincible", cx.profile.settings().describe(Setting::Invincible), |_| {
                Command::Invincible
            });
        }
        menu.add("Save a screenshot", Command::Screenshot);
        menu.add("Save a clip", Command::Clip);
        if scenario.stage_number().is_some() {
            menu.add("Map", Command::Map);
        }
        if let Some(choice) = LevelChoice::of(cx) {
            menu.add(choice.label(), Command::Level(choice));
        }
        menu.add("Title", Command::Title);
        menu.add("Quit", Command::Quit);
        // The goals take the room of the prompt.
        if !has_goals {
            menu.prompt(cx.prompts().select());
        }
        menu
    }
}

impl Page for Paused {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        let Some(command) = cx.navigate(self.menu(cx), &mut self.cursor, input) else { return Transition::Stay };
        let is_long_play = cx.session().is_some_and(|session| session.scenario.mode.suspends);
        match command {
            Command::Resume => {
                if let Some(session) = cx.plays.session_mut().filter(|_| cx.last_used.by_hand) {
                    session.count_down();
                }
                return Transition::Pop;
            }
            Command::Restart if is_long_play && cx.last_used.by_hand && !self.is_warned => self.is_warned = true,
            // A puzzle restarts itself, so that it can be undone.
            Command::Restart if cx.session().and_then(Session::puzzle).is_some() => {
                cx.press([Button::A]);
                return Transition::Pop;
            }
            Command::Restart => {
                cx.plays.restart(&mut cx.profile);
                return Transition::Pop;
            }
            Command::Hint => {
                self.wants_hint.set(true);
                return Transition::Pop;
            }
            Command::Help => return Transition::push(Help::default()),
            Command::Options => return Transition::push(Options::default()),
            Command::Invincible => options::change(Setting::Invincible, 0, cx),
            Command::Screenshot => cx.actions.push(Action::SaveScreenshot),
            Command::Clip => cx.actions.push(Action::SaveClip),
            Command::Map => {
                cx.leave_play();
                return Transition::Pop;
            }
            Command::Level(choice) => choice.obey(cx),
            Command::Title => return Transition::title(),
            Command::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }

    fn role(&self) -> Role {
        Role::Pause
    }
}
