//! One play: the game, its recording, rewind, and whoever has the controls.

mod countdown;
mod play;
mod replay;
mod rewind;
mod scenario;
mod timeline;
mod two_buttons;

pub use countdown::Countdown;
pub use play::{Assists, Session};
pub use replay::replay;
pub use rewind::Rewind;
pub use scenario::{LevelId, Scenario};
