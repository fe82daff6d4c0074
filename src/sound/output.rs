//! The way to the speakers. The device is held only while a sound plays, so that an idle window
//! uses no CPU.

use super::RATE;
use std::error::Error;

/// Plays the samples to their end, through PulseAudio or PipeWire. Speaking their protocol needs no
/// system library, to build or to run.
/// Fails if there is no server, or it refuses the sound.
#[cfg(target_os = "linux")]
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    use pulseaudio::{AsPlaybackSource, Client, protocol};
    use std::io::Read;

    let client = Client::from_env(c"Tête-à-tête")?;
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
    let mut bytes =
        std::io::Cursor::new(samples.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<u8>>());
    let source = move |block: &mut [u8]| bytes.read(block).unwrap_or_default();
    pollster::block_on(async {
        let stream = client.create_playback_stream(stream, source.as_playback_source()).await?;
        stream.play_all().await?;
        Ok(stream.delete().await?)
    })
}

/// Plays the samples to their end, on the default device.
/// Fails if there is none.
#[cfg(not(target_os = "linux"))]
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    use std::time::Duration;

    let device = rodio::OutputStreamBuilder::from_default_device()?
        .with_error_callback(|error| log::warn!("the sound device failed: {error}"));
    let mut device = device.open_stream_or_fallback()?;
    device.log_on_drop(false);
    let length = Duration::from_secs_f32(samples.len() as f32 / RATE as f32 + 0.15);
    device.mixer().add(rodio::buffer::SamplesBuffer::new(1, RATE, samples));
    std::thread::sleep(length);
    Ok(())
}
