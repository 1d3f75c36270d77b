//! Tells a garden file from any other, without parsing it.

use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::text;

/// Whether it has a map, or begins with a name as a garden that lacks one would.
pub fn recognise(bytes: &[u8]) -> bool {
    let start = text::decode(&bytes[..bytes.len().min(LARGEST_LEVEL_BYTES as usize)]);
    let mut in_table = false;
    for line in start.lines().map(str::trim_start) {
        in_table |= line.starts_with('[');
        let Some((key, _)) = line.split_once('=') else { continue };
        let key = key.trim_end().trim_matches('"');
        if key.eq_ignore_ascii_case("map") || key.eq_ignore_ascii_case("name") && !in_table {
            return true;
        }
    }
    false
}
