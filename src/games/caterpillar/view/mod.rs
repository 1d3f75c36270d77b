//! Caterpillar's picture. Nothing here changes the game.

pub mod animation;
pub mod body;
mod butterfly;
pub mod cabbages;
pub mod countdown;
mod counters;
mod cover;
mod creatures;
pub mod digits;
pub mod drift;
pub mod effects;
mod epilogue;
pub mod features;
mod fence;
pub mod figure;
pub mod finale;
mod focus;
pub mod geometry;
mod ground;
pub mod head;
pub mod lettering;
mod map;
mod night;
pub mod particles;
mod plan;
mod props;
mod scene;
pub mod scenery;
mod setting;
pub mod skin;
pub mod status;
#[cfg(test)]
mod tests;
pub mod trip;
pub mod weather;

pub use cover::draw_cover;
pub use effects::Effects;
pub use epilogue::{EPILOGUE_TICKS, draw_epilogue};
pub use finale::finale_ticks;
pub use focus::{duel_focus, solo_focus};
pub use map::{award, draw_map, spot_area};
pub use scene::{draw_draft, draw_duel, draw_solo};
pub use scenery::SceneryCache;
#[cfg(test)]
pub use setting::ARENA_STAGES;
pub use setting::Setting;
pub use status::clock;
