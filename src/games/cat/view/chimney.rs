//! The columns: stacks of brick with a stone rim at the gap.

use crate::assets::sprites::rooftops as art;
use crate::console::motion::{scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::cat::rules::course::Column;

/// The bricks' colours. Faces and mortar are close in brightness, or they would flash as they scroll past.
pub struct Bricks(Recolour);

impl Bricks {
    pub fn mix(canvas: &mut Canvas) -> Bricks {
        let shades = [
            (Colour::WINE, [0x84, 0x46, 0x48]),
            (Colour::SOIL, [0x9a, 0x50, 0x48]),
            (Colour::RED, [0xb0, 0x58, 0x46]),
            (Colour::CORAL, [0xb8, 0x62, 0x46]),
            (Colour::AMBER, [0xd0, 0x7c, 0x56]),
        ];
        // The sky has the spare palette entries before these.
        let pairs: [_; 5] = std::array::from_fn(|index| {
            let (drawn, rgb) = shades[index];
            (drawn, canvas.mix(10 + index as u8, rgb))
        });
        Bricks(Recolour::swapping(&pairs))
    }

    pub fn style(&self) -> Style<'_> {
        Style::new().recoloured(&self.0)
    }
}

/// The rows that a smash takes out of a column: from beyond the cat to the gap.
pub fn hole(column: &Column) -> Option<Rect> {
    let (y, gap) = (column.smashed_at?, column.gap);
    let (top, bottom) = if y < column.middle() { (y - 26, gap.y) } else { (gap.bottom(), y + 26) };
    Some(Rect { y: top, h: bottom - top, ..gap })
}

pub fn draw(canvas: &mut Canvas, column: &Column, bricks: &Bricks, clock: u32) {
    let [upper, lower] = column.halves();
    let x = upper.x;
    // The row at which a half now ends, if it was smashed.
    let (broken_above, broken_below) = match hole(column) {
        Some(hole) if hole.y < column.gap.y => (Some(hole.y), None),
        Some(hole) => (None, Some(hole.bottom())),
        None => (None, None),
    };
    let top = broken_above.unwrap_or(upper.bottom());
    let bottom = broken_below.unwrap_or(lower.y);
    for stack in [Rect { h: top, ..upper }, Rect { y: bottom, h: lower.bottom() - bottom, ..lower }] {
        canvas.within(stack, |canvas| {
            for y in (0..stack.bottom()).step_by(art::BRICKS.height() as usize) {
                canvas.styled(art::BRICKS.frame(scatter([column.number, y])), x, y, bricks.style());
            }
        });
    }
    let hash = scatter([column.number]);
    match broken_above {
        Some(y) => canvas.styled(art::STUMP, x, y, bricks.style().flip_y(true)),
        None => {
            canvas.styled(
                art::IVY.frame(hash),
                x + 2 + (hash / 8 % 12) as i32,
                top - 8 - art::IVY.height(),
                Style::new(),
            );
            canvas.styled(art::RIM, x - 2, top - art::RIM.height(), Style::new().flip_y(true));
        }
    }
    match broken_below {
        Some(y) => canvas.styled(art::STUMP, x, y - art::STUMP.height(), bricks.style()),
        None => {
            draw_smoke(canvas, x + upper.w / 2, bottom, clock + hash % 64);
            canvas.sprite(art::RIM, x - 2, bottom);
        }
    }
}

/// Smoke is only specks, so that nothing in a gap looks solid.
fn draw_smoke(canvas: &mut Canvas, x: i32, y: i32, clock: u32) {
    for wisp in 0..5 {
        let age = ((clock + wisp * 16) % 80) as i32;
        let size = if age < 36 { 2 } else { 1 };
        canvas.fill(
            Rect::new(x + sine(age * 4 + wisp as i32 * 90, 4) - age / 16, y - age / 5, size, size),
            Colour::STONE,
        );
    }
}
