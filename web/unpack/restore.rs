//! Puts a module together again.

use crate::format::{self, Direction, STREAMS, Stream};

/// `streams` begins with the module's length, the place of its drawings, and each stream's length.
pub fn restore(streams: &[u8], pixels: &[u8]) -> Vec<u8> {
    let (header, mut streams) = streams.split_at(4 * (2 + STREAMS));
    let word = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]) as usize;
    let streams = std::array::from_fn(|stream| streams.split_off(..word(2 + stream)).unwrap());
    let (first, pixels) = pixels.split_first_chunk().unwrap();
    let mut reader = Reader { streams, pixels: pixels.iter(), low: 0, high: !0, code: u32::from_be_bytes(*first) };
    let mut module = vec![0; word(0)];
    format::walk(&mut module, word(1), &mut reader);
    module
}

struct Reader<'a> {
    streams: [&'a [u8]; STREAMS],
    pixels: std::slice::Iter<'a, u8>,
    low: u32,
    high: u32,
    code: u32,
}

impl Direction for Reader<'_> {
    #[inline(always)]
    fn bytes(&mut self, stream: Stream, bytes: &mut [u8]) {
        bytes.copy_from_slice(self.streams[stream as usize].split_off(..bytes.len()).unwrap());
    }

    #[inline(always)]
    fn bit(&mut self, chance: u16, _: bool) -> bool {
        let middle = format::divide(self.low, self.high, chance);
        let bit = self.code <= middle;
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            self.code = self.code << 8 | u32::from(*self.pixels.next().unwrap());
        }
        bit
    }
}
