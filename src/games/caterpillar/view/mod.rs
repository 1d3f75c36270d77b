//! Caterpillar's picture. Nothing here changes the game.

mod animation;
mod body;
mod butterfly;
mod cabbages;
mod countdown;
mod counters;
mod cover;
mod creatures;
mod digits;
mod drift;
mod effects;
mod epilogue;
mod features;
mod fence;
mod figure;
mod finale;
mod focus;
mod geometry;
mod ground;
mod head;
mod lettering;
mod map;
mod night;
mod particles;
mod plan;
mod props;
mod scene;
mod scenery;
mod setting;
mod skin;
mod status;
#[cfg(test)]
mod tests;
mod trip;
mod weather;

pub use cover::draw_cover;
pub use effects::Effects;
pub use epilogue::{EPILOGUE_TICKS, draw_epilogue};
pub use finale::finale_ticks;
pub use focus::{duel_focus, solo_focus};
pub use map::{award, draw_map, spot_area};
pub use scene::{draw_duel, draw_solo};
pub use scenery::SceneryCache;
pub use setting::Setting;
pub use status::clock;
