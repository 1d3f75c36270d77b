//! The way through a year: what lies behind each gate.

use super::boss::BossKind;
use super::bosses::BOSSES;
use super::mutation::Family;
use super::mutations::FAMILIES;
use super::pest::PestKind;
use super::pests::WILD;
use super::piece::{self, Piece};
use super::tuning::GARDENS_PER_SEASON;
use crate::console::Rng;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// It is named after the first of its pieces.
    Garden([&'static Piece; 2]),
    /// The first garden of a first year, which closes a ring by itself.
    Nursery(&'static Piece),
    Boss(&'static BossKind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Risk {
    /// There is one more pest, and half of all are of this kind.
    Pests(&'static PestKind),
    Poison,
    /// He comes as soon as the gates open.
    Gardener,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    Giants,
    Swirls,
    Points,
    /// These two are for the moult that follows the garden.
    Sale,
    Family(&'static Family),
}

/// One garden of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    /// From 1.
    pub number: u32,
    pub place: Place,
    pub risk: Option<Risk>,
    pub reward: Option<Reward>,
    /// All else about the garden follows from this, so a seed's gardens do not depend on how they are played.
    pub seed: u64,
}

impl Stop {
    /// A run's first garden, which has no sign.
    pub fn first(is_nursery: bool, seed: u64) -> Stop {
        let mut rng = Rng::new(seed);
        let pieces = shuffled_pieces(0, &[], &mut rng);
        let place = if is_nursery { Place::Nursery(pieces[0]) } else { Place::Garden([pieces[0], pieces[1]]) };
        Stop { number: 1, place, risk: None, reward: None, seed: rng.seed() }
    }

    pub fn season(&self) -> usize {
        season_of(self.number)
    }

    pub fn name(&self) -> &'static str {
        match self.place {
            Place::Garden([piece, _]) => &piece.name,
            Place::Nursery(_) => "The Nursery",
            Place::Boss(boss) => boss.name,
        }
    }

    pub fn boss(&self) -> Option<&'static BossKind> {
        if let Place::Boss(boss) = self.place { Some(boss) } else { None }
    }

    pub fn pieces(&self) -> &[&'static Piece] {
        match &self.place {
            Place::Garden(pieces) => pieces,
            Place::Nursery(piece) => std::slice::from_ref(piece),
            Place::Boss(_) => &[],
        }
    }
}

impl Risk {
    pub fn id(self) -> &'static str {
        match self {
            Risk::Pests(kind) => kind.id(),
            Risk::Poison => "poison",
            Risk::Gardener => "gardener",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Risk::Pests(kind) => kind.plural,
            Risk::Poison => "Poison",
            Risk::Gardener => "Early boots",
        }
    }
}

impl Reward {
    pub fn id(self) -> &'static str {
        match self {
            Reward::Giants => "giants",
            Reward::Swirls => "swirls",
            Reward::Points => "points",
            Reward::Sale => "sale",
            Reward::Family(family) => family.id,
        }
    }

    pub fn words(self) -> String {
        match self {
            Reward::Giants => "Giant cabbages".into(),
            Reward::Swirls => "Swirly cabbages".into(),
            Reward::Points => "Double points".into(),
            Reward::Sale => "Half-price moult".into(),
            Reward::Family(family) => format!("{} mutations", family.name),
        }
    }
}

fn season_of(number: u32) -> usize {
    ((number - 1) / GARDENS_PER_SEASON) as usize
}

/// A season's pieces that the route has not used.
fn shuffled_pieces(season: usize, route: &[Stop], rng: &mut Rng) -> Vec<&'static Piece> {
    let is_new = |piece: &&Piece| route.iter().all(|stop| !stop.pieces().contains(piece));
    let mut pieces = Vec::from_iter(piece::of_season(season).iter().filter(is_new));
    rng.shuffle(&mut pieces);
    pieces
}

/// The two or three gardens that can follow a route. No two share a name, a risk or a reward, unless all lead to a boss.
pub fn next_stops(route: &[Stop], rng: &mut Rng) -> Vec<Stop> {
    let number = route.len() as u32 + 1;
    let (season, is_boss) = (season_of(number), number.is_multiple_of(GARDENS_PER_SEASON));
    let pieces = shuffled_pieces(season, route, rng);

    let mut risks = Vec::from_iter(WILD.iter().filter(|kind| kind.season <= season).map(|&kind| Risk::Pests(kind)));
    risks.push(Risk::Poison);
    let mut rewards = vec![Reward::Giants, Reward::Swirls, Reward::Points];
    if !is_boss {
        risks.push(Risk::Gardener);
        rewards.push(Reward::Sale);
        rewards.extend(FAMILIES.map(Reward::Family));
    }
    rng.shuffle(&mut risks);
    rng.shuffle(&mut rewards);

    let mut stops = Vec::new();
    for gate in 0..if is_boss { 2 } else { rng.range(2, 3) as usize } {
        let place = if is_boss { Place::Boss(BOSSES[season]) } else { Place::Garden([pieces[gate], pieces[gate + 1]]) };
        stops.push(Stop { number, place, risk: Some(risks[gate]), reward: Some(rewards[gate]), seed: rng.seed() });
    }
    stops
}
