//! Panels. A page says what is on one, and a single layout then gives both its drawing and the areas to tap.

mod arrange;
mod choice;
mod draw;
mod draw_choice;
mod glasshouse;
mod layout;
mod menu;
mod panel;
mod prompt;
mod rows;
mod screen_buttons;
#[cfg(test)]
mod tests;
mod theme;

pub use choice::{Card, Choice, Cursor, Look};
pub use draw::{draw_notice, draw_panel};
pub use glasshouse::{draw_glasshouse, draw_title};
pub use layout::Layout;
pub use menu::Menu;
pub use panel::{Arrangement, Panel};
pub use prompt::Prompts;
pub use screen_buttons::{draw_screen_buttons, screen_button_at};
