//! What is heard and felt on each tick.

use super::bindings::Device;
use super::menu::Page;
use super::rewind::Rewind;
use super::{Setting, Shell};
use crate::assets::sounds::shell as sounds;
use crate::console::synth::{Command, Mix};
use crate::console::{Backing, Rumble};

impl Shell {
    /// What the synthesizer must be told after this tick.
    pub fn sound(&self) -> impl Iterator<Item = Command> {
        let volume = |setting| if self.muted { 0 } else { self.settings.get(setting) as u8 };
        // The music is let through a pause while its volume is being set.
        let tuning = self.menus.last().is_some_and(|menu| menu.page == Page::Options && menu.place.selected == 0);
        let mix = Mix {
            backing: self.backing(),
            held: self.is_paused() && !tuning,
            music_percent: volume(Setting::Music),
            effects_percent: volume(Setting::Effects),
        };
        let effects = self.cues.sounds.iter().map(|&(sound, semitones)| Command::Play { sound, semitones });
        std::iter::once(Command::Mix(mix)).chain(effects)
    }

    fn backing(&self) -> Backing {
        let Some(play) = &self.play else { return Backing::tune(&sounds::TITLE) };
        let own = play.game().backing();
        match play.rewind {
            _ if !self.menus.is_empty() => Backing { drone: None, ..own },
            Some(Rewind::Running { seconds_left, .. }) => {
                Backing { drone: (seconds_left > 0).then_some(&sounds::REWIND), warp: u8::MAX, lift: -7, ..own }
            }
            _ => own,
        }
    }

    /// The rumble that this tick starts. A pad that is lying on the table is left still.
    pub fn rumble(&self) -> Option<Rumble> {
        let demonstrating = self.play.as_ref().is_some_and(|play| play.is_autoplay());
        self.cues
            .rumble
            .filter(|_| self.controls.device == Device::Pad && self.settings.is_on(Setting::Rumble) && !demonstrating)
    }
}
