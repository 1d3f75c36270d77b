//! The contents of `sprites/` and `sounds/`, a module for each file, as `build.rs` compiled them.

pub mod sprites {
    use crate::console::reload::Catalogue;
    use crate::console::{Colour, Placed, Recolour, ScenePalette, Sprite, Stage};

    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

    /// A static has one address, by which a reload knows a sprite.
    static PIXELS: [u8; PIXELS_LENGTH] = *include_bytes!(concat!(env!("OUT_DIR"), "/pixels.bin"));

    const fn pixels(start: usize, length: usize) -> &'static [u8] {
        PIXELS.split_at(start).1.split_at(length).0
    }
}

pub mod sounds {
    use crate::console::notation::note::{Clip, Form, Instrument, Key, Note, Pitch::*, Wave::*};
    use crate::console::synth::{Sound, Track};

    include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
}

/// The key and the text of each file in `gardens/`, in order.
pub const GARDENS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/gardens.rs"));
/// The same for `knots/`.
pub const KNOTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/knots.rs"));
