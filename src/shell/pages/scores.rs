//! The leaderboard, browsed by game, then mode, then level.

use super::racing::Racing;
use super::score_table::top_ten;
use crate::assets::sprites::shell as art;
use crate::console::text::capitalised;
use crate::console::{Button, Row};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::profile::{Board, BoardListing, list_boards};
use crate::shell::ui::{Arrangement, Cursor, Menu};

#[derive(Default)]
pub struct Scores {
    cursor: Cursor,
    /// Every board, in the order in which they are browsed.
    listings: Vec<BoardListing>,
    /// The profile's revision that `listings` was made from.
    listed_revision: Option<u64>,
    shown: usize,
    /// Rows come and go above "Back", and must not move the cursor off it.
    is_on_back: bool,
}

/// How much of a board's place one step changes.
#[derive(Clone, Copy)]
enum Tier {
    Board,
    Game,
    Mode,
    Level,
}

#[derive(Clone)]
enum Command {
    Step(Tier, i32),
    Replay(Board),
    Back,
}

impl Scores {
    fn refresh(&mut self, cx: &mut Context) {
        self.list_again(cx);
        if let Some(listing) = self.listings.get(self.shown) {
            cx.profile.ask_for_best_play(&listing.board);
        }
        if self.is_on_back {
            self.cursor.selected = self.menu(cx).panel.choices.len() - 1;
        }
    }

    /// Lists the boards again if scores or names have arrived, and stays on the same one.
    fn list_again(&mut self, cx: &Context) {
        if self.listed_revision == Some(cx.profile.revision()) {
            return;
        }
        let shown: Option<Board> = self.listings.get(self.shown).map(|listing| listing.board.clone());
        self.listings = cx.games.iter().flat_map(|game| list_boards(game, &cx.profile)).collect();
        self.shown = self.listings.iter().position(|listing| Some(&listing.board) == shown.as_ref()).unwrap_or(0);
        self.listed_revision = Some(cx.profile.revision());
    }

    /// The first board of each thing that a tier steps among: every game, this game's modes, or this mode's levels.
    fn stops(&self, tier: Tier) -> Vec<usize> {
        let shown = &self.listings[self.shown];
        let same_game = |a: &BoardListing, b: &BoardListing| a.board.game() == b.board.game();
        let same_mode = |a: &BoardListing, b: &BoardListing| same_game(a, b) && a.group == b.group;
        let mut stops = Vec::new();
        for (index, listing) in self.listings.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| &self.listings[index]);
            let is_stop = match tier {
                Tier::Board => true,
                Tier::Game => before.is_none_or(|before| !same_game(before, listing)),
                Tier::Mode => same_game(listing, shown) && before.is_none_or(|before| !same_mode(before, listing)),
                Tier::Level => same_mode(listing, shown),
            };
            if is_stop {
                stops.push(index);
            }
        }
        stops
    }

    /// Moves to the next stop, or with a negative `step` to the one before.
    fn step(&mut self, tier: Tier, step: i32) {
        let stops = self.stops(tier);
        let here = stops.iter().rposition(|&stop| stop <= self.shown).unwrap_or(0);
        self.shown = stops[(here + if step < 0 { stops.len() - 1 } else { 1 }) % stops.len()];
    }

    fn menu(&self, cx: &Context) -> Menu<Command> {
        let mut menu = Menu::new("Scores").arranged(Arrangement::Sidebar);
        if let Some(listing) = self.listings.get(self.shown) {
            menu.panel.title = title(listing);
            menu.panel.rows = top_ten(cx.profile.boards(), &listing.board);
            if cx.profile.boards().entries(&listing.board).is_empty() {
                menu.panel.doodle = Some(Row::pictured(art::CHALK_SNAIL, "No scores yet.\nFirst place is going free!"));
            }
            let mut add =
                |label: &str, value, tier| menu.add_adjustable(label, value, |step| Command::Step(tier, step));
            add("Board", format!("{} of {}", self.shown + 1, self.listings.len()), Tier::Board);
            add("Game", listing.game.into(), Tier::Game);
            add("Mode", listing.group.clone(), Tier::Mode);
            if let Some((noun, name)) = &listing.level {
                add(&capitalised(noun), name.clone(), Tier::Level);
            }
            if cx.profile.best_play(&listing.board).is_some() {
                menu.add("Race or watch", Command::Replay(listing.board.clone()));
            }
            menu.on_sideways(Command::Step(Tier::Board, -1), Command::Step(Tier::Board, 1));
        }
        menu.add_back("Back", Command::Back);
        menu.prompt(cx.prompts().in_menu(&[Button::Left, Button::Right], "Change"));
        menu.prompt(cx.prompts().back());
        menu
    }
}

fn title(listing: &BoardListing) -> String {
    match &listing.level {
        _ if listing.board.variant().is_empty() => listing.game.into(),
        Some((_, level)) => format!("{}: {}, {level}", listing.game, listing.group),
        None => format!("{}: {}", listing.game, listing.group),
    }
}

impl Page for Scores {
    fn enter(&mut self, cx: &mut Context) -> Transition {
        cx.profile.refresh_boards();
        for game in cx.games.clone() {
            cx.list_own_levels(&game);
        }
        self.refresh(cx);
        Transition::Stay
    }

    /// So that boards which have just been read are shown before the next tick.
    fn work(&mut self, cx: &mut Context) -> Option<Transition> {
        self.refresh(cx);
        None
    }

    fn update(&mut self, input: &TickInput, cx: &mut Context) -> Transition {
        self.refresh(cx);
        let command = cx.navigate(self.menu(cx), &mut self.cursor, input);
        if !input.menu.is_empty() || !input.pointer.is_idle() {
            self.is_on_back = matches!(self.menu(cx).selected(self.cursor), Some(Command::Back));
        }
        match command {
            None => {}
            Some(Command::Step(tier, step)) => self.step(tier, step),
            Some(Command::Replay(board)) => return Transition::push(Racing::new(board)),
            Some(Command::Back) => return Transition::Pop,
        }
        self.refresh(cx);
        Transition::Stay
    }

    fn view(&self, cx: &Context) -> View {
        View::menu(self.menu(cx), self.cursor)
    }
}
