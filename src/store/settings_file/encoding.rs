//! Bytes to text and back again, so that a file keeps the encoding that its editor gave it.

use crate::import::decode;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy)]
pub struct Encoding {
    units: Units,
    has_mark: bool,
}

#[derive(Clone, Copy)]
enum Units {
    Utf8,
    Utf16(fn(u16) -> [u8; 2]),
    Utf32(fn(u32) -> [u8; 4]),
    /// Windows-1251, Shift JIS or any other. Nothing says which, so each byte stands for the Latin-1
    /// letter of its number, and is written back as it came.
    Unknown,
}

/// The text, and the encoding that turns it into the same bytes again. Damaged UTF-16 has none.
pub fn decode_exactly(bytes: &[u8]) -> Option<(String, Encoding)> {
    let unicode = [
        Units::Utf8,
        Units::Utf16(u16::to_le_bytes),
        Units::Utf16(u16::to_be_bytes),
        Units::Utf32(u32::to_le_bytes),
        Units::Utf32(u32::to_be_bytes),
    ];
    let text = decode(bytes).into_owned();
    for units in unicode {
        for has_mark in [false, true] {
            let encoding = Encoding { units, has_mark };
            if encoding.encode(&text) == bytes {
                return Some((text, encoding));
            }
        }
    }
    if bytes.contains(&0) {
        return None;
    }
    let after_mark = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes());
    let text = after_mark.unwrap_or(bytes).iter().map(|&byte| char::from(byte)).collect();
    Some((text, Encoding { units: Units::Unknown, has_mark: after_mark.is_some() }))
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.has_mark { BYTE_ORDER_MARK } else { "" };
        let whole = format!("{mark}{text}");
        match self.units {
            Units::Utf8 => whole.into_bytes(),
            Units::Utf16(to_bytes) => whole.encode_utf16().flat_map(to_bytes).collect(),
            Units::Utf32(to_bytes) => whole.chars().map(u32::from).flat_map(to_bytes).collect(),
            Units::Unknown => mark.bytes().chain(text.chars().flat_map(byte_or_escape)).collect(),
        }
    }
}

/// A letter beyond Latin-1 can only be in a string that we have just written, where TOML has escapes.
fn byte_or_escape(letter: char) -> Vec<u8> {
    match u8::try_from(letter) {
        Ok(byte) => vec![byte],
        Err(_) => format!("\\U{:08X}", u32::from(letter)).into_bytes(),
    }
}
