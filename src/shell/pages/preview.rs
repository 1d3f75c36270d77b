//! Stands before a level, and leaves it in view so that it can be studied first.

use super::help::Help;
use super::level_choice::LevelChoice;
use super::racing::{Racing, ask_for_rivals, has_rival};
use super::resume::resume;
use crate::console::cartridge::GameMode;
use crate::console::font::text_width;
use crate::console::levels::Level;
use crate::console::text::{counted, tidy};
use crate::console::{Awards, Row, TICKS_PER_SECOND};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::recording::RecordedLevel;
use crate::shell::session::{Scenario, Session};
use crate::shell::ui::{Arrangement, Cursor, Goal, Menu};

/// A hint of two lines can hide a row of the level, so it goes after this long.
const LONG_HINT_TICKS: u32 = 8 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Preview {
    cursor: Cursor,
    ticks: u32,
}

#[derive(Clone)]
enum Command {
    Continue(GameMode),
    Play,
    Help,
    Race,
    Level(LevelChoice),
    Back,
}

/// A level's par and feat.
pub fn goals_of(level: &Level, earned: Awards) -> Vec<Goal> {
    let goal = |name, text: &Option<String>, is_earned| Some(Goal { name, text: text.clone()?, is_earned });
    [goal("Par:", &level.par, earned.par), goal("Feat:", &level.feat, earned.feat)].into_iter().flatten().collect()
}

/// The same as words, each ticked if it has been earned.
pub fn goals(level: &Level, earned: Awards) -> Vec<String> {
    goals_of(level, earned).iter().map(Goal::line).collect()
}

/// What earlier plays of the scenario's level have earned.
pub fn earned(scenario: &Scenario, cx: &Context) -> Awards {
    let spots = cx.profile.map_spots(&scenario.mode);
    scenario.stage_number().and_then(|number| spots.get(number)).map(|spot| spot.awards).unwrap_or_default()
}

/// What is to be beaten, in a race.
fn challenge(session: &Session, cx: &Context) -> Option<String> {
    let challenge = &session.ghost()?.challenge;
    let result = challenge
        .moves
        .map_or_else(|| counted(challenge.recording.score as usize, "point"), |moves| counted(moves as usize, "step"));
    let warning = cx.profile.suspended(&session.scenario.mode).map_or("", |_| " This ends your suspended run.");
    let warning = if cx.is_ghost_a_spoiler() { " It shows once you have won." } else { warning };
    Some(format!("Beat {}: {result}.{warning}", challenge.name()))
}

/// A daily mode keeps one suspended run, which may be another day's.
fn other_run(scenario: &Scenario, cx: &Context) -> Option<String> {
    let Some(RecordedLevel::Key(day)) = &cx.profile.suspended(&scenario.mode)?.level else { return None };
    let is_other = scenario.date().is_some() && Some(day.as_str()) != scenario.level_key();
    is_other.then(|| format!("Continue is your run of {}. Play ends that.", tidy(day)))
}

fn menu(cx: &Context, ticks: u32) -> Menu<Command> {
    let mut menu = Menu::new("").arranged(Arrangement::Preview);
    if let Some(session) = cx.session() {
        let (scenario, challenge) = (&session.scenario, challenge(session, cx));
        menu.panel.title = scenario.title();
        menu.panel.goals = scenario.level().map_or(Vec::new(), |level| goals_of(level, earned(scenario, cx)));
        if cx.profile.suspended(&scenario.mode).is_some() && challenge.is_none() {
            menu.add("Continue", Command::Continue(scenario.mode.clone()));
        }
        let news = challenge.or(other_run(scenario, cx));
        let is_one_line = |hint| news.is_none() && text_width(hint) <= cx.screen().area().inset(4).w;
        let is_shown = |&hint: &_| ticks < LONG_HINT_TICKS || is_one_line(hint);
        let hint = scenario.level().map(|level| level.hint.as_str()).filter(is_shown);
        menu.panel.rows.extend(news.as_deref().into_iter().chain(hint).map(Row::text));
    }
    menu.add("Play", Command::Play);
    menu.add("How to play", Command::Help);
    if has_rival(cx) && cx.session().is_some_and(|session| session.ghost().is_none()) {
        menu.add("Race", Command::Race);
    }
    if let Some(choice) = LevelChoice::of(cx) {
        menu.add(choice.label(), Command::Level(choice));
    }
    menu.add_back("Back", Command::Back);
    menu.prompt(cx.prompts().select());
    menu
}

impl Page for Preview {
    /// Once "Continue" has put a play that is under way on screen, there is nothing to preview.
    fn enter(&mut self, cx: &mut Context) -> Transition {
        ask_for_rivals(cx);
        // A puzzle waits by itself, and hands would take its preview for the play. One from a code has more to offer.
        if cx.last_used.by_hand
            && self.ticks == 0
            && let Some(session) = cx.plays.session()
            && !session.has_clock()
            && session.scenario.guest_file().is_none()
            && let Some(level) = session.scenario.level()
        {
            let words = challenge(session, cx).unwrap_or_else(|| level.hint.clone());
            cx.notices.show(&words);
            return Transition::Pop;
        }
        if cx.session().is_some_and(|session| session.is_under_way()) { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.ticks = self.ticks.saturating_add(1);
        match cx.navigate(menu(cx, self.ticks), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Continue(mode)) => resume(&mode, cx, || Transition::Pop),
            Some(Command::Play) => Transition::Pop,
            Some(Command::Help) => Transition::push(Help::default()),
            Some(Command::Race) => Racing::open(cx),
            Some(Command::Level(choice)) => {
                choice.obey(cx);
                Transition::Stay
            }
            Some(Command::Back) => {
                cx.leave_play();
                Transition::Pop
            }
        }
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(menu(cx, self.ticks), self.cursor)
    }
}
