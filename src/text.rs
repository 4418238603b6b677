//! Bytes as text. A browser has its own decoders, which spares the site a tenth of its size.

use std::borrow::Cow;

/// UTF-8, or the UTF-16 that a byte order mark announces; and whether any bytes made no sense.
#[cfg(not(target_family = "wasm"))]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, is_malformed)
}

#[cfg(not(target_family = "wasm"))]
pub fn decode_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::WINDOWS_1252.decode(bytes).0
}

#[cfg(target_family = "wasm")]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = browser::decode(bytes, encoding_rs::UTF_8);
    let is_malformed = text.contains(char::REPLACEMENT_CHARACTER);
    (text.into(), is_malformed)
}

#[cfg(target_family = "wasm")]
pub fn decode_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    browser::decode(bytes, encoding_rs::WINDOWS_1252).into()
}

#[cfg(target_family = "wasm")]
mod browser {
    use encoding_rs::Encoding;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    pub fn decode(bytes: &[u8], usual: &'static Encoding) -> String {
        let encoding = Encoding::for_bom(bytes).map_or(usual, |(announced, _)| announced);
        TextDecoder::new(encoding.name()).decode(bytes)
    }
}
