//! How the bottles look.

use crate::assets::sprites::cat as art;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::cat::rules::pickup::{Kind, Pickup};

/// The colour of what is in it.
pub fn colour(kind: Kind) -> Colour {
    match kind {
        Kind::Poison => Colour::LIME,
        Kind::Potion => Colour::PINK,
    }
}

pub fn draw(canvas: &mut Canvas, pickup: &Pickup, clock: u32) {
    let sprite = match pickup.kind {
        Kind::Poison => art::POISON,
        Kind::Potion => art::POTION,
    };
    let Rect { x, y, w, h } = pickup.hit_box;
    canvas.centred(sprite.frame(clock / 20), x + w / 2, y + h / 2 - 1, Style::new());
}
