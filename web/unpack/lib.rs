//! A small WebAssembly module that carries the console's, as `web/pack` and `xz` have packed it.
//!
//! A browser's own decompressor has no LZMA, and would finish after the page had loaded, when programs expect the console.

mod format;
mod restore;

use std::io::Read;

const STREAMS: &[u8] = include_bytes!(env!("PACKED_STREAMS"));
const PIXELS: &[u8] = include_bytes!(env!("PACKED_PIXELS"));

/// Returns the module's address in the upper half, and its length in the lower, which is 0 if it is spoilt.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> u64 {
    let mut streams = Vec::with_capacity(5 * STREAMS.len());
    let reader = lzma_rust2::LzmaReader::new_mem_limit(STREAMS, u32::MAX, None);
    if reader.and_then(|mut reader| reader.read_to_end(&mut streams)).is_err() {
        return 0;
    }
    let module = restore::restore(&streams, PIXELS).leak();
    (module.as_ptr().addr() as u64) << 32 | module.len() as u64
}
