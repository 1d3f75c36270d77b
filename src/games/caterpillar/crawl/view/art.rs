//! Finds the sprites of pests, mutations and the rest by their ids, so that the rules need name none.

use crate::assets::sprites::{self, boss_icons, cabbages, caterpillar, crawl_things as things};
use crate::console::{Colour, Row, Sprite};
use crate::games::caterpillar::crawl::rules::bosses::BOSSES;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::hazard::{BITE, Cause, POISON};
use crate::games::caterpillar::crawl::rules::mutation::{Family, Mutation};
use crate::games::caterpillar::crawl::rules::mutations::FAMILIES;
use crate::games::caterpillar::crawl::rules::route::{Place, Reward, Risk, Stop};
use crate::games::caterpillar::crawl::rules::species::Species;
use crate::games::caterpillar::view::skin::Skin;

/// Stands for whatever has not been drawn yet.
pub const MISSING: Sprite = things::ALARM;

/// By season, each with its icon.
const BOSS_ART: [(Sprite, Sprite); 4] = [
    (sprites::BOSS_SNAIL, boss_icons::SNAIL),
    (sprites::BOSS_QUEEN, boss_icons::QUEEN),
    (sprites::BOSS_MOLE, boss_icons::MOLE),
    (sprites::BOSS_GARDENER, boss_icons::GARDENER),
];

/// In the order of `FAMILIES`: a light, a middle and a dark colour.
const FAMILY_COLOURS: [[Colour; 3]; 4] = [
    [Colour::ICE, Colour::BLUE, Colour::NAVY],
    [Colour::LILAC, Colour::VIOLET, Colour::PLUM],
    [Colour::CREAM, Colour::CLAY, Colour::RUST],
    [Colour::BLUSH, Colour::MAUVE, Colour::WINE],
];

fn find(set: &[(&str, Sprite)], id: &str) -> Sprite {
    set.iter().find(|&&(name, _)| name == id).map_or(MISSING, |&(_, sprite)| sprite)
}

/// Its frames are two of walking, two of warning, the strike, and stunned.
pub fn pest(id: &str) -> Sprite {
    find(sprites::pest_set::SET, id)
}

pub fn shot(id: &str) -> Sprite {
    find(sprites::shot_set::SET, id)
}

/// Its frames are two of moving, the warning, the strike, two of rest, squeezed, and beaten.
pub fn boss(season: usize) -> Sprite {
    BOSS_ART[season].0
}

pub fn boss_icon(season: usize) -> Sprite {
    BOSS_ART[season].1
}

pub fn food(kind: FoodKind) -> Sprite {
    match kind {
        FoodKind::Good => cabbages::GOOD,
        FoodKind::Giant => cabbages::GIANT,
        FoodKind::Psychedelic => cabbages::PSYCHEDELIC,
        FoodKind::Leaf => things::LEAF,
        FoodKind::Poison => cabbages::POISON,
    }
}

pub fn mutation_picture(mutation: &Mutation) -> Sprite {
    find(sprites::mutation_picture_set::SET, mutation.id)
}

pub fn mutation_segment(mutation: &Mutation) -> Sprite {
    find(sprites::mutation_segment_set::SET, mutation.id)
}

pub fn mutation_row(mutation: &Mutation) -> Row {
    Row::pictured(mutation_segment(mutation), format!("{}: {}", mutation.name, mutation.text))
}

pub fn family_badge(family: &Family) -> Sprite {
    find(sprites::family_set::SET, family.id)
}

pub fn family_colours(family: &Family) -> [Colour; 3] {
    FAMILY_COLOURS[FAMILIES.iter().position(|&other| other == family).unwrap_or(0)]
}

pub fn species_card(species: &Species) -> Sprite {
    find(sprites::species_set::SET, species.id)
}

pub fn skin(species: &Species) -> Skin {
    match species.id {
        "bear" => Skin::Bear,
        "monarch" => Skin::Monarch,
        "inchworm" => Skin::Inchworm,
        _ => Skin::Plain,
    }
}

pub fn stop_icon(stop: &Stop) -> Sprite {
    match stop.place {
        Place::Garden([piece, _]) => find(sprites::garden_kind_set::SET, piece.kind),
        Place::Nursery(_) => find(sprites::garden_kind_set::SET, "meadow"),
        Place::Boss(_) => boss_icon(stop.season()),
    }
}

pub fn risk_icon(risk: Risk) -> Sprite {
    match risk {
        Risk::Pests(kind) => pest(kind.id()).frame(0),
        Risk::Poison => things::RISK_POISON,
        Risk::Gardener => things::RISK_GARDENER,
    }
}

pub fn reward_icon(reward: Reward) -> Sprite {
    match reward {
        Reward::Giants => things::REWARD_GIANTS,
        Reward::Swirls => things::REWARD_SWIRLS,
        Reward::Points => things::REWARD_POINTS,
        Reward::Sale => things::REWARD_SALE,
        Reward::Family(family) => family_badge(family),
    }
}

pub fn cause_picture(cause: Cause) -> Sprite {
    match BOSSES.iter().position(|boss| boss.cause.id == cause.id) {
        Some(season) => boss_icon(season),
        None if cause.id == BITE.id => caterpillar::ICON.frame(0),
        None if cause == POISON => cabbages::POISON.frame(0),
        None => pest(cause.id).frame(0),
    }
}
