//! Where the caterpillar is between gardens: large, on a leaf, under a bough.

use super::art;
use super::beat::on_beat;
use crate::assets::sprites::moult as scene;
use crate::console::motion::sine;
use crate::console::{Baked, Canvas, Colour, Layer, Point, Recolour, Rect, ScenePalette, Screen, Stage, Style};
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::species::{SPECIES, Species};
use crate::games::caterpillar::view::skin::Skin;

const FIRST_SEGMENT: Point = (240, 140);
const PITCH: i32 = 20;
/// The segments that fit on the leaf, with the tail.
const MOST_SEGMENTS: u32 = 12;

const SEASONS: [(&ScenePalette, Stage); 4] = [
    (scene::PALETTE, scene::SPRING_PROPS),
    (scene::SUMMER, scene::SUMMER_PROPS),
    (scene::AUTUMN, scene::AUTUMN_PROPS),
    (scene::WINTER, scene::WINTER_PROPS),
];

static BACKDROPS: [Baked<Layer>; 4] =
    [Baked::new(|| backdrop(0)), Baked::new(|| backdrop(1)), Baked::new(|| backdrop(2)), Baked::new(|| backdrop(3))];

/// The head's frames, in each species' colours.
static HEADS: Baked<[[Layer; 3]; SPECIES.len()]> = Baked::new(|| {
    let heads = |species| {
        [0, 1, 2].map(|frame| Layer::of_sprite(scene::HEAD.frame(frame), Style::new().recoloured(&colours(species))))
    };
    SPECIES.each_ref().map(heads)
});

/// A segment's two poses and the tail, in each species' colours and coat.
static SEGMENTS: Baked<[[Layer; 3]; SPECIES.len()]> = Baked::new(|| {
    let sprites = [scene::SEGMENT.frame(0), scene::SEGMENT.frame(1), scene::TAIL];
    SPECIES
        .each_ref()
        .map(|species| sprites.map(|sprite| Layer::of_sprite(sprite, Style::new().recoloured(&colours(species)))))
});

fn backdrop(season: usize) -> Layer {
    Layer::new(Screen::WIDE, |canvas| {
        canvas.sprite(scene::BACKDROP, 0, 0);
        for placed in SEASONS[season].1.placed() {
            canvas.styled(placed.sprite, placed.x, placed.y, Style::new().flip_x(placed.flipped));
        }
    })
}

/// Turns the greens in which the large caterpillar is drawn into a species' own colours.
pub fn colours(species: &Species) -> Recolour {
    use Colour as C;
    let drawn = [C::SPROUT, C::PEAR, C::LIME, C::APPLE, C::LEAF, C::EMERALD, C::YELLOW, C::AMBER];
    let worn = match art::skin(species) {
        Skin::Bear => [C::PEACH, C::CORAL, C::CORAL, C::CLAY, C::RUST, C::SOIL, C::CREAM, C::PINE],
        Skin::Monarch => [C::WHITE, C::YELLOW, C::YELLOW, C::GOLD, C::AMBER, C::CLAY, C::YELLOW, C::GOLD],
        Skin::Inchworm => [C::ICE, C::MINT, C::MINT, C::JADE, C::JADE, C::TEAL, C::WHITE, C::ICE],
        _ => drawn,
    };
    Recolour::swapping(&std::array::from_fn::<_, 8, _>(|at| (drawn[at], worn[at])))
}

pub fn draw_backdrop(canvas: &mut Canvas, season: usize, clock: u32) {
    canvas.use_palette(SEASONS[season].0, clock);
    canvas.turn_wheel(clock.wrapping_mul(2));
    canvas.backdrop(&BACKDROPS[season]);
}

/// The middle of the mutation that has this place on the body.
pub fn worn_at(place: usize) -> Point {
    (FIRST_SEGMENT.0 - 8 - place as i32 * 29, FIRST_SEGMENT.1 - 8)
}

/// The body is as long as it needs to be for its mutations, and longer for a long caterpillar.
pub fn draw_caterpillar(canvas: &mut Canvas, run: &Run, is_delighted: bool, clock: u32) {
    let species = SPECIES.iter().position(|species| species == run.species).unwrap_or(0);
    let least = 2 + run.mutations.iter().count() as u32 * 3 / 2;
    let count = (2 + run.length() / 5).max(least).min(MOST_SEGMENTS) as i32;
    let coat = match art::skin(run.species) {
        Skin::Bear => Some(scene::FUR),
        Skin::Monarch => Some(scene::STRIPES),
        _ => None,
    };
    let lift = |x: i32| sine(x * 2 + on_beat(clock % 3840) as i32 * 2, 2).max(0);
    let ((first, y), shadow) = (FIRST_SEGMENT, canvas.shadow());
    canvas.rounded(Rect::new(first - count * PITCH + 10, y + 12, count * PITCH + 30, 5), shadow);
    for number in (0..count).rev() {
        let x = first - number * PITCH;
        let pose = if number == count - 1 { 2 } else { usize::from(lift(x) > 0) };
        canvas.layer_at(&SEGMENTS[species][pose], x - 13, y - 15 - lift(x));
        if let Some(coat) = coat.filter(|_| pose < 2) {
            canvas.sprite(coat, x - 13, y - 15 - lift(x));
        }
    }
    let frame = if is_delighted { 2 } else { usize::from(clock % 200 >= 190) };
    for placed in scene::FIGURE.placed() {
        canvas.layer_at(&HEADS[species][frame], placed.x, placed.y);
    }
    if let Some(coat) = coat {
        canvas.sprite(coat, first + PITCH - 13, y - 15);
    }
    for (place, mutation) in run.mutations.iter().enumerate() {
        let (x, y) = worn_at(place);
        canvas.centred(art::mutation_picture(mutation), x, y - lift(x), Style::new());
    }
}
