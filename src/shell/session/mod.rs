//! One play: the game, its recording, rewind, and whoever has the controls.

mod countdown;
mod ghost;
mod play;
mod replay;
mod rewind;
mod scenario;
mod seeking;
mod timeline;
mod two_buttons;
mod watching;

pub use countdown::Countdown;
pub use ghost::Rival;
pub use play::{Assists, Session};
pub use replay::{replay, replay_briefed};
pub use rewind::Rewind;
pub use scenario::{LevelId, Scenario};
