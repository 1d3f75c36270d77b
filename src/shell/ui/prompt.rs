//! What a button does, beside a picture of it.

use super::theme::{OUTLINE, PALE};
use crate::console::cartridge::GameMode;
use crate::console::font::text_width;
use crate::console::mode::PointerControl;
use crate::console::{Button, Canvas, Colour, Point, Rect};
use crate::shell::input::{Bindings, Device, LastUsed};

pub const PROMPT_HEIGHT: i32 = 13;
pub const PROMPT_GAP: i32 = 7;
const CAP_PADDING: i32 = 3;
/// From a cap to its words.
const CAP_GAP: i32 = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    /// Names the button on the device last used.
    pub caption: String,
    pub action: &'static str,
    /// Keys are drawn as pale caps, and all else as dark ones.
    pub is_key: bool,
    /// A pointer that is down on the prompt holds this button.
    pub holds: Option<Button>,
}

impl Prompt {
    pub fn width(&self) -> i32 {
        text_width(&self.caption) + 2 * CAP_PADDING + CAP_GAP + text_width(self.action)
    }

    /// Lets a pointer use the prompt as its button.
    pub fn holding(self, button: Button) -> Prompt {
        Prompt { holds: Some(button), ..self }
    }

    /// `ink` is for the words beside the cap.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): Point, ink: Colour) {
        let (face, side, symbol) =
            if self.is_key { (PALE, Colour::MIST, OUTLINE) } else { (Colour::SLATE, Colour::NIGHT, PALE) };
        let cap = Rect::new(x, y - 1, text_width(&self.caption) + 2 * CAP_PADDING, 11);
        canvas.rounded(cap.inset(-1), OUTLINE);
        canvas.fill(cap, side);
        canvas.fill(Rect { h: cap.h - 1, ..cap }, face);
        canvas.text(&self.caption, x + CAP_PADDING, y + 1, symbol);
        canvas.text(self.action, cap.right() + CAP_GAP, y + 1, ink);
    }
}

/// Makes prompts for the device last used.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    pub last_used: LastUsed,
    /// The option to steer with two buttons is on.
    pub two_buttons: bool,
}

impl Prompts<'_> {
    /// What some buttons do in a menu.
    pub fn in_menu(self, buttons: &[Button], action: &'static str) -> Prompt {
        let gesture = match buttons {
            // Beside a cross, an arrow would be taken for its left arm.
            [Button::B] if self.last_used.has_touch_controls => "B",
            [Button::B] => "◂",
            _ => "Tap",
        };
        self.make(buttons, true, gesture, action)
    }

    /// What some buttons do in a game.
    pub fn in_game(self, mode: &GameMode, buttons: &[Button], action: &'static str) -> Prompt {
        let gesture = match (buttons, mode.pointer) {
            ([Button::Start], _) => "☰",
            ([Button::Rewind], _) => "◂◂",
            ([Button::Forward], _) => "▸▸",
            ([Button::A], PointerControl::Aim(_)) => "Hold",
            ([Button::A], _) => "Tap",
            ([Button::Left, Button::Right], PointerControl::TapAndSwipe) => "Tap a side",
            ([Button::Down], PointerControl::TapAndSwipe) => "Swipe ↓",
            (_, PointerControl::TapAndSwipe) => "Swipe",
            (_, PointerControl::Follow | PointerControl::Aim(_)) => "Drag",
        };
        self.make(buttons, false, gesture, action)
    }

    pub fn select(self) -> Prompt {
        self.in_menu(&[Button::A], "Select")
    }

    pub fn back(self) -> Prompt {
        self.in_menu(&[Button::B], "Back").holding(Button::B)
    }

    /// A mode's controls, and the console's own that work in it.
    pub fn controls(self, mode: &GameMode) -> Vec<Prompt> {
        let mut prompts = Vec::new();
        for &(mut buttons, action) in mode.controls() {
            let steers = buttons.iter().all(|button| button.is_direction());
            if steers && self.two_buttons && mode.heading.is_some() {
                buttons = &[Button::Left, Button::Right];
            }
            if steers && mode.players_at_once() > 1 {
                prompts.extend(self.for_each_player(buttons));
            } else {
                prompts.push(self.in_game(mode, buttons, action));
            }
        }
        if mode.fast_forward {
            prompts.push(self.in_game(mode, &[Button::Forward], "Hurry"));
        }
        prompts.push(self.in_game(mode, &[Button::Start], "Pause"));
        prompts
    }

    pub fn undo(self) -> Prompt {
        self.make(&[Button::B], false, "↶", "Undo")
    }

    /// What a puzzle offers besides its moves. A pointer can press each.
    pub fn puzzle_tools(self) -> Vec<Prompt> {
        let tool = |button, sign, action| self.make(&[button], false, sign, action).holding(button);
        vec![
            self.undo().holding(Button::B),
            tool(Button::A, "↻", "Restart"),
            tool(Button::Forward, "?", "Hint"),
            tool(Button::Start, "☰", "Menu"),
        ]
    }

    /// Says whose controls are whose.
    fn for_each_player(self, buttons: &[Button]) -> [Prompt; 2] {
        // Keys are read as they lie, which gives WASD.
        let buttons =
            if buttons.len() == 4 { &[Button::Up, Button::Left, Button::Down, Button::Right] } else { buttons };
        // One pointer cannot steer for two, so it is told of whatever else is at hand.
        let is_touch = self.last_used.pointer && self.last_used.has_touch_controls;
        let device = if is_touch { Device::Touch } else { self.last_used.device };
        [0, 1].map(|player| Prompt {
            caption: match device {
                Device::Keyboard => self.bindings.caption(device, player, buttons, false),
                Device::Pad => ["This pad", "Next pad"][player].into(),
                Device::Touch => ["Left ✚", "Right ✚"][player].into(),
            },
            action: ["Player 1", "Player 2"][player],
            is_key: device == Device::Keyboard,
            holds: None,
        })
    }

    /// `gesture` is the caption for a pointer.
    fn make(self, buttons: &[Button], in_menu: bool, gesture: &str, action: &'static str) -> Prompt {
        let LastUsed { device, pointer, .. } = self.last_used;
        let caption = if pointer { gesture.into() } else { self.bindings.caption(device, 0, buttons, in_menu) };
        Prompt { caption, action, is_key: device == Device::Keyboard && !pointer, holds: None }
    }
}
