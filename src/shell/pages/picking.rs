//! Picks what a long mode starts with: a row of cards for each pick in turn.

use crate::assets::sounds::shell as sounds;
use crate::console::Row;
use crate::console::cartridge::GameMode;
use crate::console::loadouts::{Pick, PickOption};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::session::{LevelId, Scenario};
use crate::shell::ui::{Arrangement, Card, Choice, Cursor, Look, Menu, draw_keeper};

/// It stands over the play, and closes back to it with a new game, or with none.
pub struct Picking {
    mode: GameMode,
    picks: Vec<Pick>,
    /// An option for each pick. Those that are still to come are as in the last play.
    picked: Vec<usize>,
    /// Which pick is on screen.
    step: usize,
    cursor: Cursor,
}

#[derive(Clone)]
enum Command {
    Take(usize),
    Back,
}

impl Picking {
    pub fn new(scenario: &Scenario) -> Picking {
        let picks = scenario.mode.loadouts().map_or(Vec::new(), |loadouts| (loadouts.picks)());
        let mut number = if let Some(&LevelId::Loadout(number)) = scenario.level_id() { number } else { 0 };
        let mut picked = vec![0; picks.len()];
        for (option, pick) in picked.iter_mut().zip(&picks).rev() {
            (*option, number) = (number % pick.options.len(), number / pick.options.len());
        }
        let cursor = Cursor::at(picked.first().copied().unwrap_or(0));
        Picking { mode: scenario.mode.clone(), picks, picked, step: 0, cursor }
    }

    /// How to open an option, if it is locked.
    fn deed<'a>(&self, option: &'a PickOption, cx: &Context) -> Option<&'a str> {
        let lock = option.lock.as_ref().filter(|lock| !cx.profile.unlocks(&self.mode).contains(&lock.key))?;
        Some(&lock.deed)
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let pick = &self.picks[self.step];
        let mut menu = Menu::new(pick.title).arranged(Arrangement::Cards);
        for (number, option) in pick.options.iter().enumerate() {
            let (picture, fact) = if self.deed(option, cx).is_some() {
                (pick.locked_picture, "Locked")
            } else {
                (option.picture, "Open")
            };
            let card = Card { picture: Some(picture), facts: vec![fact.into()], is_wide: false };
            menu.add(Choice::new(&option.name, Look::Card(card)), Command::Take(number));
        }
        menu.add_back("Back", Command::Back);
        if let Some(option) = pick.options.get(self.cursor.selected) {
            menu.panel.rows = match self.deed(option, cx) {
                Some(deed) => vec![Row::text(deed)],
                None => option.help.clone(),
            };
        }
        menu.prompt(cx.prompts().select());
        menu
    }

    fn take(&mut self, option: usize, cx: &mut Context) -> Transition {
        if self.deed(&self.picks[self.step].options[option], cx).is_some() {
            cx.cues.clear();
            cx.cues.play(&sounds::BACK);
            return Transition::Stay;
        }
        self.picked[self.step] = option;
        if self.step + 1 < self.picks.len() {
            return self.show(self.step + 1);
        }
        let number =
            self.picks.iter().zip(&self.picked).fold(0, |number, (pick, option)| number * pick.options.len() + option);
        if let Some(scenario) = Scenario::loadout(&self.mode, number) {
            cx.start(scenario);
        }
        Transition::Pop
    }

    fn show(&mut self, step: usize) -> Transition {
        (self.step, self.cursor) = (step, Cursor::at(self.picked[step]));
        Transition::Stay
    }
}

impl Page for Picking {
    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        match cx.navigate(self.menu(cx), &mut self.cursor, input) {
            None => Transition::Stay,
            Some(Command::Take(option)) => self.take(option, cx),
            Some(Command::Back) if self.step > 0 => self.show(self.step - 1),
            Some(Command::Back) => {
                cx.leave_play();
                Transition::Pop
            }
        }
    }

    fn view(&self, cx: &Context) -> View {
        let clock = cx.tick as u32;
        View::menu(self.menu(cx), self.cursor).in_front_of(move |canvas| draw_keeper(canvas, clock))
    }
}
