//! The line of JSON that tells a program what is on screen.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::Shell;
use crate::console::Outcome;

#[derive(Serialize)]
struct StateLine<'a> {
    tick: u64,
    game: Option<&'a str>,
    screen: [u16; 2],
    panel: Option<PanelState>,
    score: u32,
    outcome: Option<Outcome>,
    world: Option<Box<RawValue>>,
    notice: Option<&'a str>,
    seed: Option<u64>,
    assisted: bool,
    rewinding: bool,
    autoplay: bool,
}

#[derive(Serialize)]
struct PanelState {
    text: String,
    choices: Vec<String>,
    selected: usize,
}

impl Shell {
    /// Writes one line in one piece, and flushes it.
    pub fn write_state(&self, out: &mut impl Write) -> io::Result<()> {
        let play = self.play.as_ref();
        let panel = self.menus.last().map(|menu| {
            let panel = self.offer(menu).panel;
            PanelState {
                text: panel.text(),
                choices: panel.choices.iter().map(ToString::to_string).collect(),
                selected: menu.place.selected,
            }
        });
        let mut line = serde_json::to_vec(&StateLine {
            tick: self.tick,
            game: play.map(|play| play.cartridge.id),
            screen: [self.screen().width, self.screen().height],
            panel,
            score: play.map_or(0, |play| play.game().score()),
            outcome: play.and_then(|play| play.ending()).map(|ending| ending.outcome),
            world: play.map(|play| play.game().world()).transpose()?,
            notice: self.notice().map(|(text, _)| text),
            seed: play.map(|play| play.setup.seed),
            assisted: play.is_some_and(|play| play.assisted),
            rewinding: play.is_some_and(|play| play.rewind.is_some()),
            autoplay: play.is_some_and(|play| play.is_autoplay()),
        })?;
        line.push(b'\n');
        out.write_all(&line)?;
        out.flush()
    }
}
