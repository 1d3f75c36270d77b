//! What `web/rehearsal.js` needs of the console.

use wasm_bindgen::prelude::*;

use super::{Console, PROGRAM};
use crate::console::TICKS_PER_SECOND;
use crate::console::cartridge::GameMode;

const TICKS_PER_FRAME: u32 = 12;
const SAMPLE_RATE: u32 = 48_000;

fn links(of_mode: impl Fn(&GameMode, String) -> Vec<String>) -> Vec<String> {
    let modes = PROGRAM.with_borrow(|(_, games)| Vec::from_iter(games.iter().flat_map(GameMode::all)));
    // A twin has the same link as the mode for one, and nearly all of the same code.
    let modes = modes.iter().filter(|mode| !mode.is_twin());
    modes.flat_map(|mode| of_mode(mode, format!("game={}&mode={}", mode.game.id, mode.id))).collect()
}

#[wasm_bindgen]
pub fn mode_links() -> Vec<String> {
    links(|_, link| vec![link])
}

#[wasm_bindgen]
pub fn level_links() -> Vec<String> {
    links(|mode, link| {
        let count = mode.campaign().map_or(0, |campaign| (campaign.titles)().len());
        (1..=count).map(|number| format!("{link}&level={number}")).collect()
    })
}

#[wasm_bindgen]
impl Console {
    /// Runs this many ticks, but makes only a few of their frames and little of their sound.
    pub fn rehearse(&mut self, ticks: u32) {
        for ticks_left in (0..ticks).rev() {
            self.tick();
            self.work();
            if ticks_left.is_multiple_of(TICKS_PER_FRAME) {
                self.send_frame();
                self.draw();
                self.sound(SAMPLE_RATE, (SAMPLE_RATE / TICKS_PER_SECOND / 8) as usize);
            }
        }
    }
}
