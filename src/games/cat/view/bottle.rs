//! How the bottles look.

use crate::assets::sprites::cat as art;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::cat::rules::pickup::{Kind, Pickup};

const DWINDLING_PIXELS: i32 = 20;

/// The colour of what is in it.
pub fn colour(kind: Kind) -> Colour {
    match kind {
        Kind::Poison => Colour::LIME,
        Kind::Potion => Colour::PINK,
    }
}

/// One that is out of the cat's reach dwindles, since it would flicker as it crossed the rainbow.
pub fn draw(canvas: &mut Canvas, pickup: &Pickup, cat: Rect) {
    let sprite = match pickup.kind {
        Kind::Poison => art::POISON,
        Kind::Potion => art::POTION,
    };
    let (x, y) = pickup.hit_box.centre();
    let size = |whole| between(whole, 0, cat.x - pickup.hit_box.right(), DWINDLING_PIXELS);
    canvas.centred(sprite, x, y - 1, Style::new().sized(size(sprite.width()), size(sprite.height())));
}
