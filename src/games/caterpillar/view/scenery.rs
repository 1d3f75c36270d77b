//! All of a garden's picture that stands still, worked out on its first frame and kept.

use std::sync::{Arc, OnceLock};

use super::ground::{self, Plant};
use super::weather;
use crate::console::{Canvas, Layer, Screen};
use crate::games::caterpillar::garden::Garden;
use crate::games::caterpillar::grid::Cell;
use crate::games::caterpillar::terrain::{FENCE, Terrain};

#[derive(Debug)]
pub struct Scenery {
    floor: Layer,
    plants: Vec<Plant>,
    fences: Layer,
    /// The cells that are not grass, soil or fence.
    pub features: Vec<Cell>,
}

impl Scenery {
    pub fn new(garden: &Garden) -> Scenery {
        let floor = Layer::new(Screen::WIDE, |canvas| {
            ground::draw_floor(canvas, garden);
            let tint = weather::ground_tint(canvas, garden.season);
            canvas.clear(&tint);
        });
        Scenery {
            floor,
            plants: Cell::all().filter_map(|cell| ground::plant(garden, cell)).collect(),
            fences: Layer::new(Screen::WIDE, |canvas| ground::draw_fences(canvas, garden)),
            features: Cell::all()
                .filter(|&cell| !matches!(garden.terrain(cell), Terrain::Outside | Terrain::Soil | FENCE))
                .collect(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, garden: &Garden, clock: u32) {
        self.draw_ground(canvas, garden, clock);
        canvas.recede();
        canvas.layer(&self.fences);
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, garden: &Garden, clock: u32) {
        // The floor holds the season's spare entries, whose colours are set anew for each frame.
        weather::ground_tint(canvas, garden.season);
        canvas.layer(&self.floor);
        self.plants.iter().for_each(|plant| plant.draw(canvas, clock));
    }
}

/// Shared by a game's copies. It follows from the garden, so it has no say in whether two games are equal.
#[derive(Debug, Clone, Default)]
pub struct KeptScenery(Arc<OnceLock<Scenery>>);

impl KeptScenery {
    pub fn of(&self, garden: &Garden) -> &Scenery {
        self.0.get_or_init(|| Scenery::new(garden))
    }
}

impl PartialEq for KeptScenery {
    fn eq(&self, _: &KeptScenery) -> bool {
        true
    }
}

impl Eq for KeptScenery {}
