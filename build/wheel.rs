//! Works out the colour wheel: rings of hues in which the relative luminance does not change.
//!
//! Hue and chroma are those of Björn Ottosson's OKLCH, whose matrices these are.

use std::f64::consts::TAU;

use crate::notation::swatches::WHEEL_LEVELS;

/// The most chroma that a colour of the wheel has.
pub const VIVID: f64 = 0.19;

/// Neighbours up to level 9 differ by less than the 0.1 that counts as a flash.
const LUMINANCES: [f64; WHEEL_LEVELS as usize] =
    [0.012, 0.03, 0.06, 0.098, 0.145, 0.188, 0.278, 0.368, 0.458, 0.548, 0.68, 0.82];

/// WCAG calls a colour saturated red when red is 0.8 of it, so the wheel keeps clear of that.
const MOST_RED: f64 = 0.72;

/// 256 hues, from red through yellow, green and blue, for each level.
pub fn table(chroma: f64) -> Vec<Vec<[u8; 3]>> {
    let ring = |&wanted: &f64| (0..256).map(|hue| colour(wanted, 0.4 + TAU * f64::from(hue) / 256.0, chroma)).collect();
    LUMINANCES.iter().map(ring).collect()
}

pub fn nearest_level(rgb: [u8; 3]) -> usize {
    let lightness = luminance(rgb.map(to_linear)).cbrt();
    let distance = |level: &usize| (LUMINANCES[*level].cbrt() - lightness).abs();
    (0..LUMINANCES.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

fn colour(wanted: f64, hue: f64, most_chroma: f64) -> [u8; 3] {
    let with_chroma = |chroma| {
        let lightness = largest(1.0, |lightness| luminance(from_oklch(lightness, chroma, hue)) <= wanted);
        from_oklch(lightness, chroma, hue)
    };
    let usable =
        |rgb: [f64; 3]| rgb.iter().all(|c| (0.0..=1.0).contains(c)) && rgb[0] <= MOST_RED * rgb.iter().sum::<f64>();
    with_chroma(largest(most_chroma, |chroma| usable(with_chroma(chroma)))).map(to_byte)
}

/// Bisects for the largest value from 0 to `high` that `holds`.
fn largest(mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
    let mut low = 0.0;
    for _ in 0..16 {
        let middle = (low + high) / 2.0;
        *(if holds(middle) { &mut low } else { &mut high }) = middle;
    }
    low
}

fn from_oklch(lightness: f64, chroma: f64, hue: f64) -> [f64; 3] {
    let (a, b) = (chroma * hue.cos(), chroma * hue.sin());
    let cones = [[0.396_337_78, 0.215_803_76], [-0.105_561_35, -0.063_854_17], [-0.089_484_18, -1.291_485_55]];
    let [l, m, s] = cones.map(|[of_a, of_b]| (lightness + of_a * a + of_b * b).powi(3));
    [
        4.076_741_66 * l - 3.307_711_59 * m + 0.230_969_93 * s,
        -1.268_438_00 * l + 2.609_757_40 * m - 0.341_319_40 * s,
        -0.004_196_09 * l - 0.703_418_61 * m + 1.707_614_70 * s,
    ]
}

fn luminance([red, green, blue]: [f64; 3]) -> f64 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn to_linear(byte: u8) -> f64 {
    let value = f64::from(byte) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

fn to_byte(linear: f64) -> u8 {
    let value = if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
    (value * 255.0).round() as u8
}
