//! Caterpillar: crawl into the garden, eat every good cabbage, and get out again.

pub mod check;
pub mod crawl;
pub mod daily;
mod duel;
mod editor;
mod ending;
pub mod file;
mod ghost;
mod heading;
mod help;
pub mod knots;
mod levels;
mod looks;
mod modes;
mod obstacle;
mod outlook;
mod pilot;
pub mod rivals;
pub mod rules;
pub mod solo;
pub mod solver;
mod sound;
#[cfg(test)]
mod tests;
pub mod view;
mod world;

use crate::assets::sprites::caterpillar_portraits as portraits;
use crate::assets::sprites::{cabbages, caterpillar};
use crate::console::mode::Mode;
use crate::console::{Button, Cartridge, Row};

pub fn cartridge() -> Cartridge {
    Cartridge::with_modes("caterpillar", "Caterpillar", modes())
        .packet(caterpillar::ICON, "Eat up. Get out. Grow wings.", view::draw_cover)
        .status_line()
        .portraits(portraits::HAPPY, portraits::HURT, portraits::ASLEEP)
        .help(Row::pictured(cabbages::GOOD, "Eat every white cabbage, and grow."))
        .help(Row::pictured(cabbages::PSYCHEDELIC, "Swirly ones too: they double your points."))
        .help(Row::pictured(cabbages::POISON, "Spiky ones kill. So does biting yourself."))
        .help(Row::pictured(caterpillar::SMALL_BUTTERFLY, "Then get all the way out of the gate."))
        .control(&[Button::Left, Button::Up, Button::Down, Button::Right], "Turn")
}

/// In the order of their cards.
fn modes() -> Vec<Mode> {
    let modes = [modes::classic(), modes::campaign(), modes::daily(), modes::own(), modes::two_players()];
    let gardens = modes.map(|mode| Mode { heading: Some(heading::heading), ghost: ghost::outline, ..mode });
    gardens
        .into_iter()
        .chain(crawl::modes())
        .chain([knots::mode(), knots::daily_mode()])
        .chain(rivals::modes())
        .collect()
}
