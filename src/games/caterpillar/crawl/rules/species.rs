//! The four caterpillars that a run can start as.

use super::crawler::Traits;
use super::mutation::Mutation;
use super::mutations;

#[derive(Debug, PartialEq, Eq)]
pub struct Species {
    pub id: &'static str,
    pub name: &'static str,
    /// How it differs, in one line.
    pub text: &'static str,
    pub length: u32,
    /// The id of the mutation that it hatches with.
    mutation: Option<&'static str>,
    pub traits: Traits,
}

impl Species {
    pub fn mutation(&self) -> Option<&'static Mutation> {
        self.mutation.and_then(mutations::find)
    }
}

pub static SPECIES: [Species; 4] = [
    Species {
        id: "white",
        name: "Cabbage white",
        text: "Twelve segments, and room to be anything.",
        length: 12,
        mutation: None,
        traits: Traits::PLAIN,
    },
    Species {
        id: "bear",
        name: "Woolly bear",
        text: "Slower, and it hatches with Spines.",
        length: 10,
        mutation: Some("spines"),
        traits: Traits { steps_per_second: 6, ..Traits::PLAIN },
    },
    Species {
        id: "monarch",
        name: "Monarch",
        text: "It hatches with Spit, among more poison.",
        length: 12,
        mutation: Some("spit"),
        traits: Traits { extra_poisons: 4, ..Traits::PLAIN },
    },
    Species {
        id: "inchworm",
        name: "Inchworm",
        text: "Never over 32 long, but it has a Lasso.",
        length: 8,
        mutation: Some("lasso"),
        traits: Traits { most_length: 32, ..Traits::PLAIN },
    },
];
