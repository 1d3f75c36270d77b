//! The five places, and all of a knot's picture that stands still, which is worked out on its first frame and kept.

use super::tray::{CELL, Tray};
use crate::assets::sprites;
use crate::console::motion::scatter;
use crate::console::{Canvas, Colour, Layer, Mask, Placed, Rect, ScenePalette, Screen, Sprite, Stage, Style};
use crate::games::caterpillar::knots::place::Place;
use crate::games::caterpillar::knots::rules::{Ground, Knot};
use crate::games::caterpillar::view::drift;

/// The frame's width at the sides and the top. At the foot it has a front face too.
const RIM: i32 = 8;
const FOOT: i32 = 12;
const PLAIN_BLOCKS: u32 = 4;
const PROP_TICKS: u32 = 32;
const MOTES: i32 = 7;

pub struct Art {
    palette: &'static ScenePalette,
    backdrop: Sprite,
    floor: Sprite,
    frame: Sprite,
    block: Sprite,
    mote: Sprite,
    props: Stage,
    bank: Colour,
    deep_water: Colour,
    water: Colour,
    pub light_water: Colour,
}

/// Every place's folder has the same names.
macro_rules! art_in {
    ($folder:ident) => {{
        use sprites::$folder::*;
        &Art {
            palette: PALETTE,
            backdrop: BACKDROP,
            floor: FLOOR,
            frame: FRAME,
            block: BLOCK,
            mote: MOTE,
            props: PROPS,
            bank: BANK,
            deep_water: WATER_DEEP,
            water: WATER,
            light_water: WATER_LIGHT,
        }
    }};
}

fn art(place: Place) -> &'static Art {
    match place {
        Place::Bench => art_in!(knots_bench),
        Place::Rockery => art_in!(knots_rockery),
        Place::Pond => art_in!(knots_pond),
        Place::Orchard => art_in!(knots_orchard),
        Place::Meadow => art_in!(knots_meadow),
    }
}

pub struct Scenery {
    pub art: &'static Art,
    /// The place, with its props in each of their poses.
    backdrops: [Layer; 2],
    room: Layer,
    /// For high contrast, which leaves walls, floor and water in dark tones that are too much alike.
    edges: Layer,
}

impl Scenery {
    pub fn new(knot: &Knot, tray: Tray, place: Place) -> Scenery {
        let art = art(place);
        let outer = Rect { h: tray.area.h + RIM + FOOT, ..tray.area.inset(-RIM) };
        let layer = |draw: &dyn Fn(&mut Canvas)| {
            Layer::new(Screen::WIDE, |canvas| {
                canvas.use_palette(art.palette, 0);
                draw(canvas);
            })
        };
        let (walls, water) = (mask(knot, tray, Ground::Wall), mask(knot, tray, Ground::Water).rounded(3));
        Scenery {
            art,
            backdrops: [0, 1].map(|pose| layer(&|canvas| draw_place(canvas, art, outer, pose))),
            room: layer(&|canvas| {
                draw_floor(canvas, art, tray, &walls, &water);
                draw_frame(canvas, art.frame, outer);
                draw_blocks(canvas, art, knot, tray);
            }),
            edges: layer(&|canvas| draw_edges(canvas, tray, &walls, &water)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, clock: u32) {
        canvas.use_palette(self.art.palette, clock);
        canvas.backdrop(&self.backdrops[(clock / PROP_TICKS % 2) as usize]);
        drift::draw(canvas, self.art.mote, MOTES, Screen::WIDE.area(), clock / 2);
        canvas.layer(&self.room);
        if canvas.is_high_contrast() {
            canvas.recede();
            canvas.layer(&self.edges);
        }
    }
}

fn mask(knot: &Knot, tray: Tray, ground: Ground) -> Mask {
    let mut mask = Mask::empty();
    for cell in knot.cells().filter(|&cell| knot.ground(cell) == ground && tray.holds(cell)) {
        mask.add(tray.area_of(cell));
    }
    mask
}

/// The lines between cells, by which a gap is counted.
fn grid(area: Rect) -> Mask {
    let mut lines = Mask::empty();
    for at in (CELL..area.w).step_by(CELL as usize) {
        lines.add(Rect { x: area.x + at, w: 1, ..area });
    }
    for at in (CELL..area.h).step_by(CELL as usize) {
        lines.add(Rect { y: area.y + at, h: 1, ..area });
    }
    lines
}

fn draw_place(canvas: &mut Canvas, art: &Art, outer: Rect, pose: u32) {
    canvas.sprite(art.backdrop, 0, 0);
    canvas.rounded(outer.moved(3, 3), canvas.shadow());
    for &Placed { sprite, x, y, flipped, .. } in art.props.placed() {
        if !Rect::around(x, y, sprite.width(), sprite.height()).overlaps(outer) {
            canvas.centred(sprite.frame(pose), x, y, Style::new().flip_x(flipped));
        }
    }
}

fn draw_floor(canvas: &mut Canvas, art: &Art, tray: Tray, walls: &Mask, water: &Mask) {
    let area = tray.area;
    canvas.within(area, |canvas| {
        for y in (area.y..area.bottom()).step_by(art.floor.height() as usize) {
            for x in (area.x..area.right()).step_by(art.floor.width() as usize) {
                canvas.sprite(art.floor, x, y);
            }
        }
        canvas.fill_mask(water, art.light_water);
        canvas.fill_mask(&water.shrunk(1), art.water);
        canvas.fill_mask(&(&grid(area) & &water.shrunk(2)), art.deep_water);
        canvas.fill_mask(&water.rim(0, 5), art.deep_water);
        canvas.fill_mask(&water.rim(0, 3), art.bank);
        // One mask, so that shadows never double.
        let mut shadows = walls.swept(3, 2);
        shadows.add(Rect { w: 3, ..area });
        shadows.add(Rect { h: 3, ..area });
        canvas.fill_mask(&shadows, canvas.shadow());
    });
}

/// The sprite is cut in nine, and its edges repeat for each cell.
fn draw_frame(canvas: &mut Canvas, frame: Sprite, outer: Rect) {
    // Each piece's start on the screen, its length, and its start in the sprite.
    let pieces = |start: i32, length: i32, last: i32| {
        let middles = (start + RIM..start + length - last).step_by(CELL as usize).map(|at| (at, CELL, RIM));
        Vec::from_iter(middles.chain([(start, RIM, 0), (start + length - last, last, RIM + CELL)]))
    };
    for (y, height, top) in pieces(outer.y, outer.h, FOOT) {
        for (x, width, left) in pieces(outer.x, outer.w, RIM) {
            canvas.within(Rect::new(x, y, width, height), |canvas| canvas.sprite(frame, x - left, y - top));
        }
    }
}

fn draw_blocks(canvas: &mut Canvas, art: &Art, knot: &Knot, tray: Tray) {
    for cell in knot.cells().filter(|&cell| knot.ground(cell) == Ground::Wall && tray.holds(cell)) {
        let (area, hash) = (tray.area_of(cell), scatter([cell.0.into(), cell.1.into(), knot.way_out.0.into()]));
        let variant = if hash % 6 == 0 { PLAIN_BLOCKS + hash / 6 % 2 } else { hash / 6 % PLAIN_BLOCKS };
        canvas.sprite(art.block.frame(variant), area.x, area.bottom() - art.block.height());
    }
}

fn draw_edges(canvas: &mut Canvas, tray: Tray, walls: &Mask, water: &Mask) {
    canvas.rounded(tray.area.inset(-2), Colour::MIST);
    canvas.fill(tray.area, Colour::INK);
    canvas.fill_mask(walls, Colour::MIST);
    canvas.fill_mask(&walls.shrunk(1), Colour::STONE);
    canvas.fill_mask(water, Colour::SKY);
    canvas.fill_mask(&water.shrunk(1), Colour::NAVY);
    canvas.fill_mask(&grid(tray.area), Colour::SLATE);
}
