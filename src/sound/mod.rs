//! A few quiet sounds, computed when they are played.

mod output;

use std::cell::OnceCell;
use std::f32::consts::TAU;
use std::sync::mpsc::{SyncSender, sync_channel};

/// Samples a second, in one channel.
const RATE: u32 = 44_100;

/// What there is to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Mark,
    /// One knock for each stick taken.
    Sticks(u8),
    CoinThrown,
    CoinLanded,
    Won,
    Drawn,
}

/// A tone that is struck and dies away. Times are in seconds.
#[derive(Clone, Copy)]
struct Strike {
    at: f32,
    hertz: f32,
    decay: f32,
    loudness: f32,
}

impl Sound {
    fn strikes(self) -> Vec<Strike> {
        let strike = |at, hertz, decay, loudness| Strike { at, hertz, decay, loudness };
        // Wood and metal both ring at pitches that aren't multiples of each other.
        let knock =
            |at, hertz: f32| [strike(at, hertz, 0.022, 0.13), strike(at, hertz * 2.7, 0.009, 0.05)];
        let ping =
            |at, decay| [strike(at, 2093.0, decay, 0.04), strike(at, 3310.0, decay * 0.7, 0.025)];
        let tune = |notes: &[f32]| {
            (0u8..)
                .zip(notes)
                .map(|(beat, &hertz)| strike(f32::from(beat) * 0.11, hertz, 0.14, 0.08))
                .collect()
        };
        match self {
            Self::Mark => knock(0.0, 440.0).into(),
            Self::Sticks(count) => (0..count)
                .map(f32::from)
                .flat_map(|stick| knock(stick * 0.065, 700.0 + stick * 45.0))
                .collect(),
            Self::CoinThrown => ping(0.0, 0.13).into(),
            Self::CoinLanded => [ping(0.0, 0.03), ping(0.09, 0.03), ping(0.15, 0.08)].concat(),
            Self::Won => tune(&[523.3, 659.3, 784.0, 1046.5]),
            Self::Drawn => tune(&[587.3, 587.3]),
        }
    }

    /// The sound, from -1 to 1.
    fn samples(self) -> Vec<f32> {
        const ATTACK: f32 = 0.002;
        let strikes = self.strikes();
        let length =
            strikes.iter().map(|strike| strike.at + 7.0 * strike.decay).fold(0.0, f32::max);
        let level = |time: f32, strike: &Strike| {
            let age = (time - strike.at).max(0.0);
            strike.loudness
                * (age / ATTACK).min(1.0)
                * (-age / strike.decay).exp()
                * (age * strike.hertz * TAU).sin()
        };
        let times = (0..(length * RATE as f32) as u32).map(|sample| sample as f32 / RATE as f32);
        times.map(|time| strikes.iter().map(|strike| level(time, strike)).sum()).collect()
    }
}

/// Plays sounds on its own thread, which starts with the first one.
#[derive(Default)]
pub struct Speaker(OnceCell<SyncSender<Sound>>);

impl Speaker {
    /// Plays a sound. With no sound device, or with others still waiting, nothing happens.
    pub fn play(&self, sound: Sound) {
        let queue = self.0.get_or_init(|| {
            let (queue, sounds) = sync_channel::<Sound>(1);
            std::thread::spawn(move || {
                let mut has_failed = false;
                for sound in sounds {
                    let played = output::play(sound.samples());
                    // A machine with no sound would fill the log.
                    if let (Err(error), false) = (&played, has_failed) {
                        log::warn!("could not play a sound: {error}");
                    }
                    has_failed = played.is_err();
                }
            });
            queue
        });
        _ = queue.try_send(sound);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_quiet_and_free_of_clicks() {
        for sound in [
            Sound::Mark,
            Sound::Sticks(9),
            Sound::CoinThrown,
            Sound::CoinLanded,
            Sound::Won,
            Sound::Drawn,
        ] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(
                (0.03..0.25).contains(&peak) && samples.len() < 3 * RATE as usize / 2,
                "{sound:?}"
            );
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{sound:?}"
            );
        }
    }
}
