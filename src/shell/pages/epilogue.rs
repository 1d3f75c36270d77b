//! The scene that closes a campaign. It plays behind the last level's end panel, and again from the map.

use crate::console::levels::Epilogue;
use crate::console::{Colour, Sound, TICKS_PER_SECOND, font};
use crate::shell::context::Context;
use crate::shell::input::TickInput;
use crate::shell::page::{Page, Transition, View};
use crate::shell::ui::{Cursor, Menu};

/// It says how to skip it for this long.
const HINT_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Showing {
    epilogue: Epilogue,
    tick: u32,
}

impl Showing {
    pub fn new(epilogue: Epilogue) -> Showing {
        Showing { epilogue, tick: 0 }
    }

    pub fn advance(&mut self) {
        self.tick = self.tick.saturating_add(1);
    }

    pub fn is_running(&self) -> bool {
        self.tick < self.epilogue.ticks
    }

    pub fn skip(&mut self) {
        self.tick = self.tick.max(self.epilogue.ticks);
    }

    /// The view's panel is there all along for a program, but is drawn only once the scene is over.
    pub fn behind(&self, view: View, cx: &Context) -> View {
        let (draw, tick) = (self.epilogue.draw, self.tick);
        let hint = (tick < HINT_TICKS).then(|| format!("{}: skip", cx.prompts().select().caption));
        View { hides_panel: self.is_running(), ..view }.in_front_of(move |canvas| {
            draw(canvas, tick);
            if let Some(hint) = &hint {
                canvas.label(hint, 4 + font::text_width(hint) / 2, 4, Colour::MIST);
            }
        })
    }
}

/// By itself it is a page, which any press leaves.
impl Page for Showing {
    fn update(&mut self, input: &TickInput, _: &mut Context) -> Transition {
        self.advance();
        if self.is_running() && !input.any_press() { Transition::Stay } else { Transition::Pop }
    }

    fn view(&self, cx: &Context) -> View {
        let mut menu = Menu::new("The ending");
        menu.add("Back", ());
        self.behind(View::menu(menu, Cursor::default()), cx)
    }

    fn tune(&self) -> Option<&'static Sound> {
        Some(self.epilogue.tune)
    }
}
