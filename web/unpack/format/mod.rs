//! How a module is taken apart for packing. `web/pack` and this crate make the same walk over it, in opposite directions.
//!
//! Like goes with like, in streams that LZMA then packs. Pixels have a model and a range coder of their own.

mod code;
mod pixels;

/// Where a byte of the module goes.
#[derive(Clone, Copy)]
pub enum Stream {
    Other,
    Opcode,
    BodySize,
    Label,
    Callee,
    LocalRead,
    LocalWritten,
    Offset,
    Constant,
    WideConstant,
}

pub const STREAMS: usize = Stream::WideConstant as usize + 1;

/// Packing reads the values that it is handed. Unpacking is handed zeros, and gives the true ones.
pub trait Direction {
    fn bytes(&mut self, stream: Stream, bytes: &mut [u8]);
    /// `chance` is that of `true`, out of 65,536.
    fn bit(&mut self, chance: u16, bit: bool) -> bool;
}

/// Where a range coder divides its range, which includes both ends. `true` has the part up to here.
pub fn divide(low: u32, high: u32, chance: u16) -> u32 {
    low + ((u64::from(high - low) * u64::from(chance)) >> 16) as u32
}

/// `drawings` is the place of the table that `build/sprites.rs` writes, after its mark.
pub fn walk(module: &mut [u8], drawings: usize, direction: &mut impl Direction) {
    const PREAMBLE: usize = 8;
    const CODE_SECTION: u8 = 10;

    let mut walk = Walk { module, at: 0, direction };
    walk.pass(Stream::Other, PREAMBLE);
    loop {
        let (section, size) = (walk.byte(Stream::Other), walk.number(Stream::Other));
        if section == CODE_SECTION {
            break;
        }
        walk.pass(Stream::Other, size);
    }
    for _ in 0..walk.number(Stream::Other) {
        code::function(&mut walk);
    }

    walk.pass(Stream::Other, drawings - walk.at);
    let mut model = pixels::Model::new();
    for _ in 0..walk.word() {
        let (width, height, length) = (walk.word(), walk.word(), walk.word());
        model.drawing(&mut walk, width, height, length);
    }
    walk.pass(Stream::Other, walk.module.len() - walk.at);
}

struct Walk<'a, D> {
    module: &'a mut [u8],
    /// Only what lies before this is known in both directions.
    at: usize,
    direction: &'a mut D,
}

impl<D: Direction> Walk<'_, D> {
    #[inline(always)]
    fn pass(&mut self, stream: Stream, count: usize) -> &[u8] {
        let bytes = &mut self.module[self.at..][..count];
        self.direction.bytes(stream, bytes);
        self.at += count;
        bytes
    }

    #[inline(always)]
    fn byte(&mut self, stream: Stream) -> u8 {
        self.pass(stream, 1)[0]
    }

    /// A number in LEB128. The value of a signed or a wide one is of no use.
    fn number(&mut self, stream: Stream) -> usize {
        let (mut value, mut shift) = (0, 0);
        loop {
            let byte = self.byte(stream);
            value |= u32::from(byte & 0x7f).unbounded_shl(shift);
            if byte < 0x80 {
                return value as usize;
            }
            shift += 7;
        }
    }

    fn word(&mut self) -> usize {
        u32::from_le_bytes([(); 4].map(|()| self.byte(Stream::Other))) as usize
    }
}
