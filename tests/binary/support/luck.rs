use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A bot's seeded mistakes.
pub struct Luck(Xoshiro256PlusPlus);

impl Luck {
    pub fn new(seed: u64) -> Luck {
        Luck(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Whole ticks, close to normally distributed.
    pub fn error(&mut self, deviation: f64) -> i64 {
        (((0..12).map(|_| self.0.random::<f64>()).sum::<f64>() - 6.0) * deviation).round() as i64
    }
}
