//! Whole matches between bots. `cargo xtask measure` plays these too.

use crate::console::Input;
use crate::games::caterpillar::rivals::bot::{Computer, Strength};
use crate::games::caterpillar::rivals::rules::arena::Arena;
use crate::games::caterpillar::rivals::rules::contest::Contest;
use crate::games::caterpillar::rivals::rules::event::{Deed, Event};
use crate::games::caterpillar::rivals::rules::round::{Hand, SEATS};

/// It has the hands of the middle strength, and only ever eats.
pub static GRAZER: Strength = Strength {
    id: "grazer",
    name: "Never rings",
    text: "",
    reaction_steps: 3,
    turns_per_slip: 4,
    ideas_per_hundred_steps: 0,
    longest_side: 0,
    hunts: false,
    points_factor: 1,
};

pub struct Trial {
    pub contest: Contest,
    pub events: Vec<Event>,
    pub longest_round_ticks: u32,
}

impl Trial {
    /// A seat with no strength is left alone.
    pub fn play(strengths: [Option<&'static Strength>; 2], arena: Option<&'static Arena>, seed: u64) -> Trial {
        let mut bots = SEATS.map(|seat| Some(Computer::new(strengths[seat]?, seat, !(2 * seed + seat as u64))));
        let mut trial = Trial { contest: Contest::new(arena, seed), events: Vec::new(), longest_round_ticks: 0 };
        while !trial.contest.is_over() {
            let round = &trial.contest.round;
            let inputs = bots.each_mut().map(|bot| bot.as_mut().map_or(Input::default(), |bot| bot.play(round)));
            trial.events.extend(trial.contest.tick(inputs.map(|input| Hand { input, never_bites: false })));
            trial.longest_round_ticks = trial.longest_round_ticks.max(trial.contest.round.ticks);
        }
        trial
    }

    /// Adds up a figure over the deeds of both.
    pub fn sum(&self, figure: impl Fn(Deed) -> u32) -> u32 {
        self.events.iter().map(|&event| if let Event::Of(_, deed) = event { figure(deed) } else { 0 }).sum()
    }

    pub fn thefts(&self) -> u32 {
        self.sum(|deed| matches!(deed, Deed::Robbed { .. }).into())
    }

    pub fn stolen(&self) -> u32 {
        self.contest.tallies[0].stolen + self.contest.tallies[1].stolen
    }

    pub fn eaten(&self) -> u32 {
        self.sum(|deed| match deed {
            Deed::Ate(_) => 1,
            Deed::Coiled { catch, .. } => catch.cabbages.count(),
            _ => 0,
        })
    }
}
