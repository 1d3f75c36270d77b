//! Slugs, birds and their seed.

use super::geometry::{STATUS_HEIGHT, cell_noise, centre, corner};
use crate::assets::sprites::creatures as art;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::player::{Player, STRIDE};
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning;

/// A bird is in view for this long before and after it pecks, in parts of a step.
const SWOOP: i32 = 4 * STRIDE as i32;

/// How much of the present step has passed, out of `STRIDE`.
fn progress(player: &Player) -> i32 {
    if player.finish.is_some() { 0 } else { player.progress.min(STRIDE) as i32 }
}

/// A slug rests, and slides on during the one step on which it guards two cells. It has a pip for each step of rest left.
pub fn draw_slugs(canvas: &mut Canvas, player: &Player, is_seen: impl Fn((i32, i32)) -> bool) {
    let steps = player.state.steps;
    for slug in player.state.garden.slugs.iter().filter(|slug| is_seen(centre(slug.cell(steps)))) {
        let [from, to, later] = [0, 1, tuning::SLUG_STEPS].map(|ahead| centre(slug.cell(steps + ahead)));
        let glide = |from, to| between(from, to, progress(player), STRIDE as i32);
        let leftward = later.0 < from.0 || later.1 < from.1;
        let ((x, y), shadow) = ((glide(from.0, to.0), glide(from.1, to.1)), canvas.shadow());
        canvas.ellipse(Rect::around(x + 2, y + 4, 14, 5), shadow);
        canvas.centred(art::SLUG.frame((from != to).into()), x, y - 2, Style::new().flip_x(leftward));
        for pip in 0..(tuning::SLUG_STEPS - 1 - steps % tuning::SLUG_STEPS) as i32 {
            // Over its back, since underneath they would look like wheels.
            let behind = 3 + 3 * pip;
            let pip = Rect::around(if leftward { x + behind + 1 } else { x - behind }, y - 6, 2, 2);
            canvas.rounded(pip.inset(-1), Colour::INK);
            canvas.fill(pip, Colour::YELLOW);
        }
    }
}

/// The time until the birds peck, in parts of a step. It is 0 for the step that they stay, and negative as they leave.
fn time_to_peck(player: &Player) -> i32 {
    let (steps, stride) = (player.state.steps, STRIDE as i32);
    let until = steps_until_peck(steps) as i32 * stride - progress(player);
    let since = tuning::PECK_STEPS as i32 * stride - until;
    if steps >= tuning::PECK_STEPS && since < stride + SWOOP { (stride - since).min(0) } else { until }
}

/// How far the warning has gone, from 0 to 2.
fn urgency(time: i32) -> Option<u32> {
    let whole = (tuning::PECK_WARNING_STEPS * STRIDE) as i32;
    (0..=whole).contains(&time).then(|| between(0, 3, whole - time, whole + 1) as u32)
}

fn seeds(player: &Player, features: &[Cell]) -> impl Iterator<Item = Cell> {
    features.iter().copied().filter(|&cell| player.state.garden.terrain(cell) == Terrain::Seed)
}

/// The seeds that birds land on: the first, the one under a pecked segment, and some others that are well apart.
fn perches(player: &Player, features: &[Cell]) -> Vec<Cell> {
    let victim = player.state.segment_on(Terrain::Seed).filter(|_| player.is_dead());
    let mut perches = Vec::from_iter(victim);
    for cell in seeds(player, features) {
        let is_near = |other: &Cell| (other.0 - cell.0).abs() < 3 && (other.1 - cell.1).abs() < 3;
        if perches.is_empty() || (cell_noise(cell, 7).is_multiple_of(2) && !perches.iter().any(is_near)) {
            perches.push(cell);
        }
    }
    perches
}

/// A bed of grain, with a rim wherever it meets other ground.
pub fn draw_seed(canvas: &mut Canvas, garden: &Garden, cell: Cell) {
    let (x, y) = corner(cell);
    canvas.sprite(art::GRAIN.frame(cell_noise(cell, 6)), x, y);
    for way in Direction::ALL.into_iter().filter(|&way| garden.terrain(cell.toward(way)) != Terrain::Seed) {
        let (x, y) = centre(cell);
        canvas.centred(art::SEED_RIM, x, y, Style::new().turned(way as i32));
    }
}

/// On the ground, stripes thicken on every seed, and the birds' shadows glide in and grow.
pub fn draw_warning(canvas: &mut Canvas, player: &Player, features: &[Cell]) {
    let time = time_to_peck(player);
    let Some(urgency) = urgency(time) else { return };
    for (x, y) in seeds(player, features).map(corner) {
        canvas.sprite(art::WARNING.frame(urgency), x, y);
    }
    let shadow = Style::new().silhouette(canvas.shadow());
    for (x, y) in perches(player, features).into_iter().map(centre) {
        canvas.centred(art::BIRD_SHADOW.frame(urgency), x - 4 - time / 12, y + 2, shadow);
    }
}

/// Each segment that is lying on the seed is marked, since it hides the stripes. Then the birds swoop.
pub fn draw_birds(canvas: &mut Canvas, player: &Player, features: &[Cell]) {
    let (state, time) = (&player.state, time_to_peck(player));
    if urgency(time).is_some() && time > 0 && player.finish.is_none() {
        for &cell in state.caterpillar.body.iter().skip(2).filter(|&&cell| state.garden.terrain(cell) == Terrain::Seed)
        {
            let (x, y) = centre(cell);
            canvas.centred(art::ALARM, x, y, Style::new());
        }
    }
    if time.abs() >= SWOOP || (time != 0 && player.finish.is_some()) {
        return;
    }
    let frame = if time == 0 { 2 } else { (time.abs() / 50 % 2) as u32 };
    // They fly behind the shelf, so that the score stays in view.
    canvas.within(canvas.screen().area().moved(0, STATUS_HEIGHT), |canvas| {
        for (x, y) in perches(player, features).into_iter().map(centre) {
            let bird = art::BIRD.frame(frame);
            let Rect { x, y, .. } =
                Rect::around(x - 7 - time / 6, y - 10 - time * time / 300, bird.width(), bird.height());
            if canvas.is_high_contrast() {
                canvas.rim(bird, x, y, Colour::MIST);
            }
            canvas.sprite(bird, x, y);
        }
    });
}
