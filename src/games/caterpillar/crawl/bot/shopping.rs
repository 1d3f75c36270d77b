//! What a bot buys, and which gate it takes.

use crate::games::caterpillar::crawl::rules::tuning::{GARDENS_PER_SEASON, LEAST_LENGTH, MOST_MUTATIONS};
use crate::games::caterpillar::crawl::world::{Asking, GateState, OfferState, World};
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shopper {
    /// It buys what it can spare the length for, and leans to this family.
    Weighing(&'static str),
    /// The same, but of this family alone.
    Only(&'static str),
    Dearest,
    Nothing,
}

impl Shopper {
    fn family(self) -> Option<&'static str> {
        if let Shopper::Weighing(family) | Shopper::Only(family) = self { Some(family) } else { None }
    }

    /// The choice that it wants of a question. It never spins a cocoon early, and sheds its oldest mutation.
    pub fn answer(self, world: &World) -> usize {
        if world.asking != Some(Asking::Moult) {
            return 0;
        }
        let is_before_boss = (world.garden + 1).is_multiple_of(GARDENS_PER_SEASON);
        let reserve = match self {
            Shopper::Dearest => LEAST_LENGTH,
            _ if is_before_boss => 20,
            _ => 14,
        };
        let is_wanted = |offer: &OfferState| match self {
            Shopper::Nothing => false,
            Shopper::Dearest => true,
            _ if world.mutations.len() >= MOST_MUTATIONS => false,
            Shopper::Only(family) => offer.family == family,
            Shopper::Weighing(_) => true,
        };
        let offers = world.offers.iter().enumerate();
        let within_reach = offers.filter(|(_, offer)| is_wanted(offer) && world.length >= offer.price + reserve);
        let best = within_reach.max_by_key(|(_, offer)| (Some(offer.family) == self.family(), offer.price));
        best.map_or(world.offers.len(), |(choice, _)| choice)
    }

    pub fn gate(self, world: &World) -> Option<Cell> {
        let is_buying = self != Shopper::Nothing && world.mutations.len() < MOST_MUTATIONS;
        let liking = |gate: &&GateState| match gate.reward {
            reward if is_buying && reward == self.family() => 3,
            Some("giants") => 2,
            Some("sale") if is_buying => 1,
            _ => 0,
        };
        world.gates.iter().max_by_key(liking).map(|gate| Cell(gate.x, gate.y))
    }
}
