//! Sorts the parts of WebAssembly's instructions into streams.

use super::Stream::*;
use super::{Direction, Walk};

// A browser optimises a function only between calls, so long work must be many calls.
#[inline(never)]
pub fn function(walk: &mut Walk<impl Direction>) {
    let size = walk.number(BodySize);
    let end = walk.at + size;
    for _ in 0..walk.number(Opcode) {
        walk.number(Opcode);
        walk.byte(Opcode);
    }
    while walk.at < end {
        instruction(walk);
    }
    assert_eq!(walk.at, end, "the module has an instruction whose operands are not known here");
}

fn instruction(walk: &mut Walk<impl Direction>) {
    let operands: &[_] = match walk.byte(Opcode) {
        // Blocks, globals, tables, the size of the memory and references.
        0x02..=0x04 | 0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xd2 => &[Opcode],
        0x0c | 0x0d => &[Label],
        // `br_table`, whose last label is the default.
        0x0e => {
            for _ in 0..walk.number(Label) {
                walk.number(Label);
            }
            &[Label]
        }
        0x10 | 0x12 => &[Callee],
        // Indirect calls and a typed `select`.
        0x11 | 0x13 | 0x1c => &[Opcode, Opcode],
        0x20 => &[LocalRead],
        0x21 | 0x22 => &[LocalWritten],
        // Loads and stores, whose alignment mostly follows from the opcode.
        0x28..=0x3e => &[Opcode, Offset],
        0x41 => &[Constant],
        0x42 => &[WideConstant],
        0x43 => return raw(walk, 4),
        0x44 => return raw(walk, 8),
        // Bulk operations on memory and tables.
        0xfc => match walk.number(Opcode) {
            8 | 10 | 12 | 14 => &[Opcode, Opcode],
            9 | 11 | 13 | 15..=17 => &[Opcode],
            _ => &[],
        },
        // Vectors: loads and stores, constants and shuffles, and operations on one lane.
        0xfd => match walk.number(Opcode) {
            0..=11 | 92 | 93 => &[Opcode, Offset],
            12 | 13 => return raw(walk, 16),
            21..=34 => &[Opcode],
            84..=91 => &[Opcode, Offset, Opcode],
            _ => &[],
        },
        _ => &[],
    };
    for &stream in operands {
        walk.number(stream);
    }
}

fn raw(walk: &mut Walk<impl Direction>, count: usize) {
    walk.pass(WideConstant, count);
}
