//! A match: the best of five rounds, and its points.

use super::arena::{ARENAS, Arena};
use super::event::{Deed, Event};
use super::round::{Hand, Round, greater};
use super::tuning;
use crate::console::Rng;

/// What one seat has done in the match so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub points: u32,
    pub stolen: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contest {
    pub round: Round,
    /// The lengths at the end of each round that is over.
    pub results: Vec<[u32; 2]>,
    pub tallies: [Tally; 2],
    /// The rounds take these in turn.
    pub arenas: Vec<&'static Arena>,
    rng: Rng,
}

impl Contest {
    /// Without an arena, the rounds take turns in three.
    pub fn new(arena: Option<&'static Arena>, seed: u64) -> Contest {
        let mut rng = Rng::new(seed);
        let mut arenas = arena.map_or_else(|| ARENAS.iter().collect(), |arena| vec![arena]);
        // A tour opens in the plainest arena.
        rng.shuffle(&mut arenas[1..]);
        arenas.truncate(tuning::TOUR_ARENAS);
        let round = Round::new(arenas[0], rng.seed());
        Contest { round, results: Vec::new(), tallies: Default::default(), arenas, rng }
    }

    /// From 1.
    pub fn round_number(&self) -> usize {
        self.results.len() + usize::from(self.round.closed_at.is_none())
    }

    pub fn leader(&self) -> Option<usize> {
        greater(self.tallies.map(|tally| tally.wins))
    }

    fn rounds_left(&self) -> u32 {
        (tuning::MOST_ROUNDS - self.results.len()) as u32
    }

    /// It ends as soon as the leader cannot be caught. A drawn round is one of the five.
    pub fn is_over(&self) -> bool {
        self.rounds_left() == 0 || self.tallies[0].wins.abs_diff(self.tallies[1].wins) > self.rounds_left()
    }

    pub fn tick(&mut self, hands: [Hand; 2]) -> Vec<Event> {
        if self.round.ticks_since_closing() == Some(tuning::RESULT_TICKS) && !self.is_over() {
            self.round = Round::new(self.arenas[self.results.len() % self.arenas.len()], self.rng.seed());
        }
        let mut events = Vec::new();
        self.round.tick(hands, &mut events);
        for &event in &events {
            match event {
                Event::Of(seat, Deed::Ate(_)) => self.tallies[seat].points += tuning::CABBAGE_POINTS,
                Event::Of(seat, Deed::Coiled { catch, .. }) => {
                    let tally = &mut self.tallies[seat];
                    tally.stolen += catch.stolen;
                    tally.points += catch.stolen * tuning::STOLEN_POINTS;
                    tally.points += catch.cabbages.count().pow(2) * tuning::CABBAGE_POINTS;
                }
                Event::Of(seat, Deed::Robbed { lost, .. }) => {
                    self.tallies[seat].points = self.tallies[seat].points.saturating_sub(lost * tuning::STOLEN_POINTS);
                }
                Event::GatesClosed(winner) => self.finish_round(winner),
                _ => {}
            }
        }
        events
    }

    fn finish_round(&mut self, winner: Option<usize>) {
        self.results.push(self.round.rivals.each_ref().map(|crawler| crawler.length()));
        if let Some(seat) = winner {
            self.tallies[seat].wins += 1;
            self.tallies[seat].points += tuning::ROUND_POINTS;
        }
        if let Some(seat) = self.leader().filter(|_| self.is_over()) {
            self.tallies[seat].points += self.rounds_left() * tuning::SPARED_ROUND_POINTS;
        }
    }
}
