//! A small WebAssembly module that carries the console's, packed with LZMA to a quarter less than gzip makes of it.
//!
//! A browser's own decompressor has no LZMA, and would finish after the page had loaded, when programs expect the console.

const PACKED: &[u8] = include_bytes!(env!("PACKED_MODULE"));

/// Returns the module's address in the upper half, and its length in the lower, which is 0 if it is spoilt.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> u64 {
    let mut module = Vec::new();
    if lzma_rs::lzma_decompress(&mut &*PACKED, &mut module).is_err() {
        return 0;
    }
    let module = module.leak();
    (module.as_ptr().addr() as u64) << 32 | module.len() as u64
}
