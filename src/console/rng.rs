//! The random generator that games keep in their state.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A seeded generator that gives the same numbers on every machine and in every release.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A generator that depends on the seed alone.
    pub fn new(seed: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from `low` to `high`, both included, or `low` if that range is empty.
    pub fn range(&mut self, low: i32, high: i32) -> i32 {
        // rand's own range sampling may change between versions, which would change every seed's game.
        let span = (i64::from(high) - i64::from(low) + 1).max(1) as u128;
        (i64::from(low) + ((u128::from(self.0.next_u64()) * span) >> 64) as i64) as i32
    }

    /// One of the items. It draws a number even if there are none, which recordings rely on.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.range(0, items.len() as i32 - 1) as usize).copied()
    }

    /// Puts items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0, last as i32) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_outputs_are_pinned() {
        let mut rng = Rng::new(1);
        assert_eq!([(); 6].map(|()| rng.range(0, 999)), [811, 747, 100, 746, 184, 590]);
    }

    #[test]
    fn a_range_reaches_both_ends_and_nothing_else() {
        let mut rng = Rng::new(2);
        let seen: std::collections::BTreeSet<i32> = (0..200).map(|_| rng.range(-2, 1)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1]);
        assert_eq!(rng.range(5, 3), 5);
    }
}
