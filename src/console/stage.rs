//! Sprites with places, which a scene keeps as data.

use super::notation::stage::Staging;
use super::{Canvas, Rect, Sprite, Style, reload};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    /// The scene's name and its own, by which a reload finds it.
    pub(super) name: &'static str,
    placed: &'static [Placed],
}

/// Which point of the sprite lies at `x` and `y` is for the scene to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placed {
    pub sprite: Sprite,
    pub x: i32,
    pub y: i32,
    pub flipped: bool,
    /// It lies on the ground.
    pub flat: bool,
}

impl Placed {
    /// What it covers when its place is the middle of its foot.
    pub fn standing_area(&self) -> Rect {
        let (width, height) = (self.sprite.width(), self.sprite.height());
        Rect::new(self.x - width / 2, self.y - height, width, height)
    }
}

impl Stage {
    pub const fn new(name: &'static str, placed: &'static [Placed]) -> Stage {
        Stage { name, placed }
    }

    /// `sprites` are the scene's drawings. It is never freed.
    pub fn leaked(scene: &str, staging: &Staging, sprites: &[Sprite]) -> Stage {
        let placed = staging.places.iter().map(|place| Placed {
            sprite: sprites[place.drawing],
            x: place.x.into(),
            y: place.y.into(),
            flipped: place.flipped,
            flat: place.flat,
        });
        Stage { name: format!("{scene}/{}", staging.name).leak(), placed: Vec::from_iter(placed).leak() }
    }

    pub fn placed(self) -> &'static [Placed] {
        reload::stage(self).placed
    }

    /// Draws this frame of each sprite, by its top left corner.
    pub fn draw(self, canvas: &mut Canvas, frame: u32) {
        for placed in self.placed() {
            canvas.styled(placed.sprite.frame(frame), placed.x, placed.y, Style::new().flip_x(placed.flipped));
        }
    }
}
