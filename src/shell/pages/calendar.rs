//! A month of a game's dailies, each day with its stamps.

mod day;
mod wall;

use std::cell::RefCell;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::assets::sounds::shell as sounds;
use crate::console::cartridge::GameMode;
use crate::console::{Button, Cartridge, Row};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::profile::days::Grade;
use crate::shell::profile::{Edition, habit};
use crate::shell::ui::{Arrangement, Choice, Cursor, Look, Menu};
use day::Day;
pub use day::play_daily;
use wall::Wall;

pub struct Calendar {
    game: Arc<Cartridge>,
    cursor: Cursor,
    /// Any day of the month that is shown.
    month: Date,
    /// What it shows, with the profile's edition that that was worked out from.
    wall: Option<(Arc<Wall>, Edition)>,
}

#[derive(Clone)]
enum Command {
    Day(Date),
    /// So many months on.
    Turn(i32),
    Back,
}

impl Calendar {
    pub fn new(game: Arc<Cartridge>, date: Date, cx: &Context) -> Calendar {
        let month = date.min(cx.profile.today.utc);
        Calendar { game, cursor: Cursor::at(month.day() as usize - 1), month, wall: None }
    }

    fn refresh(&mut self, cx: &Context) {
        let now = cx.profile.edition();
        if self.wall.as_ref().is_none_or(|(_, made_for)| *made_for != now) {
            self.wall = Some((Arc::new(Wall::new(&self.game, self.month, &cx.profile)), now));
        }
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Calendar").arranged(Arrangement::Plaque);
        let Some((wall, (_, today))) = &self.wall else { return menu };
        menu.panel.is_grid = cx.last_used.by_hand;
        for day in wall.days.iter().filter(|day| day.date <= *today) {
            menu.add(Choice::new(day.label.as_str(), Look::Spot(day.area)), Command::Day(day.date));
        }
        menu.add("Earlier", Command::Turn(-1));
        // It is there in the latest month too, or "Earlier" would move from under the finger.
        menu.add("Later", Command::Turn(1));
        menu.add_back("Back", Command::Back);
        match menu.selected(self.cursor) {
            Some(Command::Day(_)) => {
                let day = &wall.days[self.cursor.selected];
                menu.panel.title.clone_from(&day.title);
                menu.row(Row::text(&day.summary));
            }
            Some(Command::Turn(1)) if self.month.last_of_month() >= *today => {
                menu.row(Row::text("Later days are still to come."));
            }
            _ => menu.row(Row::text("Any past day can be played, and mends a streak.")),
        }
        menu.row(Row::text(format!("Streak: {}", wall.streak)));
        menu
    }

    /// The cursor stays on the button, so that it can be pressed again.
    fn turn(&mut self, months: i32, cx: &Context) {
        let Ok(month) = self.month.checked_add(months.months()) else { return };
        (self.month, self.wall) = (month.min(cx.profile.today.utc), None);
        self.refresh(cx);
        let menu = self.menu(cx);
        let is_same = |&at: &usize| matches!(menu.selected(Cursor::at(at)), Some(&Command::Turn(by)) if by == months);
        self.cursor = Cursor::at((0..menu.panel.choices.len()).find(is_same).unwrap_or(self.month.day() as usize - 1));
    }
}

/// The day in another month that left or right leads to.
fn day_over_the_page(date: Date, input: &TickInput) -> Option<Date> {
    let next = match input.menu {
        pressed if pressed.has(Button::Left) => date.yesterday(),
        pressed if pressed.has(Button::Right) => date.tomorrow(),
        _ => return None,
    };
    next.ok().filter(|next| next.month() != date.month())
}

impl Page for Calendar {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        cx.ensure_game(&self.game);
        self.refresh(cx);
        Transition::Stay
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.refresh(cx);
        let menu = self.menu(cx);
        if let Some(Command::Day(date)) = menu.selected(self.cursor).filter(|_| cx.last_used.by_hand)
            && let Some(over) = day_over_the_page(*date, input).filter(|&over| over <= cx.profile.today.utc)
        {
            *self = Calendar::new(self.game.clone(), over, cx);
            self.refresh(cx);
            cx.cues.play(&sounds::MOVE);
            return Transition::Stay;
        }
        match cx.navigate(menu, &mut self.cursor, input) {
            None => {}
            Some(Command::Day(date)) => return Transition::push(Day::new(self.game.clone(), date)),
            Some(Command::Turn(months)) => self.turn(months, cx),
            Some(Command::Back) => return Transition::Pop,
        }
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        let view = View::menu(self.menu(cx), self.cursor);
        let Some((wall, _)) = self.wall.clone() else { return view };
        let (selected, clock) = (self.cursor.selected, cx.tick as u32);
        view.in_front_of(move |canvas| wall.draw(canvas, Some(selected), clock))
    }
}

/// What its card says. A long streak is too slow to count on every tick.
#[derive(Default)]
pub struct CardFacts(RefCell<Option<(Edition, Vec<String>)>>);

impl CardFacts {
    pub fn get(&self, game: &Arc<Cartridge>, cx: &Context) -> Vec<String> {
        let mut known = self.0.borrow_mut();
        known.take_if(|(edition, _)| *edition != cx.profile.edition());
        known.get_or_insert_with(|| (cx.profile.edition(), facts(game, cx))).1.clone()
    }
}

fn facts(game: &Arc<Cartridge>, cx: &Context) -> Vec<String> {
    let today = habit::results(game, &cx.profile, cx.profile.today.utc);
    let played = format!("{}/{} today", today.iter().filter(|result| result.grade.is_some()).count(), today.len());
    let streak = habit::streak(game, &cx.profile);
    std::iter::once(played).chain((streak > 0).then(|| format!("Streak {streak}"))).collect()
}

/// What is said of its card.
pub fn help(game: &Arc<Cartridge>) -> Vec<Row> {
    let lines = [
        "Every daily in one place, with a stamp for each.",
        "Play any of them to grow your streak.",
        "Missed a day? Play it late. It counts.",
    ];
    let stamps = GameMode::all(game).filter_map(|mode| mode.stamp);
    stamps.zip(lines).map(|(stamp, line)| Row::pictured(stamp.picture.frame(Grade::Won as u32), line)).collect()
}
