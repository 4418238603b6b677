//! 2048next's replays: bytes with a checksum, as they are or in Base64.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;

use super::{Recording, Replay};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::message::{Message, message};

pub const MAGIC: &str = "RPL1";
/// How all of 2048next's texts begin.
pub const FAMILY: &str = "REPLAY_";
pub const TEXT_MAGIC: &str = "REPLAY_v1RPL_B64_";

// The records that are not moves.
pub const BOARD: u8 = 130;
pub const EXTENSION: u8 = 131;
pub const END: u8 = 132;
/// The extension that names the rules.
pub const RULES: u64 = 2;

pub fn from_text(text: &str) -> Result<Replay, Message> {
    let Some(digits) = text.strip_prefix(TEXT_MAGIC) else {
        return Err(message!(
            "replay-unknown",
            name = text.chars().take(TEXT_MAGIC.len()).collect::<String>()
        ));
    };
    let digits: String = digits.split_whitespace().collect();
    let bytes = BASE64_STANDARD_NO_PAD.decode(digits.trim_end_matches('='));
    from_bytes(&bytes.map_err(|_| message!("replay-base64"))?)
}

pub fn from_bytes(file: &[u8]) -> Result<Replay, Message> {
    let Some(&[size, flags, starting_tiles, ref rest @ ..]) = file.strip_prefix(MAGIC.as_bytes()) else {
        return Err(message!("replay-start"));
    };
    if flags != 0 {
        return Err(message!("replay-flags", flags = u64::from(flags)));
    }
    let mut recording = Recording::new((size >> 4).into(), (size & 0xf).into())?;
    let (tiles, mut rest) = rest.split_at_checked(starting_tiles.into()).ok_or(message!("replay-start"))?;
    for &tile in tiles {
        recording.place(recording.cell((tile & 0xf).into()), (tile >> 4 & 1) + 1)?;
    }
    // The records come first, so that damage is named by its move where the rules show it.
    while read_record(&mut rest, &mut recording)? {}
    let (checksum, after) =
        rest.split_first_chunk().ok_or_else(|| recording.error(message!("replay-cut-short")))?;
    let is_sound = crc32fast::hash(&file[..file.len() - rest.len()]) == u32::from_le_bytes(*checksum);
    if !is_sound || !after.trim_ascii().is_empty() {
        return Err(message!("replay-checksum"));
    }
    recording.finish()
}

/// Takes one record off the front of `rest`. Returns whether more follow.
fn read_record(rest: &mut &[u8], recording: &mut Recording) -> Result<bool, Message> {
    let cut_short = |recording: &Recording| recording.error(message!("replay-cut-short"));
    match *rest.split_off_first().ok_or_else(|| cut_short(recording))? {
        END => return Ok(false),
        event @ ..128 => {
            let milliseconds = leb128::read::unsigned(rest).map_err(|_| cut_short(recording))?;
            let cell = recording.cell((event >> 2 & 0xf).into());
            recording.play(
                [Up, Right, Down, Left][usize::from(event & 3)],
                cell,
                (event >> 6) + 1,
                milliseconds,
            )?;
        }
        BOARD => {
            let bytes = rest.split_off(..10).ok_or_else(|| cut_short(recording))?;
            let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
            recording.load((0..16).map(|cell| (bits >> (5 * cell)) as u8 & 0x1f))?;
        }
        EXTENSION => {
            let mut number = || leb128::read::unsigned(rest).map_err(|_| cut_short(recording));
            let (kind, length) = (number()?, usize::try_from(number()?).unwrap_or(usize::MAX));
            let data = rest.split_off(..length).ok_or_else(|| cut_short(recording))?;
            if kind == RULES && data != b"pow2" {
                let name: String = String::from_utf8_lossy(data).chars().take(20).collect();
                return Err(message!("replay-rules", name = name));
            }
        }
        unknown => return Err(recording.error(message!("replay-record", record = u64::from(unknown)))),
    }
    Ok(true)
}
