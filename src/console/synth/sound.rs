//! A sound, and what a game and the shell say about how it is to be played.

use crate::console::notation::music::Piece;
use crate::console::notation::note::{Clip, Form, Instrument, Key, Note};

/// An effect or a tune.
#[derive(Debug, PartialEq, Eq)]
pub struct Sound {
    pub(crate) form: Form,
    pub(crate) phrases: &'static [&'static [Note]],
    pub(crate) tracks: &'static [Track],
    pub(crate) keys: &'static [Key],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Track {
    pub instrument: Instrument,
    pub clips: &'static [Clip],
}

impl Sound {
    /// Its notes are never freed, so that the audio thread need never free them.
    pub(crate) fn leaked(piece: Piece) -> Sound {
        let phrases = piece.phrases.into_iter().map(|notes| &*notes.leak());
        let tracks =
            piece.parts.into_iter().map(|part| Track { instrument: part.instrument, clips: part.clips.leak() });
        Sound {
            form: piece.form,
            phrases: Vec::from_iter(phrases).leak(),
            tracks: Vec::from_iter(tracks).leak(),
            keys: piece.keys.leak(),
        }
    }

    pub(super) fn tonic_at(&self, step: f64) -> Option<i16> {
        self.keys.iter().rfind(|key| f64::from(key.start) <= step).map(|key| key.tonic)
    }
}

/// How much is going on. Each has the number by which an instrument's `from` and `to` choose when it is heard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intensity {
    /// A panel is up, or play has not begun or is over.
    #[default]
    Calm = 0,
    Steady = 1,
    Lively = 2,
    Urgent = 3,
}

/// The sound that goes on for as long as a game is in some state. Being derived, it cannot be left playing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backing {
    /// The music.
    pub tune: Option<&'static Sound>,
    /// A looped effect, such as an engine.
    pub drone: Option<&'static Sound>,
    /// How much the music bends and echoes, up to 255.
    pub warp: u8,
    /// Semitones by which the music is raised; it hurries to match.
    pub lift: i8,
    pub(crate) intensity: Intensity,
    /// How much faster the music goes, at the same pitch.
    pub(crate) hurry_percent: u8,
}

impl Backing {
    /// Just a tune.
    pub fn tune(tune: &'static Sound) -> Backing {
        Backing { tune: Some(tune), ..Backing::default() }
    }
}

/// All that the synthesizer is told between effects.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mix {
    pub backing: Backing,
    /// The backing is silent, and keeps its place.
    pub held: bool,
    /// The music plays on as if in the next room.
    pub muffled: bool,
    pub music_percent: u8,
    pub effects_percent: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Play { sound: &'static Sound, semitones: i8 },
    Mix(Mix),
}
