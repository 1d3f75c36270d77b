//! Bytes into text. A page asks the browser, since encoding_rs would bring along its tables for every Asian encoding,
//! which are a tenth of the page's size.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

#[cfg(not(target_family = "wasm"))]
pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode_without_bom_handling(bytes).0
}

#[cfg(target_family = "wasm")]
pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;

        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    if encoding == UTF_8
        && let Ok(text) = std::str::from_utf8(bytes)
    {
        return text.into();
    }
    TextDecoder::new(encoding.name()).decode(bytes).into()
}

/// UTF-8, or whatever a byte-order mark says.
pub fn decode_marked(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    decode_as(encoding, &bytes[mark..])
}
