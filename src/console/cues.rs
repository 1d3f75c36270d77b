//! Sounds and rumble leave a game as data, for the host to perform.

use super::Sound;

/// A shake of the gamepad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rumble {
    /// Brief and light.
    Tap,
    /// Longer and heavy.
    Thud,
}

/// What one tick asks to be heard and felt.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cues {
    pub(crate) sounds: Vec<(&'static Sound, i8)>,
    pub(crate) rumble: Option<Rumble>,
}

impl Cues {
    /// Plays an effect.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_raised(sound, 0);
    }

    /// Plays an effect some semitones higher, or lower if that is negative.
    pub fn play_raised(&mut self, sound: &'static Sound, semitones: i8) {
        self.sounds.push((sound, semitones));
    }

    /// Shakes the gamepad. The strongest rumble of a tick is the one that is felt.
    pub fn rumble(&mut self, rumble: Rumble) {
        self.rumble = self.rumble.max(Some(rumble));
    }

    pub(crate) fn clear(&mut self) {
        self.sounds.clear();
        self.rumble = None;
    }

    pub(crate) fn holds(&self, sound: &Sound) -> bool {
        self.sounds.iter().any(|(cued, _)| std::ptr::eq(*cued, sound))
    }
}
