//! What announces harm: stripes on the ground where it will come down, and the way that it will take. None of it is red.

use crate::assets::sprites::swarm_things as art;
use crate::console::{Canvas, Colour, Point, Rect, Style};
use crate::games::invaders::swarm::rules::attack::WARNING_TICKS;
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::cannon::HIT_SIZE;
use crate::games::invaders::swarm::rules::hazard::{Bomb, Harm};
use crate::games::invaders::swarm::rules::patch::HEDGE_TOP;
use crate::games::invaders::swarm::rules::tuning::{GROUND, WIDTH};
use crate::games::invaders::swarm::rules::wave::LANDING_Y;

const DASH_PIXELS: i32 = 6;
/// The line that the pests must not reach shows once they are this near to it.
const LANDING_WARNING_PIXELS: i32 = 14;

pub fn draw(canvas: &mut Canvas, battle: &Battle) {
    let top = GROUND - art::STRIPES.height();
    if battle.wave.as_ref().is_some_and(|wave| wave.lowest() >= LANDING_Y - LANDING_WARNING_PIXELS) {
        draw_stripes(canvas, Rect::new(0, HEDGE_TOP - 3, WIDTH, 3));
    }
    for bomb in battle.hazards.bombs.iter().filter(|bomb| (1..=WARNING_TICKS).contains(&bomb.wait)) {
        draw_path(canvas, bomb, top);
        // A curtain's marks join up, since no cannon fits between its bombs.
        let area = bomb.lane().area().inset(-HIT_SIZE.0 / 2 - 1);
        draw_stripes(canvas, Rect { y: top, h: GROUND - top, ..area });
    }
    for lane in battle.lanes().filter(|lane| lane.wait > 0) {
        let area = Rect { y: top, h: GROUND - top, ..lane.area().inset(-2) };
        draw_stripes(canvas, area);
        if matches!(lane.harm, Harm::Jet | Harm::Slam) {
            for x in [area.x, area.right() - 2] {
                draw_dashes(canvas, (x, 0), (x, top));
            }
        }
        canvas.centred(art::WARNING, lane.x, top - 7, Style::new());
    }
}

/// The pattern is fixed to the ground, so that marks which overlap become one.
fn draw_stripes(canvas: &mut Canvas, area: Rect) {
    let width = art::STRIPES.width();
    canvas.within(area, |canvas| {
        for x in (area.x.div_euclid(width) * width..area.right()).step_by(width as usize) {
            canvas.sprite(art::STRIPES, x, area.y);
        }
    });
}

/// A curtain would fill the sky with lines, so a bomb that falls from the very top has none.
fn draw_path(canvas: &mut Canvas, bomb: &Bomb, ground: i32) {
    if bomb.at().1 > art::STING.height() {
        draw_dashes(canvas, bomb.at(), bomb.after(bomb.ticks_to(ground)));
    }
}

/// In two colours, so that it shows on any sky.
fn draw_dashes(canvas: &mut Canvas, from: Point, to: Point) {
    let (right, down) = (to.0 - from.0, (to.1 - from.1).max(1));
    let at = |row: i32, shift: i32| (from.0 + right * row.min(down) / down + shift, from.1 + row.min(down));
    for row in (0..down).step_by(2 * DASH_PIXELS as usize) {
        for (shift, colour) in [(0, Colour::YELLOW), (1, Colour::INK)] {
            canvas.line(at(row, shift), at(row + DASH_PIXELS, shift), colour);
        }
    }
}
