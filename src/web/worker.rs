//! What a worker runs, and how jobs and their answers travel to it and back: as bytes, since a plain host
//! cannot let two threads share memory.

use std::cell::RefCell;
use std::collections::HashSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::coach::Coach;
use crate::coach::weights::fetched;
use crate::jobs::Job;
use crate::message::{Message, Value};
use crate::ticket::Stub;

#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker {
    coach: Coach,
}

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn supply(&self, name: String, weights: Vec<u8>) {
        fetched::supply(name, weights);
    }

    /// It cannot hear that the job is no longer wanted. The page ends the whole worker instead.
    pub fn run(
        &mut self,
        job: &[u8],
        #[wasm_bindgen(unchecked_param_type = "(answer: Uint8Array) => void")] reply: &js_sys::Function,
    ) {
        let Ok(job) = postcard::from_bytes::<Job>(job) else { return };
        let mut stub = Stub::default();
        job.run(&mut self.coach, &stub.issue(), |answer| {
            let _ = reply.call1(&JsValue::NULL, &js_sys::Uint8Array::from(&packed(&answer)[..]));
        });
    }
}

pub fn packed(value: &impl Serialize) -> Vec<u8> {
    // Only a list of unknown length could fail, and there is none.
    postcard::to_allocvec(value).unwrap_or_default()
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.key, &self.values).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (key, values): (&str, Vec<(&str, Value)>) = Deserialize::deserialize(deserializer)?;
        let values = values.into_iter().map(|(name, value)| (lasting(name), value)).collect();
        Ok(Self { key: lasting(key), values })
    }
}

/// A message's names last as long as the program. There are only so many, and each is kept once.
fn lasting(name: &str) -> &'static str {
    thread_local!(static NAMES: RefCell<HashSet<&'static str>> = RefCell::default());
    NAMES.with_borrow_mut(|names| {
        let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
        names.insert(kept);
        kept
    })
}
