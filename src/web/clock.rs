//! The time, and chance, as a browser gives them.

use jiff::Timestamp;
use jiff::tz::Offset;
use wasm_bindgen::prelude::*;

use crate::saved::Now;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_launch() -> f64;
}

pub fn seconds() -> f64 {
    milliseconds_since_launch() / 1000.0
}

pub fn now() -> Now {
    let wall = js_sys::Date::new_0();
    let unix_ms = wall.get_time() as u64;
    let whole_seconds = Timestamp::from_second((unix_ms / 1000) as i64).unwrap_or_default();
    // The browser gives it in minutes behind UTC.
    let zone = Offset::from_seconds((wall.get_timezone_offset() * -60.0) as i32).unwrap_or(Offset::UTC);
    Now { seconds: seconds(), unix_ms, date: zone.to_datetime(whole_seconds) }
}

pub fn entropy() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
