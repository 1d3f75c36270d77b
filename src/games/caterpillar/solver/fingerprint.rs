//! Hashes that stand for whole values in the search's sets. A collision at 64 bits is too rare to matter.

use std::hash::{BuildHasherDefault, Hash, Hasher};

/// For sets and maps whose keys are fingerprints.
pub type Quick = BuildHasherDefault<QuickHasher>;

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = QuickHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The standard hasher is slow over a body, which it is fed byte by byte.
pub struct QuickHasher(u64);

impl Default for QuickHasher {
    fn default() -> QuickHasher {
        QuickHasher(0x9e37_79b9_7f4a_7c15)
    }
}

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    }

    fn finish(&self) -> u64 {
        // Fingerprints are combined by XOR, so every bit must depend on every other.
        let mixed = (self.0 ^ self.0 >> 31).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 29
    }
}
