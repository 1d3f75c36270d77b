//! Stands before a level, and leaves it in view so that it can be studied first.

use super::help::Help;
use crate::console::levels::Level;
use crate::console::{Awards, Row};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::Scenario;
use crate::shell::ui::{Arrangement, Cursor, Menu};

#[derive(Default)]
pub struct Preview {
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Play,
    Help,
    Back,
}

/// A level's par and feat, each ticked if it has been earned.
pub fn goals(level: &Level, earned: Awards) -> Vec<String> {
    let mut goals = Vec::new();
    for (name, goal, earned) in [("Par", &level.par, earned.par), ("Feat", &level.feat, earned.feat)] {
        if let Some(goal) = goal {
            goals.push(format!("{} {name}: {goal}", if earned { "✓" } else { "□" }));
        }
    }
    goals
}

pub fn goals_line(level: &Level, earned: Awards) -> String {
    goals(level, earned).join("   ")
}

/// What earlier plays of the scenario's level have earned.
pub fn earned(scenario: &Scenario, cx: &Context) -> Awards {
    let spots = cx.profile.map_spots(&scenario.mode);
    scenario.stage_number().and_then(|number| spots.get(number)).map(|spot| spot.awards).unwrap_or_default()
}

fn menu(cx: &Context) -> Menu<Command> {
    let mut menu = Menu::new("");
    if let Some(scenario) = cx.session().map(|session| &session.scenario)
        && let Some(level) = scenario.level()
    {
        menu.panel.title = scenario.title();
        menu.panel.arrangement = Arrangement::Docked { banner: Some(goals_line(level, earned(scenario, cx))) };
        menu.row(Row::text(&level.hint));
    }
    menu.add("Play", Command::Play);
    menu.add("How to play", Command::Help);
    menu.add_back("Back", Command::Back);
    menu.prompt(cx.prompts().select());
    menu
}

impl Page for Preview {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Play) => Transition::Pop,
            Some(Command::Help) => Transition::push(Help::default()),
            Some(Command::Back) => {
                cx.leave_play();
                Transition::Pop
            }
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(menu(cx), self.cursor)
    }
}
