//! Lawn, paths and soil, and the light and shadow on them.

use super::plan::Plan;
use super::props;
use super::setting::Climate;
use crate::assets::sprites::gardens as art;
use crate::console::{Canvas, Mask, Placed, Recolour, Style};

/// Where blades of grass lean over an edge by one pixel, and by two.
const BLADES: [u64; 2] = [0x3b1c_6e39_8edc_71b6, 0x1108_2410_8448_2092];
const FENCE_HEIGHT: i32 = 6;
const HEDGE_HEIGHT: i32 = 8;

const SUNLIT: &Recolour = &Recolour::swapping(&[
    (art::SOIL, art::SOIL_LIT),
    (art::FURROW, art::SOIL),
    (art::LAWN, art::LAWN_LIT),
    (art::LAWN_SHADE, art::LAWN),
]);

pub fn draw(canvas: &mut Canvas, plan: &Plan, climate: &Climate, props: &[Placed]) {
    canvas.sprite(climate.lawn, 0, 0);
    for prop in props.iter().filter(|prop| prop.flat) {
        props::draw(canvas, prop, 0);
    }
    let earth = &plan.bed | &plan.paths;
    let earth = if climate.weeds.is_some() { overgrown(&earth) } else { earth };
    canvas.fill_mask(&(&earth.grown(1) | &plan.fence.shrunk(1)), art::LAWN_SHADE);
    canvas.tile_mask(&(&earth - &plan.bed), art::GRAVEL);
    canvas.tile_mask(&(&earth & &plan.bed), art::FURROWS);
    canvas.fill_mask(&(&earth.rim(0, 1) | &(&(&earth & &plan.bed) - &earth.shrunk(3))), art::FURROW);
    if let Some(sunbeams) = climate.sunbeams {
        canvas.styled(sunbeams, 0, 0, Style::new().silhouette(SUNLIT));
    }
    canvas.fill_mask(&shadows(plan, climate, props), canvas.shadow());
}

/// With grass growing in over its upper and lower edges.
fn overgrown(earth: &Mask) -> Mask {
    let [short, long] = BLADES.map(Mask::striped);
    let blades = |pattern: &Mask, length| pattern & &(&earth.rim(0, length) | &earth.rim(0, -length));
    &(earth - &blades(&short, 1)) - &blades(&long, 2)
}

/// One mask for all, so that they merge and never double.
fn shadows(plan: &Plan, climate: &Climate, props: &[Placed]) -> Mask {
    let (right, down) = climate.sun;
    let cast = |mask: &Mask, height: i32| mask.swept(1 + right * height / 16, 1 + down * height / 16);
    let mut shadows = &cast(&plan.fence.shrunk(1), FENCE_HEIGHT) | &cast(&plan.hedges, HEDGE_HEIGHT);
    for prop in props.iter().filter(|prop| !prop.flat) {
        props::cast_shadow(&mut shadows, prop, climate.sun);
    }
    shadows
}
