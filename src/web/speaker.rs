//! Sound for Web Audio, which plays whole buffers. Each request gives one that takes over from the last.

use crate::sound::{Mixer, Request};

#[derive(Default)]
pub struct Speaker {
    /// As it stood when the last buffer began.
    mixer: Option<Mixer>,
    pub requests: Vec<Request>,
}

impl Speaker {
    /// `played` is how many samples of the last buffer are heard before this one, if it is still open.
    pub fn next_buffer(&mut self, rate: u32, played: Option<usize>) -> Vec<f32> {
        self.mixer.take_if(|_| played.is_none());
        let mixer = self.mixer.get_or_insert_with(|| Mixer::new(rate));
        mixer.samples(played.unwrap_or(0)).for_each(drop);
        self.requests.drain(..).for_each(|request| mixer.take(request));
        mixer.rest()
    }
}
