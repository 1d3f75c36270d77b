//! Takes a module apart.

use anyhow::{Context, Result};

use crate::format::{self, Direction, STREAMS, Stream};

/// `build/sprites.rs` writes this before the drawings.
const PIXELS_MARK: &[u8] = b"Hothouse's pixels";

/// Gives the streams and the coded pixels, as `restore` takes them.
pub fn split(mut module: Vec<u8>) -> Result<(Vec<u8>, Vec<u8>)> {
    let mark = module.windows(PIXELS_MARK.len()).position(|bytes| bytes == PIXELS_MARK);
    let drawings = mark.context("the module lacks the mark before its pixels")? + PIXELS_MARK.len();
    let mut writer = Writer { streams: Default::default(), pixels: Vec::new(), low: 0, high: !0 };
    format::walk(&mut module, drawings, &mut writer);
    writer.pixels.extend(writer.low.to_be_bytes());

    let header = [module.len(), drawings].into_iter().chain(writer.streams.iter().map(Vec::len));
    let header = header.flat_map(|word| (word as u32).to_le_bytes());
    Ok((header.chain(writer.streams.concat()).collect(), writer.pixels))
}

struct Writer {
    streams: [Vec<u8>; STREAMS],
    pixels: Vec<u8>,
    low: u32,
    high: u32,
}

impl Direction for Writer {
    fn bytes(&mut self, stream: Stream, bytes: &mut [u8]) {
        self.streams[stream as usize].extend_from_slice(bytes);
    }

    fn bit(&mut self, chance: u16, bit: bool) -> bool {
        let middle = format::divide(self.low, self.high, chance);
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            self.pixels.push((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }
}
