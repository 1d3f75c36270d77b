//! What a bot buys, and which gate it takes.

use crate::games::caterpillar::crawl::rules::tuning::{GARDENS_PER_SEASON, MOST_MUTATIONS};
use crate::games::caterpillar::crawl::world::{Asking, GateState, OfferState, World};
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shopper {
    /// The family that it leans to. Apart from that, it takes the dearest that it may.
    pub family: Option<&'static str>,
    pub keeps_to_family: bool,
    /// The length that it never spends: before a garden, and before a boss.
    pub reserves: [u32; 2],
    /// It buys only while it has fewer mutations than this. Beyond six it sheds the first.
    pub most_mutations: usize,
}

impl Shopper {
    /// It buys what it can spare the length for.
    pub fn weighing(family: &'static str) -> Shopper {
        Shopper { family: Some(family), keeps_to_family: false, reserves: [14, 20], most_mutations: MOST_MUTATIONS }
    }

    fn is_buying(self, world: &World) -> bool {
        world.mutations.len() < self.most_mutations
    }

    /// The choice that it wants of a question. It never spins a cocoon early.
    pub fn answer(self, world: &World) -> usize {
        if world.asking != Some(Asking::Moult) {
            return 0;
        }
        let reserve = self.reserves[usize::from((world.garden + 1).is_multiple_of(GARDENS_PER_SEASON))];
        let is_kin = |offer: &OfferState| Some(offer.family) == self.family;
        let is_wanted = |offer: &OfferState| {
            self.is_buying(world) && world.length >= offer.price + reserve && (is_kin(offer) || !self.keeps_to_family)
        };
        let wanted = world.offers.iter().enumerate().filter(|(_, offer)| is_wanted(offer));
        wanted.max_by_key(|(_, offer)| (is_kin(offer), offer.price)).map_or(world.offers.len(), |(choice, _)| choice)
    }

    pub fn gate(self, world: &World) -> Option<Cell> {
        let liking = |gate: &&GateState| match gate.reward {
            reward if self.is_buying(world) && reward == self.family => 3,
            Some("giants") => 2,
            Some("sale") if self.is_buying(world) => 1,
            _ => 0,
        };
        world.gates.iter().max_by_key(liking).map(|gate| Cell(gate.x, gate.y))
    }
}
