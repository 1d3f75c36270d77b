//! How well the computer plays. All three crawl by the same rules and at the same pace as a player.

#[derive(Debug, PartialEq, Eq)]
pub struct Strength {
    pub id: &'static str,
    pub name: &'static str,
    /// For its card.
    pub text: &'static str,
    /// It knows of the other and the cabbages only what they were this many steps ago.
    pub reaction_steps: usize,
    /// One turn in this many is not made in time.
    pub turns_per_slip: i32,
    /// How many rings it thinks of.
    pub ideas_per_hundred_steps: i32,
    /// The most steps along a side of those.
    pub longest_side: i32,
    /// Whether it goes after the other, and does not only ring a tail that happens by.
    pub hunts: bool,
    /// What a player's points against it are multiplied by.
    pub points_factor: u32,
}

pub static STRENGTHS: [Strength; 3] = [
    Strength {
        id: "gentle",
        name: "Gentle",
        text: "It would rather eat, and is slow to see you.",
        reaction_steps: 4,
        turns_per_slip: 3,
        ideas_per_hundred_steps: 12,
        longest_side: 2,
        hunts: false,
        points_factor: 1,
    },
    Strength {
        id: "keen",
        name: "Keen",
        text: "It comes after your tail.",
        reaction_steps: 3,
        turns_per_slip: 4,
        ideas_per_hundred_steps: 18,
        longest_side: 3,
        hunts: true,
        points_factor: 2,
    },
    Strength {
        id: "fierce",
        name: "Fierce",
        text: "Quick, bold, and it seldom misses.",
        reaction_steps: 2,
        turns_per_slip: 15,
        ideas_per_hundred_steps: 150,
        longest_side: 4,
        hunts: true,
        points_factor: 3,
    },
];
