//! All that one frame shows, as a value that can be kept, or sent to another thread and drawn there.

use super::Shell;
use super::menu::Page;
use super::panel::{self, Panel, Place};
use super::rewind::Rewind;
use super::settings::Setting;
use super::title::Title;
use crate::console::cartridge::AnyGame;
use crate::console::levels::{Levels, Stop};
use crate::console::{Canvas, Colour, Comfort, Screen};

#[derive(Clone)]
pub struct Scene {
    pub screen: Screen,
    comfort: Comfort,
    backdrop: Backdrop,
    rewind: Option<Rewind>,
    /// Marks a play that is not an ordinary one.
    badge: String,
    /// With its age in ticks.
    panel: Option<(Panel, Place, u32)>,
    notice: Option<(String, i32)>,
}

#[derive(Clone)]
enum Backdrop {
    Title(Title),
    Game(Box<dyn AnyGame>),
    Map { levels: Levels, stops: Vec<Stop>, chosen: usize, clock: u32 },
}

impl Scene {
    pub(super) fn without_notice(self) -> Scene {
        Scene { notice: None, ..self }
    }

    pub(super) fn without_panel(self) -> Scene {
        Scene { panel: None, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.begin(self.screen, self.comfort);
        match &self.backdrop {
            Backdrop::Title(title) => title.draw(canvas),
            Backdrop::Game(game) => game.draw(canvas),
            Backdrop::Map { levels, stops, chosen, clock } => (levels.draw_map)(canvas, stops, *chosen, *clock),
        }
        if let Some(rewind) = self.rewind {
            rewind.draw(canvas);
        }
        let screen = self.screen.area();
        // A notice at the bottom takes its place.
        if self.notice.as_ref().is_none_or(|&(_, y)| y < screen.h - 20) {
            canvas.label(&self.badge, screen.w / 2, screen.h - 11, Colour::YELLOW);
        }
        if let Some((panel, place, age)) = &self.panel {
            panel.draw(canvas, *place, *age);
        }
        if let Some((text, y)) = &self.notice {
            panel::draw_notice(canvas, text, *y);
        }
    }
}

impl Shell {
    pub fn screen(&self) -> Screen {
        self.play.as_ref().map_or(Screen::WIDE, |play| play.cartridge.screen)
    }

    pub fn scene(&self) -> Scene {
        let menu = self.menus.last().filter(|menu| menu.page != Page::Title);
        Scene {
            screen: self.screen(),
            comfort: self.settings.comfort(),
            backdrop: self.backdrop(),
            rewind: self.play.as_ref().and_then(|play| play.rewind).filter(|_| self.menus.is_empty()),
            badge: self.badge(),
            panel: menu.map(|menu| (self.offer(menu).panel, menu.place, (self.tick - menu.opened_tick) as u32)),
            notice: self.notice().map(|(text, y)| (text.into(), y)),
        }
    }

    fn backdrop(&self) -> Backdrop {
        let Some(play) = &self.play else { return Backdrop::Title(self.title()) };
        match self.menus.last().filter(|menu| menu.page == Page::Map).zip(play.cartridge.levels) {
            Some((menu, levels)) => {
                Backdrop::Map { levels, stops: self.stops(), chosen: menu.place.selected, clock: self.tick as u32 }
            }
            None => Backdrop::Game(play.game().duplicate()),
        }
    }

    fn badge(&self) -> String {
        let Some(play) = &self.play else { return String::new() };
        match (self.settings.is_on(Setting::Invincible), self.settings.get(Setting::Speed)) {
            _ if play.is_autoplay() => "Demo. Press any button.".into(),
            (true, 100) => "★ Invincible".into(),
            (true, speed) => format!("★ Invincible, {speed}%"),
            (false, 100) if play.assisted => "Assisted".into(),
            (false, 100) => String::new(),
            (false, speed) => format!("Speed {speed}%"),
        }
    }

    /// The notice on screen, and its row. The game's own comes first, since it cannot wait.
    pub(super) fn notice(&self) -> Option<(&str, i32)> {
        let games = self
            .play
            .as_ref()
            .filter(|play| self.menus.is_empty() && play.rewind.is_none())
            .and_then(|play| play.game().notice());
        // On a tall screen the player is at the bottom.
        let Screen { width, height } = self.screen();
        let own = self.notices.current().map(|text| (text, if height > width { 0 } else { height.into() }));
        games.map(|notice| (notice.text, notice.y)).or(own)
    }
}
