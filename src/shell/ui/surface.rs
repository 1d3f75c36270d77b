//! The things from a potting shed that panels are made of, at any size.

use super::theme::{Band, OUTLINE, PALE, PAPER, PAPER_EDGE, SLATE, WOOD};
use crate::assets::sprites::shell as art;
use crate::console::{Canvas, Colour, Rect, Sprite};

/// The thickness of a slate's wooden frame.
pub const SLATE_FRAME: i32 = 6;
/// How far a plant label's point sticks out, at most.
pub const LABEL_POINT: i32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Packet,
    /// The coloured top of a packet.
    Flap,
    /// The arch in which a packet has its picture.
    Window,
    /// A leaf at each end of a flap.
    Sprigs,
    /// The shaded bottom of a packet, behind its prompts.
    Foot,
    /// A dotted line between two groups.
    Rule,
    Note,
    /// Paper that is let into a plaque.
    Slip,
    /// Paper from one side of the screen to the other.
    Strip,
    /// A sign with no nails.
    Plaque,
    Sign,
    Shelf,
    /// Its grain, which is left off a shelf that is all text.
    Grain,
    Awning,
    /// The line that cards are pegged to.
    Twine,
    /// A note whose tail points to a speaker on its right.
    Speech,
    Slate,
}

impl Surface {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, band: Band) {
        match self {
            Surface::Packet => draw_packet(canvas, area),
            Surface::Flap => draw_flap(canvas, area, band),
            Surface::Window => canvas.sprite(art::WINDOW, area.x, area.y),
            Surface::Sprigs => {
                canvas.stamp(art::SPRIG.frame(0), area.x, area.y, band.light);
                canvas.stamp(art::SPRIG.frame(1), area.right() - art::SPRIG.width(), area.y, band.light);
            }
            Surface::Note => draw_paper(canvas, area, PAPER, PAPER_EDGE),
            Surface::Foot => {
                canvas.fill(area, Colour::SAND);
                canvas.fill(Rect::new(area.x, area.y + 1, area.w - 1, area.h - 1), PAPER_EDGE);
            }
            Surface::Rule => tile(canvas, area, art::DOTS, Some(Colour::PINE)),
            Surface::Slip => {
                canvas.rounded(area, Colour::SOIL);
                canvas.fill(area.inset(1), PAPER);
            }
            Surface::Strip => {
                canvas.fill(area, PAPER);
                canvas.fill(Rect { y: area.y - 1, h: 1, ..area }, OUTLINE);
                canvas.fill(Rect { y: area.bottom() - 1, h: 1, ..area }, OUTLINE);
            }
            Surface::Plaque => draw_plaque(canvas, area),
            Surface::Sign => draw_sign(canvas, area),
            Surface::Shelf => draw_shelf(canvas, area),
            Surface::Grain => tile(canvas, area.inset(2), art::GRAIN, None),
            Surface::Awning => tile(canvas, area, art::AWNING, None),
            Surface::Twine => {
                canvas.fill(area, Colour::LOAM);
                canvas.fill(Rect { h: 1, ..area }, Colour::SAND);
            }
            Surface::Speech => {
                draw_paper(canvas, area, PAPER, PAPER_EDGE);
                canvas.sprite(art::SPEECH_TAIL, area.right() - 2, area.centre().1);
            }
            Surface::Slate => draw_slate(canvas, area),
        }
    }
}

/// Repeats a sprite along an area, in its own colours or in one.
fn tile(canvas: &mut Canvas, area: Rect, sprite: Sprite, colour: Option<Colour>) {
    canvas.within(area, |canvas| {
        for x in (area.x..area.right()).step_by(sprite.width() as usize) {
            match colour {
                Some(colour) => canvas.stamp(sprite, x, area.y, colour),
                None => canvas.sprite(sprite, x, area.y),
            }
        }
    });
}

/// The rim of a rectangle, less its four corner pixels. A panel can be large, so its inside is painted only once.
fn draw_rim(canvas: &mut Canvas, Rect { x, y, w, h }: Rect, thickness: i32, colour: Colour) {
    for top in [y, y + h - thickness] {
        canvas.fill(Rect::new(x + 1, top, w - 2, thickness), colour);
    }
    for left in [x, x + w - thickness] {
        canvas.fill(Rect::new(left, y + 1, thickness, h - 2), colour);
    }
}

fn draw_cast_shadow(canvas: &mut Canvas, area: Rect) {
    canvas.fill(Rect::new(area.right() - 1, area.y + 3, 3, area.h - 1), canvas.shadow());
    canvas.fill(Rect::new(area.x + 3, area.bottom(), area.w - 4, 3), canvas.shadow());
}

/// An outlined sheet, shaded along its right and bottom.
pub fn draw_paper(canvas: &mut Canvas, area: Rect, face: Colour, edge: Colour) {
    let inside = area.inset(1);
    draw_rim(canvas, area, 1, OUTLINE);
    canvas.fill(inside, face);
    canvas.fill(Rect { x: inside.right() - 1, w: 1, ..inside }, edge);
    canvas.fill(Rect { y: inside.bottom() - 1, h: 1, ..inside }, edge);
}

fn draw_packet(canvas: &mut Canvas, area: Rect) {
    draw_cast_shadow(canvas, area);
    draw_paper(canvas, area, PAPER, Colour::SAND);
}

/// It is crimped along the top, and its teeth hang below the area.
pub fn draw_flap(canvas: &mut Canvas, area: Rect, band: Band) {
    let teeth = Rect { y: area.bottom(), h: art::TEETH.height(), ..area };
    tile(canvas, teeth.moved(0, 1), art::TEETH, Some(Colour::SAND));
    tile(canvas, teeth, art::TEETH, Some(band.face));
    canvas.fill(area, band.face);
    tile(canvas, area, art::CRIMP, Some(band.light));
}

/// A shape with a point at its right end.
pub fn fill_pointed(canvas: &mut Canvas, area: Rect, colour: Colour) {
    canvas.fill(Rect { w: area.w - LABEL_POINT, ..area }, colour);
    for step in 1..=LABEL_POINT {
        let x = area.right() - LABEL_POINT - 1 + step;
        canvas.fill(Rect::new(x, area.y + step, 1, area.h - 2 * step), colour);
    }
}

/// A plant label, on its side.
pub fn draw_label(canvas: &mut Canvas, area: Rect, face: Colour, edge: Colour) {
    let inside = area.inset(1);
    canvas.fill(Rect { x: area.x, w: 1, ..inside }, OUTLINE);
    fill_pointed(canvas, Rect { x: inside.x, w: area.w - 1, ..area }, OUTLINE);
    fill_pointed(canvas, inside, edge);
    fill_pointed(canvas, Rect { h: inside.h - 1, ..inside }, face);
}

/// A button with a point at its left end.
pub fn draw_back_label(canvas: &mut Canvas, area: Rect, face: Colour, edge: Colour) {
    draw_paper(canvas, Rect { x: area.x + LABEL_POINT - 1, w: area.w - LABEL_POINT + 1, ..area }, face, edge);
    for step in 0..=LABEL_POINT {
        let column = Rect::new(area.x + LABEL_POINT - step, area.y + step, 1, area.h - 2 * step);
        canvas.fill(column, OUTLINE);
        canvas.fill(Rect { y: column.y + 1, h: column.h - 2, ..column }, edge);
        canvas.fill(Rect { y: column.y + 1, h: column.h - 3, ..column }, face);
    }
}

fn draw_plaque(canvas: &mut Canvas, area: Rect) {
    let inside = area.inset(1);
    draw_rim(canvas, area, 1, OUTLINE);
    canvas.fill(inside, WOOD);
    canvas.fill(Rect { h: 1, ..inside }, Colour::PINE);
    canvas.fill(Rect { w: 1, ..inside }, Colour::PINE);
}

pub fn draw_sign(canvas: &mut Canvas, area: Rect) {
    draw_plaque(canvas, area);
    // A button is too small for nails.
    if area.w > 2 * area.h {
        for x in [area.x + 3, area.right() - 4] {
            canvas.dot(x, area.y + 3, PALE);
            canvas.dot(x, area.y + 4, OUTLINE);
        }
    }
}

/// It is outlined on the side that faces the picture.
fn draw_shelf(canvas: &mut Canvas, area: Rect) {
    let (outline, lit) = if area.y == 0 { (area.bottom() - 1, area.y) } else { (area.y, area.y + 1) };
    canvas.fill(area, WOOD);
    canvas.fill(Rect { y: lit, h: 1, ..area }, Colour::PINE);
    canvas.fill(Rect { y: outline, h: 1, ..area }, OUTLINE);
}

fn draw_slate(canvas: &mut Canvas, area: Rect) {
    draw_cast_shadow(canvas, area);
    draw_rim(canvas, area, 2, OUTLINE);
    draw_rim(canvas, area.inset(1), 2, Colour::SAND);
    draw_rim(canvas, area.inset(2), 3, Colour::PINE);
    draw_rim(canvas, area.inset(SLATE_FRAME - 2), 1, WOOD);
    draw_rim(canvas, area.inset(SLATE_FRAME - 1), 1, OUTLINE);
    canvas.fill(area.inset(SLATE_FRAME), SLATE);
    let tray = area.bottom() - SLATE_FRAME + 1;
    canvas.sprite(art::CHALKS, area.right() - art::CHALKS.width() - 4 * SLATE_FRAME, tray - art::CHALKS.height());
    canvas.sprite(art::IVY, area.right() - art::IVY.width() + 3, area.y - 3);
}
