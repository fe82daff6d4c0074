//! The way to the speakers. The device is held only while a sound plays, so that an idle window
//! uses no CPU.

use super::RATE;

/// Plays the samples to their end, through PulseAudio or PipeWire. Speaking their protocol
/// directly needs no system library, to build or to run.
#[cfg(target_os = "linux")]
pub fn play(samples: Vec<f32>) -> Option<()> {
    use pulseaudio::protocol::{self, Command};
    use std::io::BufReader;
    use std::os::unix::net::UnixStream;
    use std::time::Duration;

    let mut socket = BufReader::new(UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?);
    socket.get_ref().set_read_timeout(Some(Duration::from_secs(3))).ok()?;
    let send = |socket: &mut BufReader<UnixStream>, number, command, version| {
        protocol::write_command_message(socket.get_mut(), number, &command, version).ok()
    };

    let cookie = pulseaudio::cookie_path_from_env()
        .and_then(|path| std::fs::read(path).ok())
        .unwrap_or(vec![0; 256]);
    let hello = protocol::AuthParams {
        version: protocol::MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        cookie,
    };
    send(&mut socket, 0, Command::Auth(hello), protocol::MAX_VERSION)?;
    let (_, welcome) =
        protocol::read_reply_message::<protocol::AuthReply>(&mut socket, protocol::MAX_VERSION)
            .ok()?;
    let version = welcome.version.min(protocol::MAX_VERSION);

    let mut name = protocol::Props::new();
    name.set(protocol::Prop::ApplicationName, c"Tête-à-tête");
    send(&mut socket, 1, Command::SetClientName(name), version)?;
    protocol::read_reply_message::<protocol::SetClientNameReply>(&mut socket, version).ok()?;

    let stream = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        // A short buffer, of a twentieth of a second, makes the server start at once.
        buffer_attr: protocol::stream::BufferAttr { target_length: RATE / 5, ..Default::default() },
        flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    send(&mut socket, 2, Command::CreatePlaybackStream(stream), version)?;
    let (_, stream) =
        protocol::read_reply_message::<protocol::CreatePlaybackStreamReply>(&mut socket, version)
            .ok()?;

    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    for block in bytes.chunks(1 << 15) {
        protocol::write_memblock(socket.get_mut(), stream.channel, block, 0).ok()?;
    }
    send(&mut socket, 3, Command::DrainPlaybackStream(stream.channel), version)?;
    while protocol::read_command_message(&mut socket, version).ok()?.0 != 3 {}
    Some(())
}

/// Plays the samples to their end, on the default device.
#[cfg(not(target_os = "linux"))]
pub fn play(samples: Vec<f32>) -> Option<()> {
    use std::time::Duration;

    let device =
        rodio::OutputStreamBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    let mut device = device.open_stream_or_fallback().ok()?;
    device.log_on_drop(false);
    let length = Duration::from_secs_f32(samples.len() as f32 / RATE as f32 + 0.15);
    device.mixer().add(rodio::buffer::SamplesBuffer::new(1, RATE, samples));
    std::thread::sleep(length);
    Some(())
}
