//! Sound on Windows and macOS, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, StreamConfig};

use super::{Asked, STAYS_OPEN};
use crate::sound::{Mixer, Request};

/// How long a device may take to open.
const PATIENCE: Duration = Duration::from_secs(1);

/// Plays `first` and whatever follows it, and returns when all has been quiet for a while. On a Mac it pauses
/// instead.
pub(super) fn play(first: Asked, requests: &Receiver<Asked>) -> Result<(), cpal::Error> {
    let Some(device) = cpal::default_host().default_output_device() else { return Ok(()) };
    // Both systems mix in floating point, so only the rate and the channels need asking for.
    let config: StreamConfig = device.default_output_config()?.into();
    let channels = usize::from(config.channels).max(1);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let has_failed = Arc::new(AtomicBool::new(false));

    let fill = {
        let mixer = mixer.clone();
        move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut mixer = mixer.lock().unwrap_or_else(PoisonError::into_inner);
            let samples = mixer.samples(buffer.len() / channels);
            for (frame, sample) in buffer.chunks_mut(channels).zip(samples) {
                // Only the front pair of a surround system plays.
                frame.fill(0.0);
                frame[..channels.min(2)].fill(sample);
            }
        }
    };
    let note_failure = {
        let has_failed = has_failed.clone();
        move |error: cpal::Error| {
            let plays_on = matches!(
                error.kind(),
                ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
            );
            has_failed.fetch_or(!plays_on, Ordering::Relaxed);
        }
    };
    let stream = device.build_output_stream(config, fill, note_failure, Some(PATIENCE))?;
    stream.play()?;

    let mut next = Some(first);
    while let Some(asked) = next.filter(|_| !has_failed.load(Ordering::Relaxed)) {
        if let Some(request) = asked.if_in_time() {
            mixer.lock().unwrap_or_else(PoisonError::into_inner).take(request);
        }
        next = requests.recv_timeout(STAYS_OPEN).ok();
        // Each opening sets a Mac's hardware format, which other programs hear. A paused stream wakes nothing.
        if next.is_none() && cfg!(target_os = "macos") {
            stream.pause()?;
            next = requests.iter().find(|asked| asked.request != Request::Hush);
            stream.play()?;
        }
    }
    Ok(())
}
