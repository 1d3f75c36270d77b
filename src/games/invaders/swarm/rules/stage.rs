//! The four stages: how hard their pests press, their formations, and their bosses.

use std::sync::LazyLock;

use super::attack::Attack::{Fan, Jets, Lob, Pincer, Rain, Slam, Sweep, Volley};
use super::attack::Part::{Body, Left, Right};
use super::boss::Design;
use super::formation::{self, Formation, Role};

#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub id: &'static str,
    pub name: &'static str,
    /// Between the steps of a formation: an eighth note of the stage's tune. More than five steps a second would flash.
    pub beat_ticks: i32,
    /// Between the bombs of a wave, and between its dives and thefts.
    pub fire_ticks: i32,
    pub trick_ticks: i32,
    /// In `hazard::FINE` parts.
    pub bomb_speed: i32,
    /// How many bombs in a hundred fly at the cannon, and not straight down.
    pub aimed_percent: i32,
    formations: &'static str,
    pub boss: Design,
}

pub static STAGES: [Stage; 4] = [
    Stage {
        id: "patch",
        name: "The Cabbage Patch",
        beat_ticks: 15,
        fire_ticks: 76,
        trick_ticks: 150,
        bomb_speed: 76,
        aimed_percent: 15,
        formations: include_str!("formations/patch.txt"),
        boss: Design {
            id: "aphid",
            name: "Mother Aphid",
            health: [24, 24, 14, 105],
            bomb_speed: 100,
            rest_beats: [6, 5, 4],
            phases: [
                &[&[(Right, Volley(3))], &[(Left, Lob(1))], &[(Body, Fan(3))]],
                &[&[(Left, Lob(3))], &[(Body, Fan(5))], &[(Right, Volley(5))]],
                &[&[(Body, Sweep(1))], &[(Left, Lob(3)), (Right, Volley(3))], &[(Body, Lob(3))], &[(Body, Fan(5))]],
            ],
        },
    },
    Stage {
        id: "orchard",
        name: "The Orchard",
        beat_ticks: 14,
        fire_ticks: 40,
        trick_ticks: 135,
        bomb_speed: 92,
        aimed_percent: 20,
        formations: include_str!("formations/orchard.txt"),
        boss: Design {
            id: "stag",
            name: "Baron Stag",
            health: [36, 36, 26, 114],
            bomb_speed: 116,
            rest_beats: [5, 4, 3],
            phases: [
                &[&[(Left, Fan(3))], &[(Body, Slam)], &[(Right, Fan(5))]],
                &[&[(Body, Rain)], &[(Left, Volley(4)), (Right, Fan(3))], &[(Body, Slam)], &[(Right, Sweep(1))]],
                &[&[(Body, Slam)], &[(Body, Rain)], &[(Left, Fan(5)), (Right, Volley(4))], &[(Body, Sweep(2))]],
            ],
        },
    },
    Stage {
        id: "pond",
        name: "The Pond",
        beat_ticks: 13,
        fire_ticks: 19,
        trick_ticks: 80,
        bomb_speed: 120,
        aimed_percent: 40,
        formations: include_str!("formations/pond.txt"),
        boss: Design {
            id: "widow",
            name: "The Widow",
            health: [42, 42, 22, 126],
            bomb_speed: 156,
            rest_beats: [4, 3, 2],
            phases: [
                &[&[(Body, Jets(1))], &[(Left, Volley(4))], &[(Right, Jets(3))], &[(Body, Fan(5))]],
                &[&[(Body, Jets(5))], &[(Left, Sweep(1))], &[(Right, Lob(3)), (Left, Volley(3))], &[(Body, Fan(7))]],
                &[&[(Body, Pincer)], &[(Left, Sweep(2))], &[(Body, Jets(3)), (Right, Volley(5))], &[(Body, Rain)]],
            ],
        },
    },
    Stage {
        id: "hothouse",
        name: "The Hothouse",
        beat_ticks: 12,
        fire_ticks: 12,
        trick_ticks: 58,
        bomb_speed: 140,
        aimed_percent: 50,
        formations: include_str!("formations/hothouse.txt"),
        boss: Design {
            id: "queen",
            name: "The Queen",
            health: [50, 50, 30, 180],
            bomb_speed: 180,
            rest_beats: [3, 2, 1],
            phases: [
                &[&[(Body, Fan(7))], &[(Left, Lob(3))], &[(Right, Sweep(1))], &[(Body, Jets(1)), (Right, Fan(3))]],
                &[&[(Body, Sweep(2))], &[(Body, Slam)], &[(Left, Lob(5)), (Right, Volley(5))], &[(Body, Rain)]],
                &[
                    &[(Body, Pincer)],
                    &[(Left, Fan(7)), (Right, Volley(5))],
                    &[(Body, Slam)],
                    &[(Body, Sweep(3))],
                    &[(Body, Rain)],
                    &[(Body, Jets(5)), (Left, Volley(4))],
                ],
            ],
        },
    },
];

/// For each stage, its own formations and then the fever's.
static FORMATIONS: LazyLock<Vec<Vec<Formation>>> = LazyLock::new(|| {
    let read = |name, text| formation::parse(text).unwrap_or_else(|cause| panic!("formations/{name}.txt, {cause}"));
    let fever = read("fever", include_str!("formations/fever.txt"));
    STAGES.iter().map(|stage| [read(stage.id, stage.formations), fever.clone()].concat()).collect()
});

/// Those that this version of the rules has, in order.
pub fn formations(stage: usize, role: Role, rules: u32) -> Vec<&'static Formation> {
    FORMATIONS[stage].iter().filter(|formation| formation.role == role && formation.since <= rules).collect()
}
