//! Panels. A page says what is on one, and a single layout then gives both its drawing and the areas to tap.

mod arrange;
mod caption;
mod choice;
mod cover;
mod draw;
mod draw_card;
mod draw_choice;
mod ghost;
mod glasshouse;
mod layout;
mod menu;
mod overlay;
mod panel;
mod prompt;
mod qr;
mod rows;
mod scorecard;
mod screen_buttons;
mod surface;
#[cfg(test)]
mod tests;
pub mod theme;
mod toolbar;

pub use choice::{Card, Choice, Cursor, Look};
pub use draw::{cover_status_line, draw_panel};
pub use ghost::{GhostView, Lead};
pub use glasshouse::{SIGNPOST, draw_glasshouse, draw_keeper, draw_title};
pub use layout::Layout;
pub use menu::Menu;
pub use overlay::{badge_area, draw_badge, draw_counter, draw_hint, draw_notice};
pub use panel::{Arrangement, Goal, Panel};
pub use prompt::{Prompt, Prompts};
pub use qr::Qr;
pub use scorecard::Scorecard;
pub use screen_buttons::{draw_screen_buttons, screen_button_at};
pub use surface::{Surface, draw_paper, draw_sign};
pub use theme::Band;
pub use toolbar::Toolbar;
