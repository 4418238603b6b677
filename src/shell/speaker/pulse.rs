//! Sound on Linux and its kin: PulseAudio's protocol, which PipeWire serves too, over a local socket.

use std::env;
use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::{Asked, STAYS_OPEN};
use crate::sound::Mixer;

const RATE: u32 = 48_000;
const BYTES_PER_SAMPLE: u32 = 2;
const BYTES_PER_MILLISECOND: u32 = RATE * BYTES_PER_SAMPLE / 1000;
/// From the mixer to the ear. With less, a busy computer would stutter.
const LATENCY_MILLISECONDS: u32 = 60;
/// A server that says nothing for this long has hung.
const PATIENCE: Duration = Duration::from_secs(1);

/// Plays `first` and whatever follows it, and returns when all has been quiet for a while.
pub(super) fn play(first: Asked, requests: &Receiver<Asked>) -> Result<(), ProtocolError> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply = server.ask(Command::CreatePlaybackStream(stream_wanted()))?;
    let mut mixer = Mixer::new(RATE);
    let mut first = Some(first);
    let mut last_request_at = Instant::now();
    let mut bytes_wanted = stream.requested_bytes;
    // The server sets the pace: it asks for more as it plays what it has.
    while last_request_at.elapsed() < STAYS_OPEN {
        for request in first.take().into_iter().chain(requests.try_iter()).filter_map(Asked::if_in_time) {
            mixer.take(request);
            last_request_at = Instant::now();
        }
        let samples = mixer.samples((bytes_wanted / BYTES_PER_SAMPLE).min(RATE) as usize);
        let bytes: Vec<u8> = samples.flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        bytes_wanted = match server.next_message()? {
            Some(Command::Request(request)) => request.length,
            Some(Command::PlaybackStreamKilled(_)) => return Ok(()),
            _ => 0,
        };
    }
    // All that the server still holds is silence, so there is no need to wait for it to be played.
    Ok(())
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, ProtocolError> {
        let path =
            socket_path(env::var("PULSE_SERVER").ok(), env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from));
        let socket = UnixStream::connect(path.ok_or(io::Error::from(io::ErrorKind::NotFound))?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let greeting = AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie(),
        };
        let welcome: AuthReply = server.ask(Command::Auth(greeting))?;
        server.version = server.version.min(welcome.version);
        let mut about = Props::new();
        about.set(Prop::ApplicationName, c"glass2048");
        about.set(Prop::ApplicationIconName, c"glass2048");
        let _: SetClientNameReply = server.ask(Command::SetClientName(about))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        // Only one question is open at a time, so they need no numbers to tell them apart.
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut &self.next_packet()?[..], self.version)?.1)
    }

    /// `None` is a message that the library cannot read. None of those matters here.
    fn next_message(&mut self) -> Result<Option<Command>, ProtocolError> {
        let message = protocol::read_command_message(&mut &self.next_packet()?[..], self.version);
        Ok(message.ok().map(|(_, command)| command))
    }

    /// Read whole, so that a field which the library leaves unread is not taken for the next message.
    fn next_packet(&mut self) -> Result<Vec<u8>, ProtocolError> {
        let descriptor = protocol::read_descriptor(&mut self.socket)?;
        let mut packet = Vec::new();
        protocol::write_descriptor(&mut packet, &descriptor)?;
        self.socket.by_ref().take(descriptor.length.into()).read_to_end(&mut packet)?;
        Ok(packet)
    }
}

fn stream_wanted() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"glass2048");
    props.set(Prop::MediaRole, c"game");
    // The largest number leaves the choice to the server.
    let buffer_attr = BufferAttr {
        max_length: u32::MAX,
        target_length: LATENCY_MILLISECONDS * BYTES_PER_MILLISECOND,
        pre_buffering: u32::MAX,
        minimum_request_length: LATENCY_MILLISECONDS / 4 * BYTES_PER_MILLISECOND,
        fragment_size: u32::MAX,
    };
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        buffer_attr,
        props,
        ..PlaybackStreamParams::default()
    }
}

/// The first local socket that `named` lists, or else the session's. Where only a server on another
/// computer is named there is none, since this one's speakers may not be where the player is.
fn socket_path(named: Option<String>, runtime_folder: Option<PathBuf>) -> Option<PathBuf> {
    let Some(named) = named.filter(|named| !named.trim().is_empty()) else {
        return Some(runtime_folder?.join("pulse/native"));
    };
    let mut paths = named.split_whitespace().map(|server| server.strip_prefix("unix:").unwrap_or(server));
    paths.find(|path| path.starts_with('/')).map(PathBuf::from)
}

/// Most servers know their own user without it, but still insist on its length.
fn cookie() -> Vec<u8> {
    const LENGTH: usize = 256;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    cookie.filter(|cookie| cookie.len() == LENGTH).unwrap_or_else(|| vec![0; LENGTH])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_local_server_is_used() {
        let path = |named: Option<&str>| socket_path(named.map(String::from), Some("/run/user/7".into()));
        assert_eq!(path(None), Some("/run/user/7/pulse/native".into()));
        assert_eq!(path(Some("")), path(None));
        assert_eq!(path(Some("unix:/tmp/sound")), Some("/tmp/sound".into()));
        assert_eq!(path(Some("tcp:studio:4713 /tmp/sound")), Some("/tmp/sound".into()));
        assert_eq!(path(Some("studio")), None);
        assert_eq!(socket_path(None, None), None);
    }
}
