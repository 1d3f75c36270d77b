//! Left alone, the title shows each game played by its built-in player, and then that game's board.

use super::Shell;
use super::menu::{Action, Page};
use super::play::Mode;
use crate::console::{Rng, TICKS_PER_SECOND};

const TITLE_TICKS: u32 = 20 * TICKS_PER_SECOND;
const DEMO_TICKS: u32 = 35 * TICKS_PER_SECOND;
const BOARD_TICKS: u32 = 6 * TICKS_PER_SECOND;

#[derive(Debug, Default)]
pub struct Attract {
    /// The cartridge that is being shown.
    showing: Option<usize>,
    /// How long the title, the demonstration or the board has been up untouched.
    ticks: u32,
}

impl Shell {
    /// Says whether it has used up the tick.
    pub(super) fn attract(&mut self, touched: bool) -> bool {
        let page = self.menus.last().map(|menu| &menu.page);
        let idle = !touched && (self.attract.showing.is_some() || page == Some(&Page::Title));
        self.attract.ticks = if idle { self.attract.ticks + 1 } else { 0 };
        match (self.attract.showing, page, self.attract.ticks) {
            (None, _, TITLE_TICKS..) => self.demonstrate(0),
            (Some(_), ..) if touched => self.demonstrate(self.cartridges.len()),
            (Some(game), Some(Page::Showcase), BOARD_TICKS..) => self.demonstrate(game + 1),
            (Some(_), Some(Page::Ended), _) | (Some(_), None, DEMO_TICKS..) => {
                self.menus.clear();
                self.open(Page::Showcase);
                self.attract.ticks = 0;
            }
            _ => return false,
        }
        true
    }

    /// Starts the first game from this one on that can play itself, or else goes back to the title.
    fn demonstrate(&mut self, first: usize) {
        // The player's own next game does not depend on how long the title was left.
        let seed = self.next_seed;
        self.attract = Attract::default();
        for game in first..self.cartridges.len() {
            self.next_seed = Rng::new(seed ^ self.tick).seed();
            self.deal(self.cartridges[game].clone(), Mode::Solo);
            self.autoplay();
            if self.play.as_ref().is_some_and(|play| play.is_autoplay()) {
                self.attract.showing = Some(game);
                break;
            }
        }
        self.next_seed = seed;
        if self.attract.showing.is_none() {
            self.leave_play();
            self.perform(Action::Title);
        }
    }
}
