//! Caterpillar's picture. Nothing here changes the game.

mod animation;
mod body;
mod cabbages;
mod countdown;
mod counters;
mod cover;
mod creatures;
mod effects;
mod features;
mod figure;
mod finale;
mod focus;
mod geometry;
mod ground;
mod head;
mod map;
mod night;
mod scene;
mod scenery;
mod status;
mod trip;
mod weather;

pub use cover::draw_cover;
pub use effects::Effects;
pub use finale::finale_ticks;
pub use focus::{duel_focus, solo_focus};
pub use map::{award, draw_map, spot_area};
pub use scene::{draw_duel, draw_solo};
pub use scenery::SceneryCache;
pub use status::clock;
