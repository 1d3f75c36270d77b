//! Which things have been eaten, bounced on or smashed.

/// A set of things' numbers that is cheap to copy. It forgets all but the latest 128, which are more than a course has at one time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Used {
    first: u32,
    bits: [u64; 2],
}

impl Used {
    const ROOM: u32 = u128::BITS;

    pub fn has(&self, number: u32) -> bool {
        let place = number.wrapping_sub(self.first);
        place < Used::ROOM && self.bits[place as usize / 64] >> (place % 64) & 1 == 1
    }

    pub fn add(&mut self, number: u32) {
        let Some(place) = number.checked_sub(self.first) else { return };
        let dropped = place.saturating_sub(Used::ROOM - 1);
        let bits = u128::from(self.bits[1]) << 64 | u128::from(self.bits[0]);
        let bits = bits.unbounded_shr(dropped) | 1 << (place - dropped);
        *self = Used { first: self.first + dropped, bits: [bits as u64, (bits >> 64) as u64] };
    }
}
