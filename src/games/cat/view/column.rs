//! The columns: a chimney below each gap, and lanterns, flower baskets or a banner above it.
//! Both fill their hit boxes, and nothing of them reaches into the gap.

use crate::assets::sprites::rooftops as art;
use crate::console::motion::scatter;
use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};
use crate::games::cat::rules::course::Column;
use crate::games::cat::rules::tuning::PATTERN_COLUMNS;

/// How far beyond the cat a smash reaches.
const SMASH_PIXELS: i32 = 26;
/// A broken end is made of teeth this wide.
const TOOTH_PIXELS: i32 = 4;
const RIM_PIXELS: i32 = 2;
const LOADS_OF_A_KIND: u32 = 2;

/// In high contrast, a rim lights up the receded backdrop round a column.
const DARK_TO_LIGHT: &Recolour = &Recolour::swapping(&[
    (Colour::INK, Colour::WHITE),
    (Colour::NIGHT, Colour::WHITE),
    (Colour::SLATE, Colour::WHITE),
    (Colour::PEAT, Colour::WHITE),
    (Colour::FOREST, Colour::WHITE),
    (Colour::PLUM, Colour::WHITE),
    (Colour::NAVY, Colour::WHITE),
]);

/// What stands below a gap or hangs above it.
#[derive(Clone, Copy)]
pub struct Half {
    area: Rect,
    sprite: Sprite,
    rim: Sprite,
    hangs: bool,
}

impl Half {
    /// The upper and the lower. Neighbours differ, but all that hangs over one pattern is of one kind.
    pub fn both(column: &Column) -> [Half; 2] {
        let [upper, lower] = column.halves();
        let number = column.number as u32;
        let load = number / PATTERN_COLUMNS as u32 * LOADS_OF_A_KIND + number % LOADS_OF_A_KIND;
        [
            Half { area: upper, sprite: art::LOAD.frame(load), rim: art::LOAD_RIM.frame(load), hangs: true },
            Half { area: lower, sprite: art::CHIMNEY.frame(number), rim: art::CHIMNEY_RIM.frame(number), hangs: false },
        ]
    }

    /// The part that a smash has taken out of it: from beyond the cat to the gap.
    pub fn hole(&self, column: &Column) -> Option<Rect> {
        let (y, gap) = (column.smashed_at?, column.gap);
        let (top, bottom) =
            if y < column.middle() { (y - SMASH_PIXELS, gap.y) } else { (gap.bottom(), y + SMASH_PIXELS) };
        self.area.intersection(Rect { y: top, h: bottom - top, ..gap })
    }

    /// Draws as much of it as lies in both `part` and its hit box.
    pub fn draw_part(&self, canvas: &mut Canvas, part: Rect) {
        let Some(part) = part.intersection(self.area) else { return };
        let Rect { x, y, .. } = self.picture();
        canvas.within(part, |canvas| canvas.sprite(self.sprite, x, y));
    }

    /// Draws the rows from `top` to `bottom`, with the ledges and bulges that jut out beside the hit box.
    fn draw_rows(&self, canvas: &mut Canvas, top: i32, bottom: i32) {
        let picture = self.picture();
        canvas.within(Rect { y: top, h: bottom - top, ..picture }, |canvas| {
            if canvas.is_high_contrast() {
                canvas.styled(self.rim, picture.x, picture.y - RIM_PIXELS, Style::new().silhouette(DARK_TO_LIGHT));
            }
            canvas.sprite(self.sprite, picture.x, picture.y);
        });
    }

    pub fn draw_whole(&self, canvas: &mut Canvas) {
        let (above, below) = if self.hangs { (0, RIM_PIXELS) } else { (RIM_PIXELS, 0) };
        self.draw_rows(canvas, self.area.y - above, self.area.bottom() + below);
    }

    /// Where its sprite lies, with its end at the gap.
    fn picture(&self) -> Rect {
        let (w, h) = (self.sprite.width(), self.sprite.height());
        let top = if self.hangs { self.area.bottom() - h } else { self.area.y };
        Rect::new(self.area.x + (self.area.w - w) / 2, top, w, h)
    }

    fn draw_stump(&self, canvas: &mut Canvas, hole: Rect) {
        for x in (hole.x..hole.right()).step_by(TOOTH_PIXELS as usize) {
            let (w, jag) = (TOOTH_PIXELS.min(hole.right() - x), (scatter([x, hole.y]) % 3 * 3) as i32);
            let (top, bottom) =
                if self.hangs { (self.area.y, hole.y + jag) } else { (hole.bottom() - jag, self.area.bottom()) };
            let tooth = Rect::new(x, top, w, bottom - top);
            let Some(rim) = tooth.inset(-1).intersection(self.area) else { continue };
            canvas.fill(rim, Colour::INK);
            self.draw_part(canvas, Rect { x: x - 1, w: w + 1, ..tooth });
        }
        let (top, bottom) = if self.hangs { (self.area.y, hole.y) } else { (hole.bottom(), self.area.bottom()) };
        self.draw_rows(canvas, top, bottom);
    }
}

pub fn draw(canvas: &mut Canvas, column: &Column) {
    for half in Half::both(column) {
        match half.hole(column) {
            Some(hole) => half.draw_stump(canvas, hole),
            None => half.draw_whole(canvas),
        }
    }
    let [_, chimney] = column.halves();
    let shadow = Style::new().silhouette(canvas.shadow());
    canvas.styled(art::CAST_SHADOW, chimney.right() - art::CAST_SHADOW.width(), chimney.bottom() + 1, shadow);
    canvas.sprite(art::FLASHING, chimney.x - 1, chimney.bottom());
}
